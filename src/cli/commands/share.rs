//! `so_long share`: prints a level as a code or a link, or writes its map to a file.

use std::{path::Path, slice, sync::Arc};

use crate::{
    app::{
        LevelState,
        editor::{Work, flags_line},
    },
    cli::{
        args::ShareArgs,
        failure::{Failure, Status},
        load, output,
        replay_input::map_and_replay,
        terminal::warn,
    },
    game::Script,
    map::Map,
    platform::process::print,
    share::Shared,
    store::{self, Destination, FileKind, LevelSource, Shelf, StoreError},
};

/// Prints the one line, or writes the one file.
pub fn run(args: &ShareArgs) -> Result<Status, Failure> {
    let (mut level, keys) = match load::shared_level(slice::from_ref(&args.map), args.rules)? {
        Some(level) => from_code(level, args)?,
        None => from_file(args)?,
    };
    if let Some(path) = &args.output {
        return write_map(level, path);
    }
    if let (Some(keys), Some(replay)) = (keys, &args.replay) {
        let blame_replay = |why| StoreError::new(replay, why);
        level = level.with_played_win(keys).map_err(blame_replay)?;
    }
    if let Some(title) = &args.title {
        level.title = title.clone();
    }
    let line = match &args.site {
        Some(site) => level.link(site)?,
        None => level.to_code()?,
    };
    print(line + "\n")?;
    Ok(Status::Yes)
}

/// Writes the level's map, and names any flags that it needs.
fn write_map(level: Shared, path: &Path) -> Result<Status, Failure> {
    let destination =
        Destination::new(path, FileKind::Map, &output::protection(Vec::new(), false))?;
    let work = Work::copy_of(&level.map, level.title, level.theme);
    output::write(&destination, &work.bytes)?;
    if let Some(sentence) = flags_line(&work) {
        warn(StoreError::new(path, sentence));
    }
    Ok(Status::Yes)
}

/// A level that has been shared before, and the keys of any replay that is to be its new win.
fn from_code(level: Shared, args: &ShareArgs) -> Result<(Shared, Option<Script>), Failure> {
    let Some(path) = &args.replay else {
        return Ok((level, None));
    };
    let replay = store::read_replay(path)?;
    if !replay.is_of(&level.map) {
        return Err(
            StoreError::new(path, "this is a replay of another map than the code's").into(),
        );
    }
    Ok((level, Some(replay.keys)))
}

/// The level as `play` would show it, and the keys of any replay, which brings its own rules.
fn from_file(args: &ShareArgs) -> Result<(Shared, Option<Script>), Failure> {
    // A shelf would also take a folder, or a pack.toml.
    store::map_bytes(&args.map).map_err(|fault| Failure::refused(&args.map, &fault.into()))?;
    let shelf = Shelf::of_paths(slice::from_ref(&args.map), args.rules.options())?;
    let (map, keys) = match &args.replay {
        Some(replay) => {
            let (map, keys) = map_and_replay(&args.map, replay, args.rules)?;
            (map, Some(keys))
        }
        None => (playable_map(&shelf.sources[0][0], &args.map)?, None),
    };
    let listed = &shelf.packs[0].levels[0];
    Ok((Shared::new(map, listed.title.clone(), listed.theme), keys))
}

/// Reads the map at `path` as `play` does, and says what had to be assumed.
fn playable_map(source: &LevelSource, path: &Path) -> Result<Arc<Map>, Failure> {
    let (state, assumed) = source.load();
    let map = match state {
        LevelState::Playable(playable) => playable.map,
        LevelState::Refused(refusal) => return Err(Failure::refused(path, &refusal)),
        LevelState::Loading => None,
    };
    if let Some(sentence) = assumed.sentence() {
        warn(StoreError::new(path, sentence));
    }
    Ok(map.expect("a level that has just been read holds its map"))
}
