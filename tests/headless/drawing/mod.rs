//! A map that is being drawn: the document's edits, what is said of it, and `--watch`.

mod edits;
mod forms;
mod verdicts;
mod watching;

use so_long::{
    edit::Document,
    map::{Cell, Rules},
};

use crate::common::text;

fn document(rows: &str) -> Document {
    Document::from_bytes(text(rows).as_bytes(), Rules::default()).unwrap()
}

fn bonus_document(rows: &str) -> Document {
    Document::from_bytes(text(rows).as_bytes(), Rules::BONUS).unwrap()
}

fn rows_of(document: &Document) -> String {
    document.to_text().lines().collect::<Vec<_>>().join(" ")
}

fn at(x: u32, y: u32) -> Cell {
    Cell::new(x, y)
}

fn marked_faults(marks: &so_long::draw::BoardMarks) -> Vec<Cell> {
    marks.faults.as_ref().unwrap().iter().collect()
}
