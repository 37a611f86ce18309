//! Which cells can be reached, worked out 64 cells at a time.

use super::{Cell, CellSet, Code, Direction, ExitRule, Fault, Grid, Place, Tile, refusal::Faults};

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

/// Adds to `filled` every cell that can be reached from `start` without entering it.
///
/// A cell past the grid's edge but inside a block counts as open, so an unclosed grid must
/// have those filled first.
fn flood(filled: &mut CellSet, start: Cell) {
    let across = filled.blocks_across;
    let (block, bit) = filled.locate(start);
    let blocks = &mut filled.blocks[..];
    // Each entry is a block, its column, and cells in it that are filled but not yet spread from.
    // First in, first out keeps the list as short as the flood's front.
    let mut pending = std::collections::VecDeque::from([(block as u32, (block % across) as u32, bit)]);
    while let Some((block, column, seeds)) = pending.pop_front() {
        let index = block as usize;
        let region = spread(seeds, !blocks[index] | seeds);
        blocks[index] |= region;
        let mut spill = |block: u32, column: u32, edge: u64| {
            if let Some(filled) = blocks.get_mut(block as usize)
                && edge & !*filled != 0
            {
                pending.push_back((block, column, edge & !*filled));
                *filled |= edge;
            }
        };
        spill(block.wrapping_sub(across as u32), column, region << 56);
        spill(block + across as u32, column, region >> 56);
        if column > 0 {
            spill(block - 1, column - 1, (region & LEFT_COLUMN) << 7);
        }
        if column + 1 < across as u32 {
            spill(block + 1, column + 1, (region & RIGHT_COLUMN) >> 7);
        }
    }
}

/// Grows `region` through the `open` cells of one block until it stops.
#[inline]
fn spread(mut region: u64, open: u64) -> u64 {
    if open == u64::MAX {
        return open;
    }
    let grow = |r: u64| (r | r << 8 | r >> 8 | (r << 1 & !LEFT_COLUMN) | (r >> 1 & !RIGHT_COLUMN)) & open;
    loop {
        // Several steps between tests: a mispredicted branch costs more than a wasted step.
        let before = grow(grow(grow(region)));
        region = grow(before);
        if region == before {
            return region;
        }
    }
}

/// The open cells that no player of a possibly faulty grid can get to.
pub fn unreachable(grid: &Grid, exit_rule: ExitRule) -> CellSet {
    let (width, height) = (grid.width(), grid.height());
    let mut filled = grid.walls().clone();
    for y in 0..height.next_multiple_of(8) {
        let first_outside = if y < height { width } else { 0 };
        (first_outside..width.next_multiple_of(8)).for_each(|x| filled.insert(Cell::new(x, y)));
    }
    let exits = grid.all(Tile::Exit);
    if exit_rule == ExitRule::Solid {
        exits.iter().for_each(|exit| filled.insert(exit));
    }
    grid.all(Tile::Player).iter().for_each(|start| flood(&mut filled, start));
    filled.blocks.iter_mut().for_each(|block| *block = !*block);
    filled
}

/// The faults of a closed grid that only walking it shows.
pub(super) fn path_faults(grid: &Grid, start: Cell, exit: Cell, exit_rule: ExitRule) -> Faults {
    let mut faults = Faults::default();
    let mut filled = grid.walls().clone();
    filled.insert(exit);
    flood(&mut filled, start);
    let mut behind_exit = grid.all(Tile::Coin).clone();
    behind_exit.subtract(&filled);

    let reached = |cell| filled.contains(cell) && !grid.walls().contains(cell);
    if Direction::ALL.into_iter().any(|direction| reached(exit.step(direction))) {
        flood(&mut filled, exit);
    } else {
        faults.add(Code::ExitUnreachable, || Fault::ExitUnreachable { at: Place::of(exit) });
    }
    let mut walled_off = behind_exit.clone();
    walled_off.subtract(&filled);
    behind_exit.subtract(&walled_off);

    let mut add = |code, coins: &CellSet, fault: fn(Place) -> Fault| {
        faults.add_all(code, coins.count(), coins.iter().map(Place::of).map(fault));
    };
    add(Code::CoinUnreachable, &walled_off, |at| Fault::CoinUnreachable { at });
    if exit_rule == ExitRule::Solid {
        add(Code::CoinBehindExit, &behind_exit, |at| Fault::CoinBehindExit { at });
    }
    faults
}
