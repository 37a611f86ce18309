//! Getting a route past the enemies: a best-first search over the real rules, which follows the
//! route where it can, and adds waits, jumps and detours where it must.

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::FxHashSet;

use super::{guide::RouteGuide, stages::SearchStage};
use crate::{
    game::{
        Event, Game, Input, Outcome, STEP_TICKS, Script, ScriptKey, SearchKey, Snapshot, Ticks,
    },
    solve::{budget::Budget, tour::Walk},
};

/// This many nodes cap one search's memory at about 300 MB.
const MAX_NODES: usize = 1_000_000;
/// This many chasers that are awake take as much memory as a node, and so count as one.
const CHASERS_PER_NODE: usize = 4;

/// What trying one key costs the budget, and what each chaser adds to that.
const STEPS_PER_TRY: usize = 1000;
const STEPS_PER_CHASER: usize = 50;

/// A person finds waiting easier than a well-timed jump, so a wait of this many ticks is tried first.
const JUMP_WEIGHT: u32 = 200;

/// How a search ended.
pub(super) enum Evasion {
    Win(Script),
    /// Every state within the search's limits was tried.
    Exhausted,
    /// The budget or the memory ran out.
    GaveUp,
}

/// A tick on which the player can choose a key, and how it was first reached.
struct TickNode {
    snapshot: Snapshot,
    /// The index of the route's first coin that is still on the board.
    next_coin: usize,
    /// This is `None` for the start.
    reached_by: Option<KeyChoice>,
}

/// A key to play at a node.
#[derive(Clone, Copy)]
struct KeyChoice {
    node: usize,
    key: ScriptKey,
}

/// A choice that waits in the queue. The greatest comes out first, and the fields are compared in
/// order: so the lightest, then the one at the newest node, then the first of [`ScriptKey::ALL`].
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct QueuedChoice {
    weight: Reverse<u64>,
    node: usize,
    key_index: Reverse<usize>,
}

/// One search. It has a single game, which it moves from node to node.
pub(super) struct Evader<'a> {
    game: Game,
    /// The node that `game` is at, unless a key has been played since.
    current_node: Option<usize>,
    events: Vec<Event>,
    patrol_period: Ticks,
    guide: RouteGuide<'a>,
    stage: SearchStage,
    /// The search drops anything that looks like taking this many moves.
    move_limit: u32,
    nodes: Vec<TickNode>,
    /// The memory in use, counted in nodes.
    size: usize,
    seen: FxHashSet<SearchKey>,
    /// A choice is played only once it comes up, which saves most of the ticks.
    queue: BinaryHeap<QueuedChoice>,
}

impl<'a> Evader<'a> {
    /// A search from `game` for a win in fewer moves than `move_limit`, guided by `route`.
    pub fn new(game: Game, route: &'a Walk, stage: SearchStage, move_limit: u32) -> Self {
        Self {
            patrol_period: game.patrol_period(),
            guide: RouteGuide::new(game.map(), route),
            game,
            current_node: None,
            events: Vec::new(),
            stage,
            move_limit,
            nodes: Vec::new(),
            size: 0,
            seen: FxHashSet::default(),
            queue: BinaryHeap::new(),
        }
    }

    /// Tries the most promising choice again and again, until one wins or something runs out.
    pub fn search(mut self, budget: &mut Budget) -> Evasion {
        self.add_node_if_new(None);
        loop {
            if self.size > MAX_NODES || budget.is_spent() {
                return Evasion::GaveUp;
            }
            let Some(queued) = self.queue.pop() else {
                return Evasion::Exhausted;
            };
            let choice = KeyChoice {
                node: queued.node,
                key: ScriptKey::ALL[queued.key_index.0],
            };
            self.play(choice);
            budget.spend(STEPS_PER_TRY + STEPS_PER_CHASER * self.game.chasers().len());
            match self.game.outcome() {
                Outcome::Won => return Evasion::Win(self.script_ending_with(choice)),
                Outcome::Unfinished => self.add_node_if_new(Some(choice)),
                Outcome::Caught => {}
            }
        }
    }

    /// Keeps the game's present tick as a node and queues its choices, unless one like it is known.
    fn add_node_if_new(&mut self, reached_by: Option<KeyChoice>) {
        let is_new = self.seen.insert(self.game.search_key(self.patrol_period));
        if !is_new {
            return;
        }
        let coins_before = reached_by.map_or(0, |choice| self.nodes[choice.node].next_coin);
        let next_coin = self.guide.next_coin(&self.game, coins_before);
        let node = self.nodes.len();
        self.nodes.push(TickNode {
            snapshot: self.game.snapshot(),
            next_coin,
            reached_by,
        });
        self.current_node = Some(node);
        let awake = self
            .game
            .chasers()
            .iter()
            .filter(|chaser| chaser.is_awake());
        self.size += 1 + awake.count() / CHASERS_PER_NODE;

        for (key_index, key) in ScriptKey::ALL.into_iter().enumerate() {
            if let Some(weight) = self.weigh(key, next_coin) {
                self.queue.push(QueuedChoice {
                    weight: Reverse(weight),
                    node,
                    key_index: Reverse(key_index),
                });
            }
        }
    }

    /// How promising `key` is at the present tick, the lower the better, if it is worth trying at all.
    fn weigh(&mut self, key: ScriptKey, next_coin: usize) -> Option<u64> {
        let mut cell = self.game.player().cell();
        let mut moves = self.game.moves();
        let ticks = match key {
            ScriptKey::Step(direction) if self.game.can_step(direction) => {
                cell = cell.step(direction);
                moves += 1;
                u32::from(STEP_TICKS)
            }
            ScriptKey::Jump if self.game.player().is_settled() => JUMP_WEIGHT,
            ScriptKey::Wait => self.stage.wait_ticks,
            _ => return None,
        };
        let moves_left = self.guide.moves_left(self.game.map(), cell, next_coin);
        if moves + moves_left >= self.move_limit {
            return None;
        }
        let weights = self.stage.weights;
        let for_all_moves = u64::from(moves + moves_left) * weights.per_move;
        let for_moves_left = u64::from(moves_left) * weights.per_move_left;
        let for_time = self.game.ticks().0 + u64::from(ticks);
        Some(for_all_moves + for_moves_left + for_time)
    }

    /// Takes the game to the choice's node, plays its key, and runs on until another can be chosen.
    fn play(&mut self, choice: KeyChoice) {
        if self.current_node != Some(choice.node) {
            self.game.restore(&self.nodes[choice.node].snapshot);
        }
        self.current_node = None;
        for _ in 0..self.repeats(choice.key) {
            self.game.tick(choice.key.input(), &mut self.events);
            while !self.game.is_over() && !self.game.player().is_free() {
                self.game.tick(Input::NONE, &mut self.events);
            }
        }
        self.events.clear();
    }

    /// How many times one choice of `key` plays it.
    fn repeats(&self, key: ScriptKey) -> u32 {
        match key {
            ScriptKey::Wait => self.stage.wait_ticks,
            _ => 1,
        }
    }

    /// The keys that lead from the start to the node of `last`, and then its own.
    fn script_ending_with(&self, last: KeyChoice) -> Script {
        let mut keys_backward = Vec::new();
        let mut next = Some(last);
        while let Some(choice) = next {
            keys_backward.push(choice.key);
            next = self.nodes[choice.node].reached_by;
        }
        let mut script = Script::default();
        for &key in keys_backward.iter().rev() {
            script.push(key, self.repeats(key));
        }
        script
    }
}
