//! An X server of our own, which has no screen that anyone can see.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, ErrorKind},
    os::{
        fd::OwnedFd,
        linux::net::SocketAddrExt,
        unix::net::{SocketAddr, UnixStream},
    },
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use x11rb::rust_connection::{DefaultStream, RustConnection};

use super::{processes::Pid, spawn::set_apart, stop::cannot};
use crate::grade::{Output, Stop};

/// The screen is large, so that no program finds our maps too big for it.
const SCREEN: &str = "2560x1440x24";
const COOKIE_KIND: &[u8] = b"MIT-MAGIC-COOKIE-1";
/// An entry of an authority file that starts with these bytes is for any host.
const ANY_HOST: [u8; 2] = [0xff, 0xff];
/// The server gives the cause of its end after these words, and only warnings before them.
const FATAL_HEADING: &str = "Fatal server error:";

/// A sound server needs a fraction of a second for either, even on a busy machine.
const TIME_TO_START: Duration = Duration::from_secs(20);
const TIME_TO_END: Duration = Duration::from_secs(2);
/// How long each wait for the server lasts, between looks at the clock and for Ctrl-C.
const SHORT_WAIT: Duration = Duration::from_millis(2);

type Cookie = [u8; 16];

/// A server that admits only those who can read its cookie from our scratch folder.
pub(super) struct Xvfb {
    server: Child,
    cookie: Cookie,
    pub number: String,
    pub authority: PathBuf,
}

impl Xvfb {
    /// Starts the server and waits until it is ready, unless it is not installed.
    pub fn start(scratch: &Path, interrupted: &AtomicBool) -> Result<Option<Self>, Stop> {
        let authority = scratch.join("authority");
        let log = scratch.join("xvfb.log");
        let cookie = write_cookie(&authority).map_err(cannot("write a cookie for Xvfb"))?;
        let (server, stdout) = match spawn(&authority, &log) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            spawned => spawned.map_err(cannot("start Xvfb"))?,
        };
        // From here on, any failure drops the server, which ends it.
        let mut xvfb = Self {
            server,
            cookie,
            number: String::new(),
            authority,
        };
        xvfb.number = wait_for_number(stdout, &log, interrupted)?;
        Ok(Some(xvfb))
    }

    pub fn connect(&self) -> Option<RustConnection> {
        let name = format!("/tmp/.X11-unix/X{}", self.number);
        let socket = UnixStream::connect_addr(&SocketAddr::from_abstract_name(name).ok()?).ok()?;
        let (stream, _) = DefaultStream::from_unix_stream(socket).ok()?;
        let kind = COOKIE_KIND.to_vec();
        RustConnection::connect_to_stream_with_auth_info(stream, 0, kind, self.cookie.to_vec()).ok()
    }

    fn signal(&self, signal: libc::c_int) {
        // SAFETY: the server is our unreaped child, so the group with its number is still its own.
        unsafe { libc::kill(-(self.server.id() as Pid), signal) };
    }
}

impl Drop for Xvfb {
    fn drop(&mut self) {
        // SIGTERM lets it remove its socket.
        self.signal(libc::SIGTERM);
        let deadline = Instant::now() + TIME_TO_END;
        while let Ok(None) = self.server.try_wait() {
            if Instant::now() > deadline {
                self.signal(libc::SIGKILL);
                return;
            }
            thread::sleep(SHORT_WAIT);
        }
    }
}

/// Makes up a cookie, and writes an authority file that holds it.
fn write_cookie(authority: &Path) -> io::Result<Cookie> {
    let mut cookie = Cookie::default();
    getrandom::fill(&mut cookie).map_err(|error| io::Error::other(error.to_string()))?;
    let mut entry = ANY_HOST.to_vec();
    // The host's name and the display's number are left empty, which matches any.
    for field in [b"", b"", COOKIE_KIND, &cookie] {
        entry.extend((field.len() as u16).to_be_bytes());
        entry.extend(field);
    }
    fs::write(authority, entry)?;
    Ok(cookie)
}

/// The server and its stdout. That is a socket, because a read from a pipe can have no time limit.
fn spawn(authority: &Path, log: &Path) -> io::Result<(Child, UnixStream)> {
    let (our_end, server_end) = UnixStream::pair()?;
    our_end.set_read_timeout(Some(SHORT_WAIT))?;
    let mut command = Command::new("Xvfb");
    command.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"]);
    command.args(["-screen", "0", SCREEN]);
    command.arg("-auth").arg(authority);
    command.stdin(Stdio::null());
    command.stdout(OwnedFd::from(server_end));
    command.stderr(File::create(log)?);
    set_apart(&mut command, libc::SIGTERM);
    Ok((command.spawn()?, our_end))
}

/// The number of the display, which the server chooses, and prints once it is ready.
fn wait_for_number(
    stdout: UnixStream,
    log: &Path,
    interrupted: &AtomicBool,
) -> Result<String, Stop> {
    let deadline = Instant::now() + TIME_TO_START;
    let mut reader = BufReader::new(stdout);
    let mut line = String::new();
    while Instant::now() < deadline {
        if interrupted.load(Ordering::Relaxed) {
            return Err(Stop::Interrupted);
        }
        match reader.read_line(&mut line) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            Ok(_) if line.ends_with('\n') => return Ok(line.trim_end().into()),
            _ => return Err(failure("ended at once", log)),
        }
    }
    let seconds = TIME_TO_START.as_secs();
    Err(failure(&format!("was not ready in {seconds} seconds"), log))
}

/// The reason to stop, for a server that did `deed` and wrote `log`.
fn failure(deed: &str, log: &Path) -> Stop {
    let log = fs::read(log).unwrap_or_default();
    let log = String::from_utf8_lossy(&log);
    let cause = log.rsplit(FATAL_HEADING).next().unwrap_or_default();
    let printed = Output::from(cause.as_bytes()).quoted();
    Stop::cannot_grade(format!("Xvfb {deed}, and printed {printed}"))
}
