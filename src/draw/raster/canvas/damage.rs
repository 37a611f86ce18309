//! Which parts of the screen differ from the last frame, found without comparing pixels.
//!
//! Each thing drawn leaves a hash of itself in the patches that it touches. A patch whose hash is
//! the same as last time looks the same.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use crate::draw::raster::geometry::{Rect, Size};

/// The side of a patch, in pixels.
const PATCH: i32 = 32;
/// With more blocks than this, it is quicker to paint everything than to look through them.
const MOST_BLOCKS: usize = 48;

#[derive(Default)]
pub(super) struct Damage {
    size: Size,
    /// One hash for each patch, row by row.
    hashes: Vec<u64>,
    /// The last frame's hashes.
    previous: Vec<u64>,
    rects: Vec<Rect>,
    /// A few rectangles that cover `rects` and do not overlap. Only these are painted.
    blocks: Vec<Rect>,
}

impl Damage {
    /// Starts a frame with nothing on it.
    pub fn begin(&mut self, size: Size) {
        std::mem::swap(&mut self.hashes, &mut self.previous);
        if size != self.size {
            self.size = size;
            self.previous.clear();
            // With room for the worst case, no later frame allocates.
            self.rects
                .reserve(patches(size.width).div_ceil(2) * patches(size.height));
            self.blocks.reserve(MOST_BLOCKS);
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
        // Most frames of an idle game change nothing, and one comparison finds that out.
        if self.hashes == self.previous {
            self.blocks.clear();
            return;
        }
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
        self.stack_rects_into_blocks();
    }

    /// Joins each changed run of patches to one of the same width right above it.
    fn stack_rects_into_blocks(&mut self) {
        self.blocks.clear();
        for &run in &self.rects {
            let above = self.blocks.iter_mut().find(|block| {
                block.bottom() == run.y && block.x == run.x && block.width == run.width
            });
            if let Some(block) = above {
                block.height += run.height;
            } else if self.blocks.len() < MOST_BLOCKS {
                self.blocks.push(run);
            } else {
                self.blocks.clear();
                self.blocks.push(self.size.into());
                return;
            }
        }
    }

    /// Whether any of `rect` needs painting.
    pub fn touches(&self, rect: Rect) -> bool {
        self.blocks.iter().any(|block| block.overlaps(rect))
    }

    /// The parts of `rect` that need painting.
    pub fn parts_of(&self, rect: Rect) -> impl Iterator<Item = Rect> {
        let parts = self.blocks.iter().map(move |block| block.intersect(rect));
        parts.filter(|part| !part.is_empty())
    }

    /// One of the rectangles that need painting, counted from 0.
    pub fn block(&self, index: usize) -> Option<Rect> {
        self.blocks.get(index).copied()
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
