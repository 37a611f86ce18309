//! Where a sound server listens, and how PulseAudio writes that.

use std::{
    fs::{self, File},
    io,
    net::{TcpStream, ToSocketAddrs},
    os::{fd::OwnedFd, unix::net::UnixStream},
    path::PathBuf,
    time::Duration,
};

const DEFAULT_PORT: u16 = 4713;
/// How long a host may take to answer, before the next one is tried.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug, PartialEq)]
pub(super) enum Address {
    Unix(PathBuf),
    Tcp { host: String, port: u16 },
}

impl Address {
    /// Reads a list such as `{id}unix:/run/pulse/native tcp:box:4713`. Entries that are malformed,
    /// or marked with the id of another machine, are left out.
    pub fn parse_list(list: &str) -> Vec<Self> {
        list.split_whitespace().filter_map(Self::parse).collect()
    }

    fn parse(mut text: &str) -> Option<Self> {
        if let Some(marked) = text.strip_prefix('{') {
            let (id, rest) = marked.split_once('}')?;
            if id != machine_id()? {
                return None;
            }
            text = rest;
        }
        if text.starts_with('/') {
            return Some(Self::Unix(text.into()));
        }
        match text.split_once(':') {
            Some(("unix", path)) => Some(Self::Unix(path.into())),
            Some(("tcp" | "tcp4" | "tcp6", rest)) => Self::parse_tcp(rest),
            _ => Self::parse_tcp(text),
        }
    }

    /// Reads `host` or `host:port`. An IPv6 host stands in square brackets.
    fn parse_tcp(text: &str) -> Option<Self> {
        let (host, rest) = match text.strip_prefix('[') {
            Some(bracketed) => bracketed.split_once(']')?,
            None => text.split_at(text.rfind(':').unwrap_or(text.len())),
        };
        let port = match rest.strip_prefix(':') {
            Some(number) => number.parse().ok()?,
            None => DEFAULT_PORT,
        };
        let host = host.to_owned();
        Some(Self::Tcp { host, port })
    }

    /// Opens the socket. Either kind is given as a file, since it is only read and written.
    pub fn connect(&self) -> io::Result<File> {
        let socket: OwnedFd = match self {
            Self::Unix(path) => {
                let stream = UnixStream::connect(path)?;
                #[cfg(target_os = "linux")]
                send_credentials(&stream);
                stream.into()
            }
            Self::Tcp { host, port } => {
                let stream = connect_tcp(host, *port)?;
                // A request to play is small, and must not wait for more to join it.
                stream.set_nodelay(true)?;
                stream.into()
            }
        };
        Ok(socket.into())
    }
}

/// Tries each of the host's addresses in turn.
fn connect_tcp(host: &str, port: u16) -> io::Result<TcpStream> {
    for address in (host, port).to_socket_addrs()? {
        if let Ok(stream) = TcpStream::connect_timeout(&address, PATIENCE) {
            return Ok(stream);
        }
    }
    Err(io::ErrorKind::HostUnreachable.into())
}

/// Has the kernel tell the server who we are, since a server lets its own user in with no cookie.
#[cfg(target_os = "linux")]
fn send_credentials(stream: &UnixStream) {
    use std::os::fd::AsRawFd;

    let on: libc::c_int = 1;
    // SAFETY: the socket is open, and the value has the stated size.
    unsafe {
        libc::setsockopt(
            stream.as_raw_fd(),
            libc::SOL_SOCKET,
            libc::SO_PASSCRED,
            (&raw const on).cast(),
            size_of_val(&on) as libc::socklen_t,
        );
    }
}

/// The name by which PulseAudio knows this machine: its id, or else its host name.
pub(super) fn machine_id() -> Option<String> {
    for path in ["/etc/machine-id", "/var/lib/dbus/machine-id"] {
        let text = fs::read_to_string(path).unwrap_or_default();
        if !text.trim().is_empty() {
            return Some(text.trim().to_owned());
        }
    }
    gethostname::gethostname().into_string().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_may_leave_out_its_port() {
        for (text, host, port) in [
            ("box", "box", 4713),
            ("tcp4:box", "box", 4713),
            ("box:99", "box", 99),
            ("[::1]", "::1", 4713),
            ("tcp6:[::1]:99", "::1", 99),
        ] {
            let host = host.to_owned();
            assert_eq!(Address::parse_list(text), [Address::Tcp { host, port }]);
        }
    }

    #[test]
    fn malformed_entries_are_left_out() {
        let list = "{open [open box:port box:65536 {}/a /b";
        assert_eq!(Address::parse_list(list), [Address::Unix("/b".into())]);
    }
}
