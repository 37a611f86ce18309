//! The result of grading one program, and the choice of a format for it.

use std::path::Path;

use super::{human, machine, words::Phrasing};
use crate::{
    cli::args::GradeFormat,
    grade::{Report, Stop},
};

pub(in crate::cli) struct Grading<'a> {
    /// The program as the user named it, and by its absolute path.
    pub named: &'a Path,
    pub program: &'a Path,
    pub result: &'a Result<Report, Stop>,
}

impl Grading<'_> {
    pub fn report(&self, format: GradeFormat, in_colour: bool) -> String {
        let words = Phrasing {
            named: self.named,
            program: self.program,
        };
        match (format, self.result) {
            (GradeFormat::Human, Ok(report)) => human::report(words, report, in_colour),
            // The reason is on stderr.
            (GradeFormat::Human, Err(_)) => String::new(),
            (GradeFormat::Json, result) => machine::json(words, result),
            (GradeFormat::Junit, result) => machine::junit(words, result),
            (GradeFormat::Github, result) => machine::github(words, result),
        }
    }
}
