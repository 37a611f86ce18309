//! The words for a fault that all the formats share.

use std::{iter, path::Path};

use crate::{
    cli::terminal::{count, printable},
    grade::{Launch, ProgramFault, Report, command},
};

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

    pub fn command(self, fault: &ProgramFault) -> String {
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
    pub fn details(self, fault: &ProgramFault) -> Vec<(&'static str, String)> {
        let mut details = vec![
            ("expected", printable(&fault.expected)),
            ("happened", printable(&fault.happened)),
        ];
        if fault.launch.name == Launch::PLAIN_NAME {
            details.extend(labelled("map", marked_rows(fault)));
        } else {
            details.push((
                "file",
                format!("{}, with a good map in it", fault.launch.name),
            ));
        }
        details.extend(labelled(
            "also",
            fault.also.iter().map(|what| what.to_string()).collect(),
        ));
        details.push(("run", self.command(fault)));
        details.extend(fault.then.clone().map(|then| ("then", then)));
        details
    }

    /// The details as plain lines.
    pub fn description(self, fault: &ProgramFault) -> String {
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

/// The rows of a fault's map, with an arrow at the one that is wrong.
fn marked_rows(fault: &ProgramFault) -> Vec<String> {
    let text = fault.launch.text().unwrap_or_default();
    let width = text.lines().map(str::len).max().unwrap_or(0);
    let mut rows = Vec::new();
    for (line, row) in (1..).zip(text.lines()) {
        rows.push(match fault.place {
            Some(place) if place.line == line && row.is_empty() => {
                format!("{row:width$}  <- blank")
            }
            Some(place) if place.line == line => {
                format!("{row:width$}  <- column {}", place.column)
            }
            _ => row.into(),
        });
    }
    rows
}

fn labelled(
    label: &'static str,
    lines: Vec<String>,
) -> impl Iterator<Item = (&'static str, String)> {
    iter::once(label).chain(iter::repeat("")).zip(lines)
}
