//! The one table of what each key does. The help and every label on screen come from it.

use super::{
    action::{Action, Scope},
    key::Key::{
        self, AltEnter, Arrow, Backspace, Char, Ctrl, CtrlShift, Delete, End, Enter, Escape, F1,
        F11, Home, PageDown, PageUp, Tab, Wasd,
    },
};
use crate::map::Direction::{Down, Left, Right, Up};

/// One row of the table: an action, or a family of them such as the four ways to walk.
pub(super) struct Binding {
    pub scopes: &'static [Scope],
    pub actions: &'static [Action],
    /// Sets of keys, each with one key for each action. Labels show the first set.
    pub keys: &'static [&'static [Key]],
    /// Further sets, which work but are not listed.
    pub quiet_keys: &'static [&'static [Key]],
    /// Its line in the help, where `{or}` stands for the sets after the first.
    pub help: Option<&'static str>,
    /// Whether the action happens again and again while its key is held.
    pub repeats: bool,
}

/// The values that most rows have.
pub(super) const PLAIN: Binding = Binding {
    scopes: &[Scope::Game],
    actions: &[],
    keys: &[],
    quiet_keys: &[],
    help: None,
    repeats: false,
};

const OUTSIDE_THE_EDITOR: &[Scope] = &[Scope::Menu, Scope::Game, Scope::Replay];
pub(super) const ARROWS: &[Key] = &[Arrow(Up), Arrow(Left), Arrow(Down), Arrow(Right)];
pub(super) const PLACES: &[Key] = &[Wasd(Up), Wasd(Left), Wasd(Down), Wasd(Right)];
/// These letters walk too, wherever the layout has put them, unless that is one of the `PLACES`.
const WASD: &[Key] = &[Char('w'), Char('a'), Char('s'), Char('d')];
const ZQSD: &[Key] = &[Char('z'), Char('q'), Char('s'), Char('d')];

/// A command whose letter lies on one of the `PLACES` moves to the first of these that is free.
/// Four are enough, as each place can displace a command or take up one of these, but not both.
pub(super) const SPARE_LETTERS: &str = "tgbl";

/// The help lists a scope's rows in this order.
pub(super) const BINDINGS: &[Binding] = &[
    Binding {
        actions: &[
            Action::Walk(Up),
            Action::Walk(Left),
            Action::Walk(Down),
            Action::Walk(Right),
        ],
        keys: &[ARROWS, PLACES],
        quiet_keys: &[WASD, ZQSD],
        help: Some("Walk {or}, or click a cell"),
        ..PLAIN
    },
    Binding {
        actions: &[Action::Jump],
        keys: &[&[Char(' ')]],
        help: Some("Jump enemies; with ← or →, leap a gap"),
        ..PLAIN
    },
    Binding {
        actions: &[Action::Wait],
        keys: &[&[Char('x')]],
        quiet_keys: &[&[Char('.')]],
        help: Some("Wait: let the enemies move"),
        ..PLAIN
    },
    Binding {
        actions: &[Action::Undo],
        keys: &[&[Char('u')], &[Ctrl('z')]],
        quiet_keys: &[&[Backspace]],
        help: Some("Undo {or}; hold to rewind"),
        repeats: true,
        ..PLAIN
    },
    Binding {
        actions: &[Action::Redo],
        keys: &[&[Char('y')], &[Ctrl('y')]],
        quiet_keys: &[&[CtrlShift('z')]],
        help: Some("Redo {or}"),
        repeats: true,
        ..PLAIN
    },
    Binding {
        actions: &[Action::Restart],
        keys: &[&[Char('r')]],
        help: Some("Restart"),
        ..PLAIN
    },
    Binding {
        actions: &[Action::Hint],
        keys: &[&[Char('h')]],
        help: Some("Hint: is gold possible? Again: how"),
        ..PLAIN
    },
    Binding {
        scopes: &[Scope::Replay],
        actions: &[Action::Pause],
        keys: &[&[Char(' ')], &[Char('p')]],
        help: Some("Pause {or}"),
        ..PLAIN
    },
    Binding {
        scopes: &[Scope::Replay],
        actions: &[Action::StepBack, Action::StepForward],
        keys: &[&[Arrow(Left), Arrow(Right)]],
        quiet_keys: &[
            &[Wasd(Left), Wasd(Right)],
            &[Char('a'), Char('d')],
            &[Char('q'), Char('d')],
        ],
        help: Some("One move back or on; hold to keep going"),
        repeats: true,
    },
    Binding {
        scopes: &[Scope::Replay],
        actions: &[Action::Faster, Action::Slower],
        keys: &[&[Arrow(Up), Arrow(Down)], &[Char('+'), Char('-')]],
        quiet_keys: &[
            &[Char('='), Char('-')],
            &[Wasd(Up), Wasd(Down)],
            &[Char('w'), Char('s')],
            &[Char('z'), Char('s')],
        ],
        help: Some("Faster and slower {or}"),
        repeats: true,
    },
    Binding {
        scopes: &[Scope::Replay],
        actions: &[Action::Restart],
        keys: &[&[Char('r')]],
        help: Some("From the start"),
        ..PLAIN
    },
    Binding {
        scopes: &[Scope::Game, Scope::Replay],
        actions: &[Action::Zoom],
        keys: &[&[Tab]],
        help: Some("Zoom: the whole map, or a closer look"),
        ..PLAIN
    },
    Binding {
        actions: &[Action::Pause],
        keys: &[&[Char('p')]],
        help: Some("Pause"),
        ..PLAIN
    },
    Binding {
        scopes: OUTSIDE_THE_EDITOR,
        actions: &[Action::Mute],
        keys: &[&[Char('m')]],
        help: Some("Mute"),
        ..PLAIN
    },
    Binding {
        actions: &[Action::Assist],
        keys: &[&[Char('i')]],
        help: Some("Assist: enemies move only when you do"),
        ..PLAIN
    },
    Binding {
        scopes: &[Scope::Menu, Scope::Game, Scope::Replay, Scope::Editor],
        actions: &[Action::FullScreen],
        keys: &[&[F11], &[AltEnter]],
        help: Some("Full screen {or}"),
        ..PLAIN
    },
    Binding {
        scopes: OUTSIDE_THE_EDITOR,
        actions: &[Action::Leave],
        keys: &[&[Escape]],
        help: Some("Leave"),
        ..PLAIN
    },
    Binding {
        scopes: &[Scope::Game, Scope::Replay],
        actions: &[Action::Help],
        keys: &[&[F1], &[Char('?')]],
        ..PLAIN
    },
    Binding {
        actions: &[Action::BackToGold],
        keys: &[&[Char('k')]],
        ..PLAIN
    },
    Binding {
        actions: &[Action::WatchPar],
        keys: &[&[Char('v')]],
        ..PLAIN
    },
    Binding {
        actions: &[Action::WatchFriend],
        keys: &[&[Char('f')]],
        ..PLAIN
    },
    Binding {
        actions: &[Action::Share],
        keys: &[&[Char('c')]],
        quiet_keys: &[&[Ctrl('c')]],
        ..PLAIN
    },
    Binding {
        scopes: OUTSIDE_THE_EDITOR,
        actions: &[Action::Confirm],
        keys: &[&[Enter]],
        ..PLAIN
    },
    Binding {
        scopes: &[Scope::Menu, Scope::Game],
        actions: &[Action::Edit],
        keys: &[&[Char('e')]],
        ..PLAIN
    },
    Binding {
        scopes: &[Scope::Menu],
        actions: &[Action::NewLevel, Action::FinishPastDay],
        keys: &[&[Char('n'), Char('y')]],
        ..PLAIN
    },
    Binding {
        scopes: &[Scope::Menu],
        actions: &[Action::PASTE],
        keys: &[&[Ctrl('v')]],
        ..PLAIN
    },
    Binding {
        scopes: &[Scope::Prompt, Scope::Typing],
        actions: &[Action::Confirm, Action::Leave],
        keys: &[&[Enter, Escape]],
        ..PLAIN
    },
    Binding {
        scopes: &[Scope::Prompt],
        actions: &[Action::Decline, Action::Postpone],
        keys: &[&[Char('n'), Char('k')]],
        ..PLAIN
    },
    Binding {
        scopes: &[Scope::Menu],
        actions: &[
            Action::Options,
            Action::Rename,
            Action::Export,
            Action::Delete,
        ],
        keys: &[&[Char('x'), Char('r'), Char('f'), Delete]],
        ..PLAIN
    },
    Binding {
        scopes: &[Scope::Prompt],
        actions: &[Action::Agree, Action::Undo],
        keys: &[&[Char('y'), Char('u')]],
        ..PLAIN
    },
    Binding {
        scopes: &[Scope::Typing],
        actions: &[Action::SelectLast],
        keys: &[&[End], &[Arrow(Right)]],
        ..PLAIN
    },
    Binding {
        scopes: &[Scope::Typing],
        actions: &[Action::Undo],
        keys: &[&[Backspace]],
        repeats: true,
        ..PLAIN
    },
    Binding {
        scopes: &[Scope::Menu],
        actions: &[Action::Confirm],
        keys: &[&[Char(' ')]],
        ..PLAIN
    },
    Binding {
        scopes: &[Scope::Menu],
        actions: &[
            Action::Select(Up),
            Action::Select(Left),
            Action::Select(Down),
            Action::Select(Right),
        ],
        keys: &[ARROWS, PLACES],
        quiet_keys: &[WASD, ZQSD],
        repeats: true,
        ..PLAIN
    },
    Binding {
        scopes: &[Scope::Menu],
        actions: &[Action::PreviousPage, Action::NextPage],
        keys: &[&[PageUp, PageDown]],
        repeats: true,
        ..PLAIN
    },
    Binding {
        scopes: &[Scope::Menu],
        actions: &[Action::SelectFirst, Action::SelectLast],
        keys: &[&[Home, End]],
        ..PLAIN
    },
];
