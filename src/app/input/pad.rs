//! A gamepad's buttons. Each does the job of a key in the table of bindings.

use super::{
    action::Scope,
    key::{Key, PadButton},
};

/// The key that `button` stands for. `has_panel` is whether a panel holds up the game.
pub(super) fn key_for(button: PadButton, scope: Scope, has_panel: bool) -> Key {
    use PadButton::*;
    let is_game = scope == Scope::Game;
    match button {
        Way(way) => Key::Arrow(way),
        South if has_panel => Key::Enter,
        South => Key::Char(' '),
        East if is_game => Key::Char('u'),
        East | Select => Key::Escape,
        West => Key::Char('x'),
        North => Key::Char('h'),
        LeftShoulder if scope == Scope::Menu => Key::PageUp,
        RightShoulder if scope == Scope::Menu => Key::PageDown,
        LeftShoulder => Key::Char('r'),
        RightShoulder => Key::Char('y'),
        Trigger => Key::Tab,
        Start if scope == Scope::Menu => Key::Enter,
        Start => Key::Char('p'),
    }
}
