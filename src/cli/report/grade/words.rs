//! The words for a fault that all the formats share.

use std::path::Path;

use crate::{
    cli::terminal::{count, printable},
    grade::{Fault, Report, command},
};

/// A fault lists no more than this many other cases that show it.
const MOST_LISTED: usize = 5;

#[derive(Clone, Copy)]
pub(super) struct Phrasing<'a> {
    pub named: &'a Path,
    pub program: &'a Path,
}

impl Phrasing<'_> {
    /// The program's name, safe to print.
    pub fn name(self) -> String {
        printable(self.named.display())
    }

    pub fn command(self, fault: &Fault) -> String {
        let folder = self.program.parent().unwrap_or(self.program).as_os_str();
        let file = self.program.file_name().unwrap_or_default();
        command(
            &fault.launch,
            folder.as_encoded_bytes(),
            file.as_encoded_bytes(),
        )
    }

    /// What there is to say of a fault, as labels and lines that are safe to print. A line with no
    /// label goes on from the one before.
    pub fn details(self, fault: &Fault) -> Vec<(&'static str, String)> {
        let mut details = vec![
            ("expected", printable(&fault.expected)),
            ("happened", printable(&fault.happened)),
        ];
        for (index, row) in fault.launch.text().unwrap_or_default().lines().enumerate() {
            details.push((if index == 0 { "map" } else { "" }, printable(row)));
        }
        if !fault.also.is_empty() {
            let mut listed = fault.also[..fault.also.len().min(MOST_LISTED)].join("; ");
            if fault.also.len() > MOST_LISTED {
                listed += &format!("; and {} more", fault.also.len() - MOST_LISTED);
            }
            details.push(("also", listed));
        }
        details.push(("run", self.command(fault)));
        details.extend(fault.then.clone().map(|then| ("then", then)));
        details
    }

    /// The details as plain lines.
    pub fn description(self, fault: &Fault) -> String {
        let mut text = String::new();
        for (label, line) in self.details(fault) {
            text += format!("{label:>8}  {line}").trim_end();
            text += "\n";
        }
        text
    }

    /// The line that ends a report, after its verdict.
    pub fn totals(self, report: &Report) -> String {
        let faults = match report.faults.len() {
            0 => "no faults".into(),
            number => count(number as u64, "fault"),
        };
        let mut line = format!("{faults} in {}", count(report.runs as u64, "run"));
        if !report.not_judged.is_empty() {
            line += &format!(
                ", and {} to judge by eye",
                count(report.not_judged.len() as u64, "point")
            );
        }
        line
    }
}
