//! The X server on which programs are run: an Xvfb of our own, or else the user's.

use std::{
    env, fs,
    io::{self, BufRead, BufReader, ErrorKind},
    os::{
        linux::net::SocketAddrExt,
        unix::net::{SocketAddr, UnixStream},
    },
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use x11rb::rust_connection::{DefaultStream, RustConnection};

use super::{processes::Pid, spawn::set_apart};
use crate::platform::display::Xcb;

/// The screen is large, so that no program finds our maps too big for it.
const SCREEN: &str = "2560x1440x24";
const COOKIE_KIND: &[u8] = b"MIT-MAGIC-COOKIE-1";
/// An entry of an authority file that starts with these bytes is for any host.
const ANY_HOST: [u8; 2] = [0xff, 0xff];

pub(super) enum Display {
    Own(Xvfb),
    Users,
}

/// A server that admits only those who can read its cookie from our scratch folder.
pub(super) struct Xvfb {
    server: Child,
    number: String,
    cookie: [u8; 16],
    authority: PathBuf,
}

impl Display {
    pub fn open(scratch: &Path) -> io::Result<Self> {
        match Xvfb::start(scratch.join("authority")) {
            Ok(xvfb) => Ok(Self::Own(xvfb)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Self::Users),
            Err(error) => Err(error),
        }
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

impl Xvfb {
    fn start(authority: PathBuf) -> io::Result<Self> {
        let mut cookie = [0; 16];
        getrandom::fill(&mut cookie).map_err(|error| io::Error::other(error.to_string()))?;
        let mut entry = ANY_HOST.to_vec();
        // The host's name and the display's number are left empty, which matches any.
        for field in [b"", b"", COOKIE_KIND, &cookie] {
            entry.extend((field.len() as u16).to_be_bytes());
            entry.extend(field);
        }
        fs::write(&authority, entry)?;

        let mut command = Command::new("Xvfb");
        command.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            SCREEN,
        ]);
        command.arg("-auth").arg(&authority);
        command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        set_apart(&mut command, libc::SIGTERM);
        let mut xvfb = Self {
            server: command.spawn()?,
            number: String::new(),
            cookie,
            authority,
        };

        // The server prints the number that it has chosen once it is ready.
        let stdout = xvfb.server.stdout.take().expect("it is piped");
        let Some(number) = BufReader::new(stdout).lines().next() else {
            return Err(io::Error::other("it ended at once"));
        };
        xvfb.number = number?;
        Ok(xvfb)
    }

    fn connect(&self) -> Option<RustConnection> {
        let name = format!("/tmp/.X11-unix/X{}", self.number);
        let socket = UnixStream::connect_addr(&SocketAddr::from_abstract_name(name).ok()?).ok()?;
        let (stream, _) = DefaultStream::from_unix_stream(socket).ok()?;
        let (kind, cookie) = (COOKIE_KIND.to_vec(), self.cookie.to_vec());
        RustConnection::connect_to_stream_with_auth_info(stream, 0, kind, cookie).ok()
    }
}

impl Drop for Xvfb {
    fn drop(&mut self) {
        // SAFETY: the process is our unreaped child. SIGTERM lets it remove its socket.
        unsafe { libc::kill(self.server.id() as Pid, libc::SIGTERM) };
        _ = self.server.wait();
    }
}
