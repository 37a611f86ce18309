//! The fingers that are down, and what they do together.

use super::{
    event::{FingerCommand, Surface},
    finger::{Finger, Role},
    pinch::Pinch,
    swipe::Swipe,
};
use crate::{
    app::input::{action::Action, gesture::Gesture},
    draw::Point,
};

/// A finger that has gone further than a thumb's side divided by this is not tapping.
const REACH_DIVISOR: i32 = 3;

#[derive(Default)]
pub struct Fingers {
    /// The oldest comes first.
    down: Vec<Finger>,
    pinch: Option<Pinch>,
    commands: Vec<FingerCommand>,
}

impl Fingers {
    /// What the fingers have asked for since the last call, oldest first.
    pub fn take_commands(&mut self) -> Vec<FingerCommand> {
        std::mem::take(&mut self.commands)
    }

    /// The pixel that the newest finger points at, if it does.
    pub fn aim(&self) -> Option<Point> {
        let finger = self.down.last()?;
        finger.is_aiming().then_some(finger.start)
    }

    pub fn land(&mut self, id: i32, point: Point, surface: Surface) {
        self.cancel(id);
        let role = match surface {
            Surface::Key(Action::Jump) => {
                self.jump();
                Role::Steering(Swipe::new(point, true))
            }
            Surface::Key(action) => {
                self.commands.push(FingerCommand::Press(action));
                Role::Holding(action)
            }
            Surface::Board if self.down.iter().any(Finger::is_running) => {
                self.jump();
                Role::Spent
            }
            Surface::Drawing => self.join_drawing(point),
            _ => Role::Undecided,
        };
        self.down.push(Finger::new(id, point, surface, role));
    }

    /// Jumps, and makes a run of any swipe that is under way.
    fn jump(&mut self) {
        self.commands.push(FingerCommand::Press(Action::Jump));
        self.commands.push(FingerCommand::Release(Action::Jump));
        for finger in &mut self.down {
            if let Role::Steering(swipe) = &mut finger.role {
                swipe.hold_on(&mut self.commands);
            }
        }
    }

    /// The role of a finger that lands on the editor's map. A second one takes back the first's stroke.
    fn join_drawing(&mut self, point: Point) -> Role {
        if self.pinch.is_some() {
            return Role::Spent;
        }
        let is_on_map = |other: &&mut Finger| other.surface == Surface::Drawing;
        let Some(first) = self.down.iter_mut().find(is_on_map) else {
            return Role::Undecided;
        };
        if matches!(first.role, Role::Drawing) {
            self.commands.push(FingerCommand::Follow(Gesture::Cancel));
        }
        first.role = Role::Pinching;
        self.pinch = Some(Pinch::new(first.point, point));
        Role::Pinching
    }

    /// Follows a finger, on a screen where a thumb is this many pixels wide.
    pub fn move_to(&mut self, id: i32, point: Point, thumb: i32) {
        if let Some(finger) = self.down.iter_mut().find(|finger| finger.id == id) {
            finger.move_to(point, thumb / REACH_DIVISOR, &mut self.commands);
        }
        let mut pinching = self.down.iter().filter(|finger| finger.is_pinching());
        if let (Some(pinch), Some(first), Some(second)) =
            (&mut self.pinch, pinching.next(), pinching.next())
        {
            pinch.move_to(first.point, second.point, &mut self.commands);
        }
    }

    pub fn lift(&mut self, id: i32) {
        let Some(finger) = self.remove(id) else {
            return;
        };
        if finger.is_tap() {
            self.commands.push(FingerCommand::Click(finger.start));
            self.commands
                .push(FingerCommand::Follow(Gesture::Release(finger.start)));
        } else if matches!(finger.role, Role::Drawing) {
            self.commands
                .push(FingerCommand::Follow(Gesture::Release(finger.point)));
        }
        self.let_go(&finger);
    }

    /// Ends what a finger is doing, without the tap or the stroke that lifting it would make.
    pub fn cancel(&mut self, id: i32) {
        let Some(finger) = self.remove(id) else {
            return;
        };
        if matches!(finger.role, Role::Drawing) {
            self.commands.push(FingerCommand::Follow(Gesture::Cancel));
        }
        self.let_go(&finger);
    }

    pub fn cancel_all(&mut self) {
        while let Some(finger) = self.down.last() {
            self.cancel(finger.id);
        }
    }

    fn remove(&mut self, id: i32) -> Option<Finger> {
        let index = self.down.iter().position(|finger| finger.id == id)?;
        Some(self.down.remove(index))
    }

    fn let_go(&mut self, finger: &Finger) {
        match &finger.role {
            Role::Holding(action) => self.commands.push(FingerCommand::Release(*action)),
            Role::Steering(swipe) => swipe.end(&mut self.commands),
            Role::Pinching => self.pinch = None,
            _ => {}
        }
        if self.down.is_empty() {
            self.commands.push(FingerCommand::Follow(Gesture::Leave));
        }
    }

    pub fn tick(&mut self) {
        for finger in &mut self.down {
            finger.tick(&mut self.commands);
        }
    }
}
