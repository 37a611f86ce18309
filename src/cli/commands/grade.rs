//! `so_long grade`: judges someone else's so_long.

use std::{num::NonZero, path, thread};

use crate::{
    cli::{
        args::GradeArgs,
        failure::{Failure, Status},
        progress_bar::ProgressBar,
        report::Grading,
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
        Ok(report) if report.faults.is_empty() => Status::Yes,
        Ok(_) => Status::No,
        Err(Stop::Interrupted) => return Ok(Status::Interrupted),
        Err(reason) => {
            warn(format!("cannot grade {}: {reason}", args.program.display()));
            Status::Failed
        }
    };
    let grading = Grading {
        named: &args.program,
        program: &program,
        result: &result,
    };
    print_answer(grading.report(args.format, wants_colour()))?;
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
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(runs_at_once)
        .build();
    let pool = pool.map_err(|error| Stop::CannotGrade(error.to_string()))?;
    let progress = ProgressBar::new("Grading", PROGRESS_PARTS);
    pool.install(|| grade(&lab, exercise, &|parts| progress.advance(parts)))
}
