//! The formats of `check`'s report.

mod human;
mod json;
mod junit;
mod lines;
mod reporter;
mod verdict;

pub(super) use json::json_line;
pub(super) use reporter::{FileReport, Reporter};
pub(super) use verdict::Verdict;
