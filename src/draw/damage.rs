//! Which parts of the screen differ from the last frame, found without comparing pixels.
//!
//! Each thing drawn leaves a hash of itself in the patches that it touches. A patch whose hash is
//! the same as last time looks the same.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use super::{Rect, Size};

const PATCH: i32 = 32;

#[derive(Default)]
pub(super) struct Damage {
    size: Size,
    hashes: Vec<u64>,
    previous: Vec<u64>,
    rects: Vec<Rect>,
}

fn patches(pixels: i32) -> usize {
    ((pixels + PATCH - 1) / PATCH) as usize
}

impl Damage {
    pub fn begin(&mut self, size: Size) {
        std::mem::swap(&mut self.hashes, &mut self.previous);
        if std::mem::replace(&mut self.size, size) != size {
            self.previous.clear();
        }
        self.hashes.clear();
        self.hashes
            .resize(patches(size.width) * patches(size.height), 0);
    }

    /// `rect` must lie on the screen.
    pub fn note(&mut self, rect: Rect, what: impl Hash) {
        let hash = FxBuildHasher.hash_one((what, rect));
        for row in (rect.y / PATCH) as usize..patches(rect.bottom()) {
            let row = &mut self.hashes[row * patches(self.size.width)..];
            for patch in &mut row[(rect.x / PATCH) as usize..patches(rect.right())] {
                *patch = (patch.rotate_left(29) ^ hash).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            }
        }
    }

    pub fn finish(&mut self) {
        self.rects.clear();
        let across = patches(self.size.width);
        for (index, _) in self
            .hashes
            .iter()
            .enumerate()
            .filter(|&(index, hash)| self.previous.get(index) != Some(hash))
        {
            let (x, y) = (
                (index % across) as i32 * PATCH,
                (index / across) as i32 * PATCH,
            );
            let patch = Rect::new(x, y, PATCH, PATCH).intersect(self.size.into());
            match self.rects.last_mut() {
                Some(run) if (run.right(), run.y) == (x, y) => run.width += patch.width,
                _ => self.rects.push(patch),
            }
        }
    }

    pub fn rects(&self) -> &[Rect] {
        &self.rects
    }
}
