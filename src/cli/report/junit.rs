//! JUnit XML, with a test case for each file.

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::{Status, Verdict, lines};

pub(super) fn case(verdict: &Verdict) -> TestCase {
    let status = verdict
        .findings()
        .first()
        .map_or_else(TestCaseStatus::success, |headline| {
            let kind = if verdict.status == Status::Failed {
                NonSuccessKind::Error
            } else {
                NonSuccessKind::Failure
            };
            let mut status = TestCaseStatus::non_success(kind);
            status
                .set_type(headline.code)
                .set_message(&headline.message)
                .set_description(lines::short(verdict));
            status
        });
    let mut case = TestCase::new(verdict.name(), status);
    case.set_classname("so_long.check");
    case
}

pub(super) fn document(cases: Vec<TestCase>) -> String {
    let (mut report, mut suite) = (Report::new("so_long check"), TestSuite::new("maps"));
    suite.add_test_cases(cases);
    report
        .add_test_suite(suite)
        .to_string()
        .expect("writing to memory cannot fail")
}
