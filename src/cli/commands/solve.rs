//! `so_long solve`: finds the shortest win.

use std::{
    sync::{
        Arc,
        atomic::AtomicBool,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use serde::Serialize;

use crate::{
    cli::{
        args::{AnswerFormat, SolveArgs},
        failure::{Failure, Status},
        load,
        progress_bar::ProgressBar,
        report::json_line,
        terminal::{count, warn},
    },
    map::{Map, Rules},
    platform::process::print,
    solve::{Budget, NoSolution, Solution, solve},
    store::{Recorder, StoreError},
};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Serialize)]
struct SolutionJson {
    moves: u32,
    bound: u32,
    optimal: bool,
    /// One letter for each move.
    route: String,
    /// The route with its waits and jumps.
    keys: String,
}

/// Solves the map, and prints the win. `base` applies where no flag says otherwise.
pub fn run(args: &SolveArgs, base: Rules) -> Result<Status, Failure> {
    let start = Instant::now();
    let map = load::map(&args.map, args.rules.over(base))?;
    let mut recorder = None;
    if let Some(path) = &args.output {
        let protection = load::protection(vec![args.map.clone()], args.force);
        recorder = Some(Recorder::new(path, &protection)?);
    }
    let time_left = args.time.saturating_sub(start.elapsed());
    let solution = match solve_with_progress(&map, time_left) {
        Ok(solution) => solution,
        Err(NoSolution::Impossible) => {
            warn(StoreError::new(&args.map, NoSolution::Impossible));
            return Ok(Status::No);
        }
        Err(why) => return Err(StoreError::new(&args.map, why).into()),
    };
    if let Some(recorder) = &mut recorder
        && let Some(kept_aside) = recorder.save(&map, solution.keys.clone())?
    {
        warn(kept_aside);
    }
    print(describe(&solution, args.format))?;
    Ok(Status::Yes)
}

fn describe(solution: &Solution, format: AnswerFormat) -> String {
    let Solution {
        bound, keys, steps, ..
    } = solution;
    let moves = count(solution.moves().into(), "move");
    match format {
        AnswerFormat::Human if solution.is_optimal() => format!("{moves}, optimal\n{keys}\n"),
        AnswerFormat::Human => format!("{moves}; no win has fewer than {bound}\n{keys}\n"),
        AnswerFormat::Json => json_line(&SolutionJson {
            moves: solution.moves(),
            bound: *bound,
            optimal: solution.is_optimal(),
            route: steps.iter().map(|step| step.letter()).collect(),
            keys: keys.to_string(),
        }),
    }
}

fn solve_with_progress(map: &Arc<Map>, time: Duration) -> Result<Solution, NoSolution> {
    // Nothing is ever sent. The bar follows the clock until the search hangs up.
    let (searching, hang_up) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let progress = ProgressBar::new("Solving", time.as_millis() as u64);
            while hang_up.recv_timeout(PROGRESS_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                progress.advance(PROGRESS_INTERVAL.as_millis() as u64);
            }
        });
        let result = solve(map, &mut Budget::time(time, &AtomicBool::new(false)));
        drop(searching);
        result
    })
}
