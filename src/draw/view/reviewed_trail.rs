//! The way that a win over par took, with a mark on the moves that lost gold.

use std::{ops::Range, sync::Arc};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::map::{Cell, Direction};

/// A trail keeps this many moves on each side of its mark, which bounds the cost of drawing it.
const MOVES_KEPT: usize = 1500;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ReviewedTrail {
    pub(crate) moves: Arc<[TrailMove]>,
    /// The cell in which gold was last possible.
    pub(crate) marked_cell: Cell,
    marked_moves: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct TrailMove {
    /// The cell that the move leaves.
    pub cell: Cell,
    pub way: Direction,
    /// How often the same move was made before.
    pub repeats: u32,
    pub part: TrailPart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum TrailPart {
    BeforeMark,
    Marked,
    AfterMark,
}

impl ReviewedTrail {
    /// The trail through `cells`, of which the first is the start. The marked moves are counted from
    /// 0. If there are none, as for a wait, the mark is on the cell where they would begin.
    pub fn new(cells: &[Cell], marked_moves: Range<usize>) -> Self {
        let first = marked_moves.start.saturating_sub(MOVES_KEPT);
        let end = (marked_moves.start + MOVES_KEPT).min(cells.len() - 1);
        let mut moves = moves_along(cells, first..end, &marked_moves);
        let mut times_made = FxHashMap::default();
        for step in &mut moves {
            let count = times_made.entry((step.cell, step.way)).or_insert(0);
            step.repeats = *count;
            *count += 1;
        }
        Self {
            moves: moves.into(),
            marked_cell: cells[marked_moves.start],
            marked_moves,
        }
    }

    /// The whole trail of a win at par, which is gold from end to end. Its repeats are not counted,
    /// as a lane for each would hide the tiles that an author is working on.
    pub fn of_par(cells: &[Cell]) -> Self {
        let end = cells.len() - 1;
        Self {
            moves: moves_along(cells, 0..end, &(end..end)).into(),
            marked_cell: cells[end],
            marked_moves: end..end,
        }
    }

    pub fn marked_moves(&self) -> Range<usize> {
        self.marked_moves.clone()
    }
}

/// The `kept` ones of the moves through `cells`.
fn moves_along(cells: &[Cell], kept: Range<usize>, marked_moves: &Range<usize>) -> Vec<TrailMove> {
    let mut moves = Vec::new();
    for index in kept {
        let cell = cells[index];
        let leads_on = |way: &Direction| cell.step(*way) == cells[index + 1];
        if let Some(way) = Direction::ALL.into_iter().find(leads_on) {
            moves.push(TrailMove {
                cell,
                way,
                repeats: 0,
                part: TrailPart::of(index, marked_moves),
            });
        }
    }
    moves
}

impl TrailPart {
    /// The part that the move with this index lies in.
    fn of(index: usize, marked_moves: &Range<usize>) -> Self {
        if index < marked_moves.start {
            Self::BeforeMark
        } else if index < marked_moves.end {
            Self::Marked
        } else {
            Self::AfterMark
        }
    }
}
