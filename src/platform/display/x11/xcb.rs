//! A connection to the X server.
//!
//! Xlib, and so minifb, has libxcb find the display and log in. We do the same, so that the two
//! cannot disagree about which displays exist, and then hand the socket to x11rb. x11rb's own
//! wrapper never unloads libxcb, which would leave heap blocks behind after a refusal.

use std::{
    ffi::{c_char, c_int, c_void},
    fs::File,
    os::{
        fd::{AsRawFd, BorrowedFd},
        unix::net::UnixStream,
    },
};

use libloading::Library;
use x11rb::{
    errors::{ConnectionError, ReplyError, ReplyOrIdError},
    protocol::xproto::Setup,
    rust_connection::{DefaultStream, RustConnection},
    x11_utils::TryParse,
};

use crate::platform::display::error::WindowError;

/// The library has the second name on some of the BSDs.
const LIBRARY_NAMES: [&str; 2] = ["libxcb.so.1", "libxcb.so"];
/// The server's greeting starts with a header, whose last two bytes count the words that follow.
const HEADER_BYTES: usize = 8;
const WORD_BYTES: usize = 4;

/// A pointer to an `xcb_connection_t`.
type Handle = *mut c_void;

/// The loaded library, and its functions with the types that `xcb.h` gives them.
pub struct Xcb {
    connect: unsafe extern "C" fn(*const c_char, *mut c_int) -> Handle,
    has_error: unsafe extern "C" fn(Handle) -> c_int,
    get_setup: unsafe extern "C" fn(Handle) -> *const u8,
    get_file_descriptor: unsafe extern "C" fn(Handle) -> c_int,
    disconnect: unsafe extern "C" fn(Handle),
    _library: Library,
}

pub struct XConnection {
    pub server: RustConnection,
    /// The index of the screen that `DISPLAY` names.
    pub screen: usize,
    /// The library is kept so that Xlib need not load it again.
    _xcb: Xcb,
}

impl Xcb {
    pub fn load() -> Result<Self, WindowError> {
        LIBRARY_NAMES
            .iter()
            .find_map(|name| Self::load_named(name).ok())
            .ok_or(WindowError::NoLibrary)
    }

    fn load_named(name: &str) -> Result<Self, libloading::Error> {
        // SAFETY: libxcb is safe to load at any time. Each function has its field's type, and is
        // kept no longer than the library.
        unsafe {
            let library = Library::new(name)?;
            Ok(Self {
                connect: *library.get("xcb_connect")?,
                has_error: *library.get("xcb_connection_has_error")?,
                get_setup: *library.get("xcb_get_setup")?,
                get_file_descriptor: *library.get("xcb_get_file_descriptor")?,
                disconnect: *library.get("xcb_disconnect")?,
                _library: library,
            })
        }
    }

    /// Connects to the display that `DISPLAY` names. A server that is stopped makes this wait.
    pub fn connect(self) -> Option<XConnection> {
        let mut screen = 0;
        // SAFETY: a null name stands for `DISPLAY`. Even a failure gives a handle, which is ours
        // until it is disconnected.
        let server = unsafe {
            let handle = (self.connect)(std::ptr::null(), &mut screen);
            let server = self.take_over(handle);
            (self.disconnect)(handle);
            server?
        };
        Some(XConnection {
            server,
            screen: screen as usize,
            _xcb: self,
        })
    }

    /// Moves the socket and the server's greeting from libxcb to x11rb.
    ///
    /// # Safety
    /// `handle` must be fresh from `xcb_connect`, and may then only be disconnected.
    unsafe fn take_over(&self, handle: Handle) -> Option<RustConnection> {
        // SAFETY: a handle with no error has an open socket, and a greeting of the stated length.
        let (socket, greeting) = unsafe {
            if (self.has_error)(handle) != 0 {
                return None;
            }
            let socket = BorrowedFd::borrow_raw((self.get_file_descriptor)(handle));
            let start = (self.get_setup)(handle);
            let words = start.add(HEADER_BYTES - 2).cast::<u16>().read_unaligned();
            let length = HEADER_BYTES + usize::from(words) * WORD_BYTES;
            (socket, std::slice::from_raw_parts(start, length))
        };
        let (setup, _) = Setup::try_parse(greeting).ok()?;
        let our_socket = socket.try_clone_to_owned().ok()?;

        // Disconnecting would shut the socket down for every copy, so libxcb is left a dummy.
        let dummy = File::open("/dev/null").ok()?;
        // SAFETY: both descriptors are open, and libxcb still owns an open one afterwards.
        unsafe { libc::dup2(dummy.as_raw_fd(), socket.as_raw_fd()) };

        // x11rb keeps only the descriptor, so this serves for a TCP socket too.
        let (stream, _) = DefaultStream::from_unix_stream(UnixStream::from(our_socket)).ok()?;
        RustConnection::for_connected_stream(stream, setup).ok()
    }
}

// Once connected, every failure means the same to a player.

impl From<ConnectionError> for WindowError {
    fn from(_: ConnectionError) -> Self {
        Self::Lost
    }
}

impl From<ReplyError> for WindowError {
    fn from(_: ReplyError) -> Self {
        Self::Lost
    }
}

impl From<ReplyOrIdError> for WindowError {
    fn from(_: ReplyOrIdError) -> Self {
        Self::Lost
    }
}
