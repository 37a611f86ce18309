//! JUnit XML, with a test case for each file.

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::{lines, verdict::Verdict};
use crate::cli::failure::Status;

/// The test case for one file.
pub(super) fn case(verdict: &Verdict) -> TestCase {
    let mut case = TestCase::new(verdict.name(), case_status(verdict));
    case.set_classname("so_long.check");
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
    let mut status = TestCaseStatus::non_success(kind);
    status.set_type(headline.code);
    status.set_message(&headline.message);
    status.set_description(lines::short(verdict));
    status
}

/// The whole XML document, with one suite that holds `cases`.
pub(super) fn document(cases: Vec<TestCase>) -> String {
    let mut suite = TestSuite::new("maps");
    suite.add_test_cases(cases);
    let mut report = Report::new("so_long check");
    report.add_test_suite(suite);
    report.to_string().expect("writing to memory cannot fail")
}
