//! Which cells can be reached, worked out 64 cells at a time.

use super::{
    access::ExitRule,
    cell::Cell,
    cell_set::{BLOCK, CellSet, TOP_ROW},
    grid::Grid,
    tile::Tile,
};

/// Shifting a block by this much moves its first row to its last.
const TOP_TO_BOTTOM: u32 = BLOCK - 1;
/// Shifting a block by this much moves its first column to its last.
const LEFT_TO_RIGHT: u32 = BLOCK * (BLOCK - 1);
const BOTTOM_ROW: u64 = TOP_ROW << TOP_TO_BOTTOM;

/// Cells of one block that the flood has reached, but has not yet spread from.
#[derive(Clone, Copy)]
struct Seeds {
    /// The block's index.
    block: u32,
    /// The block's column among the blocks, which is kept to save a division.
    column: u32,
    cells: u64,
}

/// Adds to `filled` every cell that can be reached from `start` without entering it.
///
/// A cell past the grid's edge but inside a block counts as open, so an unclosed grid must
/// have those filled first.
pub(super) fn flood(filled: &mut CellSet, start: Cell) {
    let across = filled.blocks_across as u32;
    let (first_block, bit) = filled.locate(start);
    let blocks = &mut filled.blocks[..];
    // Going in waves keeps the lists as short as the flood's front.
    let mut wave = vec![Seeds {
        block: first_block as u32,
        column: first_block as u32 % across,
        cells: bit,
    }];
    let mut next_wave = Vec::new();
    let mut last_spread = LastSpread::default();
    while !wave.is_empty() {
        for &Seeds {
            block,
            column,
            cells,
        } in &wave
        {
            let open = !blocks[block as usize] | cells;
            let region = last_spread.spread(cells, open);
            blocks[block as usize] |= region;

            let above = Seeds {
                block: block.wrapping_sub(across),
                column,
                cells: (region & TOP_ROW) << TOP_TO_BOTTOM,
            };
            spill(above, blocks, &mut next_wave);
            let below = Seeds {
                block: block + across,
                column,
                cells: (region & BOTTOM_ROW) >> TOP_TO_BOTTOM,
            };
            spill(below, blocks, &mut next_wave);
            if column > 0 {
                let left = Seeds {
                    block: block - 1,
                    column: column - 1,
                    cells: region << LEFT_TO_RIGHT,
                };
                spill(left, blocks, &mut next_wave);
            }
            if column + 1 < across {
                let right = Seeds {
                    block: block + 1,
                    column: column + 1,
                    cells: region >> LEFT_TO_RIGHT,
                };
                spill(right, blocks, &mut next_wave);
            }
        }
        wave.clear();
        std::mem::swap(&mut wave, &mut next_wave);
    }
}

/// Fills those cells of `edge` that are still open, and queues them for the next wave.
#[inline]
fn spill(edge: Seeds, blocks: &mut [u64], next_wave: &mut Vec<Seeds>) {
    // There is no block above the first band or below the last.
    let Some(filled) = blocks.get_mut(edge.block as usize) else {
        return;
    };
    let fresh = edge.cells & !*filled;
    if fresh != 0 {
        // A block with nothing in the way is filled at a stroke.
        let cells = if *filled == 0 { u64::MAX } else { fresh };
        next_wave.push(Seeds { cells, ..edge });
        *filled |= cells;
    }
}

/// Remembers one result, because along a straight corridor block after block is the same.
#[derive(Default)]
struct LastSpread {
    seeds: u64,
    open: u64,
    region: u64,
}

impl LastSpread {
    /// The `open` cells of one block that are connected to `seeds`.
    #[inline]
    fn spread(&mut self, seeds: u64, open: u64) -> u64 {
        if seeds != self.seeds || open != self.open {
            let region = grow_fully(seeds, open);
            *self = Self {
                seeds,
                open,
                region,
            };
        }
        self.region
    }
}

/// Grows `region` through the `open` cells of one block until it stops.
#[inline]
fn grow_fully(mut region: u64, open: u64) -> u64 {
    // A mispredicted branch costs more than a wasted step, so several steps go between tests.
    const UNTESTED_STEPS: u32 = 7;
    loop {
        for _ in 0..UNTESTED_STEPS {
            region = grow(region, open);
        }
        let grown = grow(region, open);
        if grown == region {
            return region;
        }
        region = grown;
    }
}

/// Grows `region` by one step in every direction, into the `open` cells of its block.
#[inline]
fn grow(region: u64, open: u64) -> u64 {
    let sideways = (region | region << BLOCK | region >> BLOCK) & open;
    // The masks stop the end of one column from leaking into the start of the next.
    let down = (region << 1) & (open & !TOP_ROW);
    let up = (region >> 1) & (open & !BOTTOM_ROW);
    sideways | down | up
}

/// The open cells that no player of a possibly faulty grid can get to.
pub fn unreachable(grid: &Grid, exit_rule: ExitRule) -> CellSet {
    let mut filled = grid.walls().clone();
    fill_past_the_edges(&mut filled);
    if exit_rule == ExitRule::Solid {
        for exit in grid.all(Tile::Exit).iter() {
            filled.insert(exit);
        }
    }
    for start in grid.all(Tile::Player).iter() {
        flood(&mut filled, start);
    }
    filled.invert();
    filled
}

/// Fills the cells that lie in the last blocks but outside the grid, so that no flood goes there.
fn fill_past_the_edges(filled: &mut CellSet) {
    let width = filled.width();
    let height = filled.height();
    for y in 0..height.next_multiple_of(BLOCK) {
        let first_outside = if y < height { width } else { 0 };
        for x in first_outside..width.next_multiple_of(BLOCK) {
            filled.insert(Cell::new(x, y));
        }
    }
}
