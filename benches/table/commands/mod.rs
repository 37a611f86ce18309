//! Whole processes, from start to exit.

pub mod codes;
pub mod maps;
pub mod packs;
pub mod pictures;
pub mod saves;
pub mod terrain;
pub mod tools;

use crate::{
    common::{SO_LONG, Sandbox},
    measure::{Target, Value::Seconds, peak_memory, race, row},
};

/// Ten times the input may take this many times as long. The rest is room for noise and caches.
const TENFOLD: Target = Target::Ratio(15.0);

fn so_long(args: &str) -> Vec<&str> {
    [SO_LONG].into_iter().chain(args.split(' ')).collect()
}

/// Times `so_long ARGS` against another command, and returns its peak memory.
fn against(
    home: &Sandbox,
    job: &str,
    args: &str,
    (name, baseline): (&str, &[&str]),
    target: Target,
) -> f64 {
    let ours = so_long(args);
    let [time, baseline] = race(home, [&ours, baseline]);
    let memory = peak_memory(home, &ours);
    let baseline = Some((name, Seconds(baseline)));
    row(job, Seconds(time), baseline, Some(memory), target);
    memory
}

/// Times `so_long ARGS` against `cat` of these files, and returns its peak memory.
pub fn against_cat(home: &Sandbox, job: &str, args: &str, files: &[&str], target: Target) -> f64 {
    let cat = [&["/bin/cat"], files].concat();
    against(home, job, args, ("cat", &cat), target)
}

/// Times a job that must succeed, and then the same on ten times the input. `args` has `SIZE`
/// where the two differ, and their inputs have the names `usual` and `tenfold` there.
fn usual_and_tenfold(home: &Sandbox, job: &str, args: &str, usual_file: &str) {
    let usual = args.replace("SIZE", "usual");
    let tenfold = args.replace("SIZE", "tenfold");
    home.run(&usual).ok();
    home.run(&tenfold).ok();
    against_cat(home, job, &usual, &[usual_file], Target::None);
    let baseline = ("the usual", &so_long(&usual)[..]);
    against(home, "  ten times as much", &tenfold, baseline, TENFOLD);
}

/// Writes `NAME.ber` with `generate FLAGS`, and a win of it as `NAME.replay`. Returns its moves.
fn generate_and_solve(home: &Sandbox, name: &str, flags: &str) -> u64 {
    let map = home.run(&format!("generate {flags}")).ok();
    home.write(&format!("{name}.ber"), map);
    let solve = format!("solve {name}.ber --bonus --time 5 --format json -o {name}.replay");
    let answer: serde_json::Value = serde_json::from_str(&home.run(&solve).ok()).unwrap();
    answer["moves"].as_u64().unwrap()
}
