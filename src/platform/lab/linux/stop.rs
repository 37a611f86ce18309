//! Wording the reasons why grading stops.

use std::fmt::Display;

use crate::grade::Stop;

/// Makes an error that came of trying `action` into the reason why grading stops.
pub(super) fn cannot<E: Display>(action: &str) -> impl FnOnce(E) -> Stop {
    move |error| Stop::cannot_grade(format!("cannot {action}: {error}"))
}
