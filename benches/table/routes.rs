//! `solve` as a whole process: how long it takes, and how good its route is.

use crate::{
    commands::against_cat,
    common::*,
    measure::{Target, Value::*, row},
};

pub fn solve(dice: &mut Dice) {
    let home = Sandbox::new();
    for (size, coins, patrollers, time, most) in [
        ("31x17", 12, 0, 1.0, 0.005),
        ("31x17", 12, 4, 1.0, 1.1),
        ("60x30", 120, 0, 1.0, 1.1),
        ("120x60", 800, 0, 1.0, 1.1),
        ("1000x1000", 2000, 0, 1.0, 1.1),
        ("1000x1000", 2000, 0, 4.5, 4.95),
    ] {
        let seed = dice.below(1000);
        home.write(
            "a.ber",
            home.run(&format!(
                "generate --size {size} --coins {coins} --patrollers {patrollers} --style caves --seed {seed}"
            ))
            .ok(),
        );
        let args = format!("solve a.ber --bonus --time {time} --format json");
        let answer: serde_json::Value = serde_json::from_str(&home.run(&args).ok()).unwrap();
        let enemies = if patrollers > 0 {
            format!(", {patrollers} patrollers")
        } else {
            String::new()
        };
        against_cat(
            &home,
            &format!("solve {size}, {coins} coins{enemies}, {time} s"),
            &args,
            &["a.ber"],
            Target::AtMost(Seconds(most)),
        );
        let [moves, bound] = ["moves", "bound"].map(|key| Count(answer[key].as_f64().unwrap()));
        row(
            "  its moves",
            moves,
            Some(("bound", bound)),
            None,
            Target::None,
        );
    }
}
