//! A report in a compiler's style: the rows concerned, with the places marked.
//!
//! It is laid out here rather than by `annotate-snippets`, whose output differs from the one that
//! the manual shows.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    style::{BOLD, BOLD_BLUE, BOLD_RED, BOLD_YELLOW, styled},
    verdict::Verdict,
};
use crate::{
    check::{Finding, Severity},
    map::{Place, rows},
};

/// Wider rows are cropped to this many columns.
const WIDTH: u32 = 68;
const ELLIPSIS: &str = "...";

/// The report on one file, while it is being written.
struct HumanReport<'a> {
    text: String,
    in_colour: bool,
    /// The rows of the map that are shown, by line number.
    rows: BTreeMap<u32, &'a str>,
    /// The width of the longest line number.
    margin_width: usize,
}

/// The report on one file, which is empty if there is nothing to say.
pub(super) fn report(verdict: &Verdict, in_colour: bool) -> String {
    let findings = verdict.findings();
    let rows = rows_near(verdict.text, &findings);
    let last_line = rows.keys().next_back().copied().unwrap_or(1);
    let mut report = HumanReport {
        text: String::new(),
        in_colour,
        rows,
        margin_width: last_line.to_string().len(),
    };
    let mut rest = findings.as_slice();
    while let Some(first) = rest.first() {
        let followers = rest[1..]
            .iter()
            .take_while(|other| belong_together(first, other));
        let (group, after) = rest.split_at(1 + followers.count());
        report.add_group(&verdict.name(), group);
        rest = after;
    }
    report.text
}

impl HumanReport<'_> {
    /// Writes one message, with a mark at the place of each finding in `group`.
    fn add_group(&mut self, name: &str, group: &[Finding]) {
        let Finding {
            severity,
            place,
            code,
            message,
            hint,
        } = &group[0];
        let colour = match severity {
            Severity::Error => BOLD_RED,
            Severity::Warning => BOLD_YELLOW,
        };
        self.text += &self.styled(colour, &format!("{}[{code}]", severity.name()));
        self.text += &self.styled(BOLD, &format!(": {message}"));
        self.text += "\n";
        match place {
            Some(place) => {
                self.add_line("", "-->", &format!("{name}:{place}"));
                self.add_excerpt(*place, group);
            }
            None => self.add_line("", "-->", name),
        }
        if let Some(hint) = hint {
            self.add_line("", " =", &format!("{} {hint}", self.styled(BOLD, "hint:")));
        }
        self.text += "\n";
    }

    /// Writes the row of `place` between its neighbours, and under it the marks for `group`.
    fn add_excerpt(&mut self, place: Place, group: &[Finding]) {
        let skipped = columns_skipped(place);
        let lead = if skipped > 0 { ELLIPSIS } else { "" };
        let mut marks = String::new();
        for marked in group.iter().filter_map(|finding| finding.place) {
            let indent = lead.len() + (marked.column - 1 - skipped) as usize;
            marks = format!("{marks:indent$}^");
        }

        self.add_line("", " |", "");
        for line in place.line - 1..=place.line + 1 {
            let Some(row) = self.rows.get(&line) else {
                continue;
            };
            let shown = format!("{lead}{}", crop(row, skipped));
            self.add_line(&line.to_string(), " |", shown.trim_end_matches(' '));
            if line == place.line {
                self.add_line("", " |", &self.styled(BOLD_RED, &marks));
            }
        }
    }

    /// Writes a line that starts in the margin with a line `number` and a `sign`.
    fn add_line(&mut self, number: &str, sign: &str, content: &str) {
        let width = self.margin_width;
        self.text += &self.styled(BOLD_BLUE, &format!("{number:>width$}{sign}"));
        if !content.is_empty() {
            self.text += " ";
            self.text += content;
        }
        self.text += "\n";
    }

    fn styled(&self, style: &str, text: &str) -> String {
        styled(self.in_colour, style, text)
    }
}

/// Whether `other` says the same as `first`, about the stretch of the row that `first` shows.
fn belong_together(first: &Finding, other: &Finding) -> bool {
    let (Some(shown), Some(place)) = (first.place, other.place) else {
        return false;
    };
    let is_in_view = place.line == shown.line && place.column <= columns_skipped(shown) + WIDTH;
    is_in_view && other.message == first.message
}

/// The rows that have a finding, and those next to them, by line number.
fn rows_near<'a>(text: &'a str, findings: &[Finding]) -> BTreeMap<u32, &'a str> {
    let mut wanted = BTreeSet::new();
    for place in findings.iter().filter_map(|finding| finding.place) {
        wanted.extend(place.line - 1..=place.line + 1);
    }
    let last = wanted.last().copied().unwrap_or(0);
    let numbered = (1..=last).zip(rows(text));
    numbered.filter(|(line, _)| wanted.contains(line)).collect()
}

/// How many columns to leave out on the left, so that `place` is in view.
fn columns_skipped(place: Place) -> u32 {
    if place.column <= WIDTH {
        0
    } else {
        place.column - WIDTH / 2
    }
}

/// The part of a row that is in view. Anything but plain ASCII shows as `?`, so that every
/// character takes one column and the marks line up.
fn crop(row: &str, skipped: u32) -> String {
    let mut shown = String::new();
    for (column, letter) in (0..).zip(row.chars().skip(skipped as usize)) {
        if column == WIDTH {
            return shown + ELLIPSIS;
        }
        let is_plain = letter == ' ' || letter.is_ascii_graphic();
        shown.push(if is_plain { letter } else { '?' });
    }
    shown
}
