//! Which cells can be reached, worked out 64 cells at a time.

use super::{
    Cell, CellSet, Code, Direction, ExitRule, Fault, Grid, Place, Tile, cell_set::TOP_ROW,
    refusal::Faults,
};

const BOTTOM_ROW: u64 = TOP_ROW << 7;

/// Adds to `filled` every cell that can be reached from `start` without entering it.
///
/// A cell past the grid's edge but inside a block counts as open, so an unclosed grid must
/// have those filled first.
fn flood(filled: &mut CellSet, start: Cell) {
    let across = filled.blocks_across as u32;
    let (block, bit) = filled.locate(start);
    let blocks = &mut filled.blocks[..];
    // Each entry is a block, its column, and cells in it that are filled but not yet spread from.
    // Going in waves keeps the lists as short as the flood's front.
    let (mut wave, mut next) = (vec![(block as u32, block as u32 % across, bit)], Vec::new());
    // Along a straight corridor, block after block poses the same question.
    let (mut question, mut region) = ((0, 0), 0);
    while !wave.is_empty() {
        for &(block, column, seeds) in &wave {
            let open = !blocks[block as usize] | seeds;
            if question != (seeds, open) {
                (question, region) = ((seeds, open), spread(seeds, open));
            }
            blocks[block as usize] |= region;
            let mut spill = |block: u32, column: u32, edge: u64| {
                if let Some(filled) = blocks.get_mut(block as usize)
                    && edge & !*filled != 0
                {
                    // A block with nothing in the way is filled at a stroke.
                    let seeds = if *filled == 0 {
                        u64::MAX
                    } else {
                        edge & !*filled
                    };
                    next.push((block, column, seeds));
                    *filled |= seeds;
                }
            };
            spill(block.wrapping_sub(across), column, (region & TOP_ROW) << 7);
            spill(block + across, column, (region & BOTTOM_ROW) >> 7);
            if column > 0 {
                spill(block - 1, column - 1, region << 56);
            }
            if column + 1 < across {
                spill(block + 1, column + 1, region >> 56);
            }
        }
        wave.clear();
        std::mem::swap(&mut wave, &mut next);
    }
}

/// Grows `region` through the `open` cells of one block until it stops.
#[inline]
fn spread(mut region: u64, open: u64) -> u64 {
    let grow = |r: u64| {
        (r | r << 8 | r >> 8) & open
            | (r << 1 & (open & !TOP_ROW))
            | (r >> 1 & (open & !BOTTOM_ROW))
    };
    loop {
        // Several steps between tests: a mispredicted branch costs more than a wasted step.
        let before = (0..7).fold(region, |region, _| grow(region));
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
    grid.all(Tile::Player)
        .iter()
        .for_each(|start| flood(&mut filled, start));
    filled.blocks.iter_mut().for_each(|block| *block = !*block);
    filled
}

/// The faults of a closed grid that only walking it shows.
pub(super) fn path_faults(grid: &Grid, start: Cell, exit: Cell, exit_rule: ExitRule) -> Faults {
    let mut faults = Faults::default();
    let mut filled = grid.walls().clone();
    filled.insert(exit);
    flood(&mut filled, start);
    let beyond_reach = grid.all(Tile::Coin).without(&filled);

    let reached = |cell| filled.contains(cell) && !grid.walls().contains(cell);
    if Direction::ALL
        .into_iter()
        .any(|direction| reached(exit.step(direction)))
    {
        flood(&mut filled, exit);
    } else {
        faults.add(Code::ExitUnreachable, || Fault::ExitUnreachable {
            at: Place::of(exit),
        });
    }
    let Some(beyond_reach) = beyond_reach else {
        return faults;
    };

    let mut add = |code, coins: &CellSet, fault: fn(Place) -> Fault| {
        faults.add_all(code, coins.count(), coins.iter().map(Place::of).map(fault));
    };
    let walled_off = beyond_reach.without(&filled);
    walled_off.iter().for_each(|coins| {
        add(Code::CoinUnreachable, coins, |at| Fault::CoinUnreachable {
            at,
        })
    });
    if exit_rule == ExitRule::Solid {
        let behind_exit = match &walled_off {
            Some(walled_off) => beyond_reach.without(walled_off),
            None => Some(beyond_reach),
        };
        behind_exit.iter().for_each(|coins| {
            add(Code::CoinBehindExit, coins, |at| Fault::CoinBehindExit {
                at,
            })
        });
    }
    faults
}
