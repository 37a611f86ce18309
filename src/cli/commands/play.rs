//! The commands that open a window: `so_long MAP`, `play` and `replay`.

use clap::Subcommand;

use super::window::{display_name, in_a_window, open_window};
use crate::{
    app::{App, Progress, SingleOptions},
    cli::{
        args::{CliCommand, PlayArgs, ReplayArgs, SingleArgs},
        argument::{mistyped_command, names_a_code},
        failure::{Failure, Status},
        load, output,
        replay_input::map_and_replay,
        terminal::warn,
    },
    draw::Theme,
    host::{self, Disk, Loader},
    map::{Refusal, Rules},
    store::{
        Recorder, Saves, Shelf, TexturePack, WINDOW_CELL, Watcher, pack_textures, pack_theme,
        read_map_to_play,
    },
};

const NO_MAP: &str =
    "no map given: try so_long MAP.ber, so_long play for the built-in levels, or so_long --help";

const CODE_AS_MAP: &str =
    "this is a shared level, not a .ber file: put play before it, as in so_long play CODE";

/// Plays one map. `base` applies where no flag says otherwise.
pub fn single(args: &SingleArgs, base: Rules) -> Result<Status, Failure> {
    let Some(path) = &args.map else {
        return Err(Failure::Usage(NO_MAP.into()));
    };
    if let Some(word) = path.to_str()
        && CliCommand::has_subcommand(word)
    {
        return Err(Failure::Usage(format!(
            "put the command before any flags: so_long {word} ..."
        )));
    }
    if let Some(question) = mistyped_command(path) {
        return Err(Failure::Usage(question));
    }
    if names_a_code(path) {
        return Err(Failure::Usage(CODE_AS_MAP.into()));
    }
    let saves = Saves::of_user();
    let mut disk = Disk::new(saves.clone());
    let mut options = SingleOptions {
        name: display_name(path),
        theme: Theme::default(),
        record: args.record.is_some(),
        watch: args.watch,
    };
    let mut own_art = TexturePack::default();
    let refused = |refusal: &Refusal| Failure::refused(path, refusal);
    // Graders need the map to be judged alone, so only an author's --watch reads its pack.
    let app = if args.watch {
        let rules = load::rules(path, args.rules, base)?;
        options.theme = pack_theme(path)?;
        if args.window.art.textures.is_none() {
            own_art = pack_textures(path, WINDOW_CELL)?;
        }
        let watcher = disk.watcher.insert(Watcher::new(path.clone(), rules));
        match watcher.read() {
            Ok(map) => App::single(map, options),
            Err(drawing) if drawing.was_read() => App::unfinished(&drawing, options),
            Err(drawing) => return Err(refused(&drawing.refusal)),
        }
    } else {
        let rules = args.rules.over(base);
        let map = read_map_to_play(path, rules).map_err(|refusal| refused(&refusal))?;
        App::single(map, options)
    };
    let textures = args.window.art.load_or(WINDOW_CELL, || own_art)?;
    if let Some(record) = &args.record {
        let mut inputs = textures.files.clone();
        inputs.push(path.clone());
        let protection = output::protection(inputs, args.force);
        disk.recorder = Some(Recorder::new(record, &protection)?);
    }
    open_window(app, in_a_window(&saves), disk, None, textures, &args.window)
}

/// Plays the given maps, or else the built-in packs, from a menu. A shared level opens over the
/// menu of the built-in packs.
pub fn campaign(args: &PlayArgs) -> Result<Status, Failure> {
    let saves = Saves::of_user();
    let shared = load::shared_level(&args.paths, args.rules)?;
    let mut shelf = if args.paths.is_empty() || shared.is_some() {
        Shelf::built_in(args.rules.options())?
    } else {
        Shelf::of_paths(&args.paths, args.rules.options())?
    };
    for place in &shelf.passed_over {
        warn(place);
    }
    let textures = args.window.art.load_or(WINDOW_CELL, || shelf.read_art())?;
    let loader = Loader::new(shelf.sources, saves.bests());
    let progress = Progress::new(saves.unfinished_games());
    let puzzles = host::load_puzzles(&saves, args.seed, load::new_seed());
    let mut app = App::campaign(shelf.packs, progress, saves.bookmark(), puzzles);
    if let Some(level) = shared {
        app.open_shared(level);
    }
    let settings = saves.settings();
    let disk = Disk::new(saves);
    open_window(app, settings, disk, Some(loader), textures, &args.window)
}

/// Shows a replay, which brings its own rules, with the theme and the art that the map's pack gives it.
pub fn replay(args: &ReplayArgs) -> Result<Status, Failure> {
    let (map, keys) = map_and_replay(&args.map, &args.replay, args.rules)?;
    // A replay needs only a look from the pack, so a broken one does not stop it.
    let theme = match pack_theme(&args.map) {
        Ok(theme) => theme,
        Err(error) => {
            warn(error);
            Theme::default()
        }
    };
    let own_art = || pack_textures(&args.map, WINDOW_CELL).unwrap_or_default();
    let textures = args.window.art.load_or(WINDOW_CELL, own_art)?;
    let app = App::replay(map, keys, display_name(&args.map), theme);
    let saves = Saves::of_user();
    let settings = in_a_window(&saves);
    let disk = Disk::new(saves);
    open_window(app, settings, disk, None, textures, &args.window)
}
