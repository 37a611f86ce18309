//! Putting the files' verdicts together into one report, in the format that was asked for.

use quick_junit::TestCase;

use super::{human, json, junit, lines, verdict::Verdict};
use crate::{
    check::Totals,
    cli::{args::ReportFormat, failure::Status},
};

/// One file's part of the report. It is made on any thread, and holds nothing of the map.
pub(in crate::cli) struct FileReport {
    pub status: Status,
    count: Totals,
    part: ReportPart,
}

enum ReportPart {
    /// Text can be printed at once.
    Text(String),
    /// JUnit's document starts with the totals, so its cases wait for the end.
    Case(Box<TestCase>),
}

pub(in crate::cli) struct Reporter {
    format: ReportFormat,
    in_colour: bool,
    has_expectation: bool,
    totals: Totals,
    cases: Vec<TestCase>,
}

impl Reporter {
    pub fn new(format: ReportFormat, in_colour: bool, has_expectation: bool) -> Self {
        Self {
            format,
            in_colour,
            has_expectation,
            totals: Totals::default(),
            cases: Vec::new(),
        }
    }

    /// Puts one file's verdict into the report's format.
    pub fn describe(&self, verdict: &Verdict) -> FileReport {
        let part = match self.format {
            ReportFormat::Human => ReportPart::Text(human::report(verdict, self.in_colour)),
            ReportFormat::Short => ReportPart::Text(lines::short(verdict)),
            ReportFormat::Github => ReportPart::Text(lines::github(verdict)),
            ReportFormat::Json => ReportPart::Text(json::report(verdict)),
            ReportFormat::Junit => ReportPart::Case(Box::new(junit::case(verdict))),
        };
        FileReport {
            status: verdict.status,
            count: Totals::of(verdict.result, verdict.status == Status::Yes),
            part,
        }
    }

    /// Counts one file, and returns what to print for it now.
    pub fn add(&mut self, report: FileReport) -> String {
        self.totals.add(report.count);
        match report.part {
            ReportPart::Text(text) => text,
            ReportPart::Case(case) => {
                self.cases.push(*case);
                String::new()
            }
        }
    }

    /// What to print after the last file.
    pub fn finish(self) -> String {
        match self.format {
            ReportFormat::Human => self.totals.line(self.has_expectation) + "\n",
            ReportFormat::Junit => junit::document("check", "maps", self.cases),
            ReportFormat::Short | ReportFormat::Github | ReportFormat::Json => String::new(),
        }
    }
}
