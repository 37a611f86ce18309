//! Caves: rubble smoothed into chambers, and tunnels that join them all.

use super::draft::{Chance, Draft};
use crate::map::{Cell, CellSet, Search, Tile, Walker};

/// How much of the rubble is rock, in percent.
const ROCK: usize = 49;
const SMOOTHINGS: usize = 2;

pub(super) fn dig(width: u32, height: u32, chance: &mut Chance) -> Draft {
    let mut draft = Draft::solid(width, height);
    for cell in draft.inside() {
        draft.set(
            cell,
            if chance.percent(ROCK) {
                Tile::Wall
            } else {
                Tile::Floor
            },
        );
    }
    for _ in 0..SMOOTHINGS {
        draft = smooth(&draft);
    }
    join_chambers(&mut draft, chance);
    draft
}

/// Each cell follows the majority of the nine around it. The border counts for half, or small
/// caves would fill in.
fn smooth(rough: &Draft) -> Draft {
    let mut draft = rough.clone();
    let rock = |x, y| {
        u32::from(rough.is_wall(Cell::new(x, y))) << u32::from(rough.is_inside(Cell::new(x, y)))
    };
    for y in 1..rough.height - 1 {
        let column = |x| rock(x, y - 1) + rock(x, y) + rock(x, y + 1);
        let mut columns = [0, column(0), column(1)];
        for x in 1..rough.width - 1 {
            columns = [columns[1], columns[2], column(x + 1)];
            draft.set(
                Cell::new(x, y),
                if columns.iter().sum::<u32>() > 9 {
                    Tile::Wall
                } else {
                    Tile::Floor
                },
            );
        }
    }
    draft
}

/// Tunnels from each chamber toward the middle, as far as the next floor. That is nearer the
/// middle than any part of this chamber, so in the end all are joined to it.
fn join_chambers(draft: &mut Draft, chance: &mut Chance) {
    let middle = Cell::new(draft.width / 2, draft.height / 2);
    draft.set(middle, Tile::Floor);
    // Chambers are measured on a copy, so that new tunnels do not make them be measured again.
    let chambers = draft.clone();
    let mut search = Search::new(&chambers, Walker::Enemy);
    let mut done = CellSet::new(draft.width, draft.height);
    for first in draft.inside() {
        if chambers.is_wall(first) || done.contains(first) {
            continue;
        }
        let chamber = chambers
            .reach(first, &mut search)
            .iter()
            .copied()
            .inspect(|&cell| done.insert(cell));
        let mut here = chamber
            .min_by_key(|cell| cell.manhattan(middle))
            .unwrap_or(first);
        while here != middle {
            let toward = |from: u32, to: u32| if from < to { from + 1 } else { from - 1 };
            if chance.below(here.manhattan(middle) as usize) < here.x.abs_diff(middle.x) as usize {
                here.x = toward(here.x, middle.x);
            } else {
                here.y = toward(here.y, middle.y);
            }
            if !draft.is_wall(here) {
                break;
            }
            draft.set(here, Tile::Floor);
        }
    }
}
