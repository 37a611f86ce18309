//! Sending parts of a frame. minifb can send only whole frames, and only from a copy of its own.

use x11rb::{
    connection::{Connection, RequestConnection},
    protocol::{
        shm::{self, ConnectionExt as _, Seg},
        xproto::{ConnectionExt as _, CreateGCAux, Gcontext, ImageFormat, Window},
    },
    rust_connection::RustConnection,
    wrapper::ConnectionExt as _,
};

use super::{
    desktop::{DEPTH, has_our_byte_order},
    shared_memory,
};
use crate::{
    draw::{Canvas, Frame, Rect, Size},
    platform::display::error::WindowError,
};

const BYTES_PER_PIXEL: usize = 4;
/// A large part is sent in strips of about this size, so that the buffer for them stays small and
/// in the processor's cache.
const STRIP_BYTES: usize = 128 * 1024;
/// Fewer bytes than this are quicker to send than to wait for the server to read.
const LARGE_CHANGE: usize = 512 * 1024;
/// Sharing takes as long as several frames do, so it waits for this many large changes at one size.
/// That spares the first frame, a game that never scrolls, and a window that is being resized.
const CHANGES_BEFORE_SHARING: u32 = 6;

pub(super) struct Patcher {
    window: Window,
    /// X wants a graphics context with each drawing request.
    context: Gcontext,
    /// The pixels that are being sent. The buffer is kept to save allocating it for each frame.
    bytes: Vec<u8>,
    frame_size: Size,
    /// How many large changes there have been at that size.
    large_changes: u32,
    /// The server's name for the canvas's memory, while that is shared.
    segment: Option<Seg>,
}

impl Patcher {
    pub fn new(server: &RustConnection, window: Window) -> Result<Self, WindowError> {
        let context = server.generate_id()?;
        server.create_gc(context, window, &CreateGCAux::new())?;
        Ok(Self {
            window,
            context,
            bytes: Vec::new(),
            frame_size: Size::default(),
            large_changes: 0,
            segment: None,
        })
    }

    /// Has the canvas draw its next frames in shared memory, once that is worth it. It must be
    /// called after each frame has been sent.
    pub fn share_if_due(&mut self, server: &RustConnection, canvas: &mut Canvas) {
        if self.large_changes != CHANGES_BEFORE_SHARING {
            return;
        }
        // A refusal is not asked for again.
        self.large_changes += 1;
        if let Some((memory, segment)) = shared_memory::share(server, canvas.size()) {
            canvas.draw_in(memory);
            self.segment = Some(segment);
        }
    }

    /// Sends these parts of a frame.
    pub fn send(
        &mut self,
        server: &RustConnection,
        frame: &Frame,
        parts: &[Rect],
    ) -> Result<(), WindowError> {
        if frame.size() != self.frame_size {
            self.frame_size = frame.size();
            self.large_changes = 0;
            // A canvas that changes its size lets go of the memory.
            if let Some(segment) = self.segment.take() {
                server.shm_detach(segment)?;
            }
        }
        let area: usize = parts.iter().map(|part| part.size().area()).sum();
        if area * BYTES_PER_PIXEL >= LARGE_CHANGE {
            self.large_changes = self.large_changes.saturating_add(1);
            if let Some(segment) = self.segment {
                return self.send_shared(server, segment, parts);
            }
        }
        self.send_through_socket(server, frame, parts)
    }

    /// Has the server read the parts itself, and waits until it has, as the next frame is drawn over them.
    fn send_shared(
        &self,
        server: &RustConnection,
        segment: Seg,
        parts: &[Rect],
    ) -> Result<(), WindowError> {
        for part in parts {
            server.send_trait_request_without_reply(shm::PutImageRequest {
                drawable: self.window,
                gc: self.context,
                total_width: self.frame_size.width as u16,
                total_height: self.frame_size.height as u16,
                src_x: part.x as u16,
                src_y: part.y as u16,
                src_width: part.width as u16,
                src_height: part.height as u16,
                dst_x: part.x as i16,
                dst_y: part.y as i16,
                depth: DEPTH,
                format: ImageFormat::Z_PIXMAP.into(),
                send_event: false,
                shmseg: segment,
                offset: 0,
            })?;
        }
        Ok(server.sync()?)
    }

    fn send_through_socket(
        &mut self,
        server: &RustConnection,
        frame: &Frame,
        parts: &[Rect],
    ) -> Result<(), WindowError> {
        for &part in parts {
            let rows = STRIP_BYTES.div_ceil(part.width as usize * BYTES_PER_PIXEL);
            for top in (part.y..part.bottom()).step_by(rows) {
                let strip = Rect::new(part.x, top, part.width, rows as i32);
                self.send_strip(server, frame, strip.intersect(part))?;
            }
        }
        Ok(server.flush()?)
    }

    fn send_strip(
        &mut self,
        server: &RustConnection,
        frame: &Frame,
        rect: Rect,
    ) -> Result<(), WindowError> {
        self.bytes.clear();
        for row in frame.rows(rect) {
            self.bytes.extend_from_slice(bytemuck::cast_slice(row));
        }
        if !has_our_byte_order(server) {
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
