//! The formats of the reports of `check` and `grade`.

mod grade;
mod human;
mod json;
mod junit;
mod lines;
mod reporter;
mod style;
mod verdict;

pub(super) use grade::{Graded, grade_report};
pub(super) use json::json_line;
pub(super) use reporter::{FileReport, Reporter};
pub(super) use verdict::Verdict;
