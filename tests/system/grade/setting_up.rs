//! What stands in the way of grading is named, and nothing is left behind.

use std::{fs, path::PathBuf, process::Command};

use super::{Graded, Student, quirks::Quirk::ReadsExtensionFromFirstDot};
use crate::{
    common::Ran,
    display::{Process, eventually},
};

/// A server that never gets ready, and that only SIGKILL ends.
const STUCK_XVFB: &str = "trap '' TERM; echo $$ >\"$HOME/pid\"; exec /bin/sleep 600";

/// Writes a file that may be run. As with the program's copy, another process must write it.
fn write_executable(student: &Student, name: &str, text: &str) {
    student.home.write("source", text);
    Ran::of(student.home.command("install").args(["-D", "source", name])).ok();
}

/// The command that grades a sound program, with this shell script in the place of Xvfb.
fn with_xvfb(student: &Student, script: &str) -> Command {
    write_executable(student, "bin/Xvfb", &format!("#!/bin/sh\n{script}\n"));
    let mut command = student.command("");
    command.env("PATH", student.home.path("bin"));
    command
}

/// The link in `/proc` to the stuck server's program, once that has started.
fn stuck_server(student: &Student) -> PathBuf {
    let pid: u32 = eventually("the server to start", || {
        let text = fs::read_to_string(student.home.path("pid")).ok()?;
        text.trim().parse().ok()
    });
    format!("/proc/{pid}/exe").into()
}

fn assert_all_is_gone(student: &Student) {
    let server = stuck_server(student);
    eventually("the server to end", || server.read_link().err());
    assert_eq!(student.leftovers(), Vec::<PathBuf>::new());
}

#[test]
fn an_xvfb_that_never_gets_ready_is_given_up_on() {
    let student = Student::with(&[]);
    Ran::of(&mut with_xvfb(&student, STUCK_XVFB)).fails_with("Xvfb was not ready in 20 seconds");
    assert_all_is_gone(&student);
}

#[test]
fn ctrl_c_ends_the_wait_for_xvfb() {
    let student = Student::with(&[]);
    let mut grader = Process::start(&mut with_xvfb(&student, STUCK_XVFB));
    stuck_server(&student);
    grader.signal(libc::SIGINT);
    assert_eq!(grader.status(), Some(130));
    assert_all_is_gone(&student);
}

#[test]
fn an_xvfb_that_fails_is_quoted() {
    let student = Student::with(&[]);
    let script = "printf 'a warning\\nFatal server error:\\nno keyboard\\n' >&2";
    Ran::of(&mut with_xvfb(&student, script))
        .fails_with("Xvfb ended at once, and printed \"no keyboard\"");
}

#[test]
fn a_dot_in_tmpdir_fails_no_one() {
    let student = Student::with(&[ReadsExtensionFromFirstDot]);
    let dotted = student.home.path("my.tmp");
    fs::create_dir(&dotted).unwrap();
    Graded::by(student.command("").env("TMPDIR", dotted)).assert_full_pass();
}

#[test]
fn a_makefile_is_not_run_even_where_every_file_is_executable() {
    let student = Student::with(&[]);
    write_executable(&student, "Makefile", "clean:\n\ttouch was-run\n");
    student
        .home
        .run("grade Makefile")
        .fails_with("not a program");
    assert!(!student.home.path("was-run").exists());
}

#[test]
fn leaks_without_valgrind_are_refused() {
    let student = Student::with(&[]);
    let mut command = student.command("--leaks");
    command.env("PATH", student.home.path("no-programs"));
    Ran::of(&mut command).fails_with("valgrind, which is not installed");
}

#[test]
fn a_missing_loader_is_not_called_a_missing_program() {
    let student = Student::with(&[]);
    write_executable(&student, "foreign", "#!/no/such/loader\n");
    student
        .home
        .run("grade foreign")
        .fails_with("its loader or interpreter is missing");
}
