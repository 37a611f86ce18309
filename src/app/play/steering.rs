//! Turns taps and held keys into one intent a tick, with no tap lost or doubled.

use std::cmp::Reverse;

use crate::{
    game::{Game, History, Input, STEP_TICKS},
    map::Direction,
};

/// How many taps can wait for the step under way.
const MAX_WAITING: usize = 3;

/// What a key asks the player to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Intent {
    Jump,
    Walk(Direction),
    Wait,
}

impl Intent {
    /// What the rules are given for it.
    pub fn input(self) -> Input {
        match self {
            Self::Jump => Input::JUMP,
            Self::Walk(way) => Input::walk(way),
            Self::Wait => Input::NONE,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Press {
    intent: Intent,
    tick: u64,
}

impl Press {
    /// The order of keys that go down together: jump, up, down, left, right, wait.
    fn rank(&self) -> u8 {
        match self.intent {
            Intent::Jump => 0,
            Intent::Walk(way) => 1 + way as u8,
            Intent::Wait => u8::MAX,
        }
    }

    fn way(&self) -> Option<Direction> {
        match self.intent {
            Intent::Jump | Intent::Wait => None,
            Intent::Walk(way) => Some(way),
        }
    }
}

#[derive(Default)]
pub(super) struct Steering {
    /// The presses whose keys are still down.
    held: Vec<Press>,
    /// Every press, until it has had its turn.
    taps: Vec<Press>,
    tick: u64,
}

impl Steering {
    /// Notes a key that went down. It gets one turn however soon it comes up again.
    pub fn press(&mut self, intent: Intent) {
        let press = Press {
            intent,
            tick: self.tick,
        };
        let mut place = self.taps.len();
        while place > 0 && self.goes_before(press, self.taps[place - 1]) {
            place -= 1;
        }
        self.taps.insert(place, press);
        self.held.push(press);
    }

    /// Whether `press` overtakes `other`, because the two keys went down together.
    fn goes_before(&self, press: Press, other: Press) -> bool {
        press.tick == other.tick && press.rank() < other.rank() && self.held.contains(&other)
    }

    /// Notes a key that went down while the game stood still. It counts only if it stays down.
    pub fn hold(&mut self, intent: Intent) {
        self.held.push(Press {
            intent,
            tick: self.tick,
        });
    }

    pub fn release(&mut self, intent: Intent) {
        self.held.retain(|press| press.intent != intent);
    }

    /// Forgets everything, so a key that is still down must be pressed again.
    pub fn clear(&mut self) {
        self.held.clear();
        self.taps.clear();
    }

    /// Whether any tap is still waiting for its turn.
    pub fn has_taps(&self) -> bool {
        !self.taps.is_empty()
    }

    /// What the keys ask of the next tick of `history`, if anything. Call it once a tick.
    pub fn next_intent(&mut self, history: &History) -> Option<Intent> {
        let intent = if history.is_ready() {
            self.choose(history.game())
        } else {
            None
        };
        self.taps.truncate(MAX_WAITING);
        self.tick += 1;
        intent
    }

    /// Picks the oldest tap or, if none is waiting, the newest held key whose way is free.
    fn choose(&mut self, game: &Game) -> Option<Intent> {
        self.drop_long_presses();
        let held_and_free = self.newest_held(|way| game.can_step(way));
        if let Some(intent) = self.take_tap(game, held_and_free.is_some()) {
            return Some(intent);
        }
        let held_wait = self
            .held
            .iter()
            .copied()
            .find(|press| press.intent == Intent::Wait);
        let press = held_and_free.or(held_wait).or(self.newest_held(|_| true))?;
        // In the air a held key overtakes a waiting jump, and must not then step again as a tap.
        self.taps.retain(|&tap| tap != press);
        Some(press.intent)
    }

    /// A walking key that has been down for a whole step is a hold, and no longer a tap.
    fn drop_long_presses(&mut self) {
        self.taps.retain(|tap| {
            let is_old = self.tick - tap.tick >= u64::from(STEP_TICKS);
            !(is_old && tap.way().is_some() && self.held.contains(tap))
        });
    }

    /// The newest of the held walking keys whose way `is_usable`.
    fn newest_held(&self, is_usable: impl Fn(Direction) -> bool) -> Option<Press> {
        let usable = self
            .held
            .iter()
            .filter(|press| press.way().is_some_and(&is_usable));
        usable
            .max_by_key(|press| (press.tick, Reverse(press.rank())))
            .copied()
    }

    /// Uses up the oldest tap that can be acted on now. A jump or a wait needs the ground.
    fn take_tap(&mut self, game: &Game, can_walk_on: bool) -> Option<Intent> {
        while let Some(&tap) = self.taps.first() {
            if tap.way().is_none() && !game.player().is_settled() {
                return None;
            }
            self.taps.remove(0);
            match tap.intent {
                // A turn that is pressed before its corner must not trip a walk that can go on.
                Intent::Walk(way) if can_walk_on && !game.can_step(way) => {}
                intent => return Some(intent),
            }
        }
        None
    }
}
