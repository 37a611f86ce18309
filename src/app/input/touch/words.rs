//! What the screen says in the place of keys and clicks, while touch is in use.

use crate::{
    app::input::action::{Action, Scope},
    draw::DockIcon,
};

/// The phrases of tips and notices that would make no sense, and those that stand in for them.
/// A key's placeholder becomes the word on its button.
pub const REWORDINGS: &[(&str, &str)] = &[
    ("{jump} and left or right", LEAP),
    ("{jump} with ← or →", LEAP),
    ("Run at the", "Swipe and hold to run at the"),
    ("{walk}", "Swipe"),
    ("click", "tap"),
    ("Click", "Tap"),
    ("the wheel", "a pinch"),
    (" So does the right button.", ""),
    (", or use the arrows", ""),
    ("every key", "every gesture"),
];
const LEAP: &str = "A tap across, or a swipe from {jump},";

/// A button in the dock beside a game: what it does, its picture and its word.
type DockOffer = (Action, DockIcon, &'static str);

const LEAVE: DockOffer = (Action::Leave, DockIcon::Leave, "LEAVE");
const ZOOM: DockOffer = (Action::Zoom, DockIcon::Zoom, "ZOOM");
const RESTART: DockOffer = (Action::Restart, DockIcon::Restart, "RESTART");
const PAUSE: DockOffer = (Action::Pause, DockIcon::Pause, "PAUSE");

/// Each dock has two ranks. The second is the nearer to the right thumb.
pub const GAME_DOCK: [&[DockOffer]; 2] = [
    &[
        LEAVE,
        PAUSE,
        ZOOM,
        RESTART,
        (Action::Hint, DockIcon::Hint, "HINT"),
    ],
    &[
        (Action::Undo, DockIcon::Undo, "UNDO"),
        (Action::Redo, DockIcon::Redo, "REDO"),
        (Action::Wait, DockIcon::Wait, "WAIT"),
        (Action::Jump, DockIcon::Jump, "JUMP"),
    ],
];
pub const REPLAY_DOCK: [&[DockOffer]; 2] = [
    &[
        LEAVE,
        ZOOM,
        RESTART,
        (Action::Slower, DockIcon::Slower, "SLOW"),
        (Action::Faster, DockIcon::Faster, "FAST"),
    ],
    &[
        (Action::StepBack, DockIcon::StepBack, "BACK"),
        PAUSE,
        (Action::StepForward, DockIcon::StepOn, "ON"),
    ],
];

const GAME_HELP: &[(&str, &str)] = &[
    ("Swipe", "One step"),
    ("Hold on", "Keep walking; slide to turn"),
    ("Tap", "Walk there, or leap the gap"),
    ("JUMP", "As you run, to clear an enemy"),
    ("JUMP", "Swipe from it to leap a gap"),
    ("2 fingers", "Tap as you run, to jump"),
    ("UNDO", "Hold it to rewind"),
    ("HINT", "Is gold possible? Again: how"),
];
const EDITOR_HELP: &[(&str, &str)] = &[
    ("Drag", "Use the tool"),
    ("2 fingers", "Move the map"),
    ("Pinch", "Zoom"),
    ("Edge", "Drag it to resize"),
    ("Hold", "Read about a button"),
];

/// Each gesture of a screen, and what it does.
pub fn help(scope: Scope) -> &'static [(&'static str, &'static str)] {
    match scope {
        Scope::Editor => EDITOR_HELP,
        _ => GAME_HELP,
    }
}
