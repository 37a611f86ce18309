//! What is known of a map that is being drawn, as words and as marks on its board.

use super::{panel::Tone, reviewed_trail::ReviewedTrail};
use crate::map::{Cell, CellSet};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    /// The few words that matter most, such as "Par 24" or "2 faults".
    pub headline: String,
    pub tone: Tone,
    /// The most important comes first. They are not broken into lines.
    pub remarks: Vec<Remark>,
    pub marks: BoardMarks,
}

/// A sentence or two about the map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub text: String,
    pub tone: Tone,
    /// The cell that it is about, if there is one.
    pub cell: Option<Cell>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct BoardMarks {
    pub faults: Option<CellSet>,
    /// The characters that are no tile, in reading order.
    pub strays: Vec<(Cell, char)>,
    /// The cell after the last of each row that is shorter than the longest.
    pub row_ends: Vec<Cell>,
    pub unreachable: Option<CellSet>,
    /// The way that a win at par takes.
    pub route: Option<ReviewedTrail>,
    /// The tiles that make no difference to par.
    pub idle: Vec<Cell>,
}
