//! Putting the files' verdicts together into one report, in the format that was asked for.

use quick_junit::TestCase;

use super::{human, json, junit, lines, verdict::Verdict};
use crate::cli::{args::ReportFormat, failure::Status, terminal::count};

/// One file's part of the report. It is made on any thread, and holds nothing of the map.
pub(in crate::cli) struct FileReport {
    pub status: Status,
    is_undecided: bool,
    is_broken_pack: bool,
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
    passed: u64,
    failed: u64,
    undecided: u64,
    broken_packs: u64,
    cases: Vec<TestCase>,
}

impl Reporter {
    pub fn new(format: ReportFormat, in_colour: bool, has_expectation: bool) -> Self {
        Self {
            format,
            in_colour,
            has_expectation,
            passed: 0,
            failed: 0,
            undecided: 0,
            broken_packs: 0,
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
            is_undecided: verdict.is_undecided(),
            is_broken_pack: verdict.is_broken_pack(),
            part,
        }
    }

    /// Counts one file, and returns what to print for it now.
    pub fn add(&mut self, report: FileReport) -> String {
        if report.is_broken_pack {
            self.broken_packs += 1;
        } else if report.status == Status::Yes {
            self.passed += 1;
        } else {
            self.failed += 1;
        }
        if report.is_undecided {
            self.undecided += 1;
        }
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
            ReportFormat::Human => self.totals(),
            ReportFormat::Junit => junit::document("check", "maps", self.cases),
            ReportFormat::Short | ReportFormat::Github | ReportFormat::Json => String::new(),
        }
    }

    /// The line that counts the maps of each kind.
    fn totals(&self) -> String {
        let Self {
            passed,
            failed,
            undecided,
            ..
        } = *self;
        let maps = count(passed + failed, "map");
        let mut line = if self.has_expectation {
            format!("Checked {maps}: {passed} as expected, {failed} not")
        } else {
            format!("Checked {maps}: {passed} valid, {failed} invalid")
        };
        if undecided > 0 {
            line += &format!(" ({undecided} undecided)");
        }
        if self.broken_packs > 0 {
            line += &format!(", and {} broken pack.toml", self.broken_packs);
        }
        line + "\n"
    }
}
