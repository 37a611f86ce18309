//! The shape of `src/`: what each folder may use, and how its files import each other.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use syn::{Item, UseTree, visit::Visit};
use walkdir::WalkDir;

/// Each folder, the folders of ours that it may use, and the crates that it may use.
const ALLOWED: &[(&str, &str, &str)] = &[
    ("map", "", "encoding_rs memchr serde thiserror"),
    ("game", "map", "num_integer rustc_hash serde thiserror"),
    (
        "solve",
        "map game",
        "fixedbitset rand_pcg rayon rustc_hash serde thiserror",
    ),
    (
        "generate",
        "map game",
        "chrono rand_pcg rustc_hash serde thiserror",
    ),
    ("edit", "map game solve", "encoding_rs serde thiserror"),
    (
        "grade",
        "map",
        "rayon roxmltree shlex strip_ansi_escapes thiserror",
    ),
    (
        "draw",
        "map game",
        "deunicode image rustc_hash serde smallvec",
    ),
    (
        "share",
        "map game draw",
        "crc data_encoding miniz_oxide percent_encoding thiserror",
    ),
    (
        "app",
        "map game solve generate edit draw share",
        "chrono rand_pcg serde",
    ),
    (
        "store",
        "map game solve edit draw app",
        "alphanumeric_sort chrono data_encoding etcetera gif image image_extras png rayon rustc_hash serde serde_json \
         strsim tempfile thiserror toml walkdir",
    ),
    ("check", "map solve draw app store", ""),
    (
        "platform",
        "grade draw app",
        "arboard block2 bytemuck gethostname getrandom image libc libloading memmap2 minifb objc2 objc2_app_kit \
         objc2_foundation pulseaudio raw_window_handle rodio signal_hook tempfile thiserror windows_sys x11_dl x11rb xkeysym",
    ),
    (
        "host",
        "map game solve edit draw app store platform",
        "chrono thiserror",
    ),
    (
        "cli",
        "map grade game solve generate edit draw share app store check platform host",
        "chrono clap clap_complete indicatif quick_junit rayon roff serde serde_json strsim thiserror",
    ),
];

/// The parts of the standard library that reach outside the program, and who may use each.
const OUTSIDE_WORLD: &[(&str, &str)] = &[
    ("fs", "store platform"),
    ("path", "store check platform cli"),
    ("io", "store check platform host cli"),
    ("env", "platform cli"),
    ("os", "platform"),
    ("net", "platform"),
    ("process", "platform"),
    ("thread", "solve store platform host cli"),
    ("time", "solve store platform host cli"),
];

const MOST_FILES_IN_A_FOLDER: usize = 14;

type Path = Vec<String>;

/// What one file names, outside its tests.
#[derive(Default)]
struct Source {
    module: Path,
    /// Every path in it, with `crate`, `self` and `super` resolved.
    paths: Vec<Path>,
    /// The names that it passes on with `pub use`, and where each comes from.
    exports: BTreeMap<String, Path>,
    submodules: Vec<String>,
}

impl Source {
    fn resolve(&self, path: &[String]) -> Path {
        let mut base = vec!["crate".to_owned()];
        base.extend(self.module.iter().cloned());
        let ups = path.iter().take_while(|part| *part == "super").count();
        let rest = match path[0].as_str() {
            "self" => &path[1..],
            "super" => &path[ups..],
            first if self.submodules.iter().any(|name| name == first) => path,
            _ => return path.to_vec(),
        };
        [&base[..base.len() - ups], rest].concat()
    }

    fn add_use(&mut self, prefix: Path, tree: &UseTree, is_public: bool) {
        let longer = |name: &syn::Ident| [prefix.clone(), vec![name.to_string()]].concat();
        let (path, name) = match tree {
            UseTree::Path(path) => return self.add_use(longer(&path.ident), &path.tree, is_public),
            UseTree::Group(group) => {
                for item in &group.items {
                    self.add_use(prefix.clone(), item, is_public);
                }
                return;
            }
            UseTree::Name(name) => (longer(&name.ident), name.ident.to_string()),
            UseTree::Rename(rename) => (longer(&rename.ident), rename.rename.to_string()),
            UseTree::Glob(_) => (prefix.clone(), "*".into()),
        };
        let path = self.resolve(&path);
        if is_public {
            self.exports.insert(name, path.clone());
        }
        self.paths.push(path);
    }
}

impl Visit<'_> for Source {
    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if item.ident != "tests" {
            // An inline module's `super` is this file.
            self.module.push(item.ident.to_string());
            syn::visit::visit_item_mod(self, item);
            self.module.pop();
        }
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(
            Vec::new(),
            &item.tree,
            !matches!(item.vis, syn::Visibility::Inherited),
        );
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let parts: Path = path
            .segments
            .iter()
            .map(|part| part.ident.to_string())
            .collect();
        if parts.len() > 1 {
            self.paths.push(self.resolve(&parts));
        }
        syn::visit::visit_path(self, path);
    }
}

/// Every file in a folder of `src/`, by its module's path.
fn sources() -> BTreeMap<Path, Source> {
    let mut sources = BTreeMap::new();
    for entry in WalkDir::new("src")
        .min_depth(2)
        .into_iter()
        .map(Result::unwrap)
    {
        let name = entry.relative_path().to_str().unwrap();
        if !name.ends_with(".rs") || name.starts_with("bin/") || name.ends_with("/tests.rs") {
            continue;
        }
        let module = name.trim_end_matches(".rs").trim_end_matches("/mod");
        let file = syn::parse_file(&fs::read_to_string(entry.path()).unwrap()).unwrap();
        let mut source = Source {
            module: module.split('/').map(String::from).collect(),
            ..Source::default()
        };
        for item in &file.items {
            if let Item::Mod(submodule) = item {
                source.submodules.push(submodule.ident.to_string());
            }
        }
        source.visit_file(&file);
        sources.insert(source.module.clone(), source);
    }
    assert!(sources.len() > 100);
    sources
}

/// The file that defines what `path` names, found by following any `pub use`.
fn defining_file(path: &[String], sources: &BTreeMap<Path, Source>) -> Option<Path> {
    let path = path.strip_prefix(&["crate".to_owned()])?;
    let length = (1..=path.len())
        .rev()
        .find(|&length| sources.contains_key(&path[..length]))?;
    match path
        .get(length)
        .and_then(|name| sources[&path[..length]].exports.get(name))
    {
        Some(origin) => defining_file(origin, sources),
        None => Some(path[..length].to_vec()),
    }
}

fn lists(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

#[test]
fn each_folder_uses_only_what_it_may() {
    let manifest = fs::read_to_string("Cargo.toml").unwrap().replace('-', "_");
    // The keys above the dependencies, such as a program's `path`, are no crates.
    let (_, manifest) = manifest.split_once("\n[dependencies]").unwrap();
    let is_crate = |name: &str| {
        manifest.contains(&format!("\n{name} = \"")) || manifest.contains(&format!("\n{name} = {{"))
    };
    let mut breaches = BTreeSet::new();
    for (module, source) in sources() {
        let folder = module[0].as_str();
        let (_, folders, crates) = ALLOWED.iter().find(|row| row.0 == folder).expect(folder);
        for path in &source.paths {
            let second = path.get(1).map_or("", String::as_str);
            let is_allowed = match path[0].as_str() {
                "crate" => second == folder || lists(folders, second),
                // A cursor reads only memory.
                "std" if path.last().is_some_and(|name| name == "Cursor") => true,
                "std" => OUTSIDE_WORLD
                    .iter()
                    .all(|(part, users)| *part != second || lists(users, folder)),
                first => !is_crate(first) || lists(crates, first),
            };
            if !is_allowed {
                breaches.insert(format!("{} uses {}", module.join("/"), path.join("::")));
            }
        }
    }
    assert!(breaches.is_empty(), "{breaches:#?}");
}

#[test]
fn no_files_import_each_other() {
    let sources = sources();
    let mut imports: BTreeMap<Path, BTreeSet<Path>> = BTreeMap::new();
    for (module, source) in &sources {
        let files = source
            .paths
            .iter()
            .filter_map(|path| defining_file(path, &sources));
        imports.insert(
            module.clone(),
            files.filter(|file| file != module).collect(),
        );
    }
    assert!(imports.values().map(BTreeSet::len).sum::<usize>() > sources.len());
    let files: Vec<&Path> = imports.keys().collect();
    let groups =
        pathfinding::prelude::strongly_connected_components(&files, |file| &imports[*file]);
    let cycles: Vec<_> = groups.iter().filter(|group| group.len() > 1).collect();
    assert!(cycles.is_empty(), "{cycles:?}");
}

#[test]
fn only_platform_tells_systems_apart_and_no_folder_is_crowded() {
    let mut counts = BTreeMap::new();
    for entry in WalkDir::new("src").into_iter().map(Result::unwrap) {
        if entry.file_type().is_file() {
            *counts
                .entry(entry.path().parent().unwrap().to_owned())
                .or_insert(0) += 1;
            let text = fs::read_to_string(entry.path()).unwrap();
            let tells_apart = ["target_os", "cfg(unix", "cfg(windows"]
                .iter()
                .any(|word| text.contains(word));
            assert!(
                !tells_apart || entry.path().starts_with("src/platform"),
                "{:?}",
                entry.path()
            );
        }
    }
    assert!(
        counts
            .values()
            .all(|&count| count <= MOST_FILES_IN_A_FOLDER),
        "{counts:#?}"
    );
}
