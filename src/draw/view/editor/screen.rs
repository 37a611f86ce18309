//! All that is on the editor's screen.

use super::{control::Control, framing::Framing};
use crate::{
    draw::{
        art::ArtId,
        theme::Theme,
        view::{
            key_label::{ButtonId, KeyLabel},
            panel::Tone,
            verdict::Verdict,
        },
    },
    map::{Cell, Direction, Grid, Tile},
};

pub struct EditorView<'a> {
    pub title: String,
    /// Whether the work is saved, in a word or two.
    pub status: &'a str,
    pub theme: Theme,
    pub art: ArtId,
    pub grid: &'a Grid,
    pub framing: Framing,
    pub verdict: &'a Verdict,
    /// Whether the verdict's marks are for this very grid. Two of the buttons choose among them.
    pub shows_marks: bool,
    pub explanation: Explanation,
    pub buttons: ButtonStates,
    /// The cell that the pointer or the keys are on.
    pub cursor: Option<Cell>,
    /// The name of what is in that cell, for a screen reader.
    pub cursor_tile: &'a str,
    /// The tile that is shown small in the cursor, as it would be drawn there.
    pub carried: Option<Tile>,
    /// The top left and the bottom right cell of the selection.
    pub selection: Option<(Cell, Cell)>,
    /// The edges whose handles are pointed at or held.
    pub lit_edges: Vec<Direction>,
    /// The button of a panel that is under the pointer.
    pub hovered_key: Option<ButtonId>,
}

#[derive(Default)]
pub struct ButtonStates {
    /// The tile and the tool in use.
    pub chosen: Vec<Control>,
    /// Those that have nothing to do at present.
    pub dimmed: Vec<Control>,
    pub hovered: Option<Control>,
    pub shows_route: bool,
    pub shows_idle: bool,
}

/// The line at the foot: what something is called and does, or what has just happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The key may be empty, and so may the name.
    pub label: KeyLabel,
    pub text: String,
    pub tone: Tone,
}
