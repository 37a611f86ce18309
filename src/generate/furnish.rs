//! Putting the player, the exit, patrollers and coins on a floor that is all in one piece.

use super::{
    GenerateError, Request,
    draft::{Chance, Draft},
};
use crate::{
    game::Line,
    map::{Cell, CellSet, Direction, Search, Tile, Walker},
};

/// The fewest cells in a patroller's line.
const SHORTEST_LINE: usize = 4;

pub(super) fn furnish(
    draft: &mut Draft,
    request: &Request,
    chance: &mut Chance,
) -> Result<(), GenerateError> {
    let anywhere = widen(draft, request.things() as usize, chance);
    let mut by_distance = {
        let mut search = Search::new(draft, Walker::Collecting);
        let start = *draft
            .reach(anywhere, &mut search)
            .last()
            .expect("it holds its origin");
        draft.reach(start, &mut search).to_vec()
    };
    // No shortest way passes through the farthest cell, so a solid exit there blocks nothing.
    let exit = by_distance.pop().expect("it holds its origin");
    draft.set(by_distance[0], Tile::Player);
    draft.set(exit, Tile::Exit);

    if request.patrollers > 0 {
        place_patrollers(draft, by_distance.clone(), request.patrollers, chance)?;
    }
    by_distance.retain(|&cell| draft.get(cell) == Tile::Floor);
    // One coin in each band of distance from the start, by preference in a nook.
    let (free, coins) = (by_distance.len() as u64, u64::from(request.coins));
    for band in 0..coins {
        let cells =
            &by_distance[(band * free / coins) as usize..((band + 1) * free / coins) as usize];
        let nook = (0..8)
            .filter_map(|_| chance.pick(cells))
            .max_by_key(|&cell| draft.walls_beside(cell));
        draft.set(nook.expect("no band is empty"), Tile::Coin);
    }
    Ok(())
}

/// Wears away walls until there are `needed` floor cells, and returns one of them.
fn widen(draft: &mut Draft, needed: usize, chance: &mut Chance) -> Cell {
    let mut floor: Vec<Cell> = draft
        .inside()
        .filter(|&cell| !draft.is_wall(cell))
        .collect();
    let mut edge = if floor.len() < needed {
        floor.clone()
    } else {
        Vec::new()
    };
    while let Some(cell) = chance.draw(&mut edge) {
        for next in Direction::ALL.map(|way| cell.step(way)) {
            if floor.len() < needed && draft.is_inside(next) && draft.is_wall(next) {
                draft.set(next, Tile::Floor);
                floor.push(next);
                edge.push(next);
            }
        }
    }
    chance.pick(&floor).expect("there is room for everything")
}

/// A lone patroller can always be passed, by jumping on the spot as it goes by. So no two lines
/// may cross or touch, and none comes near the start.
fn place_patrollers(
    draft: &mut Draft,
    mut cells: Vec<Cell>,
    wanted: u32,
    chance: &mut Chance,
) -> Result<(), GenerateError> {
    let mut watched = CellSet::new(draft.width, draft.height);
    // The lines that were turned down, so that none is measured again and again.
    let mut refused = watched.clone();
    let mut placed = 0;
    while placed < wanted {
        let cell = chance
            .draw(&mut cells)
            .ok_or(GenerateError::NoRoomToPatrol { wanted, placed })?;
        if draft.get(cell) != Tile::Floor || watched.contains(cell) || refused.contains(cell) {
            continue;
        }
        let line: Vec<Cell> = Line::patrolled_from(draft, cell).cells().collect();
        if line.len() < SHORTEST_LINE
            || line
                .iter()
                .any(|&cell| watched.contains(cell) || draft.get(cell) == Tile::Player)
        {
            line.into_iter().for_each(|cell| refused.insert(cell));
            continue;
        }
        line.into_iter()
            .flat_map(|cell| Direction::ALL.map(|way| cell.step(way)))
            .for_each(|cell| watched.insert(cell));
        draft.set(cell, Tile::Patroller);
        placed += 1;
    }
    Ok(())
}
