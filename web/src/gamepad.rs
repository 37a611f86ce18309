//! The buttons of a gamepad with the standard mapping of the Gamepad API.

use so_long::app::{Direction, InputEvent, Key, PadButton};

/// Each button that has a job, and its index in that mapping.
const BUTTONS: [(u32, PadButton); 13] = [
    (0, PadButton::South),
    (1, PadButton::East),
    (2, PadButton::West),
    (3, PadButton::North),
    (4, PadButton::LeftShoulder),
    (5, PadButton::RightShoulder),
    (7, PadButton::Trigger),
    (8, PadButton::Select),
    (9, PadButton::Start),
    (12, PadButton::Way(Direction::Up)),
    (13, PadButton::Way(Direction::Down)),
    (14, PadButton::Way(Direction::Left)),
    (15, PadButton::Way(Direction::Right)),
];

/// What has happened between two states. Each has a bit for every button that is down.
pub fn events(before: u32, now: u32) -> impl Iterator<Item = InputEvent> {
    BUTTONS.into_iter().filter_map(move |(index, button)| {
        let is_down_in = |state: u32| state >> index & 1 == 1;
        match (is_down_in(before), is_down_in(now)) {
            (false, true) => Some(InputEvent::Down(Key::Pad(button))),
            (true, false) => Some(InputEvent::Up(Key::Pad(button))),
            _ => None,
        }
    })
}
