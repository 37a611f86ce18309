//! Turns taps and held keys into one intent a tick, with no tap lost or doubled.

use std::cmp::Reverse;

use super::intent::Intent;
use crate::{
    game::{Gait, Game, STEP_TICKS},
    map::{Direction, Tile},
};

/// How many taps can wait for the step under way.
const MAX_WAITING: usize = 3;
/// A tap along a slide counts only if it comes this shortly before the end. An earlier one was
/// meant for a cell that the slide has crossed anyway.
const SLIDE_TAP_TICKS: u64 = 8;
/// A key that is held along a slide rests for this long after it, which gives time to let go.
const SLIDE_REST_TICKS: u64 = 15;

/// The last tick of a slide so far, and its direction.
#[derive(Clone, Copy)]
struct LastSlide {
    way: Direction,
    tick: u64,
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

    /// Whether it asks for a step into terrain, which the jump under way has to end for.
    fn waits_for_landing(&self, game: &Game) -> bool {
        self.way()
            .is_some_and(|way| game.terrain().waits_for_landing(way))
    }
}

#[derive(Default)]
pub(super) struct Steering {
    /// The presses whose keys are still down.
    held: Vec<Press>,
    /// Every press, until it has had its turn.
    taps: Vec<Press>,
    last_slide: Option<LastSlide>,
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

    /// The tap whose turn is next.
    pub fn next_tap(&self) -> Option<Intent> {
        self.taps.first().map(|tap| tap.intent)
    }

    /// Uses up the tap whose turn is next, if it asks for `intent`.
    pub fn drop_next_tap_if(&mut self, intent: Intent) {
        if self.next_tap() == Some(intent) {
            self.taps.remove(0);
        }
    }

    /// The way of the newest walking key that is down.
    pub fn held_way(&self) -> Option<Direction> {
        self.newest_held(|_| true)?.way()
    }

    /// Moves on to the next tick. Call it once a tick, whether or not `game` read a key on it.
    pub fn end_tick(&mut self, game: &Game) {
        if let Some(step) = game.player().step()
            && step.gait == Gait::Slide
        {
            self.follow_slide(step.direction);
        }
        self.taps.truncate(MAX_WAITING);
        self.tick += 1;
    }

    /// Notes a tick of a slide, and drops the taps that the slide has made needless.
    fn follow_slide(&mut self, way: Direction) {
        let tick = self.tick;
        self.last_slide = Some(LastSlide { way, tick });
        self.taps
            .retain(|tap| tap.way() != Some(way) || tick - tap.tick < SLIDE_TAP_TICKS);
    }

    /// Whether `press` is held along a slide that has only just ended.
    fn is_resting(&self, press: Press) -> bool {
        self.last_slide.is_some_and(|slide| {
            press.way() == Some(slide.way) && self.tick - slide.tick <= SLIDE_REST_TICKS
        })
    }

    /// Picks the oldest tap or, if none is waiting, the newest held key whose way is free. Call it
    /// only when `game` is about to read a key.
    pub fn choose(&mut self, game: &Game) -> Option<Intent> {
        self.drop_long_presses(game);
        let held_and_free = self.newest_held(|way| game.can_step(way));
        if let Some(intent) = self.take_tap(game, held_and_free.and_then(|press| press.way())) {
            return Some(intent);
        }
        let held_wait = self
            .held
            .iter()
            .copied()
            .find(|press| press.intent == Intent::Wait);
        let press = held_and_free.or(held_wait).or(self.newest_held(|_| true))?;
        if self.is_resting(press) || press.waits_for_landing(game) {
            return None;
        }
        // In the air a held key overtakes a waiting jump, and must not then step again as a tap.
        self.taps.retain(|&tap| tap != press);
        Some(press.intent)
    }

    /// A walking key that has been down for a whole step is a hold, and no longer a tap, unless it
    /// has had no chance to act.
    fn drop_long_presses(&mut self, game: &Game) {
        self.taps.retain(|tap| {
            let is_old = self.tick - tap.tick >= u64::from(STEP_TICKS);
            let is_hold = is_old && tap.way().is_some() && self.held.contains(tap);
            !is_hold || tap.waits_for_landing(game)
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

    /// Uses up the oldest tap that can be acted on now. `running` is the way of any held key that
    /// can walk on.
    fn take_tap(&mut self, game: &Game, running: Option<Direction>) -> Option<Intent> {
        while let Some(&tap) = self.taps.first() {
            let must_wait = match tap.intent {
                Intent::Walk(_) => tap.waits_for_landing(game),
                _ if !game.player().is_settled() => true,
                Intent::Jump => running.is_some_and(|way| is_a_cell_short_of_a_leap(way, game)),
                Intent::Wait => false,
            };
            if must_wait {
                return None;
            }
            self.taps.remove(0);
            match tap.intent {
                // A turn that is pressed before its corner must not trip a walk that can go on.
                Intent::Walk(way) if running.is_some() && !game.can_step(way) => {}
                intent => return Some(intent),
            }
        }
        None
    }
}

/// Whether a running jump this way would only come down at the edge of a gap. With no enemies to
/// clear, it was meant for the gap.
fn is_a_cell_short_of_a_leap(way: Direction, game: &Game) -> bool {
    if way.is_vertical() || game.map().has_enemies() || !game.map().has_terrain() {
        return false;
    }
    let edge = game.player().cell().step(way);
    let beyond = game.board().terrain_at(edge.step(way));
    game.terrain().is_plain(edge) && matches!(beyond, Some(Tile::Pit | Tile::Crack))
}
