//! `so_long solve`: finds the shortest win.

use std::{
    path::Path,
    slice,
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
        load, output,
        progress_bar::ProgressBar,
        report::json_line,
        terminal::{count, warn},
    },
    map::{Map, Rules},
    platform::process::print,
    solve::{Budget, Limit, MAX_MEMORY, MAX_TABLE_COINS, NoSolution, Solution, solve},
    store::{Recorder, StoreError},
};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Serialize)]
struct SolutionJson {
    moves: u32,
    bound: u32,
    optimal: bool,
    /// What stopped the search, if the win is not proven optimal.
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<&'static str>,
    /// One letter for each move.
    route: String,
    /// The route with its waits and jumps.
    keys: String,
}

/// It has `moves` and `optimal` too, so that a script can read those of any answer.
#[derive(Serialize)]
struct NoWinJson {
    moves: Option<u32>,
    optimal: bool,
    /// Whether it is proven that there is no win.
    impossible: bool,
    /// What stopped the search, if not.
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<&'static str>,
}

/// Solves the map, and prints the win. `base` applies where no flag or pack says otherwise.
pub fn run(args: &SolveArgs, base: Rules) -> Result<Status, Failure> {
    let start = Instant::now();
    let (map, name) = match load::shared_level(slice::from_ref(&args.map), args.rules)? {
        Some(level) => (level.map, Path::new("the shared level")),
        None => {
            let rules = load::rules(&args.map, args.rules, base)?;
            (load::map(&args.map, rules)?, args.map.as_path())
        }
    };
    let mut recorder = None;
    if let Some(path) = &args.output {
        let protection = output::protection(vec![args.map.clone()], args.force);
        recorder = Some(Recorder::new(path, &protection)?);
    }
    let time_left = args.time.saturating_sub(start.elapsed());
    let solution = match solve_with_progress(&map, time_left) {
        Ok(solution) => solution,
        Err(why) => return report_no_win(name, why, args.format),
    };
    if let Some(recorder) = &mut recorder
        && let Some(kept_aside) = recorder.save(&map, solution.keys.clone())?
    {
        warn(kept_aside);
    }
    print(describe(&solution, args.format))?;
    Ok(Status::Yes)
}

/// Says why there is no win to print: in words on stderr, and as JSON if that was asked for.
fn report_no_win(name: &Path, why: NoSolution, format: AnswerFormat) -> Result<Status, Failure> {
    let limit = match why {
        NoSolution::Impossible => None,
        NoSolution::OutOfTime => Some(limit_name(Limit::Time)),
        NoSolution::OutOfMemory => Some(limit_name(Limit::Memory)),
        NoSolution::TooLarge(_) => Some("cells"),
        NoSolution::TooLong => Some("keys"),
    };
    let impossible = why == NoSolution::Impossible;
    if matches!(format, AnswerFormat::Json) {
        print(json_line(&NoWinJson {
            moves: None,
            optimal: false,
            impossible,
            limit,
        }))?;
    }
    let error = StoreError::new(name, why);
    if !impossible {
        return Err(error.into());
    }
    warn(error);
    Ok(Status::No)
}

/// The win as a line of JSON, or as a line about its length and a line of keys.
fn describe(solution: &Solution, format: AnswerFormat) -> String {
    match format {
        AnswerFormat::Human => format!("{}\n{}\n", summary(solution), solution.keys),
        AnswerFormat::Json => json_line(&SolutionJson {
            moves: solution.moves(),
            bound: solution.bound,
            optimal: solution.is_optimal(),
            limit: solution.limit.map(limit_name),
            route: solution.steps.iter().map(|step| step.letter()).collect(),
            keys: solution.keys.to_string(),
        }),
    }
}

/// Says how long the win is, and either that it is optimal or what kept that from being proven.
fn summary(solution: &Solution) -> String {
    let moves = count(solution.moves().into(), "move");
    if solution.is_optimal() {
        return format!("{moves}, optimal");
    }
    let mut line = format!("{moves}; no win has fewer than {}", solution.bound);
    if let Some(limit) = solution.limit {
        line += &format!(" ({})", explain_limit(limit));
    }
    line
}

/// The word for a limit in JSON.
fn limit_name(limit: Limit) -> &'static str {
    match limit {
        Limit::Time => "time",
        Limit::Memory => "memory",
        Limit::Coins => "coins",
    }
}

/// Says what stopped the search, and advises more time only where that would help.
fn explain_limit(limit: Limit) -> String {
    match limit {
        Limit::Time => "the time ran out: try a longer --time".into(),
        Limit::Memory => format!(
            "the search met its limit of {} MiB of memory",
            MAX_MEMORY >> 20
        ),
        Limit::Coins => format!("the search takes at most {MAX_TABLE_COINS} coins"),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::Direction;

    #[test]
    fn each_limit_is_named_and_only_time_advises_more_time() {
        for (limit, name) in [
            (Limit::Time, "time"),
            (Limit::Memory, "memory"),
            (Limit::Coins, "coins"),
        ] {
            let solution = Solution {
                steps: vec![Direction::Right; 4],
                keys: "4R".parse().unwrap(),
                bound: 2,
                limit: Some(limit),
            };
            let human = describe(&solution, AnswerFormat::Human);
            assert!(human.starts_with("4 moves; no win has fewer than 2 ("));
            assert!(
                human.contains(name) && human.ends_with(")\n4R\n"),
                "{human}"
            );
            assert_eq!(human.contains("--time"), limit == Limit::Time);
            let json = describe(&solution, AnswerFormat::Json);
            assert!(json.contains(&format!(r#""limit":"{name}""#)), "{json}");
        }
    }
}
