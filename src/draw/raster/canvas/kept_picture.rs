//! A picture that is slow to paint, kept from one frame to the next.

use crate::draw::raster::{frame::Frame, geometry::Size};

#[derive(Default)]
pub(super) struct KeptPicture {
    picture: Frame,
    /// The hash of what the picture shows.
    hash: Option<u64>,
}

impl KeptPicture {
    /// The picture with this hash. Unless it is the one that was kept, `paint` must set every pixel.
    pub fn get_or_paint(
        &mut self,
        hash: u64,
        size: Size,
        paint: impl FnOnce(&mut Frame),
    ) -> &Frame {
        if self.hash != Some(hash) {
            if self.picture.size() != size {
                self.picture = Frame::new(size);
            }
            paint(&mut self.picture);
            self.hash = Some(hash);
        }
        &self.picture
    }
}
