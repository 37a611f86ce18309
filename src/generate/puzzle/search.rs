//! Dijkstra's search through the states of a small board, which proves what it finds.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, hash_map::Entry},
};

use rustc_hash::FxHashMap;

use super::{
    bits::CellBits,
    board::{BitBoard, BitState},
};
use crate::map::Direction;

/// A map that takes more states than this to decide is too loose to be a good puzzle.
const MOST_STATES: usize = 3000;

/// A search met more than [`MOST_STATES`].
pub(super) struct TooManyStates;

/// A state, and a summary of a shortest way to it.
#[derive(Clone, Copy)]
pub(super) struct Reached {
    pub state: BitState,
    pub moves: u32,
    /// Every cell that was entered on the way.
    pub route: CellBits,
    /// How many times terrain was used on the way. Pushes in one line count once.
    pub feats: u32,
    /// How many of the moves were plain walking.
    pub walked: u32,
    /// The direction of the last stride, if that used terrain.
    last_feat: Option<Direction>,
}

/// A search, which keeps its memory for the next.
#[derive(Default)]
pub(super) struct BitSearch {
    /// The states that all its searches have met, which is the measure of their work.
    pub states_met: u32,
    reached: Vec<Reached>,
    /// The fewest moves to each state. It is only looked up, so its order decides nothing.
    fewest_moves: FxHashMap<BitState, u32>,
    /// The moves and the index of each entry of `reached` that is still to be followed.
    queue: BinaryHeap<Reverse<(u32, usize)>>,
}

impl BitSearch {
    /// A win in the fewest moves, unless there is no win.
    pub fn best_win(&mut self, board: &BitBoard) -> Result<Option<Reached>, TooManyStates> {
        let wins = self.nearest(board, board.start, |state| board.is_won(state))?;
        Ok(wins.into_iter().min_by_key(|win| win.feats))
    }

    /// The moves in which always taking the nearest coin wins from `from`, unless it gets stuck.
    /// Every tie goes the luckiest way, so no player who follows that rule does better.
    pub fn obvious_moves(
        &mut self,
        board: &BitBoard,
        from: BitState,
    ) -> Result<Option<u32>, TooManyStates> {
        if board.is_won(&from) {
            return Ok(Some(0));
        }
        let is_stop = |state: &BitState| state.coins != from.coins || board.is_won(state);
        let mut totals = Vec::new();
        for stop in self.nearest(board, from, is_stop)? {
            if let Some(onward) = self.obvious_moves(board, stop.state)? {
                totals.push(stop.moves + onward);
            }
        }
        Ok(totals.into_iter().min())
    }

    /// Every goal that is as few moves from `from` as any goal is.
    fn nearest(
        &mut self,
        board: &BitBoard,
        from: BitState,
        is_goal: impl Fn(&BitState) -> bool,
    ) -> Result<Vec<Reached>, TooManyStates> {
        self.start(from);
        let mut goals: Vec<Reached> = Vec::new();
        while let Some(Reverse((moves, index))) = self.queue.pop() {
            if goals.first().is_some_and(|goal| goal.moves < moves) {
                break;
            }
            if self.reached.len() > MOST_STATES {
                return Err(TooManyStates);
            }
            let here = self.reached[index];
            if is_goal(&here.state) {
                goals.push(here);
            } else {
                self.follow(board, &here);
            }
        }
        Ok(goals)
    }

    fn start(&mut self, from: BitState) {
        self.reached.clear();
        self.fewest_moves.clear();
        self.queue.clear();
        self.add_if_shorter(Reached {
            state: from,
            moves: 0,
            route: 0,
            feats: 0,
            walked: 0,
            last_feat: None,
        });
    }

    /// Queues every state that is one stride from `here`.
    fn follow(&mut self, board: &BitBoard, here: &Reached) {
        for way in Direction::ALL {
            for choice in [board.step(&here.state, way), board.leap(&here.state, way)] {
                let Some(stride) = choice else { continue };
                let is_new_feat = stride.uses_terrain && here.last_feat != Some(way);
                self.add_if_shorter(Reached {
                    state: stride.after,
                    moves: here.moves + stride.entered.count_ones(),
                    route: here.route | stride.entered,
                    feats: here.feats + u32::from(is_new_feat),
                    walked: here.walked + u32::from(!stride.uses_terrain),
                    last_feat: stride.uses_terrain.then_some(way),
                });
            }
        }
    }

    fn add_if_shorter(&mut self, next: Reached) {
        match self.fewest_moves.entry(next.state) {
            Entry::Occupied(known) if *known.get() <= next.moves => return,
            entry => entry.insert_entry(next.moves),
        };
        self.queue.push(Reverse((next.moves, self.reached.len())));
        self.reached.push(next);
        self.states_met += 1;
    }
}
