//! `solve` as a whole process: how long it takes, and how good its route is.

use pathfinding::prelude::bfs_reach;

use crate::{
    commands::against_cat,
    common::*,
    measure::{Target, Value::*, row},
};

/// The side of the largest map that the solver takes.
const HUGE: usize = 2048;

pub fn solve(dice: &mut Dice) {
    generated(dice);
    huge(dice);
}

/// Solves `a.ber`, and gives its moves and its bound.
fn moves_and_bound(home: &Sandbox, args: &str) -> [f64; 2] {
    let answer: serde_json::Value = serde_json::from_str(&home.run(args).ok()).unwrap();
    ["moves", "bound"].map(|key| answer[key].as_f64().unwrap())
}

/// The default second on the largest maps. The optimum lies between the moves and the bound.
fn huge(dice: &mut Dice) {
    let home = Sandbox::new();
    for style in ["open", "rubble", "caves", "maze"] {
        for (coins, target) in [
            (8, Target::Ratio(1.01)),
            (20, Target::Ratio(1.01)),
            (100, Target::None),
            (2000, Target::None),
        ] {
            write_huge_map(&home, style, coins, dice);
            let [moves, bound] = moves_and_bound(&home, "solve a.ber --format json");
            row(
                &format!("Moves in 1 s, {HUGE}×{HUGE} {style}, {coins} coins"),
                Count(moves),
                Some(("bound", Count(bound))),
                None,
                target,
            );
        }
    }
}

fn write_huge_map(home: &Sandbox, style: &str, coins: usize, dice: &mut Dice) {
    let wall_percent = match style {
        "open" => 0,
        "rubble" => 25,
        _ => {
            let seed = dice.below(1000);
            let args = format!(
                "generate --size {HUGE}x{HUGE} --coins {coins} --style {style} --seed {seed}"
            );
            home.write("a.ber", home.run(&args).ok());
            return;
        }
    };
    // Rubble walls some cells in, so things go only on the largest patch of floor.
    let mut cells = scatter(HUGE, HUGE, "", dice, |_, _, dice| {
        dice.below(100) < wall_percent
    })
    .into_bytes();
    let mut floor = Vec::new();
    while floor.len() < cells.len() / 2 {
        let first = dice.below(cells.len());
        let beside = |&at: &usize| {
            let is_floor = |&next: &usize| cells[next] == b'0';
            [at - 1, at + 1, at - HUGE - 1, at + HUGE + 1]
                .into_iter()
                .filter(is_floor)
        };
        if cells[first] == b'0' {
            floor = bfs_reach(first, beside).collect();
        }
    }
    for thing in [b"PE".to_vec(), vec![b'C'; coins]].concat() {
        cells[floor.swap_remove(dice.below(floor.len()))] = thing;
    }
    home.write("a.ber", cells);
}

fn generated(dice: &mut Dice) {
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
        let [moves, bound] = moves_and_bound(&home, &args).map(Count);
        row(
            "  its moves",
            moves,
            Some(("bound", bound)),
            None,
            Target::None,
        );
    }
}
