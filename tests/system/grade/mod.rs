//! `so_long grade`, against the program in `student/` with one quirk planted at a time.

mod containment;
mod faults;
mod habits;
#[path = "student/quirks.rs"]
mod quirks;
mod reports;
mod setting_up;

use std::{
    fmt::Debug,
    fs,
    panic::{AssertUnwindSafe, catch_unwind},
    path::PathBuf,
    process::Command,
};

use rayon::{ThreadPoolBuilder, prelude::*};
use serde_json::Value;
use tempfile::TempDir;

use crate::common::{Ran, SO_LONG, Sandbox};
use quirks::Quirk;

const STUDENT: &str = env!("CARGO_BIN_EXE_student");
const PROGRAM: &str = "project/so_long";

/// Grading is mostly waiting, so more run at once than there are cores.
const GRADINGS_AT_ONCE: usize = 8;

/// A home that holds a copy of the program, and a folder for temporary files.
struct Student {
    home: Sandbox,
    /// The home's path has a dot in it, so `grade` would not use a folder there.
    tmp: TempDir,
}

impl Student {
    fn with(quirks: &[Quirk]) -> Self {
        let home = Sandbox::new();
        let list = serde_json::to_string(quirks).unwrap();
        home.write(&format!("project/{}", quirks::FILE_NAME), list);
        let tmp = TempDir::with_prefix_in("student-", "/tmp").unwrap();
        // If we wrote the copy, another test's fork could hold it open, and it could not be run.
        Ran::of(home.command("cp").args([STUDENT, PROGRAM])).ok();
        Self { home, tmp }
    }

    fn command(&self, flags: &str) -> Command {
        let mut command = self.home.command(SO_LONG);
        command.env("TMPDIR", self.tmp.path());
        command
            .args(["grade", PROGRAM])
            .args(flags.split_whitespace());
        command
    }

    fn grade(&self, flags: &str) -> Graded {
        let graded = Graded::by(&mut self.command(flags));
        assert_eq!(self.leftovers(), Vec::<PathBuf>::new());
        graded
    }

    /// The folder in `/proc` of each process that runs this copy of the program.
    fn processes(&self) -> Vec<PathBuf> {
        let program = self.home.path(PROGRAM).canonicalize().unwrap();
        let mut processes = entries("/proc".into());
        processes.retain(|process| {
            process
                .join("exe")
                .read_link()
                .is_ok_and(|file| file == program)
        });
        processes
    }

    /// The temporary files that are still there, and anything new beside the program.
    fn leftovers(&self) -> Vec<PathBuf> {
        let mut files = entries(self.home.path("project"));
        files.retain(|file| !file.ends_with(PROGRAM) && !file.ends_with(quirks::FILE_NAME));
        files.extend(entries(self.tmp.path().into()));
        files
    }
}

fn entries(folder: PathBuf) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    entries.flatten().map(|entry| entry.path()).collect()
}

/// A report in JSON.
struct Graded {
    status: i32,
    report: Value,
}

impl Graded {
    fn by(command: &mut Command) -> Self {
        let ran = Ran::of(command.args(["--format", "json"]));
        let report = serde_json::from_str(&ran.out)
            .unwrap_or_else(|error| panic!("{error}: {}{}", ran.out, ran.err));
        Self {
            status: ran.status,
            report,
        }
    }

    fn list(&self, name: &str) -> &[Value] {
        self.report[name].as_array().unwrap()
    }

    /// Each fault as its code and the kind of case that shows it.
    fn faults(&self) -> Vec<String> {
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let name = |fault: &Value| format!("{} {}", text(&fault["code"]), text(&fault["case"]));
        self.list("faults").iter().map(name).collect()
    }

    #[track_caller]
    fn assert_faults(&self, expected: &[&str]) {
        assert_eq!(self.faults(), expected, "{:#}", self.report);
        assert_eq!(self.status, i32::from(!expected.is_empty()));
    }

    /// A pass means little if the grader gave up on a part.
    #[track_caller]
    fn assert_full_pass(&self) {
        self.assert_faults(&[]);
        assert!(self.list("not_judged").is_empty(), "{:#}", self.report);
    }
}

/// Runs `test` on all the rows side by side, and then names every row that failed.
fn for_each<Row: Debug + Sync>(rows: &[Row], test: impl Fn(&Row) + Sync) {
    let fails = |row: &&Row| catch_unwind(AssertUnwindSafe(|| test(row))).is_err();
    let pool = ThreadPoolBuilder::new()
        .num_threads(GRADINGS_AT_ONCE)
        .build()
        .unwrap();
    let failed: Vec<&Row> =
        pool.install(|| rows.par_iter().with_max_len(1).filter(fails).collect());
    assert!(failed.is_empty(), "these failed: {failed:?}");
}
