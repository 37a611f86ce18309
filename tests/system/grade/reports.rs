//! What a report holds, in each format.

use super::{Student, for_each, quirks::Quirk::*};
use crate::common::Ran;

#[test]
fn a_fault_comes_with_a_command_that_shows_it_on_every_run() {
    let student = Student::with(&[CrashesAfterErrorForNoCoin]);
    let graded = student.grade("");
    assert_eq!(graded.list("faults"), student.grade("").list("faults"));

    let fault = &graded.list("faults")[0];
    let command = fault["command"].as_str().unwrap();
    let mut shell = student.home.command("sh");
    let ran = Ran::of(shell.args(["-c", &format!("{command}; exit $?")]));
    assert_eq!(ran.status, 128 + libc::SIGSEGV, "{command}: {}", ran.err);
    assert!(ran.err.contains("There is no coin"), "{}", ran.err);
}

#[test]
fn a_fault_is_shown_on_the_smallest_map() {
    let graded = Student::with(&[CrashesAfterErrorForNoCoin]).grade("");
    let map = graded.list("faults")[0]["map"].as_str().unwrap();
    assert!(
        !map.contains('C') && map.len() <= "11111\n1P0E1\n11111\n".len(),
        "{map}"
    );
}

#[test]
fn what_the_program_prints_stays_text() {
    for_each(&["human", "json", "junit", "github"], |&format| {
        let student = Student::with(&[PrintsMarkup, NoErrorForName]);
        let ran = Ran::of(&mut student.command(&format!("--format {format}")));
        let (report, all) = (&ran.out, ran.out.clone() + &ran.err);
        assert_eq!(ran.status, 1, "{all}");
        assert!(
            report.contains("planted"),
            "the output is not quoted: {report}"
        );
        assert!(
            !all.contains(|letter: char| letter.is_control() && letter != '\n'),
            "{all:?}"
        );
        let is_command = |line: &str| line.trim_start().starts_with("::warning::planted");
        assert!(!all.lines().any(is_command), "{all}");
        match format {
            "json" => _ = serde_json::from_str::<serde_json::Value>(report).unwrap(),
            "junit" => {
                let xml = roxmltree::Document::parse(report).unwrap();
                let count = |name| {
                    xml.descendants()
                        .filter(|node| node.has_tag_name(name))
                        .count()
                };
                assert_eq!((count("failure"), count("planted")), (1, 0), "{report}");
            }
            "github" => assert_eq!(
                report
                    .lines()
                    .filter(|line| line.starts_with("::error"))
                    .count(),
                1
            ),
            _ => {}
        }
    });
}
