//! The limits of a document, and the edits that it refuses.

use crate::map::Tile;

/// The most cells that can be edited, counting those that short rows lack.
pub const MAX_CELLS: usize = MILLIONS_OF_CELLS * 1_000_000;
const MILLIONS_OF_CELLS: usize = 4;
/// The most columns, and the most rows. With this many, a map's length in pixels at the closest
/// zoom is still far from overflowing.
pub const MAX_SIDE: u32 = 20_000;
/// The largest file that can be edited. The largest map just fits in UTF-16.
pub const MAX_FILE_BYTES: usize = 8 << 20;
/// With fewer columns or rows than this, nothing lies inside the border.
pub(super) const MIN_SIDE: u32 = 3;

/// Whether a map of this size can be edited.
pub fn is_within_limits(width: usize, height: usize) -> bool {
    width.max(height) <= MAX_SIDE as usize && width * height <= MAX_CELLS
}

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
