//! Taps and held keys to one input a tick, with no tap lost or doubled.

use super::keys::{Action, Key};
use crate::{
    game::{Game, Input, STEP_TICKS},
    map::Direction,
};

/// How many taps can wait for the step under way.
const MAX_WAITING: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Press {
    key: Key,
    /// `None` is a jump.
    way: Option<Direction>,
    tick: u64,
}

impl Press {
    /// Of keys that go down together: jump, up, down, left, right.
    fn rank(&self) -> Option<u8> {
        self.way.map(|way| way as u8)
    }
}

#[derive(Default)]
pub(super) struct Steering {
    held: Vec<Press>,
    /// Every press, until it has had its turn.
    taps: Vec<Press>,
    tick: u64,
}

impl Steering {
    pub fn press(&mut self, key: Key) {
        let way = if let Some(Action::Walk(way)) = key.action() {
            Some(way)
        } else {
            None
        };
        let press = Press {
            key,
            way,
            tick: self.tick,
        };
        let outranked = |other: &&Press| {
            other.tick == press.tick && other.rank() > press.rank() && self.held.contains(other)
        };
        self.taps.insert(
            self.taps.len() - self.taps.iter().rev().take_while(outranked).count(),
            press,
        );
        self.held.push(press);
    }

    /// Notes a key that went down while the game stood still: it counts only if it stays down.
    pub fn hold(&mut self, key: Key) {
        self.press(key);
        self.taps
            .retain(|tap| (tap.key, tap.tick) != (key, self.tick));
    }

    pub fn release(&mut self, key: Key) {
        self.held.retain(|press| press.key != key);
    }

    /// Forgets everything: a key that is still down must be pressed again.
    pub fn clear(&mut self) {
        self.held.clear();
        self.taps.clear();
    }

    pub fn input(&mut self, game: &Game) -> Input {
        let input = if game.player().is_free() {
            self.choose(game)
        } else {
            Input::NONE
        };
        self.taps.truncate(MAX_WAITING);
        self.tick += 1;
        input
    }

    fn choose(&mut self, game: &Game) -> Input {
        // A key that has been down for a whole step is a hold, not a tap.
        self.taps.retain(|tap| {
            tap.way.is_none()
                || self.tick - tap.tick < STEP_TICKS.into()
                || !self.held.contains(tap)
        });
        let newest = |free_only: bool| {
            let usable = self.held.iter().filter(|press| {
                press
                    .way
                    .is_some_and(|way| !free_only || game.can_step(way))
            });
            usable
                .max_by_key(|press| (press.tick, std::cmp::Reverse(press.rank())))
                .copied()
        };
        let (free, any) = (newest(true), newest(false));
        while let Some(tap) = self
            .taps
            .first()
            .copied()
            .filter(|tap| tap.way.is_some() || game.player().is_settled())
        {
            self.taps.remove(0);
            match tap.way {
                None => return Input::JUMP,
                // A turn pressed before its corner must not trip a walk that can go on.
                Some(way) if !game.can_step(way) && free.is_some() => {}
                Some(way) => return Input::walk(way),
            }
        }
        // In the air a held key overtakes a waiting jump, and must not then step again as a tap.
        let press = free.or(any);
        self.taps.retain(|&tap| Some(tap) != press);
        Input {
            direction: press.and_then(|press| press.way),
            jump: false,
        }
    }
}
