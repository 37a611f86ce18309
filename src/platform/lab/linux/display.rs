//! The X server on which programs are run: an Xvfb of our own, or else the user's.

use std::{env, path::Path, process::Command, sync::atomic::AtomicBool};

use x11rb::rust_connection::RustConnection;

use super::xvfb::Xvfb;
use crate::{grade::Stop, platform::display::Xcb};

pub(super) enum Display {
    Own(Xvfb),
    Users,
}

impl Display {
    /// Starts Xvfb if it is installed. `interrupted` ends the wait for it.
    pub fn open(scratch: &Path, interrupted: &AtomicBool) -> Result<Self, Stop> {
        Ok(Xvfb::start(scratch, interrupted)?.map_or(Self::Users, Self::Own))
    }

    /// A new connection, and the index of its screen.
    pub fn connect(&self) -> Option<(RustConnection, usize)> {
        match self {
            Self::Own(xvfb) => Some((xvfb.connect()?, 0)),
            Self::Users => {
                let connection = Xcb::load().ok()?.connect()?;
                Some((connection.server, connection.screen))
            }
        }
    }

    /// Has a program use this display, although its home folder is not the user's.
    pub fn offer_to(&self, command: &mut Command) {
        // Given the choice, GLFW would open its window under Wayland, where we cannot see it.
        command.env_remove("WAYLAND_DISPLAY");
        command.env("XDG_SESSION_TYPE", "x11");
        // An input method would take keys for itself.
        command.env("XMODIFIERS", "@im=none");
        match self {
            Self::Own(xvfb) => {
                command.env("DISPLAY", format!(":{}", xvfb.number));
                command.env("XAUTHORITY", &xvfb.authority);
            }
            Self::Users => {
                if let (None, Some(home)) = (env::var_os("XAUTHORITY"), env::home_dir()) {
                    command.env("XAUTHORITY", home.join(".Xauthority"));
                }
            }
        }
    }
}
