//! The best win and the highest bound that a series of searches has found for one game.

use super::{
    explorer::Explorer,
    guide::Guide,
    solution::{Limit, NoSolution, Solution},
    stages::SearchStage,
    timing::Timing,
    waypoints::{Waypoint, winning_waypoints},
};
use crate::{
    game::{Game, Script},
    solve::budget::Budget,
};

/// What a quest is after.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    AnyWin,
    /// Any win in at most this many moves.
    WinWithin(u32),
    FewestMoves,
}

impl Aim {
    /// The moves of the longest win that is of any use.
    pub fn most_moves(self) -> u32 {
        match self {
            Self::WinWithin(moves) => moves.min(u32::MAX - 1),
            Self::AnyWin | Self::FewestMoves => u32::MAX - 1,
        }
    }
}

/// Keys that have been played to a win.
pub(super) struct PlayedWin {
    pub keys: Script,
    pub waypoints: Vec<Waypoint>,
}

pub(super) struct Quest {
    pub start: Game,
    pub aim: Aim,
    timing: Timing,
    pub best: Option<PlayedWin>,
    /// No win has fewer moves. It is `u32::MAX` once it is proven that there is none.
    pub bound: u32,
    /// What stopped the latest search.
    limit: Limit,
}

impl Quest {
    /// A quest from `start`, which is known to need at least `bound` moves.
    pub fn new(start: Game, aim: Aim, bound: u32) -> Self {
        Self {
            timing: Timing::of(&start),
            start,
            aim,
            best: None,
            bound,
            limit: Limit::Time,
        }
    }

    /// The moves of the best win, or `u32::MAX` while there is none.
    pub fn best_moves(&self) -> u32 {
        match &self.best {
            Some(win) => win.waypoints.len() as u32,
            None => u32::MAX,
        }
    }

    /// The moves of a win after which no better one would be wanted.
    fn enough(&self) -> u32 {
        match self.aim {
            Aim::FewestMoves => self.bound,
            aim => aim.most_moves(),
        }
    }

    /// Whether there is more to find out, and budget to do it with.
    pub fn goes_on(&self, budget: &Budget) -> bool {
        self.bound <= self.aim.most_moves()
            && self.best_moves() > self.enough()
            && !budget.is_spent()
    }

    pub fn needs_waits(&self) -> bool {
        self.timing.matters_anywhere()
    }

    /// Plays `keys` from the start, and keeps them if they win in fewer moves than the best.
    pub fn try_keys(&mut self, keys: Script, budget: &mut Budget) {
        if let Some(waypoints) = winning_waypoints(&self.start, &keys, budget)
            && (waypoints.len() as u32) < self.best_moves()
        {
            self.best = Some(PlayedWin { keys, waypoints });
        }
    }

    /// Runs one search for a better win or a higher bound, if the quest goes on.
    pub fn search(&mut self, stage: SearchStage, guide: &mut impl Guide, budget: &mut Budget) {
        if !self.goes_on(budget) {
            return;
        }
        let game = self.start.clone();
        let move_limit = self.best_moves().min(self.aim.most_moves() + 1);
        let explorer = Explorer::new(game, &self.timing, guide, stage, move_limit);
        let enough = self.enough();
        let findings = budget.stage(stage.budget_share, |budget| explorer.search(enough, budget));
        self.bound = self.bound.max(findings.bound);
        self.limit = findings.limit.unwrap_or(Limit::Time);
        if let Some(keys) = findings.win {
            self.try_keys(keys, budget);
        }
    }

    /// The best win, or why there is none.
    pub fn conclude(self) -> Result<Solution, NoSolution> {
        let is_optimal = self.best_moves() == self.bound;
        match self.best {
            Some(win) => Ok(Solution {
                steps: win.waypoints.iter().map(|point| point.direction).collect(),
                keys: win.keys,
                bound: self.bound,
                limit: if is_optimal { None } else { Some(self.limit) },
            }),
            None if self.bound > self.aim.most_moves() => Err(NoSolution::Impossible),
            None if self.limit == Limit::Memory => Err(NoSolution::OutOfMemory),
            None => Err(NoSolution::OutOfTime),
        }
    }
}
