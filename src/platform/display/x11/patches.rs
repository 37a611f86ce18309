//! Sending parts of a frame. minifb can send only whole frames, and only from a copy of its own.

use x11rb::{
    connection::Connection,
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
/// A large part is sent in strips of about this size, so that the buffer for them stays small and
/// in the processor's cache.
const STRIP_BYTES: usize = 128 * 1024;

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

    /// Sends these parts of a frame.
    pub fn send(
        &mut self,
        server: &RustConnection,
        frame: &Frame,
        parts: &[Rect],
    ) -> Result<(), WindowError> {
        for &part in parts {
            let rows = STRIP_BYTES.div_ceil(part.width as usize * BYTES_PER_PIXEL);
            for top in (part.y..part.bottom()).step_by(rows) {
                let strip = Rect::new(part.x, top, part.width, rows as i32);
                self.send_rect(server, frame, strip.intersect(part))?;
            }
        }
        Ok(server.flush()?)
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
        if server.setup().image_byte_order == ImageOrder::MSB_FIRST {
            for pixel in self.bytes.chunks_exact_mut(BYTES_PER_PIXEL) {
                pixel.reverse();
            }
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
