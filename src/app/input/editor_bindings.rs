//! The editor's rows of the table of bindings. A letter here is the letter itself under any layout,
//! also where it lies on a place that walks in the game.

use super::{
    action::{
        Action::{self, Control as Do},
        Scope,
    },
    bindings::{ARROWS, Binding, PLAIN},
    key::Key::{
        Backspace, Char, Ctrl, CtrlShift, Delete, Enter, Escape, F1, Home, PageDown, PageUp, Tab,
    },
};
use crate::{
    draw::{Control, ToolKind},
    map::{
        Direction::{Down, Left, Right, Up},
        Tile,
    },
};

const EDITOR: Binding = Binding {
    scopes: &[Scope::Editor],
    ..PLAIN
};

/// The help lists the rows in this order. Each of its lines is short enough for a phone.
pub(super) const EDITOR_BINDINGS: &[Binding] = &[
    Binding {
        actions: &[
            Action::Select(Up),
            Action::Select(Left),
            Action::Select(Down),
            Action::Select(Right),
        ],
        keys: &[ARROWS],
        help: Some("Move the cursor"),
        repeats: true,
        ..EDITOR
    },
    Binding {
        actions: &[Action::UseTool],
        keys: &[&[Char(' ')]],
        help: Some("Draw; hold to drag"),
        ..EDITOR
    },
    Binding {
        actions: &[Action::Erase],
        keys: &[&[Delete], &[Backspace]],
        help: Some("Erase {or}"),
        ..EDITOR
    },
    Binding {
        actions: &[Action::PreviousTile, Action::NextTile],
        keys: &[&[Char('q'), Char('w')]],
        quiet_keys: &[&[PageUp, PageDown]],
        help: Some("Choose a tile (or 0-9)"),
        repeats: true,
        ..EDITOR
    },
    Binding {
        actions: &[Action::NextTile],
        keys: &[&[Tab]],
        ..EDITOR
    },
    Binding {
        actions: &[
            Do(Control::Tile(Tile::Wall)),
            Do(Control::Tile(Tile::Floor)),
            Do(Control::Tile(Tile::Coin)),
            Do(Control::Tile(Tile::Exit)),
            Do(Control::Tile(Tile::Player)),
            Do(Control::Tile(Tile::Patroller)),
            Do(Control::Tile(Tile::Chaser)),
            Do(Control::Tile(Tile::Pit)),
            Do(Control::Tile(Tile::Crack)),
            Do(Control::Tile(Tile::Ice)),
        ],
        keys: &[&[
            Char('1'),
            Char('2'),
            Char('3'),
            Char('4'),
            Char('5'),
            Char('6'),
            Char('7'),
            Char('8'),
            Char('9'),
            Char('0'),
        ]],
        ..EDITOR
    },
    Binding {
        actions: &[
            Do(Control::Tool(ToolKind::Pencil)),
            Do(Control::Tool(ToolKind::Eraser)),
        ],
        keys: &[&[Char('p'), Char('e')]],
        help: Some("Pencil and eraser"),
        ..EDITOR
    },
    Binding {
        actions: &[
            Do(Control::Tool(ToolKind::Line)),
            Do(Control::Tool(ToolKind::Box)),
        ],
        keys: &[&[Char('l'), Char('b')]],
        help: Some("Line and box"),
        ..EDITOR
    },
    Binding {
        actions: &[Do(Control::Tool(ToolKind::Fill))],
        keys: &[&[Char('f')]],
        help: Some("Fill"),
        ..EDITOR
    },
    Binding {
        actions: &[Do(Control::Tool(ToolKind::Select))],
        keys: &[&[Char('s')]],
        help: Some("Select, and move"),
        ..EDITOR
    },
    Binding {
        actions: &[Do(Control::Play)],
        keys: &[&[Enter]],
        help: Some("Play, and come back"),
        ..EDITOR
    },
    Binding {
        actions: &[Do(Control::Save)],
        keys: &[&[Ctrl('s')]],
        help: Some("Save"),
        ..EDITOR
    },
    Binding {
        actions: &[Action::SelectAll],
        keys: &[&[Ctrl('a')]],
        help: Some("Select all"),
        ..EDITOR
    },
    Binding {
        actions: &[Do(Control::Copy)],
        keys: &[&[Ctrl('c')]],
        help: Some("Copy"),
        ..EDITOR
    },
    Binding {
        actions: &[Do(Control::Cut)],
        keys: &[&[Ctrl('x')]],
        help: Some("Cut"),
        ..EDITOR
    },
    Binding {
        actions: &[Do(Control::Paste)],
        keys: &[&[Ctrl('v')]],
        help: Some("Paste"),
        ..EDITOR
    },
    Binding {
        actions: &[Do(Control::Mirror), Do(Control::Flip)],
        keys: &[&[Char('x'), Char('v')]],
        help: Some("Mirror and flip"),
        ..EDITOR
    },
    Binding {
        actions: &[Do(Control::Resize)],
        keys: &[&[Char('r')]],
        help: Some("Resize by the arrows"),
        ..EDITOR
    },
    Binding {
        actions: &[Do(Control::Mend)],
        keys: &[&[Char('n')]],
        help: Some("Mend the faults"),
        ..EDITOR
    },
    Binding {
        actions: &[Do(Control::Undo)],
        keys: &[&[Ctrl('z')], &[Char('u')]],
        help: Some("Undo {or}"),
        repeats: true,
        ..EDITOR
    },
    Binding {
        actions: &[Do(Control::Redo)],
        keys: &[&[Ctrl('y')], &[Char('y')]],
        quiet_keys: &[&[CtrlShift('z')]],
        help: Some("Redo {or}"),
        repeats: true,
        ..EDITOR
    },
    Binding {
        actions: &[Do(Control::ZoomIn), Do(Control::ZoomOut)],
        keys: &[&[Char('+'), Char('-')]],
        quiet_keys: &[&[Char('='), Char('-')]],
        help: Some("Zoom in and out"),
        repeats: true,
        ..EDITOR
    },
    Binding {
        actions: &[Do(Control::Fit)],
        keys: &[&[Char('z')], &[Home]],
        help: Some("Fit the map {or}"),
        ..EDITOR
    },
    Binding {
        actions: &[Do(Control::Tool(ToolKind::Hand))],
        keys: &[&[Char('h')]],
        help: Some("Hand: move the view"),
        ..EDITOR
    },
    Binding {
        actions: &[Do(Control::ShowRoute), Do(Control::ShowIdle)],
        keys: &[&[Char('o'), Char('i')]],
        help: Some("Route and idle tiles"),
        ..EDITOR
    },
    Binding {
        actions: &[Do(Control::Verdict)],
        keys: &[&[Char('d')]],
        help: Some("The verdict in detail"),
        ..EDITOR
    },
    Binding {
        actions: &[Do(Control::Settings)],
        keys: &[&[Char('t')]],
        help: Some("Theme and exit rule"),
        ..EDITOR
    },
    Binding {
        scopes: &[Scope::Prompt],
        actions: &[Action::NextTheme, Action::OtherExitRule],
        keys: &[&[Char('1'), Char('2')]],
        ..PLAIN
    },
    Binding {
        actions: &[Do(Control::Export)],
        keys: &[&[Char('g')]],
        help: Some("Get a .ber file"),
        ..EDITOR
    },
    Binding {
        actions: &[Do(Control::Share)],
        keys: &[&[Char('c')]],
        help: Some("Share the level"),
        ..EDITOR
    },
    Binding {
        actions: &[Action::Leave],
        keys: &[&[Escape]],
        help: Some("Let go, or leave"),
        ..EDITOR
    },
    Binding {
        actions: &[Action::Help],
        keys: &[&[F1], &[Char('?')]],
        ..EDITOR
    },
];
