//! `so_long grade`: judges someone else's so_long.

use std::{num::NonZero, path, thread};

use crate::{
    cli::{
        args::GradeArgs,
        failure::{Failure, Status},
        progress_bar::ProgressBar,
        report::{Graded, grade_report},
        terminal::{print_answer, wants_colour, warn},
    },
    grade::{Exercise, PROGRESS_PARTS, Report, Stop, grade},
    map::Rules,
    platform::ProcessLab,
};

/// Most of a run is waiting, so there are more at once than processors.
const RUNS_PER_PROCESSOR: usize = 3;
const MOST_RUNS_AT_ONCE: usize = 8;

pub fn run(args: &GradeArgs) -> Result<Status, Failure> {
    let program = path::absolute(&args.program).unwrap_or_else(|_| args.program.clone());
    let result = examine(&program, args);
    let status = match &result {
        Ok(report) => Status::of(report.faults.is_empty()),
        Err(Stop::Interrupted) => return Ok(Status::Interrupted),
        Err(reason) => {
            warn(format!("cannot grade {}: {reason}", args.program.display()));
            Status::Failed
        }
    };
    let graded = Graded {
        named: &args.program,
        path: &program,
    };
    print_answer(grade_report(graded, &result, args.format, wants_colour()))?;
    Ok(status)
}

fn examine(program: &path::Path, args: &GradeArgs) -> Result<Report, Stop> {
    let exercise = Exercise {
        rules: Rules {
            bonus: args.bonus || args.enemy_letters.is_some(),
            enemy_letters: args.enemy_letters.unwrap_or_default(),
            ..Rules::default()
        },
        is_old: args.old_exercise,
        checks_leaks: args.leaks,
    };
    let lab = ProcessLab::open(program, args.leaks)?;
    let runs_at_once = if lab.has_own_display() {
        let processors = thread::available_parallelism().map_or(1, NonZero::get);
        (RUNS_PER_PROCESSOR * processors).min(MOST_RUNS_AT_ONCE)
    } else {
        warn("Xvfb is not installed, so windows will open on your display: do not type meanwhile");
        // Each new window takes the focus, and a game that loses it may pause.
        1
    };
    let builder = rayon::ThreadPoolBuilder::new().num_threads(runs_at_once);
    let pool = builder
        .build()
        .map_err(|error| Stop::cannot_grade(format!("cannot start a thread: {error}")))?;
    let progress = ProgressBar::new("Grading", PROGRESS_PARTS);
    pool.install(|| grade(&lab, exercise, &|parts| progress.advance(parts)))
}
