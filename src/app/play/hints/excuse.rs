//! What the user is told in the place of a hint.

use crate::solve::NoSolution;

/// Says why there is no hint. It names keys by placeholders such as `{undo}`.
pub fn excuse(why: NoSolution, could_undo_help: bool) -> String {
    match why {
        NoSolution::Impossible if could_undo_help => {
            "No win is left from here. {undo} takes a move back.".into()
        }
        NoSolution::Impossible => "No hint: this map cannot be won.".into(),
        NoSolution::OutOfTime | NoSolution::OutOfMemory => {
            "No hint: no win was found, though there may be one.".into()
        }
        NoSolution::TooLarge(_) | NoSolution::TooLong => format!("No hint: {why}"),
    }
}
