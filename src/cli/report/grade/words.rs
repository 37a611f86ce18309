//! The words for a fault that all the formats share.

use std::{iter, path::Path};

use crate::{
    cli::terminal::printable,
    grade::{Launch, ProgramFault, command},
};

/// The program that was graded.
#[derive(Clone, Copy)]
pub(in crate::cli) struct Graded<'a> {
    /// Its path as the user gave it.
    pub named: &'a Path,
    /// Its absolute path.
    pub path: &'a Path,
}

impl Graded<'_> {
    /// The program's name, safe to print.
    pub(super) fn name(self) -> String {
        printable(self.named.display())
    }

    pub(super) fn command(self, fault: &ProgramFault) -> String {
        let folder = self.path.parent().unwrap_or(self.path).as_os_str();
        let file = self.path.file_name().unwrap_or_default();
        command(
            &fault.launch,
            folder.as_encoded_bytes(),
            file.as_encoded_bytes(),
        )
    }

    /// What there is to say of a fault, as labels and lines that are safe to print. A line with no
    /// label goes on from the one before.
    pub(super) fn details(self, fault: &ProgramFault) -> Vec<(&'static str, String)> {
        let mut details = vec![
            ("expected", printable(&fault.expected)),
            ("happened", printable(&fault.happened)),
        ];
        if fault.launch.name == Launch::PLAIN_NAME {
            details.extend(labelled("map", marked_rows(fault)));
        } else {
            let file = format!("{}, with a good map in it", fault.launch.name);
            details.push(("file", file));
        }
        details.extend(labelled("also", fault.also.iter().map(ToString::to_string)));
        details.push(("run", self.command(fault)));
        details.extend(fault.then.clone().map(|then| ("then", then)));
        details
    }

    /// The details as plain lines.
    pub(super) fn description(self, fault: &ProgramFault) -> String {
        let mut text = String::new();
        for (label, line) in self.details(fault) {
            text += format!("{label:>8}  {line}").trim_end();
            text += "\n";
        }
        text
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

/// The lines, of which only the first has the label.
fn labelled(
    label: &'static str,
    lines: impl IntoIterator<Item = String>,
) -> impl Iterator<Item = (&'static str, String)> {
    iter::once(label).chain(iter::repeat("")).zip(lines)
}
