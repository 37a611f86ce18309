//! The faults of a closed grid that shut the player out of some part of it.

use crate::map::{
    access::ExitRule,
    cell::{Cell, Direction},
    cell_set::CellSet,
    faults::{Code, Fault, Faults, Place},
    flood::flood,
    grid::Grid,
    tile::Tile,
};

/// Finds each gate that nothing opens, and each coin, and the exit, that is walled off from `start`.
/// Terrain counts as floor here.
pub(in crate::map) fn path_faults(
    grid: &Grid,
    start: Cell,
    exit: Cell,
    exit_rule: ExitRule,
) -> Faults {
    let mut faults = Faults::default();
    if grid.has_terrain() && grid.all(Tile::Plate).is_empty() {
        let gates = grid.all(Tile::Gate);
        let each = gates.iter().map(Place::of).map(|at| Fault::NoPlate { at });
        faults.add_all(Code::NoPlate, gates.count(), each);
    }

    // The first flood stops at the exit.
    let mut filled = grid.walls().clone();
    filled.insert(exit);
    flood(&mut filled, start);
    let missed = grid.all(Tile::Coin).without(&filled);

    // The second goes on through it, to tell the coins behind it from those that are walled off.
    let is_reached = |cell| filled.contains(cell) && !grid.walls().contains(cell);
    if Direction::ALL
        .into_iter()
        .any(|direction| is_reached(exit.step(direction)))
    {
        flood(&mut filled, exit);
    } else {
        let at = Place::of(exit);
        faults.add(Code::ExitUnreachable, || Fault::ExitUnreachable { at });
    }

    if let Some(missed) = missed {
        add_missed_coins(&mut faults, missed, &filled, exit_rule);
    }
    faults
}

/// Adds faults for the coins that were `missed` with the exit shut. `filled` is all that can be
/// reached with it open.
fn add_missed_coins(faults: &mut Faults, missed: CellSet, filled: &CellSet, exit_rule: ExitRule) {
    let behind_exit = match missed.without(filled) {
        Some(walled_off) => {
            let each = walled_off
                .iter()
                .map(Place::of)
                .map(|at| Fault::CoinUnreachable { at });
            faults.add_all(Code::CoinUnreachable, walled_off.count(), each);
            missed.without(&walled_off)
        }
        None => Some(missed),
    };
    if exit_rule == ExitRule::Solid
        && let Some(coins) = behind_exit
    {
        let each = coins
            .iter()
            .map(Place::of)
            .map(|at| Fault::CoinBehindExit { at });
        faults.add_all(Code::CoinBehindExit, coins.count(), each);
    }
}
