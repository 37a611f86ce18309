//! When things move, and how they differ from their neighbours, with no state to keep.

use crate::{
    draw::raster::Canvas,
    game::{IDLE_FRAME_TICKS, Ticks},
    map::Cell,
};

const SCATTER_BITS: u32 = 12;
/// [`scatter`] gives numbers below this.
pub(crate) const SCATTER_RANGE: i32 = 1 << SCATTER_BITS;

/// Counts the frames of idle animation. Everything at rest changes frame together, so most ticks
/// of an idle game draw nothing. A calm canvas stays on the first frame.
pub(crate) fn beat(clock: Ticks, canvas: &Canvas) -> u32 {
    if canvas.is_calm() {
        return 0;
    }
    (clock.0 / u64::from(IDLE_FRAME_TICKS)) as u32
}

/// A number that looks random but belongs to the cell.
pub(crate) fn scatter(cell: Cell) -> usize {
    // Multiplying by large odd numbers stirs every bit into the top ones.
    let mixed = cell.x.wrapping_mul(0x9e37_79b1) ^ cell.y.wrapping_mul(0x85eb_ca6b);
    let stirred = mixed.rotate_left(13).wrapping_mul(0xc2b2_ae35);
    (stirred >> (u32::BITS - SCATTER_BITS)) as usize
}
