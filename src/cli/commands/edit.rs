//! `so_long edit`: the editor, on a file, a shared level or a new level of the user's own.

use std::path::Path;

use super::window::{display_name, in_a_window, open_window};
use crate::{
    app::{
        App,
        editor::{Editing, Work},
    },
    cli::{
        args::{EditArgs, RuleFlags},
        failure::{Failure, Status},
        load,
    },
    edit::Document,
    host::Disk,
    map::{Rules, decode},
    store::{
        MapFile, Saves, StoreError, TexturePack, WINDOW_CELL, pack_textures, pack_theme,
        require_map_name,
    },
};

/// Opens the editor. `base` applies where neither a flag nor the map's pack says otherwise.
pub fn run(args: &EditArgs, base: Rules) -> Result<Status, Failure> {
    let saves = Saves::of_user();
    let mut disk = Disk::new(saves.clone());
    let shared = load::shared_level(&args.map, args.rules)?;
    let mut own_art = TexturePack::default();
    let editing = match (shared, &args.map[..]) {
        (Some(level), _) => {
            let work = Work::copy_of(&level.map, level.title, level.theme);
            Editing::copy_of(&work).map_err(|error| Failure::Usage(error.to_string()))?
        }
        (None, []) => Editing {
            document: Document::new_level_under(args.rules.over(base)),
            offers_drafts: true,
            ..Editing::new_level()
        },
        (None, [path]) => {
            require_map_name(path).map_err(|fault| Failure::refused(path, &fault.into()))?;
            let file = disk.workshop.file.insert(MapFile::new(path)?);
            if args.window.art.textures.is_none() {
                own_art = pack_textures(path, WINDOW_CELL)?;
            }
            editing_of(file, path, args.rules, base)?
        }
        (None, _) => return Err(Failure::Usage("give one map to edit".into())),
    };
    let app = App::editor(editing);
    let textures = args.window.art.load_or(WINDOW_CELL, || own_art)?;
    open_window(app, in_a_window(&saves), disk, None, textures, &args.window)
}

/// The map in `file`, whose path this is, or else a new one that is to be saved there.
fn editing_of(
    file: &MapFile,
    path: &Path,
    flags: RuleFlags,
    base: Rules,
) -> Result<Editing, Failure> {
    let title = display_name(path);
    let theme = pack_theme(path)?;
    let home = file.home().clone();
    let Some(bytes) = file.read()? else {
        return Ok(Editing {
            document: Document::new_level_under(load::rules(path, flags, base)?),
            title,
            theme,
            home,
            offers_drafts: true,
            ..Editing::new_level()
        });
    };
    // Terrain that was drawn here must not come back as stray letters.
    let base = Rules {
        bonus: base.bonus || Rules::BONUS.finds_bonus_tiles_in(&decode(&bytes)),
        ..base
    };
    let work = Work {
        title,
        theme,
        rules: load::rules(path, flags, base)?,
        bytes: bytes.into(),
    };
    Editing::saved_in(home, &work).map_err(|error| StoreError::new(path, error).into())
}
