//! Sending only the parts of a frame that have changed. minifb can send only whole frames.

use x11rb::{
    connection::{Connection, RequestConnection},
    protocol::xproto::{
        ConnectionExt as _, CreateGCAux, Gcontext, ImageFormat, ImageOrder, Window,
    },
    rust_connection::RustConnection,
};

use super::desktop::DEPTH;
use crate::{
    draw::{Frame, Rect},
    platform::display::error::WindowError,
};

const BYTES_PER_PIXEL: usize = 4;
/// Room for what a request holds besides its pixels.
const HEADER_BYTES: usize = 64;

pub(super) struct Patcher {
    window: Window,
    /// X wants a graphics context with each drawing request.
    context: Gcontext,
    /// The pixels that are being sent. The buffer is kept to save allocating it for each frame.
    bytes: Vec<u8>,
}

impl Patcher {
    pub fn new(server: &RustConnection, window: Window) -> Result<Self, WindowError> {
        let context = server.generate_id()?;
        server.create_gc(context, window, &CreateGCAux::new())?;
        Ok(Self {
            window,
            context,
            bytes: Vec::new(),
        })
    }

    /// Sends the changed parts of a frame. Returns false if the whole frame should go through
    /// minifb instead.
    pub fn send(
        &mut self,
        server: &RustConnection,
        frame: &Frame,
        changes: &[Rect],
    ) -> Result<bool, WindowError> {
        if !is_worth_sending(server, frame, changes) {
            return Ok(false);
        }
        for &rect in changes {
            self.send_rect(server, frame, rect)?;
        }
        server.flush()?;
        Ok(true)
    }

    fn send_rect(
        &mut self,
        server: &RustConnection,
        frame: &Frame,
        rect: Rect,
    ) -> Result<(), WindowError> {
        self.bytes.clear();
        for row in frame.rows(rect) {
            let bytes = row.iter().flat_map(|pixel| pixel.to_le_bytes());
            self.bytes.extend(bytes);
        }
        let left_padding = 0;
        server.put_image(
            ImageFormat::Z_PIXMAP,
            self.window,
            self.context,
            rect.width as u16,
            rect.height as u16,
            rect.x as i16,
            rect.y as i16,
            left_padding,
            DEPTH,
            &self.bytes,
        )?;
        Ok(())
    }
}

/// Whether the server can take the changes as they are, and they cover at most two thirds of the
/// frame.
fn is_worth_sending(server: &RustConnection, frame: &Frame, changes: &[Rect]) -> bool {
    let mut changed = 0;
    for rect in changes {
        let area = rect.size().area();
        if area * BYTES_PER_PIXEL + HEADER_BYTES > server.maximum_request_bytes() {
            return false;
        }
        changed += area;
    }
    let little_endian = server.setup().image_byte_order == ImageOrder::LSB_FIRST;
    little_endian && changed * 3 <= frame.size().area() * 2
}
