//! Getting a route past the enemies: a best-first search over the real rules, which follows the
//! route where it can, and adds waits, jumps and detours where it must.

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::solve::{Budget, Walk};
use crate::{
    game::{Event, Game, Input, Outcome, STEP_TICKS, Script, ScriptKey, Snapshot, Ticks},
    map::{Cell, Direction, Search, Walker},
};

/// Caps one search's memory at about 300 MB. Four chasers that are awake count as a state.
const MAX_STATES: usize = 1_000_000;

/// A person finds waiting easier than a well-timed jump, so this long a wait is tried first.
const JUMP_WEIGHT: u32 = 200;

/// How one search weighs its choices. A tick weighs 1.
#[derive(Clone, Copy)]
pub(super) struct Attitude {
    /// The weight of a move, made or still to make.
    pub move_weight: u64,
    /// The further weight of a move still to make, which pulls the search onward.
    pub haste: u64,
    /// The ticks in one wait.
    pub wait: u32,
    /// Gives up on anything that looks like taking this many moves.
    pub move_limit: u32,
}

pub(super) enum Finding {
    Win(Script),
    /// Every state within the attitude's limits was tried.
    Exhausted,
    GaveUp,
}

/// The first `in_order` coins of the route, and some others.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Coins {
    in_order: usize,
    others: Vec<Cell>,
}

/// A free tick, and how it was reached.
struct State {
    moment: Snapshot,
    coins: Coins,
    parent: usize,
    key: ScriptKey,
}

pub(super) struct Evader<'a> {
    game: Game,
    /// The coins that `game` has taken.
    coins: Coins,
    /// How many of those it is known to list in the route's order.
    in_step: usize,
    events: Vec<Event>,
    period: Ticks,
    route: &'a Walk,
    searches: [Search; 2],
    moves_left: FxHashMap<(Cell, usize), u32>,
}

impl<'a> Evader<'a> {
    pub fn new(game: Game, route: &'a Walk) -> Self {
        Self {
            searches: [Walker::Collecting, Walker::Leaving]
                .map(|walker| Search::new(&**game.map(), walker)),
            period: game.enemies().period(),
            game,
            coins: Coins::default(),
            in_step: 0,
            events: Vec::new(),
            route,
            moves_left: FxHashMap::default(),
        }
    }

    pub fn search(mut self, attitude: Attitude, budget: &mut Budget) -> Finding {
        let keys: Vec<ScriptKey> = Direction::ALL
            .map(ScriptKey::Step)
            .into_iter()
            .chain([ScriptKey::Wait, ScriptKey::Jump])
            .collect();
        let repeats = |key| {
            if key == ScriptKey::Wait {
                attitude.wait
            } else {
                1
            }
        };
        let mut states: Vec<State> = Vec::new();
        let (mut seen, mut size) = (FxHashSet::default(), 0);
        // A state and a key to try there. Trying it only once it comes up saves most of the ticks.
        let mut untried = BinaryHeap::new();
        let (mut parent, mut key) = (0, ScriptKey::Wait);
        loop {
            let moment = self.game.snapshot();
            let mut at = None;
            if self.game.outcome() != Outcome::Caught
                && seen.insert((moment.search_key(self.period), self.coins.clone()))
            {
                at = Some(states.len());
                size += 1 + self
                    .game
                    .enemies()
                    .chasers()
                    .iter()
                    .filter(|chaser| chaser.is_awake())
                    .count()
                    / 4;
                states.push(State {
                    moment,
                    coins: self.coins.clone(),
                    parent,
                    key,
                });
                if self.game.outcome() == Outcome::Won {
                    return Finding::Win(script(&states, repeats));
                }
                for (index, &key) in keys.iter().enumerate() {
                    if let Some(weight) = self.weigh(key, attitude) {
                        untried.push((Reverse(weight), states.len() - 1, Reverse(index)));
                    }
                }
            }
            if size > MAX_STATES || budget.is_spent() {
                return Finding::GaveUp;
            }
            let Some((_, state, Reverse(index))) = untried.pop() else {
                return Finding::Exhausted;
            };
            (parent, key) = (state, keys[index]);
            if at != Some(parent) {
                self.go_to(&states[parent]);
            }
            (0..repeats(key)).for_each(|_| self.play(key));
            budget.spend(1000 + 50 * self.game.enemies().chasers().len());
        }
    }

    /// How promising `key` is from here; the lower the better.
    fn weigh(&mut self, key: ScriptKey, attitude: Attitude) -> Option<u64> {
        let (player, moves) = (*self.game.player(), self.game.moves());
        let (cell, moves, ticks) = match key {
            ScriptKey::Step(way) if self.game.can_step(way) => {
                (player.cell().step(way), moves + 1, STEP_TICKS.into())
            }
            ScriptKey::Jump if player.is_settled() => (player.cell(), moves, JUMP_WEIGHT),
            ScriptKey::Wait => (player.cell(), moves, attitude.wait),
            _ => return None,
        };
        let left = self.moves_left(cell);
        let time = self.game.ticks().0 + u64::from(ticks);
        (moves + left < attitude.move_limit).then(|| {
            u64::from(moves + left) * attitude.move_weight + u64::from(left) * attitude.haste + time
        })
    }

    /// The moves from `cell` to the route's next coin, and along the route from there.
    fn moves_left(&mut self, cell: Cell) -> u32 {
        let (map, route, next) = (&**self.game.map(), self.route, self.coins.in_order);
        *self.moves_left.entry((cell, next)).or_insert_with(|| {
            let (goal, moves_by_then) = route
                .coins
                .get(next)
                .copied()
                .unwrap_or((map.exit(), route.moves()));
            let search = &mut self.searches[usize::from(goal == map.exit())];
            search.resume_from(goal);
            search.distance(map, cell, u32::MAX).unwrap_or(0) + route.moves() - moves_by_then
        })
    }

    fn go_to(&mut self, state: &State) {
        // The game lists its coins as the route does, up to the first that it took out of turn.
        let mut kept = self.coins.in_order.min(state.coins.in_order);
        let taken = self.game.taken();
        kept = (self.in_step.min(kept)..kept)
            .find(|&index| taken[index] != self.route.coins[index].0)
            .unwrap_or(kept);
        let in_order = self.route.coins[kept..state.coins.in_order]
            .iter()
            .map(|&(coin, _)| coin);
        let more: Vec<Cell> = in_order.chain(state.coins.others.iter().copied()).collect();
        self.game.restore(&state.moment, kept, &more);
        self.in_step = state.coins.in_order;
        self.coins = state.coins.clone();
    }

    /// Plays one key, and on to the next free tick.
    fn play(&mut self, key: ScriptKey) {
        self.game.tick(key.input(), &mut self.events);
        while !self.game.is_over() && !self.game.player().is_free() {
            self.game.tick(Input::NONE, &mut self.events);
        }
        let Coins { in_order, others } = &mut self.coins;
        for event in self.events.drain(..) {
            if let Event::TookCoin(coin) = event {
                others.push(coin);
                others.sort_unstable_by_key(|cell| (cell.y, cell.x));
            }
        }
        while let Some(index) = others
            .iter()
            .position(|&coin| coin == self.route.coins[*in_order].0)
        {
            others.remove(index);
            *in_order += 1;
        }
    }
}

/// The keys that lead to the last state.
fn script(states: &[State], repeats: impl Fn(ScriptKey) -> u32) -> Script {
    let path = std::iter::successors(Some(states.len() - 1), |&index| Some(states[index].parent));
    let backward: Vec<ScriptKey> = path
        .take_while(|&index| index != 0)
        .map(|index| states[index].key)
        .collect();
    let mut keys = Script::default();
    backward
        .into_iter()
        .rev()
        .for_each(|key| keys.push(key, repeats(key)));
    keys
}
