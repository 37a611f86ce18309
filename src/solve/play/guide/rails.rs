//! Keeping a search to the very moves of a plan, so that it has only to find when to make them.

use super::guide::Guide;
use crate::{
    game::Game,
    map::{Cell, Map},
    solve::play::waypoints::Waypoint,
};

/// The most moves that a choice is sure to make, which are those of a leap.
const LOOK_AHEAD: usize = 2;

/// A guide whose progress is the count of the plan's moves that have been made.
pub(in crate::solve::play) struct Rails<'a> {
    plan: &'a [Waypoint],
    start: Cell,
    moves_at_start: u32,
}

impl<'a> Rails<'a> {
    pub fn new(start: &Game, plan: &'a [Waypoint]) -> Self {
        Self {
            plan,
            start: start.player().cell(),
            moves_at_start: start.moves(),
        }
    }

    /// The cell that the plan is in after this many moves, unless it has ended by then.
    fn cell_after(&self, moves: usize) -> Option<Cell> {
        match moves.checked_sub(1) {
            Some(index) => Some(self.plan.get(index)?.cell),
            None => Some(self.start),
        }
    }
}

impl Guide for Rails<'_> {
    const FORBIDS: bool = true;

    fn progress(&self, game: &Game, _: u32) -> Option<u32> {
        let moves = game.moves() - self.moves_at_start;
        if moves == 0 {
            return Some(0);
        }
        let waypoint = self.plan.get(moves as usize - 1)?;
        let is_on_plan =
            waypoint.cell == game.player().cell() && waypoint.board == game.board().fingerprint();
        is_on_plan.then_some(moves)
    }

    fn moves_left(&mut self, _: &Map, cell: Cell, progress: u32) -> Option<u32> {
        let made = progress as usize;
        let moves =
            (made..=made + LOOK_AHEAD).find(|&moves| self.cell_after(moves) == Some(cell))?;
        Some((self.plan.len() - moves) as u32)
    }
}
