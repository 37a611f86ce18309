//! A finger that steers. A swipe is one step, and holding on keeps walking.

use super::event::FingerCommand;
use crate::{app::input::action::Action, draw::Point, map::Direction};

/// A finger that stays down this long after a swipe is holding on. It is longer than a step, so
/// that a slow swipe is still only one.
const HOLD_TICKS: u32 = 20;
/// A thumb moves in an arc, so a turn must go this many times further one way than the other.
const TURN_CLARITY: i32 = 2;

pub(super) struct Swipe {
    /// The place that the finger's next move is measured from.
    anchor: Point,
    way: Option<Direction>,
    ticks_this_way: u32,
    is_holding: bool,
}

impl Swipe {
    /// With `is_holding`, it keeps walking from the start.
    pub fn new(start: Point, is_holding: bool) -> Self {
        Self {
            anchor: start,
            way: None,
            ticks_this_way: 0,
            is_holding,
        }
    }

    pub fn is_running(&self) -> bool {
        self.is_holding && self.way.is_some()
    }

    /// Follows the finger. A move counts once it is `reach` pixels long, and a turn needs half more.
    pub fn move_to(&mut self, point: Point, reach: i32, commands: &mut Vec<FingerCommand>) {
        let x = point.x - self.anchor.x;
        let y = point.y - self.anchor.y;
        let along = x.abs().max(y.abs());
        let across = x.abs().min(y.abs());
        let is_first = self.way.is_none();
        let needed = if is_first { reach } else { reach * 3 / 2 };
        if along < needed {
            return;
        }
        self.anchor = point;
        let way = main_way(x, y);
        if is_first || (self.way != Some(way) && along >= TURN_CLARITY * across) {
            self.turn(way, commands);
        }
    }

    fn turn(&mut self, way: Direction, commands: &mut Vec<FingerCommand>) {
        self.end(commands);
        self.way = Some(way);
        self.ticks_this_way = 0;
        commands.push(FingerCommand::Press(Action::Walk(way)));
        if !self.is_holding {
            commands.push(FingerCommand::Release(Action::Walk(way)));
        }
    }

    pub fn tick(&mut self, commands: &mut Vec<FingerCommand>) {
        self.ticks_this_way = self.ticks_this_way.saturating_add(1);
        if self.ticks_this_way == HOLD_TICKS {
            self.hold_on(commands);
        }
    }

    /// Keeps walking from now until the finger lifts.
    pub fn hold_on(&mut self, commands: &mut Vec<FingerCommand>) {
        if let Some(way) = self.way
            && !self.is_holding
        {
            self.is_holding = true;
            commands.push(FingerCommand::Press(Action::Walk(way)));
        }
    }

    /// Stops walking.
    pub fn end(&self, commands: &mut Vec<FingerCommand>) {
        if let Some(way) = self.way
            && self.is_holding
        {
            commands.push(FingerCommand::Release(Action::Walk(way)));
        }
    }
}

/// The direction that is nearest to a move by `x` and `y`.
fn main_way(x: i32, y: i32) -> Direction {
    match (x.abs() >= y.abs(), x > 0, y > 0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}
