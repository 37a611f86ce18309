//! A report in a compiler's style: the rows concerned, with the places marked.

use std::collections::BTreeMap;

use super::{Finding, Verdict};
use crate::map::{Place, rows};

/// Wider rows are cropped to this many columns.
const WIDTH: u32 = 68;
const ERROR: &str = "1;31";
const MARGIN: &str = "1;34";
const BOLD: &str = "1";

pub(super) fn report(verdict: &Verdict, colour: bool) -> String {
    let paint = |style: &str, text: &str| {
        if colour {
            format!("\x1b[{style}m{text}\x1b[0m")
        } else {
            text.into()
        }
    };
    let findings = verdict.findings();
    let rows = rows_near(verdict.text, &findings);
    let gutter = rows
        .last_key_value()
        .map_or(1, |(line, _)| line.to_string().len());
    let margin = |label: &str, sign: &str| paint(MARGIN, &format!("{label:>gutter$}{sign}"));

    let mut out = String::new();
    for group in groups(&findings) {
        let Finding {
            at,
            code,
            message,
            hint,
        } = &group[0];
        out += &format!(
            "{}{}\n",
            paint(ERROR, &format!("error[{code}]")),
            paint(BOLD, &format!(": {message}"))
        );
        out += &format!(
            "{} {}{}\n",
            margin("", "-->"),
            verdict.name(),
            at.map(|at| format!(":{at}")).unwrap_or_default()
        );
        if let Some(at) = *at {
            let (skipped, marked) = (
                crop_start(at),
                group.iter().filter_map(|finding| finding.at),
            );
            let dots = if skipped > 0 { "..." } else { "" };
            out += &(margin("", " |") + "\n");
            for (line, row) in rows.range(at.line - 1..=at.line + 1) {
                out += format!(
                    "{} {dots}{}",
                    margin(&line.to_string(), " |"),
                    crop(row, skipped)
                )
                .trim_end_matches(' ');
                out += "\n";
                if *line == at.line {
                    let mut marks = String::new();
                    marked.clone().for_each(|at| {
                        marks = format!(
                            "{marks:0$}^",
                            (at.column - 1 - skipped) as usize + dots.len()
                        )
                    });
                    out += &format!("{} {}\n", margin("", " |"), paint(ERROR, &marks));
                }
            }
        }
        out.extend(
            hint.map(|hint| format!("{} {} {hint}\n", margin("", " ="), paint(BOLD, "hint:"))),
        );
        out += "\n";
    }
    out
}

/// Findings that say the same of one stretch of one row are shown together.
fn groups(mut findings: &[Finding]) -> impl Iterator<Item = &[Finding]> {
    std::iter::from_fn(move || {
        let first = findings.first()?;
        let in_view =
            |(a, b): (Place, Place)| a.line == b.line && b.column <= crop_start(a) + WIDTH;
        let joins = |other: &&Finding| {
            other.message == first.message && first.at.zip(other.at).is_some_and(in_view)
        };
        findings.split_off(..1 + findings[1..].iter().take_while(joins).count())
    })
}

/// The rows that have a finding, and those next to them, by line number.
fn rows_near<'a>(text: &'a str, findings: &[Finding]) -> BTreeMap<u32, &'a str> {
    let mut wanted: Vec<u32> = findings
        .iter()
        .filter_map(|finding| finding.at)
        .flat_map(|at| at.line.max(2) - 1..=at.line + 1)
        .collect();
    wanted.sort_unstable();
    wanted.dedup();
    let mut rows = (1..).zip(rows(text));
    wanted
        .into_iter()
        .filter_map(|wanted| rows.find(|&(line, _)| line == wanted))
        .collect()
}

/// How many columns to leave out on the left.
fn crop_start(at: Place) -> u32 {
    if at.column <= WIDTH {
        0
    } else {
        at.column - WIDTH / 2
    }
}

/// Every character takes one column, so that marks line up. The message names any that is hidden.
fn crop(row: &str, skipped: u32) -> String {
    let mut rest = row.chars().skip(skipped as usize);
    let plain = |letter: char| {
        if letter == ' ' || letter.is_ascii_graphic() {
            letter
        } else {
            '?'
        }
    };
    let shown: String = rest.by_ref().take(WIDTH as usize).map(plain).collect();
    if rest.next().is_some() {
        shown + "..."
    } else {
        shown
    }
}
