//! Grading a sound program, which is our own, from start to verdict.

use crate::{
    common::{Dice, Ran, SO_LONG, Sandbox},
    measure::{Target, Value::Seconds, median, row, seconds},
};

const ROUNDS: usize = 3;

pub fn run(_: &mut Dice) {
    let home = Sandbox::new();
    let grade = || _ = Ran::of(home.command(SO_LONG).args(["grade", SO_LONG])).ok();
    let times = (0..ROUNDS).map(|_| seconds(grade)).collect();
    let target = Target::AtMost(Seconds(5.0));
    row(
        "grade our own program",
        Seconds(median(times)),
        None,
        None,
        target,
    );
}
