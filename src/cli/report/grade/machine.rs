//! The formats that programs read.

use std::{borrow::Cow, collections::BTreeMap};

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus};
use serde::Serialize;

use super::words::Graded;
use crate::{
    cli::{
        report::{
            json::json_line,
            junit::{document, failure},
            lines::annotation,
        },
        terminal::printable,
    },
    grade::{Report, Stop},
};

#[derive(Serialize)]
struct ReportJson<'a> {
    program: Cow<'a, str>,
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    faults: Vec<FaultJson<'a>>,
    notes: &'a [String],
    not_judged: &'a [String],
    habits: BTreeMap<&'static str, &'a str>,
    runs: usize,
}

#[derive(Serialize)]
struct FaultJson<'a> {
    code: &'static str,
    case: &'static str,
    title: &'a str,
    expected: &'a str,
    happened: &'a str,
    also: &'a [&'static str],
    map: Option<&'a str>,
    command: String,
    then: Option<&'a str>,
}

pub(super) fn json(program: Graded, result: &Result<Report, Stop>) -> String {
    let nothing = Report::default();
    let (verdict, report) = match result {
        Ok(report) if report.faults.is_empty() => ("pass", report),
        Ok(report) => ("fail", report),
        Err(_) => ("not-graded", &nothing),
    };
    let mut faults = Vec::new();
    for fault in &report.faults {
        faults.push(FaultJson {
            code: fault.code,
            case: fault.case,
            title: &fault.title,
            expected: &fault.expected,
            happened: &fault.happened,
            also: &fault.also,
            map: fault.launch.text(),
            command: program.command(fault),
            then: fault.then.as_deref(),
        });
    }
    let mut habits = BTreeMap::new();
    for habit in &report.habits {
        habits.insert(habit.name, habit.value.as_str());
    }
    json_line(&ReportJson {
        program: program.named.to_string_lossy(),
        verdict,
        reason: result.as_ref().err().map(Stop::to_string),
        faults,
        notes: &report.notes,
        not_judged: &report.not_judged,
        habits,
        runs: report.runs,
    })
}

/// A failed case for each fault, a skipped one for each point not judged, and one for the rest.
pub(super) fn junit(program: Graded, result: &Result<Report, Stop>) -> String {
    let mut cases = Vec::new();
    match result {
        Ok(report) => {
            for fault in &report.faults {
                let happened = printable(&fault.happened);
                let details = program.description(fault);
                let status = failure(NonSuccessKind::Failure, fault.code, &happened, &details);
                cases.push(TestCase::new(&fault.title, status));
            }
            for point in &report.not_judged {
                cases.push(TestCase::new(printable(point), TestCaseStatus::skipped()));
            }
            let mut rest = TestCase::new("all other cases", TestCaseStatus::success());
            if !report.notes.is_empty() {
                let notes: Vec<String> = report.notes.iter().map(printable).collect();
                rest.set_system_out(notes.join("\n"));
            }
            cases.push(rest);
        }
        Err(reason) => {
            let reason = printable(reason);
            let status = failure(NonSuccessKind::Error, "not-graded", &reason, &reason);
            cases.push(TestCase::new("can be graded", status));
        }
    }
    document("grade", &program.name(), cases)
}

pub(super) fn github(program: Graded, result: &Result<Report, Stop>) -> String {
    let report = match result {
        Ok(report) => report,
        Err(reason) => return annotation("error", &[("title", "not-graded")], &printable(reason)),
    };
    let mut text = String::new();
    for fault in &report.faults {
        let details = program.description(fault);
        let message = format!("{} {}\n{details}", program.name(), fault.title);
        text += &annotation("error", &[("title", fault.code)], message.trim_end());
    }
    for point in &report.not_judged {
        text += &annotation("warning", &[("title", "not judged")], &printable(point));
    }
    for note in &report.notes {
        text += &annotation("notice", &[("title", "note")], &printable(note));
    }
    text
}
