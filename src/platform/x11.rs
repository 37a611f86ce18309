//! What minifb cannot do on X11, over a connection of our own: tell the screen's size and depth,
//! say when the window was uncovered, and send only the part of a frame that changed.

use std::{sync::mpsc::Receiver, time::Duration};

use x11rb::{
    connection::{Connection, RequestConnection},
    protocol::{
        Event,
        xproto::{
            ChangeWindowAttributesAux, ConnectionExt, CreateGCAux, EventMask, ImageFormat,
            ImageOrder,
        },
    },
    rust_connection::RustConnection,
};

use super::{News, WindowError, worker::Worker};
use crate::draw::{Frame, Rect, Size};

const PATIENCE: Duration = Duration::from_secs(10);

pub(super) struct Desktop {
    connection: RustConnection,
    screen: Size,
    window: u32,
    context: u32,
    bytes: Vec<u8>,
}

fn lost<E>(_: E) -> WindowError {
    WindowError::Lost
}

impl Desktop {
    /// Must be called before any thread is started.
    pub fn connect() -> Result<Self, WindowError> {
        let name = std::env::var("DISPLAY")
            .ok()
            .filter(|name| !name.is_empty())
            .ok_or(WindowError::NoDisplay)?;
        // On a thread, as a server that is stopped would keep the call waiting for ever.
        let connected = Worker::start(|_: Receiver<()>| x11rb::connect(None).ok()).finish(PATIENCE);
        let (connection, screen) = connected.flatten().ok_or(WindowError::Unreachable(name))?;
        let screen = &connection.setup().roots[screen];
        if screen.root_depth != 24 {
            return Err(WindowError::Depth(screen.root_depth));
        }
        let screen = Size::new(
            screen.width_in_pixels.into(),
            screen.height_in_pixels.into(),
        );
        // An input method delays or swallows keys, and minifb crashes if its daemon is not running.
        // SAFETY: the only other thread so far has been joined, so none can be reading the environment.
        unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
        Ok(Self {
            connection,
            screen,
            window: 0,
            context: 0,
            bytes: Vec::new(),
        })
    }

    pub fn screen(&self) -> Size {
        self.screen
    }

    pub fn attach(&mut self, window: &minifb::Window) -> Result<(), WindowError> {
        // On X11 the handle is the window's id.
        self.window = window.get_window_handle() as usize as u32;
        self.context = self.connection.generate_id().map_err(lost)?;
        let events = ChangeWindowAttributesAux::new().event_mask(
            EventMask::EXPOSURE | EventMask::FOCUS_CHANGE | EventMask::STRUCTURE_NOTIFY,
        );
        self.connection
            .create_gc(self.context, self.window, &CreateGCAux::new())
            .map_err(lost)?;
        self.connection
            .change_window_attributes(self.window, &events)
            .map_err(lost)?
            .check()
            .map_err(lost)
    }

    /// Ask before minifb does: Xlib ends the process when it finds the display gone.
    pub fn news(&mut self) -> Result<News, WindowError> {
        let mut news = News::default();
        while let Some(event) = self.connection.poll_for_event().map_err(lost)? {
            match event {
                Event::Expose(_) => news.uncovered = true,
                Event::FocusOut(_) => news.lost_focus = true,
                Event::DestroyNotify(_) => return Err(WindowError::Lost),
                _ => {}
            }
        }
        Ok(news)
    }

    /// Returns whether it sent them; if not, the whole frame must go through minifb.
    pub fn send(&mut self, frame: &Frame, changes: &[Rect]) -> Result<bool, WindowError> {
        let area = |rect: &Rect| rect.size().area();
        let fits = |rect| 4 * area(rect) + 64 <= self.connection.maximum_request_bytes();
        let little_endian = self.connection.setup().image_byte_order == ImageOrder::LSB_FIRST;
        if changes.iter().map(area).sum::<usize>() * 3 > frame.size().area() * 2
            || !changes.iter().all(fits)
            || !little_endian
        {
            return Ok(false);
        }
        for &rect in changes {
            self.bytes.clear();
            frame.rows(rect).for_each(|row| {
                self.bytes
                    .extend(row.iter().flat_map(|pixel| pixel.to_le_bytes()))
            });
            let Rect {
                x,
                y,
                width,
                height,
            } = rect;
            (self.connection)
                .put_image(
                    ImageFormat::Z_PIXMAP,
                    self.window,
                    self.context,
                    width as u16,
                    height as u16,
                    x as i16,
                    y as i16,
                    0,
                    24,
                    &self.bytes,
                )
                .map_err(lost)?;
        }
        self.connection.flush().map_err(lost)?;
        Ok(true)
    }

    /// Waits until what we sent is on screen, so that it cannot land on a later frame from minifb.
    pub fn settle(&mut self) -> Result<(), WindowError> {
        self.connection
            .get_input_focus()
            .map_err(lost)?
            .reply()
            .map(drop)
            .map_err(lost)
    }
}
