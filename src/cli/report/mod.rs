//! The formats of `check`'s report.

mod human;
mod json;
mod junit;
mod lines;

use std::path::Path;

use quick_junit::TestCase;

use super::{
    Status,
    args::ReportFormat,
    terminal::{count, printable},
};
use crate::map::{Fault, Map, Place, Refusal};

/// All that is known about one file.
pub(super) struct Verdict<'a> {
    pub path: &'a Path,
    pub text: &'a str,
    pub result: &'a Result<Map, Refusal>,
    pub status: Status,
    /// How it differs from what `--expect` asked for.
    pub surprise: Option<String>,
}

/// One line of a report.
struct Finding {
    at: Option<Place>,
    code: &'static str,
    message: String,
    hint: Option<&'static str>,
}

impl Verdict<'_> {
    fn name(&self) -> String {
        printable(self.path.display())
    }

    /// Nothing if it passed. Otherwise any surprise, then the faults, each kind closed by a count
    /// of those left out.
    fn findings(&self) -> Vec<Finding> {
        let note = |code, message| Finding {
            at: None,
            code,
            message,
            hint: None,
        };
        let mut findings: Vec<_> = self
            .surprise
            .iter()
            .map(|surprise| note("unexpected", surprise.clone()))
            .collect();
        let Some(refusal) = self
            .result
            .as_ref()
            .err()
            .filter(|_| self.status != Status::Yes)
        else {
            return findings;
        };
        for kind in refusal.faults().chunk_by(|a, b| a.code() == b.code()) {
            let code = kind[0].code();
            let finding = |fault: &Fault| Finding {
                at: fault.place(),
                hint: Some(fault.hint()),
                ..note(code.name(), fault.to_string())
            };
            findings.extend(kind.iter().map(finding));
            let omitted = refusal.omitted(code);
            findings.extend(
                (omitted > 0)
                    .then(|| note(code.name(), format!("and {omitted} more of this kind"))),
            );
        }
        findings
    }
}

/// One file's part of the report. It is made on any thread, and holds nothing of the map.
pub(super) struct Entry {
    pub status: Status,
    text: String,
    case: Option<Box<TestCase>>,
}

pub(super) struct Reporter {
    format: ReportFormat,
    colour: bool,
    expecting: bool,
    passed: usize,
    failed: usize,
    cases: Vec<TestCase>,
}

impl Reporter {
    pub fn new(format: ReportFormat, colour: bool, expecting: bool) -> Self {
        Self {
            format,
            colour,
            expecting,
            passed: 0,
            failed: 0,
            cases: Vec::new(),
        }
    }

    pub fn entry(&self, verdict: &Verdict) -> Entry {
        let text = match self.format {
            ReportFormat::Human => human::report(verdict, self.colour),
            ReportFormat::Short => lines::short(verdict),
            ReportFormat::Github => lines::github(verdict),
            ReportFormat::Json => json::line(verdict),
            ReportFormat::Junit => String::new(),
        };
        let case = (self.format == ReportFormat::Junit).then(|| Box::new(junit::case(verdict)));
        Entry {
            status: verdict.status,
            text,
            case,
        }
    }

    /// Counts the entries, and returns what to print for them now.
    pub fn add(&mut self, entries: Vec<Entry>) -> String {
        let mut text = String::new();
        for entry in entries {
            *(if entry.status == Status::Yes {
                &mut self.passed
            } else {
                &mut self.failed
            }) += 1;
            self.cases.extend(entry.case.map(|case| *case));
            text += &entry.text;
        }
        text
    }

    pub fn finish(self) -> String {
        let (good, bad) = if self.expecting {
            ("as expected", "not")
        } else {
            ("valid", "invalid")
        };
        match self.format {
            ReportFormat::Human => {
                format!(
                    "Checked {}: {} {good}, {} {bad}\n",
                    count(self.passed + self.failed, "map"),
                    self.passed,
                    self.failed
                )
            }
            ReportFormat::Junit => junit::document(self.cases),
            _ => String::new(),
        }
    }
}
