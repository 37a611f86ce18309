//! Why a level cannot be made into a code, or a text cannot be read as one.

use super::limits::{MAX_CELLS, MAX_CODE_LENGTH, MAX_CONTENTS_BYTES, MAX_TEXT_BYTES};
use crate::map::Refusal;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShareError {
    #[error(
        "there is no level's code in this: a code starts with \"solong1\", and follows the # in a link"
    )]
    NoCode,
    #[error("the code is cut short just after its start: copy all of it again")]
    CutAtStart,
    #[error(
        "the code is cut short, with {found} of its {expected} characters: copy all of it again"
    )]
    Cut { found: usize, expected: usize },
    #[error("the code has been altered, and fails its checksum: copy it again")]
    Altered,
    #[error("the code is in format {0}, and this so_long reads only format 1: upgrade it")]
    LaterVersion(char),
    #[error("the text is over the limit of {} KiB for a code or a link", MAX_TEXT_BYTES >> 10)]
    TextTooLong,
    #[error("the code takes {0} characters, and the limit is {MAX_CODE_LENGTH}")]
    CodeTooLong(usize),
    #[error("the code unpacks to more than the limit of {} KiB", MAX_CONTENTS_BYTES >> 10)]
    ContentsTooLarge,
    #[error("the map has {0} cells, and a code holds at most {MAX_CELLS}")]
    MapTooLarge(u64),
    #[error("the win is too long: a code holds at most an hour of play")]
    WinTooLong,
    #[error("the win to beat is no win: its keys do not reach the open exit")]
    NotAWin,
    /// The checksum is right, so whatever wrote the code is at fault.
    #[error("the code was written wrongly: {0}")]
    Malformed(&'static str),
    #[error("the code's map is not valid: {}", .0.headline())]
    BadMap(Refusal),
}
