//! The commands that open a window: `so_long MAP`, `play` and `replay`.

use std::path::Path;

use clap::Subcommand;

use super::{
    Failure, Status,
    args::{self, WindowFlags},
    load,
    terminal::{printable, warn},
};
use crate::{
    app::App,
    map::Rules,
    platform,
    store::{Bests, Destination, Watcher},
};

pub(super) fn single(args: &args::Single, base: Rules) -> Result<Status, Failure> {
    const NO_MAP: &str = "no map given: try so_long MAP.ber, so_long play for the built-in levels, or so_long --help";
    let path = args.map.as_deref().ok_or(Failure::Usage(NO_MAP.into()))?;
    if let Some(command) = path
        .to_str()
        .filter(|name| args::Command::has_subcommand(name))
    {
        return Err(Failure::Usage(format!(
            "put the command before any flags: so_long {command} ..."
        )));
    }
    let rules = args.rules.over(base);
    let watcher = args.watch.then(|| Watcher::new(path.into(), rules));
    let map = load::map(path, rules)?;
    let record = args.record.as_deref().map(Destination::new).transpose()?;
    open(
        App::single(map, name(path), Bests::of_user(), record, watcher),
        &args.window,
    )
}

pub(super) fn campaign(args: &args::Play) -> Result<Status, Failure> {
    open(
        App::campaign(Bests::of_user(), args.seed.unwrap_or_else(load::new_seed)),
        &args.window,
    )
}

pub(super) fn replay(args: &args::Replay, base: Rules) -> Result<Status, Failure> {
    let (map, keys) = load::script(&args.map, Some(&args.replay), None, args.rules, base)?;
    open(App::replay(map, keys, name(&args.map)), &args.window)
}

fn name(path: &Path) -> String {
    printable(path.file_name().unwrap_or_default().display())
}

fn open(mut app: App, flags: &WindowFlags) -> Result<Status, Failure> {
    app.muted = flags.mute;
    let interrupted = platform::run(&mut app, flags.art.load()?, |text| warn(text));
    app.finish()?;
    Ok(if interrupted? {
        Status::Interrupted
    } else {
        Status::Yes
    })
}
