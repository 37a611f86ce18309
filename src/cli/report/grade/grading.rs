//! The choice of a format for the result of grading.

use super::{human, machine, words::Graded};
use crate::{
    cli::args::GradeFormat,
    grade::{Report, Stop},
};

pub(in crate::cli) fn grade_report(
    program: Graded,
    result: &Result<Report, Stop>,
    format: GradeFormat,
    in_colour: bool,
) -> String {
    match (format, result) {
        (GradeFormat::Human, Ok(report)) => human::report(program, report, in_colour),
        // The reason is on stderr.
        (GradeFormat::Human, Err(_)) => String::new(),
        (GradeFormat::Json, _) => machine::json(program, result),
        (GradeFormat::Junit, _) => machine::junit(program, result),
        (GradeFormat::Github, _) => machine::github(program, result),
    }
}
