//! Which parts of the screen differ from the last frame, found without comparing pixels.
//!
//! Each thing drawn leaves a hash of itself in the patches that it touches. A patch whose hash is
//! the same as last time looks the same.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use super::geometry::{Rect, Size};

/// The side of a patch, in pixels.
const PATCH: i32 = 32;

#[derive(Default)]
pub(super) struct Damage {
    size: Size,
    /// One hash for each patch, row by row.
    hashes: Vec<u64>,
    /// The last frame's hashes.
    previous: Vec<u64>,
    rects: Vec<Rect>,
}

impl Damage {
    /// Starts a frame with nothing on it.
    pub fn begin(&mut self, size: Size) {
        std::mem::swap(&mut self.hashes, &mut self.previous);
        if size != self.size {
            self.size = size;
            self.previous.clear();
        }
        self.hashes.clear();
        self.hashes
            .resize(patches(size.width) * patches(size.height), 0);
    }

    /// Records that `what` is drawn in `rect`, which must lie on the screen.
    pub fn note(&mut self, rect: Rect, what: impl Hash) {
        let hash = FxBuildHasher.hash_one((what, rect));
        for row in (rect.y / PATCH) as usize..patches(rect.bottom()) {
            let row = &mut self.hashes[row * patches(self.size.width)..];
            for patch in &mut row[(rect.x / PATCH) as usize..patches(rect.right())] {
                *patch = mix(*patch, hash);
            }
        }
    }

    /// Ends the frame, and lists the patches that have changed. Neighbours in a row are joined.
    pub fn finish(&mut self) {
        self.rects.clear();
        let across = patches(self.size.width);
        for (index, hash) in self.hashes.iter().enumerate() {
            if self.previous.get(index) == Some(hash) {
                continue;
            }
            let x = (index % across) as i32 * PATCH;
            let y = (index / across) as i32 * PATCH;
            let patch = Rect::new(x, y, PATCH, PATCH).intersect(self.size.into());
            match self.rects.last_mut() {
                Some(run) if run.right() == x && run.y == y => run.width += patch.width,
                _ => self.rects.push(patch),
            }
        }
    }

    /// What changed in the frame that was last finished.
    pub fn rects(&self) -> &[Rect] {
        &self.rects
    }
}

/// How many patches it takes to cover this many pixels.
fn patches(pixels: i32) -> usize {
    ((pixels + PATCH - 1) / PATCH) as usize
}

/// Adds `hash` to a patch's hash. The order matters, as it does when one thing covers another.
fn mix(patch: u64, hash: u64) -> u64 {
    (patch.rotate_left(29) ^ hash).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
