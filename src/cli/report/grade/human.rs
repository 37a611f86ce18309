//! The report that a grader reads out to the student beside them.

use super::words::Graded;
use crate::{
    cli::{
        report::style::{BOLD, BOLD_BLUE, BOLD_GREEN, BOLD_RED, BOLD_YELLOW, styled},
        terminal::{count, printable},
    },
    grade::Report,
};

pub(super) fn report(program: Graded, report: &Report, in_colour: bool) -> String {
    let styled = |style, text: &str| styled(in_colour, style, text);
    let mut text = String::new();
    for fault in &report.faults {
        text += &styled(BOLD_RED, &format!("fault[{}]", fault.code));
        text += &styled(BOLD, &format!(": {}", fault.title));
        text += "\n";
        for (label, line) in program.details(fault) {
            let label = styled(BOLD_BLUE, &format!("{label:>10}"));
            text += format!("{label}  {line}").trim_end();
            text += "\n";
        }
        text += "\n";
    }

    for point in &report.not_judged {
        let label = styled(BOLD_YELLOW, "not judged:");
        text += &format!("{label} {}\n", printable(point));
    }
    for note in &report.notes {
        text += &format!("{} {}\n", styled(BOLD, "note:"), printable(note));
    }
    let mut habits = Vec::new();
    for habit in &report.habits {
        habits.push(format!("{} {}", habit.name.replace('_', " "), habit.value));
    }
    text += &format!("{} {}\n\n", styled(BOLD, "habits:"), habits.join("; "));

    let verdict = if report.faults.is_empty() {
        styled(BOLD_GREEN, "passes")
    } else {
        styled(BOLD_RED, "fails")
    };
    text + &format!("{} {verdict}: {}\n", program.name(), totals(report))
}

/// What follows the verdict on the last line.
fn totals(report: &Report) -> String {
    let faults = match report.faults.len() {
        0 => "no faults".into(),
        number => count(number as u64, "fault"),
    };
    let mut line = format!("{faults} in {}", count(report.runs as u64, "run"));
    if !report.not_judged.is_empty() {
        let points = count(report.not_judged.len() as u64, "point");
        line += &format!(", and {points} to judge by eye");
    }
    line
}
