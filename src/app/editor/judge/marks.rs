//! The marks that need no search.

use crate::{
    draw::BoardMarks,
    edit::{Document, Flaws},
    map::{ExitRule, Grid, Refusal},
};

/// Marks a grid's faults, and what its player cannot reach.
pub fn marks_of_grid(grid: &Grid, exit_rule: ExitRule, refusal: Option<&Refusal>) -> BoardMarks {
    let flaws = Flaws::of(grid, exit_rule, refusal);
    BoardMarks {
        faults: Some(flaws.at_fault),
        unreachable: Some(flaws.unreachable),
        ..BoardMarks::default()
    }
}

/// Marks those, and also what a grid cannot hold: stray letters and short rows.
pub fn marks_of_document(document: &Document, refusal: Option<&Refusal>) -> BoardMarks {
    let mut marks = marks_of_grid(document.grid(), document.rules().exit, refusal);
    if refusal.is_some() {
        marks.strays = document.strays().collect();
        marks.row_ends = document.short_row_ends();
    }
    marks
}
