//! `so_long solve`

use std::{
    sync::{
        Arc,
        atomic::AtomicBool,
        mpsc::{self, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

use super::{
    Failure, Status,
    args::{Format, Solve},
    load,
    terminal::{Progress, count, warn},
};
use crate::{
    map::{Map, Rules},
    platform::process::print,
    solve::{Budget, NoSolution, Solution, solve},
    store::{Destination, StoreError},
};

pub(super) fn run(args: &Solve, base: Rules) -> Result<Status, Failure> {
    let start = Instant::now();
    let map = Arc::new(load::map(&args.map, args.rules.over(base))?);
    let output = args.output.as_deref().map(Destination::new).transpose()?;
    let solution = match solve_with_progress(&map, args.time.saturating_sub(start.elapsed())) {
        Ok(solution) => solution,
        Err(NoSolution::Impossible) => {
            warn(StoreError::at(&args.map, None, NoSolution::Impossible));
            return Ok(Status::No);
        }
        Err(why) => return Err(StoreError::at(&args.map, None, why).into()),
    };
    if let Some(output) = output {
        output.write_replay(&map, solution.keys.clone())?;
    }
    let (moves, optimal, Solution { bound, keys, steps }) =
        (solution.moves(), solution.is_optimal(), solution);
    print(match args.format {
        Format::Json => {
            let route: String = steps.iter().map(|step| step.letter()).collect();
            format!(
                "{{\"moves\":{moves},\"bound\":{bound},\"optimal\":{optimal},\"route\":\"{route}\",\"keys\":\"{keys}\"}}\n"
            )
        }
        Format::Human if optimal => format!("{}, optimal\n{keys}\n", count(moves, "move")),
        Format::Human => format!(
            "{}; no win has fewer than {bound}\n{keys}\n",
            count(moves, "move")
        ),
    })?;
    Ok(Status::Yes)
}

fn solve_with_progress(map: &Arc<Map>, time: Duration) -> Result<Solution, NoSolution> {
    let (running, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        // The bar only follows the clock, and goes as soon as the search hangs up.
        scope.spawn(move || {
            let (progress, start) = (
                Progress::new("Solving", time.as_millis() as u64),
                Instant::now(),
            );
            while finished.recv_timeout(Duration::from_millis(100))
                == Err(RecvTimeoutError::Timeout)
            {
                progress.set(start.elapsed().as_millis() as u64);
            }
        });
        let _running = running;
        solve(map, &mut Budget::time(time, &AtomicBool::new(false)))
    })
}
