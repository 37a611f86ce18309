//! Two fingers that move and zoom the editor's map.

use super::event::FingerCommand;
use crate::{app::input::gesture::Gesture, draw::Point};

/// The fingers zoom by a step whenever their span has grown or shrunk by this factor.
const STEP_FACTOR: f32 = 1.4;

pub(super) struct Pinch {
    middle: Point,
    /// The distance between the fingers when the zoom last changed.
    span: f32,
}

impl Pinch {
    pub fn new(first: Point, second: Point) -> Self {
        let x = (first.x - second.x) as f32;
        let y = (first.y - second.y) as f32;
        Self {
            middle: Point::new(first.x.midpoint(second.x), first.y.midpoint(second.y)),
            span: (x * x + y * y).sqrt().max(1.0),
        }
    }

    pub fn move_to(&mut self, first: Point, second: Point, commands: &mut Vec<FingerCommand>) {
        let Self { middle, span } = Self::new(first, second);
        let pan = Gesture::Pan(middle.x - self.middle.x, middle.y - self.middle.y);
        commands.push(FingerCommand::Follow(pan));
        self.middle = middle;
        while span >= self.span * STEP_FACTOR {
            self.span *= STEP_FACTOR;
            commands.push(FingerCommand::Follow(Gesture::Wheel(-1, Some(middle))));
        }
        while span <= self.span / STEP_FACTOR {
            self.span /= STEP_FACTOR;
            commands.push(FingerCommand::Follow(Gesture::Wheel(1, Some(middle))));
        }
    }
}
