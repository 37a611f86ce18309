//! One finger, and what it has turned out to be doing.

use super::{
    event::{FingerCommand, Surface},
    swipe::Swipe,
};
use crate::{
    app::input::{action::Action, gesture::Gesture},
    draw::Point,
};

/// A finger that has rested this long points at what is under it, or starts to draw.
const REST_TICKS: u32 = 10;
/// A finger that has rested this long on a card or a tool only points at it, and does not tap.
const LONG_PRESS_TICKS: u32 = 40;

pub(super) enum Role {
    /// It has not moved yet, so it may be a tap.
    Undecided,
    Holding(Action),
    Steering(Swipe),
    /// It has moved a list by this many rows.
    Scrolling(i32),
    Drawing,
    Pinching,
    /// It does nothing more until it lifts.
    Spent,
}

pub(super) struct Finger {
    pub id: i32,
    pub surface: Surface,
    pub role: Role,
    pub start: Point,
    pub point: Point,
    ticks: u32,
}

impl Finger {
    pub fn new(id: i32, point: Point, surface: Surface, role: Role) -> Self {
        Self {
            id,
            surface,
            role,
            start: point,
            point,
            ticks: 0,
        }
    }

    /// Whether what it landed on should light up.
    pub fn is_aiming(&self) -> bool {
        match self.role {
            Role::Undecided => {
                matches!(self.surface, Surface::Button | Surface::Control)
                    || self.ticks >= REST_TICKS
            }
            _ => matches!(self.surface, Surface::Key(_)),
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(&self.role, Role::Steering(swipe) if swipe.is_running())
    }

    pub fn is_pinching(&self) -> bool {
        matches!(self.role, Role::Pinching)
    }

    pub fn is_tap(&self) -> bool {
        let can_point = matches!(self.surface, Surface::List { .. } | Surface::Control);
        let is_long_press = can_point && self.ticks >= LONG_PRESS_TICKS;
        matches!(self.role, Role::Undecided) && !is_long_press
    }

    pub fn move_to(&mut self, point: Point, reach: i32, commands: &mut Vec<FingerCommand>) {
        self.point = point;
        let rise = self.start.y - point.y;
        let distance = (self.start.x - point.x).abs().max(rise.abs());
        if matches!(self.role, Role::Undecided) && distance >= reach {
            self.begin_drag(commands);
        }
        match (&mut self.role, self.surface) {
            (Role::Steering(swipe), _) => swipe.move_to(point, reach, commands),
            (Role::Drawing, _) => commands.push(FingerCommand::Follow(Gesture::Move(point))),
            (Role::Scrolling(rows_so_far), Surface::List { row_height }) => {
                let rows = (rise + row_height / 2).div_euclid(row_height);
                if rows != *rows_so_far {
                    let action = Action::Scroll(rows - *rows_so_far);
                    commands.extend([FingerCommand::Press(action), FingerCommand::Release(action)]);
                    *rows_so_far = rows;
                }
            }
            _ => {}
        }
    }

    fn begin_drag(&mut self, commands: &mut Vec<FingerCommand>) {
        self.role = match self.surface {
            Surface::Board => Role::Steering(Swipe::new(self.start, false)),
            Surface::List { .. } => Role::Scrolling(0),
            Surface::Drawing => {
                commands.push(FingerCommand::Click(self.start));
                Role::Drawing
            }
            Surface::Key(_) | Surface::Button | Surface::Control => Role::Spent,
        };
    }

    pub fn tick(&mut self, commands: &mut Vec<FingerCommand>) {
        self.ticks = self.ticks.saturating_add(1);
        let has_rested_on_map = self.surface == Surface::Drawing && self.ticks >= REST_TICKS;
        match &mut self.role {
            Role::Steering(swipe) => swipe.tick(commands),
            Role::Undecided if has_rested_on_map => self.begin_drag(commands),
            _ => {}
        }
    }
}
