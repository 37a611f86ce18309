//! Which sound servers to try, and what to tell them.
//!
//! As in libpulse, each setting comes from the environment, or else from the X display, or else
//! from `client.conf`, or else is a default.

use std::{
    env,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use x11rb::{
    connection::Connection,
    protocol::xproto::{AtomEnum, ConnectionExt},
};

use super::{
    address::{Address, machine_id},
    client_conf::ClientConf,
};
use crate::platform::display::{XConnection, Xcb};

/// The socket of a server that serves all of a machine's users.
const SYSTEM_SOCKET: &str = "/var/run/pulse/native";
const COOKIE_BYTES: usize = 256;
/// How much of an X property is read, in words of four bytes.
const PROPERTY_WORDS: u32 = 1024;

/// The secret that lets a client in.
type Cookie = [u8; COOKIE_BYTES];

pub(super) struct PulseSettings {
    /// The servers to try, in order.
    pub servers: Vec<Address>,
    /// The output to play on, if it is not the server's default.
    pub sink: Option<String>,
    pub cookie: Cookie,
}

impl PulseSettings {
    pub fn load() -> Self {
        let conf = ClientConf::load();
        let display = forwarded_display();
        let setting = |name: &str, name_in_conf: &str| {
            variable(name)
                .or_else(|| root_property(display.as_ref()?, name))
                .or_else(|| conf.get(name_in_conf))
        };
        let servers = match setting("PULSE_SERVER", "default-server") {
            Some(list) => Address::parse_list(&list),
            None => default_servers(&conf),
        };
        // A server trusts its own user with any cookie, but hangs up on one of the wrong length.
        let cookie = find_cookie(display.as_ref(), &conf).unwrap_or([0; COOKIE_BYTES]);
        Self {
            servers,
            sink: setting("PULSE_SINK", "default-sink"),
            cookie,
        }
    }
}

/// An environment variable, unless it is missing or empty.
fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// The X display, if it was reached through SSH. Only then does it know of a better server.
fn forwarded_display() -> Option<XConnection> {
    env::var_os("SSH_CONNECTION")?;
    Xcb::load().ok()?.connect()
}

/// The text that a desktop has left under `name` on the root window of the first screen.
fn root_property(display: &XConnection, name: &str) -> Option<String> {
    let server = &display.server;
    let root = server.setup().roots.first()?.root;
    let request = server.intern_atom(false, name.as_bytes()).ok()?;
    let atom = request.reply().ok()?.atom;
    let request = server.get_property(false, root, atom, AtomEnum::STRING, 0, PROPERTY_WORDS);
    let text = String::from_utf8(request.ok()?.reply().ok()?.value).ok()?;
    let text = text.trim_end_matches('\0');
    if text.is_empty() {
        return None;
    }
    Some(text.to_owned())
}

/// The user's own server, then the system's, then any on the network that `client.conf` allows.
fn default_servers(conf: &ClientConf) -> Vec<Address> {
    let mut servers = vec![
        Address::Unix(runtime_folder().join("native")),
        Address::Unix(SYSTEM_SOCKET.into()),
    ];
    if conf.is_on("auto-connect-localhost") {
        servers.extend(Address::parse_list("127.0.0.1 [::1]"));
    }
    if conf.is_on("auto-connect-display") {
        let display = variable("DISPLAY").unwrap_or_default();
        let host = display.split(':').next().unwrap_or_default();
        servers.extend(Address::parse_list(host));
    }
    servers
}

/// The folder in which the user's own server has its socket.
fn runtime_folder() -> PathBuf {
    if let Some(folder) = env::var_os("PULSE_RUNTIME_PATH") {
        return folder.into();
    }
    if let Some(folder) = env::var_os("XDG_RUNTIME_DIR") {
        return Path::new(&folder).join("pulse");
    }
    let link = format!("{}-runtime", machine_id().unwrap_or_default());
    config_folder().join(link)
}

/// The folder for the user's PulseAudio files. The old `~/.pulse` is used if it exists.
fn config_folder() -> PathBuf {
    let home = env::home_dir().unwrap_or_default();
    if home.join(".pulse").exists() {
        return home.join(".pulse");
    }
    match env::var_os("XDG_CONFIG_HOME") {
        Some(folder) => Path::new(&folder).join("pulse"),
        None => home.join(".config/pulse"),
    }
}

fn find_cookie(display: Option<&XConnection>, conf: &ClientConf) -> Option<Cookie> {
    let home = env::home_dir().unwrap_or_default();
    variable("PULSE_COOKIE")
        .and_then(read_cookie)
        .or_else(|| cookie_from_hex(&root_property(display?, "PULSE_COOKIE")?))
        .or_else(|| read_cookie(conf.get("cookie-file")?))
        .or_else(|| read_cookie("cookie"))
        .or_else(|| read_cookie(home.join(".pulse-cookie")))
}

/// Reads the start of a file. A relative path is taken from the user's PulseAudio folder.
fn read_cookie(path: impl AsRef<Path>) -> Option<Cookie> {
    let mut file = File::open(config_folder().join(path)).ok()?;
    let mut cookie = [0; COOKIE_BYTES];
    file.read_exact(&mut cookie).ok()?;
    Some(cookie)
}

fn cookie_from_hex(text: &str) -> Option<Cookie> {
    let mut cookie = [0; COOKIE_BYTES];
    for (index, byte) in cookie.iter_mut().enumerate() {
        let digits = text.get(2 * index..2 * index + 2)?;
        *byte = u8::from_str_radix(digits, 16).ok()?;
    }
    Some(cookie)
}
