//! An exact method for mazes and Pac-Man boards, on which the linear relaxation is at its weakest.
//!
//! A shortest route crosses each door between two cells at most twice. For a region of the floor,
//! all that matters outside is how often each of its doors is crossed and which are joined up
//! inside. This keeps the cheapest route for each such way, and joins regions until one is left.

use rustc_hash::FxHashMap;

use super::{
    best::Best,
    distances::{EXIT, START},
    regions::{self, Door, MAX_DOORS, PAIR},
};
use crate::map::{Cell, Direction, Map, Search, Walker};
use crate::solve::Budget;

const MAX_FLOOR: usize = 20_000;
/// The route comes into the start through this door, from nowhere.
const ENTRANCE: Door = 0;

/// For each door, six bits: its crossings, and the number of the piece of route that uses it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Way(u64);

impl Way {
    fn crossings(self, door: usize) -> u64 {
        self.0 >> (6 * door) & 3
    }

    /// From 1; 0 for a door that is not used.
    fn piece(self, door: usize) -> usize {
        (self.0 >> (6 * door + 2) & 15) as usize
    }

    fn with(self, door: usize, crossings: u64, piece: usize) -> Self {
        Self(self.0 | (crossings | (piece as u64) << 2) << (6 * door))
    }
}

#[derive(Clone, Copy)]
struct Entry {
    way: Way,
    pieces: usize,
    /// The crossings of the doors inside the region.
    moves: u32,
    /// The entries of the two halves that it was made of.
    halves: (u32, u32),
}

struct Region {
    doors: Vec<Door>,
    entries: Vec<Entry>,
}

/// Finds the shortest route and proves it, unless the map is too open to do in `most_steps`.
pub(super) fn solve(map: &Map, best: &Best, most_steps: f64, budget: &mut Budget) -> Option<()> {
    let points = &best.distances.points;
    let (cells, doors) = floor(map, points[START])?;
    let plan = budget.stage(0.2, |budget| regions::plan(&doors, most_steps, budget))?;
    let mut coins: FxHashMap<Cell, usize> =
        points.iter().copied().zip(0..).skip(EXIT + 1).collect();
    let single = |(&cell, doors): (&Cell, &Vec<Door>)| {
        cell_region(map, cell, doors, coins.contains_key(&cell))
    };
    let mut regions: Vec<Region> = cells.iter().zip(&doors).map(single).collect();
    for &(a, b) in &plan {
        regions.push(join(&regions[a], &regions[b], budget)?);
    }

    // Down again, to the entry that each cell contributed.
    let mut chosen = vec![0; regions.len()];
    for (index, &(a, b)) in plan.iter().enumerate().rev() {
        (chosen[a], chosen[b]) =
            regions[cells.len() + index].entries[chosen[cells.len() + index] as usize].halves;
    }
    let ways = regions
        .iter()
        .zip(chosen)
        .map(|(region, chosen)| region.entries[chosen as usize].way);
    let order = trace(&doors, ways)
        .into_iter()
        .filter_map(|cell| coins.remove(&cells[cell]));
    best.offer(&[EXIT, START].into_iter().chain(order).collect::<Vec<_>>());
    best.prove(regions.last()?.entries[0].moves.into());
    Some(())
}

/// The cells that a route can use, the start first, and the doors of each.
fn floor(map: &Map, start: Cell) -> Option<(Vec<Cell>, Vec<Vec<Door>>)> {
    let mut search = Search::new(map, Walker::Leaving);
    search.start(start);
    let cells: Vec<Cell> = std::iter::from_fn(|| search.visit(map))
        .map(|(cell, _)| cell)
        .take(MAX_FLOOR + 1)
        .collect();
    if cells.len() > MAX_FLOOR {
        return None;
    }
    let index: FxHashMap<Cell, usize> = cells.iter().copied().zip(0..).collect();
    let (mut doors, mut numbers) = (vec![Vec::new(); cells.len()], ENTRANCE + 1..);
    doors[0].push(ENTRANCE);
    for (here, cell) in cells.iter().enumerate() {
        for &there in [Direction::Right, Direction::Down]
            .iter()
            .filter_map(|&way| index.get(&cell.step(way)))
        {
            let door = numbers.next()?;
            doors[here].push(door);
            doors[there].push(door);
        }
    }
    Some((cells, doors))
}

fn cell_region(map: &Map, cell: Cell, doors: &[Door], has_coin: bool) -> Region {
    let entries = (0..3u64.pow(doors.len() as u32)).filter_map(|choice| {
        let crossings = |door: usize| choice / 3u64.pow(door as u32) % 3;
        let total: u64 = (0..doors.len()).map(crossings).sum();
        let possible = match cell == map.exit() {
            true if map.is_passable(cell, Walker::Collecting) => total % 2 == 1,
            true => total == 1,
            false => total.is_multiple_of(2) && (total > 0 || !has_coin),
        };
        let way = (0..doors.len()).fold(Way(0), |way, door| {
            way.with(door, crossings(door), usize::from(crossings(door) > 0))
        });
        let entered_once = doors[0] != ENTRANCE || crossings(0) == 1;
        (possible && entered_once).then_some(Entry {
            way,
            pieces: usize::from(total > 0),
            moves: 0,
            halves: (0, 0),
        })
    });
    Region {
        doors: doors.to_vec(),
        entries: entries.collect(),
    }
}

fn join(a: &Region, b: &Region, budget: &mut Budget) -> Option<Region> {
    let place = |region: &Region, door| region.doors.iter().position(|&known| known == door);
    let shared: Vec<[usize; 2]> = a
        .doors
        .iter()
        .filter_map(|&door| Some([place(a, door)?, place(b, door)?]))
        .collect();
    let doors: Vec<Door> = regions::outer(&a.doors, &b.doors).collect();
    let side_and_place = |&door: &Door| {
        place(a, door)
            .map(|at| (0, at))
            .or(place(b, door).map(|at| (1, at)))
    };
    let outer: Vec<(usize, usize)> = doors.iter().filter_map(side_and_place).collect();

    let fit = |way: Way, side: usize| {
        shared
            .iter()
            .fold(0, |key, door| key << 2 | way.crossings(door[side]))
    };
    let mut fitting: FxHashMap<u64, Vec<(u32, Entry)>> = FxHashMap::default();
    (0..).zip(&b.entries).for_each(|(index, &entry)| {
        fitting
            .entry(fit(entry.way, 1))
            .or_default()
            .push((index, entry))
    });

    let (mut entries, mut places) = (Vec::<Entry>::new(), FxHashMap::default());
    for (index, first) in (0u32..).zip(&a.entries) {
        let crossed = first.moves
            + shared
                .iter()
                .map(|door| first.way.crossings(door[0]) as u32)
                .sum::<u32>();
        for (other, second) in fitting.get(&fit(first.way, 0)).into_iter().flatten() {
            budget.spend(PAIR);
            let Some((way, pieces)) = connect([first, second], &shared, &outer) else {
                continue;
            };
            let entry = Entry {
                way,
                pieces,
                moves: crossed + second.moves,
                halves: (index, *other),
            };
            match *places.entry(way).or_insert(entries.len()) {
                new if new == entries.len() => entries.push(entry),
                old if entry.moves < entries[old].moves => entries[old] = entry,
                _ => {}
            }
        }
        if index % 64 == 63 && budget.is_spent() {
            return None;
        }
    }
    Some(Region { doors, entries })
}

/// The way and the count of pieces that two entries make together, unless a piece is cut off.
#[inline]
fn connect(
    halves: [&Entry; 2],
    shared: &[[usize; 2]],
    outer: &[(usize, usize)],
) -> Option<(Way, usize)> {
    const { assert!(MAX_DOORS < 16) };
    // The second half's pieces are numbered from 16.
    let piece = |side: usize, door| 16 * side + halves[side].way.piece(door);
    let mut merged: [u8; 32] = std::array::from_fn(|piece| piece as u8);
    let mut pieces = halves[0].pieces + halves[1].pieces;
    for &[first, second] in shared.iter().filter(|door| piece(0, door[0]) != 0) {
        let (kept, lost) = (merged[piece(0, first)], merged[piece(1, second)]);
        pieces -= usize::from(kept != lost);
        merged = merged.map(|piece| if piece == lost { kept } else { piece });
    }
    let (mut way, mut numbers, mut with_door) = (Way(0), [0u8; 32], 0);
    for (index, &(side, door)) in outer.iter().enumerate() {
        let crossings = halves[side].way.crossings(door);
        let number = &mut numbers[usize::from(merged[piece(side, door)] & 31)];
        if crossings > 0 && *number == 0 {
            with_door += 1;
            *number = with_door;
        }
        way = way.with(index, crossings, (*number).into());
    }
    (usize::from(with_door) == pieces).then_some((way, pieces))
}

/// The cells of a walk from the start that makes every crossing once: Hierholzer's method.
fn trace(doors: &[Vec<Door>], ways: impl Iterator<Item = Way>) -> Vec<usize> {
    let mut first_side = FxHashMap::default();
    let mut onward = vec![Vec::new(); doors.len()];
    for (cell, (doors, way)) in doors.iter().zip(ways).enumerate() {
        for (index, door) in doors.iter().enumerate() {
            if let Some(other) = first_side.insert(door, cell) {
                onward[cell].extend((0..way.crossings(index)).map(|_| other));
                onward[other].extend((0..way.crossings(index)).map(|_| cell));
            }
        }
    }
    let (mut path, mut walk) = (vec![0], Vec::new());
    while let Some(&cell) = path.last() {
        if let Some(next) = onward[cell].pop() {
            let back = onward[next]
                .iter()
                .position(|&other| other == cell)
                .expect("a crossing has two ends");
            onward[next].swap_remove(back);
            path.push(next);
        } else {
            walk.extend(path.pop());
        }
    }
    walk.reverse();
    walk
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::{
        generate::{MapStyle, Recipe, generate},
        map::{ExitRule, Rules},
        solve::tour::{distances::Distances, shortest_route, walk::walk},
    };

    /// With so few coins `shortest_route` uses only branch and cut, which is checked against brute force.
    #[test]
    fn agrees_with_branch_and_cut() {
        for seed in 0..150 {
            let (width, height, style) = if seed % 3 == 0 {
                (9, 6, MapStyle::Caves)
            } else {
                (15, 9, MapStyle::Maze)
            };
            let text = generate(&Recipe {
                width,
                height,
                coins: 2 + seed % 24,
                patrollers: 0,
                style,
                seed: seed.into(),
            });
            // The exit goes where a coin was, so that it is often in the way.
            let text = text
                .unwrap()
                .replace('E', "c")
                .replacen('C', "E", 1)
                .replace('c', "C");
            let cancelled = AtomicBool::new(false);
            let budget = &mut Budget::steps(1 << 34, &cancelled);
            for map in ExitRule::ALL.iter().flat_map(|&exit| {
                Map::parse(
                    &text,
                    Rules {
                        exit,
                        ..Rules::default()
                    },
                )
            }) {
                let first = walk(&map, map.start(), map.coins(), &[], budget);
                let distances = Distances::measure(&map, map.start(), &first, budget);
                let best = Best::new(&distances);
                solve(&map, &best, 1e10, budget).unwrap();
                let shortest = shortest_route(&map, map.start(), map.coins(), budget)
                    .unwrap()
                    .walk
                    .moves();
                assert_eq!(
                    (best.length(), best.bound()),
                    (shortest, shortest),
                    "\n{text}"
                );
            }
        }
    }
}
