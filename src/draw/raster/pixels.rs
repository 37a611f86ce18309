//! The memory that holds a frame's pixels.

use std::{
    fmt,
    ops::{Deref, DerefMut},
};

/// Memory that a host provides, so that its display can read a frame without a copy.
pub type LentMemory = Box<dyn DerefMut<Target = [u32]> + Send + Sync>;

pub(super) enum Pixels {
    Own(Vec<u32>),
    Lent(LentMemory),
}

impl Deref for Pixels {
    type Target = [u32];

    #[inline]
    fn deref(&self) -> &[u32] {
        match self {
            Self::Own(pixels) => pixels,
            Self::Lent(pixels) => pixels,
        }
    }
}

impl DerefMut for Pixels {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u32] {
        match self {
            Self::Own(pixels) => pixels,
            Self::Lent(pixels) => pixels,
        }
    }
}

impl Default for Pixels {
    fn default() -> Self {
        Self::Own(Vec::new())
    }
}

impl Clone for Pixels {
    fn clone(&self) -> Self {
        Self::Own(self.to_vec())
    }
}

impl PartialEq for Pixels {
    fn eq(&self, other: &Self) -> bool {
        self[..] == other[..]
    }
}

impl Eq for Pixels {}

impl fmt::Debug for Pixels {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self[..].fmt(formatter)
    }
}
