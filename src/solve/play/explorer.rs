//! One best-first search over the real rules.
//!
//! With a guide that never overestimates, and choices that come up in order of moves, it is A*:
//! the lightest choice in the queue then bounds every win that has not been found.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, hash_map::Entry},
};

use rustc_hash::FxHashMap;

use super::{
    choice::Choice,
    guide::Guide,
    memory::{GROWTH, MAX_STATE_BYTES, table_bytes, vector_bytes},
    solution::Limit,
    stages::{SearchStage, WEIGHT_OF_A_MOVE},
    timing::Timing,
};
use crate::{
    game::{Event, Game, Outcome, STEP_TICKS, Script, SearchKey, Snapshot, Ticks},
    solve::budget::Budget,
};

/// What trying one choice costs the budget, and what each chaser adds to that.
const STEPS_PER_TRY: usize = 700;
const STEPS_PER_CHASER: usize = 150;
/// Reading a clock takes a good part of a try, so the budget is asked only this often.
const TRIES_PER_LOOK: usize = 16;

/// A person finds waiting easier than a well-timed jump, so a wait of this many ticks is tried first.
const JUMP_WEIGHT: u64 = 200;

/// What a search found. Its moves are counted from the search's start.
pub(super) struct Findings {
    /// The best win found under the limit of moves.
    pub win: Option<Script>,
    /// The search has proven that no win has fewer moves. It is `u32::MAX` if there is no win.
    pub bound: u32,
    /// What stopped the search early, if anything did.
    pub limit: Option<Limit>,
}

/// A tick on which the player can choose a key, and how it was reached.
struct TickNode {
    snapshot: Snapshot,
    /// How far the guide says that the game has got.
    progress: u32,
    /// This is `None` for the start.
    reached_by: Option<Branch>,
}

/// A choice at a node.
#[derive(Clone, Copy)]
struct Branch {
    node: u32,
    choice: Choice,
}

/// A branch that waits in the queue. The greatest comes out first, and the fields are compared in
/// order: so the lightest, then the one at the newest node, then the first of [`Choice::all`].
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct QueuedBranch {
    weight: Reverse<u64>,
    node: u32,
    choice_index: Reverse<u8>,
}

/// One search. It has a single game, which it moves from node to node.
pub(super) struct Explorer<'a, G> {
    game: Game,
    /// The node that `game` is at, unless a choice has been played since.
    current_node: Option<u32>,
    moves_at_start: u32,
    events: Vec<Event>,
    patrol_period: Ticks,
    timing: &'a Timing,
    guide: &'a mut G,
    stage: SearchStage,
    /// The search drops anything that looks like taking this many moves.
    move_limit: u32,
    nodes: Vec<TickNode>,
    /// The fewest moves in which each state has been reached.
    seen: FxHashMap<SearchKey, u32>,
    /// A branch is played only once it comes up, which saves most of the ticks.
    queue: BinaryHeap<QueuedBranch>,
    /// The bytes that the nodes and their keys point to.
    boxed_bytes: usize,
}

impl<'a, G: Guide> Explorer<'a, G> {
    /// A search from `game` for a win in fewer moves than `move_limit`.
    pub fn new(
        game: Game,
        timing: &'a Timing,
        guide: &'a mut G,
        stage: SearchStage,
        move_limit: u32,
    ) -> Self {
        Self {
            patrol_period: game.patrol_period(),
            moves_at_start: game.moves(),
            game,
            current_node: None,
            events: Vec::new(),
            timing,
            guide,
            stage,
            move_limit,
            nodes: Vec::new(),
            seen: FxHashMap::default(),
            queue: BinaryHeap::new(),
            boxed_bytes: 0,
        }
    }

    /// Tries the lightest branch again and again, until it has a win in `enough` moves, or can do
    /// no better, or something runs out.
    pub fn search(mut self, enough: u32, budget: &mut Budget) -> Findings {
        let mut win = None;
        let mut limit = None;
        self.add_node_if_new(None);
        for tries in 0.. {
            limit = self.limit_met(tries, budget);
            if limit.is_some() {
                break;
            }
            let Some(branch) = self.next_branch() else {
                break;
            };
            self.play(branch);
            budget.spend(STEPS_PER_TRY + STEPS_PER_CHASER * self.game.chasers().len());
            if !self.guide.has_arrived(&self.game) {
                self.add_node_if_new(Some(branch));
            } else if self.moves() < self.move_limit {
                win = Some(self.script_ending_with(branch));
                self.move_limit = self.moves();
                if self.moves() <= enough || !self.is_a_star() {
                    break;
                }
            }
        }
        Findings {
            win,
            bound: self.proven_bound(),
            limit,
        }
    }

    /// The moves that the game has made since the search's start.
    fn moves(&self) -> u32 {
        self.game.moves() - self.moves_at_start
    }

    fn is_a_star(&self) -> bool {
        G::NEVER_OVERESTIMATES && self.stage.weights.per_move == WEIGHT_OF_A_MOVE
    }

    /// The fewest moves that a win by any branch in the queue could have. Only A* knows that.
    fn fewest_moves_queued(&self) -> u32 {
        match self.queue.peek() {
            Some(queued) => (queued.weight.0 / WEIGHT_OF_A_MOVE) as u32,
            None => u32::MAX,
        }
    }

    /// The moves that no win can be under, going by this search alone.
    fn proven_bound(&self) -> u32 {
        let tries_every_tick = self.stage.wait_ticks == 1 || !self.timing.matters_anywhere();
        if !tries_every_tick || G::FORBIDS {
            0
        } else if self.is_a_star() {
            self.fewest_moves_queued().min(self.move_limit)
        } else if self.queue.is_empty() && self.move_limit == u32::MAX {
            // Nothing was dropped for its length, so every state has been seen.
            u32::MAX
        } else {
            0
        }
    }

    /// The limit that another try could pass, if there is one.
    fn limit_met(&self, tries: usize, budget: &Budget) -> Option<Limit> {
        let bytes = vector_bytes::<TickNode>(self.nodes.len(), self.nodes.capacity())
            + vector_bytes::<QueuedBranch>(self.queue.len(), self.queue.capacity())
            + table_bytes::<(SearchKey, u32)>(self.seen.len(), self.seen.capacity())
            + self.game.board().log_bytes() * GROWTH
            + self.boxed_bytes;
        if bytes > MAX_STATE_BYTES {
            Some(Limit::Memory)
        } else if tries.is_multiple_of(TRIES_PER_LOOK) && budget.is_spent() {
            Some(Limit::Time)
        } else {
            None
        }
    }

    /// Takes the lightest branch out of the queue, unless none could give a better win.
    fn next_branch(&mut self) -> Option<Branch> {
        if self.is_a_star() && self.fewest_moves_queued() >= self.move_limit {
            return None;
        }
        let queued = self.queue.pop()?;
        let choices = Choice::all(self.stage.wait_ticks);
        Some(Branch {
            node: queued.node,
            choice: choices[usize::from(queued.choice_index.0)],
        })
    }

    /// Keeps the game's present tick as a node and queues its branches, unless one as good is known.
    fn add_node_if_new(&mut self, reached_by: Option<Branch>) {
        if self.game.outcome() == Outcome::Caught {
            return;
        }
        let before = reached_by.map_or(0, |branch| self.nodes[branch.node as usize].progress);
        let Some(progress) = self.guide.progress(&self.game, before) else {
            return;
        };
        let is_new = self.note_state();
        if !is_new {
            return;
        }
        let node = self.nodes.len() as u32;
        let snapshot = self.game.snapshot();
        // The state's key points to no more than its snapshot does.
        self.boxed_bytes += 2 * snapshot.boxed_bytes();
        self.nodes.push(TickNode {
            snapshot,
            progress,
            reached_by,
        });
        self.current_node = Some(node);

        for (index, choice) in (0..).zip(Choice::all(self.stage.wait_ticks)) {
            if let Some(weight) = self.weigh(choice, progress) {
                self.queue.push(QueuedBranch {
                    weight: Reverse(weight),
                    node,
                    choice_index: Reverse(index),
                });
            }
        }
    }

    /// Notes that the game's state has been reached, and returns whether to go on from it. A* must
    /// go on again from a state that it reaches in fewer moves.
    fn note_state(&mut self) -> bool {
        let is_timed = self.timing.matters_in(self.game.player().cell());
        let period = if is_timed {
            self.patrol_period
        } else {
            Ticks(1)
        };
        let moves = self.moves();
        let is_a_star = self.is_a_star();
        match self.seen.entry(self.game.search_key(period)) {
            Entry::Vacant(unseen) => {
                unseen.insert(moves);
                true
            }
            Entry::Occupied(mut seen) if is_a_star && moves < *seen.get() => {
                seen.insert(moves);
                true
            }
            Entry::Occupied(_) => false,
        }
    }

    /// How promising `choice` is at the present tick, the lower the better, if it is worth trying.
    fn weigh(&mut self, choice: Choice, progress: u32) -> Option<u64> {
        let here = self.game.player().cell();
        let (cell, steps) = choice.reach(here);
        let ticks = match choice {
            Choice::Step(_) | Choice::Leap(_) => u64::from(steps) * u64::from(STEP_TICKS),
            Choice::Wait(ticks) if self.timing.matters_in(here) => u64::from(ticks),
            // A jump that is no leap does nothing that steps and waits cannot, but escape enemies.
            Choice::Jump if self.game.can_be_caught() => JUMP_WEIGHT,
            Choice::Wait(_) | Choice::Jump => return None,
        };
        if !choice.is_open_in(&self.game) {
            return None;
        }
        let moves_left = self.guide.moves_left(self.game.map(), cell, progress)?;
        let all_moves = self.moves() + steps + moves_left;
        if all_moves >= self.move_limit {
            return None;
        }
        let weights = self.stage.weights;
        let for_all_moves = u64::from(all_moves).saturating_mul(weights.per_move);
        let for_moves_left = u64::from(moves_left) * weights.per_move_left;
        let for_time = self.game.ticks().0 + ticks;
        Some(for_all_moves.saturating_add(for_moves_left + for_time))
    }

    /// Takes the game to the branch's node, and plays its choice.
    fn play(&mut self, branch: Branch) {
        if self.current_node != Some(branch.node) {
            self.game
                .restore(&self.nodes[branch.node as usize].snapshot);
        }
        self.current_node = None;
        branch.choice.play(&mut self.game, &mut self.events);
        self.events.clear();
    }

    /// The keys that lead from the start to the node of `last`, and then its own.
    fn script_ending_with(&self, last: Branch) -> Script {
        let mut choices_backward = Vec::new();
        let mut next = Some(last);
        while let Some(branch) = next {
            choices_backward.push(branch.choice);
            next = self.nodes[branch.node as usize].reached_by;
        }
        let mut script = Script::default();
        for choice in choices_backward.iter().rev() {
            choice.write(&mut script);
        }
        script
    }
}
