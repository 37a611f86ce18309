//! How large and how small a document may be.

/// The most cells that can be edited, counting those that short rows lack.
pub const MAX_CELLS: usize = MILLIONS_OF_CELLS * 1_000_000;
pub(super) const MILLIONS_OF_CELLS: usize = 4;
/// The most columns, and the most rows. With this many, a map's length in pixels at the closest
/// zoom is still far from overflowing.
pub const MAX_SIDE: u32 = 20_000;
/// The largest file that can be edited. The largest map just fits in UTF-16.
pub const MAX_FILE_BYTES: usize = 8 << 20;
/// With fewer columns or rows than this, nothing lies inside the border.
pub(super) const MIN_SIDE: u32 = 3;

/// Whether a map of this size can be edited.
pub fn is_within_limits(width: usize, height: usize) -> bool {
    width.max(height) <= MAX_SIDE as usize && width * height <= MAX_CELLS
}
