//! JUnit XML, with a test case for each file.

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::{lines, verdict::Verdict};
use crate::cli::failure::Status;

/// The test case for one file.
pub(super) fn case(verdict: &Verdict) -> TestCase {
    let mut case = TestCase::new(verdict.name(), case_status(verdict));
    if verdict.is_undecided() {
        case.set_system_out(lines::short(verdict));
    }
    case
}

fn case_status(verdict: &Verdict) -> TestCaseStatus {
    let errors = verdict.errors();
    let Some(headline) = errors.first() else {
        return TestCaseStatus::success();
    };
    let kind = match verdict.status {
        Status::Failed => NonSuccessKind::Error,
        _ => NonSuccessKind::Failure,
    };
    let details = lines::short(verdict);
    failure(kind, headline.code, &headline.message, &details)
}

pub(super) fn failure(
    kind: NonSuccessKind,
    code: &str,
    message: &str,
    details: &str,
) -> TestCaseStatus {
    let mut status = TestCaseStatus::non_success(kind);
    status.set_type(code);
    status.set_message(message);
    status.set_description(details);
    status
}

/// The whole XML document of one of our commands, with one suite that holds `cases`.
pub(super) fn document(command: &str, suite_name: &str, cases: Vec<TestCase>) -> String {
    let mut suite = TestSuite::new(suite_name);
    for mut case in cases {
        case.set_classname(format!("so_long.{command}"));
        suite.add_test_case(case);
    }
    let mut report = Report::new(format!("so_long {command}"));
    report.add_test_suite(suite);
    report.to_string().expect("writing to memory cannot fail")
}
