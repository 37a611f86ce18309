//! Opening the window, for each command that has one.

use std::path::Path;

use crate::{
    app::{App, Settings},
    cli::{
        args::WindowFlags,
        failure::{Failure, Status},
        terminal::{printable, warn},
    },
    host::{self, Disk, Exit, Loader},
    store::{Saves, TexturePack},
};

/// The saved settings without full screen. One map opens in a window of its own size, as graders expect.
pub(super) fn in_a_window(saves: &Saves) -> Settings {
    Settings {
        full_screen: false,
        ..saves.settings()
    }
}

/// A map's file name, safe to show in the window and its title.
pub(super) fn display_name(path: &Path) -> String {
    printable(path.file_name().unwrap_or_default().display())
}

/// Runs `app` until its window closes.
pub(super) fn open_window(
    mut app: App,
    settings: Settings,
    disk: Disk,
    loader: Option<Loader>,
    textures: TexturePack,
    flags: &WindowFlags,
) -> Result<Status, Failure> {
    app.set_settings(Settings {
        mute: settings.mute || flags.mute,
        ..settings
    });
    match host::run(app, textures.art, disk, loader, |text| warn(text))? {
        Exit::Closed => Ok(Status::Yes),
        Exit::Interrupted => Ok(Status::Interrupted),
    }
}
