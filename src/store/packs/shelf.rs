//! The packs that a menu offers. Only names are read here, as maps are read when they are wanted.

use std::{
    collections::BTreeSet,
    ffi::{OsStr, OsString},
    path::{Path, PathBuf},
    sync::Arc,
};

use alphanumeric_sort::compare_os_str;

use super::{
    folder::{EMBEDDED_FOLDERS, MANIFEST_NAME, PackFolder},
    gather::Gathering,
    manifest::{ListedLevel, Manifest},
    source::LevelSource,
};
use crate::{
    app::{Level, Pack},
    draw::{Art, ArtId},
    map::RuleOptions,
    store::{
        error::StoreError,
        find::is_named_as_map,
        textures::{ListedTexture, TextureLoader, TexturePack, WINDOW_CELL, read_listed_textures},
    },
};

#[derive(Default)]
pub struct Shelf {
    /// Each level of these is still loading.
    pub packs: Vec<Pack>,
    /// For each pack, where each level's map is.
    pub sources: Vec<Vec<LevelSource>>,
    /// The places that may hold maps, and could not be searched.
    pub passed_over: Vec<StoreError>,
    unread_art: Vec<UnreadArt>,
}

/// The images that one pack's file names.
struct UnreadArt {
    pack: usize,
    manifest: PathBuf,
    textures: Vec<ListedTexture>,
}

impl Shelf {
    /// The worlds in order, and then Classic. `flags` go before each pack's own rule options.
    pub fn built_in(flags: RuleOptions) -> Result<Self, StoreError> {
        let mut shelf = Self::default();
        for folder in EMBEDDED_FOLDERS {
            let maps: BTreeSet<OsString> = folder
                .file_names()
                .filter(|name| is_named_as_map(name.as_ref()))
                .collect();
            if !maps.is_empty() {
                let folder = PackFolder::BuiltIn(folder);
                let manifest = folder.manifest(&|name| folder.has(name))?;
                shelf.add(folder, manifest, maps, flags);
            }
        }
        Ok(shelf)
    }

    /// A pack for each folder in which `paths` lead to maps, with only those maps.
    pub fn of_paths(paths: &[PathBuf], flags: RuleOptions) -> Result<Self, StoreError> {
        let mut gathering = Gathering::default();
        for path in paths {
            gathering.add(path)?;
        }
        let mut shelf = Self {
            passed_over: gathering.passed_over,
            ..Self::default()
        };
        for asked in gathering.folders {
            let folder = PackFolder::OnDisk(asked.path);
            // A listed map that is missing matters only if the whole pack was asked for.
            let manifest = folder.manifest(&|name| {
                !asked.is_whole || asked.files.contains(OsStr::new(name)) || folder.has(name)
            })?;
            shelf.add(folder, manifest, asked.files, flags);
        }
        Ok(shelf)
    }

    /// Reads the images that the packs name, and tells each pack which of the art is its own.
    pub fn read_art(&mut self) -> TexturePack {
        let mut loader = TextureLoader::new(WINDOW_CELL);
        let mut art = Art::default();
        for unread in self.unread_art.drain(..) {
            let own = read_listed_textures(&unread.manifest, &unread.textures, &mut loader);
            self.packs[unread.pack].art = art.add(own);
        }
        loader.finish(art)
    }

    /// Adds the pack of these `maps` in `folder`.
    fn add(
        &mut self,
        folder: PackFolder,
        manifest: Manifest,
        maps: BTreeSet<OsString>,
        flags: RuleOptions,
    ) {
        if !manifest.textures.is_empty() {
            self.unread_art.push(UnreadArt {
                pack: self.packs.len(),
                manifest: folder.path_of(MANIFEST_NAME),
                textures: manifest.textures,
            });
        }
        let mut pack = Pack {
            name: manifest.name.unwrap_or_else(|| as_text(&folder.name())),
            author: manifest.author,
            is_built_in: matches!(folder, PackFolder::BuiltIn(_)),
            theme: manifest.theme.unwrap_or_default(),
            art: ArtId::default(),
            levels: Vec::new(),
        };
        let folder = Arc::new(folder);
        let mut sources = Vec::new();
        for (file, listed) in in_order(maps, manifest.levels) {
            let stem = Path::new(&file).file_stem().unwrap_or_default();
            pack.levels.push(Level {
                title: listed.title.unwrap_or_else(|| as_text(stem)),
                tip: listed.tip,
                idea: listed.idea,
                theme: listed.theme.unwrap_or(pack.theme),
                ..Level::default()
            });
            sources.push(LevelSource {
                folder: folder.clone(),
                file,
                options: flags.or(manifest.rules),
            });
        }
        self.packs.push(pack);
        self.sources.push(sources);
    }
}

/// Each map with what is said of it. The listed ones come first, and the others in natural order.
fn in_order(
    mut maps: BTreeSet<OsString>,
    listed: Vec<ListedLevel>,
) -> Vec<(OsString, ListedLevel)> {
    let mut ordered = Vec::new();
    for level in listed {
        if let Some(file) = maps.take(OsStr::new(&level.file)) {
            ordered.push((file, level));
        }
    }
    let mut unlisted: Vec<OsString> = maps.into_iter().collect();
    unlisted.sort_by(|a, b| compare_os_str(a, b));
    for file in unlisted {
        ordered.push((file, ListedLevel::default()));
    }
    ordered
}

/// A file's name as one line of text.
fn as_text(name: &OsStr) -> String {
    name.to_string_lossy().replace(char::is_control, "?")
}
