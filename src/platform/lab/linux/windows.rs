//! Finding a program's window, and sending events to it and to no other.
//!
//! MiniLibX puts no process id on its window, so the server is asked which process made each one.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::Instant,
};

use x11rb::{
    connection::Connection,
    errors::{ReplyError, ReplyOrIdError},
    protocol::{
        Event,
        res::{ClientIdMask, ClientIdSpec, ConnectionExt as _},
        xproto::{
            Atom, AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConfigureWindowAux,
            ConnectionExt as _, CreateWindowAux, EventMask, ImageFormat, KEY_PRESS_EVENT,
            KEY_RELEASE_EVENT, KeyPressEvent, Keycode, MapState, Window, WindowClass,
        },
    },
    rust_connection::RustConnection,
};
use xkeysym::Keysym;

use super::processes::{Pid, descends_from};
use crate::grade::TestKey;

/// A window lists no more protocols than this.
const MOST_PROTOCOLS: u32 = 32;

pub(super) struct Windows {
    server: RustConnection,
    root: Window,
    /// The windows that the program has made, the oldest first.
    made: Vec<Window>,
    /// GLFW drops a key whose time is not later than the last one's.
    last_key_time: u32,
    opened: Instant,
    /// A hidden window of our own, and the width that was last asked for it.
    marker: Option<(Window, u16)>,
}

impl Windows {
    /// Starts to hear of new windows. Each is made as a child of the root, even if a window
    /// manager then moves it into a frame.
    pub fn watch(server: RustConnection, screen: usize) -> Result<Self, ReplyError> {
        let root = server.setup().roots[screen].root;
        let wanted = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
        server.change_window_attributes(root, &wanted)?.check()?;
        Ok(Self {
            server,
            root,
            made: Vec::new(),
            last_key_time: 0,
            opened: Instant::now(),
            marker: None,
        })
    }

    /// Whether the server knows processes by the numbers that we do, as one on another machine or
    /// outside our container does not.
    pub fn can_trace(&self) -> bool {
        let Ok(our_id) = self.server.generate_id() else {
            return false;
        };
        let ourselves = std::process::id() as Pid;
        self.maker(our_id)
            .is_ok_and(|maker| maker == Some(ourselves))
    }

    fn maker(&self, window: Window) -> Result<Option<Pid>, ReplyError> {
        let question = ClientIdSpec {
            client: window,
            mask: ClientIdMask::LOCAL_CLIENT_PID,
        };
        let reply = self.server.res_query_client_ids(&[question])?.reply()?;
        let pid = reply.ids.first().and_then(|id| id.value.first());
        Ok(pid.map(|pid| *pid as Pid))
    }

    fn belongs_to(&self, window: Window, program: Pid) -> Result<bool, ReplyError> {
        let maker = self.maker(window)?;
        Ok(maker.is_some_and(|maker| descends_from(maker, program)))
    }

    /// The newest window that `program` shows. It is traced anew each time, because the number of
    /// a window that has gone is soon another's.
    pub fn shown(&mut self, program: Pid) -> Result<Option<Window>, ReplyError> {
        // Waiting for any reply also keeps our pace down to that of a busy server.
        self.server.get_input_focus()?.reply()?;
        while let Some(event) = self.server.poll_for_event()? {
            if let Event::CreateNotify(made) = event
                && !self.made.contains(&made.window)
                && self.belongs_to(made.window, program)?
            {
                self.made.push(made.window);
            }
        }
        for &window in self.made.iter().rev() {
            let is_shown = match self.server.get_window_attributes(window)?.reply() {
                Ok(attributes) => attributes.map_state == MapState::VIEWABLE,
                Err(ReplyError::X11Error(_)) => false,
                Err(lost) => return Err(lost),
            };
            if is_shown && self.belongs_to(window, program)? {
                return Ok(Some(window));
            }
        }
        Ok(None)
    }

    /// Whether the program may be waiting for a window manager to show its window. Only the manager
    /// hears such a request, but it takes requests in order. So we keep asking it to resize a hidden
    /// window, and while it has not, it is behind. With no manager, that is done at once.
    pub fn is_manager_behind(&mut self) -> Result<bool, ReplyOrIdError> {
        if self.made.is_empty() {
            return Ok(false);
        }
        let (marker, width) = match self.marker {
            Some(marker) => marker,
            None => (self.make_marker()?, 1),
        };
        if self.server.get_geometry(marker)?.reply()?.width != width {
            return Ok(true);
        }
        let other_width = if width == 1 { 2 } else { 1 };
        let request = ConfigureWindowAux::new().width(u32::from(other_width));
        self.server.configure_window(marker, &request)?.check()?;
        self.marker = Some((marker, other_width));
        Ok(false)
    }

    fn make_marker(&self) -> Result<Window, ReplyOrIdError> {
        let marker = self.server.generate_id()?;
        let class = WindowClass::INPUT_ONLY;
        let values = CreateWindowAux::new();
        // It is one pixel in the corner, with no border, and takes its depth and visual from the root.
        self.server
            .create_window(0, marker, self.root, 0, 0, 1, 1, 0, class, 0, &values)?
            .check()?;
        Ok(marker)
    }

    /// Sends a key to the window alone, wherever the focus is.
    pub fn send_key(
        &mut self,
        window: Window,
        key: TestKey,
        is_down: bool,
    ) -> Result<(), ReplyError> {
        let Some(code) = self.code_of(key)? else {
            return Ok(());
        };
        let (kind, listeners) = if is_down {
            (KEY_PRESS_EVENT, EventMask::KEY_PRESS)
        } else {
            (KEY_RELEASE_EVENT, EventMask::KEY_RELEASE)
        };
        let now = self.opened.elapsed().as_millis() as u32;
        self.last_key_time = now.max(self.last_key_time + 1);
        let event = KeyPressEvent {
            response_type: kind,
            detail: code,
            time: self.last_key_time,
            root: self.root,
            event: window,
            same_screen: true,
            ..KeyPressEvent::default()
        };
        self.server
            .send_event(false, window, listeners, event)?
            .check()
    }

    /// The code of the key that gives `key` with no modifier, if the layout has one.
    fn code_of(&self, key: TestKey) -> Result<Option<Keycode>, ReplyError> {
        let symbol = match key {
            TestKey::Letter(letter) => Keysym::from_char(letter),
            TestKey::Up => Keysym::Up,
            TestKey::Down => Keysym::Down,
            TestKey::Left => Keysym::Left,
            TestKey::Right => Keysym::Right,
            TestKey::Enter => Keysym::Return,
            TestKey::Space => Keysym::space,
            TestKey::Esc => Keysym::Escape,
        };
        let first = self.server.setup().min_keycode;
        let count = self.server.setup().max_keycode - first + 1;
        let layout = self.server.get_keyboard_mapping(first, count)?.reply()?;
        let symbols_per_key = usize::from(layout.keysyms_per_keycode).max(1);
        let mut keys = layout.keysyms.chunks(symbols_per_key);
        let index = keys.position(|symbols| symbols[0] == symbol.raw());
        Ok(index.map(|index| first + index as Keycode))
    }

    /// Asks as a window manager does for the close button, if the window takes such requests.
    pub fn ask_to_close(&self, window: Window) -> Result<bool, ReplyError> {
        let protocols = self.atom(b"WM_PROTOCOLS")?;
        let delete = self.atom(b"WM_DELETE_WINDOW")?;
        let asked = self.server.get_property(
            false,
            window,
            protocols,
            AtomEnum::ATOM,
            0,
            MOST_PROTOCOLS,
        )?;
        let listed = asked.reply()?;
        let mut atoms = listed.value32().into_iter().flatten();
        let is_taken = atoms.any(|atom| atom == delete);
        if is_taken {
            let request = ClientMessageEvent::new(32, window, protocols, [delete, 0, 0, 0, 0]);
            self.server
                .send_event(false, window, EventMask::NO_EVENT, request)?
                .check()?;
        }
        Ok(is_taken)
    }

    fn atom(&self, name: &[u8]) -> Result<Atom, ReplyError> {
        Ok(self.server.intern_atom(false, name)?.reply()?.atom)
    }

    /// A hash of what the window shows.
    pub fn picture(&self, window: Window) -> Result<u64, ReplyError> {
        let size = self.server.get_geometry(window)?.reply()?;
        let format = ImageFormat::Z_PIXMAP;
        let image =
            self.server
                .get_image(format, window, 0, 0, size.width, size.height, u32::MAX)?;
        let mut hasher = DefaultHasher::new();
        image.reply()?.data.hash(&mut hasher);
        Ok(hasher.finish())
    }
}
