//! `grade`'s report in each format.

mod grading;
mod human;
mod machine;
mod words;

pub(in crate::cli) use grading::grade_report;
pub(in crate::cli) use words::Graded;
