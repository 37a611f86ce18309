//! `generate`, `verify` and the manual.

use super::{against_cat, generate_and_solve, usual_and_tenfold};
use crate::{
    common::{Dice, Sandbox},
    measure::{Target, Value::Seconds},
};

pub fn run(dice: &mut Dice) {
    let home = Sandbox::new();
    let seed = dice.below(1000);
    generate(&home, seed);
    verify(&home, seed);
    for args in ["man", "completions bash", "--help"] {
        home.write("printed", home.run(args).ok());
        against_cat(&home, args, args, &["printed"], Target::None);
    }
}

fn generate(home: &Sandbox, seed: usize) {
    let time = |job: &str, flags: &str, target| {
        let args = format!("generate {flags} --seed {seed}");
        home.write("made", home.run(&args).ok());
        against_cat(home, &format!("generate {job}"), &args, &["made"], target);
    };
    for (size, style, target) in [
        ("31x17", "maze", Target::None),
        ("1000x1000", "maze", Target::AtMost(Seconds(0.2))),
        ("1000x1000", "caves", Target::AtMost(Seconds(0.2))),
        ("3163x3163", "caves", Target::None),
    ] {
        let flags = format!("--size {size} --style {style} --patrollers 2");
        time(&format!("{size} {style}"), &flags, target);
    }
    for difficulty in ["gentle", "medium", "fiendish"] {
        let flags = format!("--style puzzle --difficulty {difficulty}");
        let target = Target::AtMost(Seconds(1.0));
        time(&format!("a {difficulty} puzzle"), &flags, target);
    }
}

fn verify(home: &Sandbox, seed: usize) {
    let moves = generate_and_solve(home, "usual", &format!("--size 64x35 --seed {seed}"));
    let flags = format!("--size 202x111 --coins 80 --seed {seed}");
    generate_and_solve(home, "tenfold", &flags);
    let job = format!("verify 64x35, {moves} moves");
    usual_and_tenfold(home, &job, "verify SIZE.ber SIZE.replay", "usual.replay");
    against_cat(
        home,
        "verify 10 million ticks",
        "verify usual.ber --keys 10000000.",
        &["usual.ber"],
        Target::AtMost(Seconds(1.0)),
    );
    against_cat(
        home,
        "verify --trace, a million ticks",
        "verify usual.ber --keys 1000000. --trace",
        &["usual.ber"],
        Target::None,
    );
}
