//! Putting the player, the exit, patrollers and coins on a floor that is all in one piece.

use super::{
    draft::Draft, error::GenerateError, patrols::place_patrollers, recipe::Recipe, rng::Rng,
};
use crate::map::{Cell, Direction, Search, Tile, Walker};

/// How many cells are looked at for each coin. It goes on the one with the most walls beside it.
const TRIES_PER_COIN: usize = 8;

/// Places everything that the recipe asks for, with the start and the exit far apart.
pub(super) fn furnish(
    draft: &mut Draft,
    recipe: &Recipe,
    rng: &mut Rng,
) -> Result<(), GenerateError> {
    let floor = widen_floor(draft, recipe.floor_needed() as usize, rng);
    let anywhere = rng.pick(&floor).expect("there is room for everything");
    // On the largest maps, the list takes too much memory to keep.
    drop(floor);

    let mut by_distance = floor_from_far_end(draft, anywhere);
    // No shortest way passes through the farthest cell, so a solid exit there blocks nothing.
    let exit = by_distance.pop().expect("the floor is not empty");
    draft.set(by_distance[0], Tile::Player);
    draft.set(exit, Tile::Exit);

    if recipe.patrollers > 0 {
        place_patrollers(draft, by_distance.clone(), recipe.patrollers, rng)?;
    }
    by_distance.retain(|&cell| draft.get(cell) == Tile::Floor);
    place_coins(draft, &by_distance, recipe.coins, rng);
    Ok(())
}

/// Wears away walls until at least `needed` cells are floor, and returns all of the floor.
fn widen_floor(draft: &mut Draft, needed: usize, rng: &mut Rng) -> Vec<Cell> {
    let mut floor = draft.open_cells();
    if floor.len() >= needed {
        return floor;
    }
    let mut unvisited = floor.clone();
    while let Some(cell) = rng.take(&mut unvisited) {
        for direction in Direction::ALL {
            let next = cell.step(direction);
            if floor.len() < needed && draft.is_inside(next) && draft.is_wall(next) {
                draft.set(next, Tile::Floor);
                floor.push(next);
                unvisited.push(next);
            }
        }
    }
    floor
}

/// Finds the cell farthest from `anywhere`, and lists the floor from there, nearest first.
fn floor_from_far_end(draft: &Draft, anywhere: Cell) -> Vec<Cell> {
    let mut search = Search::new(draft, Walker::Collecting);
    let reached = draft.reachable_from(anywhere, &mut search);
    let far_end = *reached.last().expect("a search reaches its origin");
    draft.reachable_from(far_end, &mut search).to_vec()
}

/// Spreads the coins out: the free cells, in order of distance from the start, are cut into equal
/// bands, and each band gets one coin.
fn place_coins(draft: &mut Draft, by_distance: &[Cell], coins: u32, rng: &mut Rng) {
    let coins = u64::from(coins);
    let band_start = |band: u64| (band * by_distance.len() as u64 / coins) as usize;
    for band in 0..coins {
        let cells = &by_distance[band_start(band)..band_start(band + 1)];
        let nook = pick_nook(draft, cells, rng);
        draft.set(nook, Tile::Coin);
    }
}

/// Of a few random `cells`, the one with the most walls beside it.
fn pick_nook(draft: &Draft, cells: &[Cell], rng: &mut Rng) -> Cell {
    let mut nook = cells[0];
    let mut most_walls = 0;
    for _ in 0..TRIES_PER_COIN {
        let cell = rng.pick(cells).expect("no band is empty");
        let walls = draft.walls_beside(cell);
        if walls >= most_walls {
            nook = cell;
            most_walls = walls;
        }
    }
    nook
}
