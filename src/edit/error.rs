//! The files and the edits that a document refuses.

use super::limits::{MAX_FILE_BYTES, MAX_SIDE, MILLIONS_OF_CELLS, MIN_SIDE};
use crate::map::Tile;

/// Why a file cannot be opened as a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooLargeToEdit {
    #[error("the file is over the editor's limit of {} MiB", MAX_FILE_BYTES >> 20)]
    Bytes,
    #[error("the map has more than the editor's limit of {MAX_SIDE} rows")]
    Rows,
    #[error("line {line} is wider than the editor's limit of {MAX_SIDE} columns")]
    Columns { line: usize },
    #[error("the map has more than the editor's limit of {MILLIONS_OF_CELLS} million cells")]
    Cells,
}

/// Why an edit was not made, as a sentence for the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    #[error("The {} is in the way. Move it first.", .0.name())]
    WouldLose(Tile),
    #[error("A map is at least {MIN_SIDE} cells each way.")]
    TooSmall,
    #[error("The editor's limit is {MILLIONS_OF_CELLS} million cells, and {MAX_SIDE} each way.")]
    TooLarge,
    #[error("This map's rules read {} as a patroller, so it can have no {}.", .0.letter(), .0.name())]
    LetterTaken(Tile),
}
