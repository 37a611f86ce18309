//! Judging maps: the bare `so_long MAP.ber`, and `check`.

use super::against_cat;
use crate::{
    common::*,
    measure::{Target, Value::*, row},
};

/// Puts the player at the top left, and walls off a coin at the bottom right.
fn walled_off(text: String) -> Vec<u8> {
    let (stride, mut cells) = (
        text.find('\n').unwrap() + 1,
        text.replace(['P', 'E'], "0").into_bytes(),
    );
    let coin = cells.len() - stride - 3;
    (cells[coin], cells[coin - 1], cells[coin - stride]) = (b'C', b'1', b'1');
    (cells[stride + 1], cells[2 * stride + 1], cells[stride + 2]) = (b'E', b'0', b'0');
    for row in 1..4 {
        cells[row * stride + 2..][..3].fill(b'0');
    }
    cells[2 * stride + 2] = b'P';
    cells
}

pub fn run(dice: &mut Dice) {
    let home = Sandbox::new();
    let maze = |side: usize, seed| {
        home.run(&format!("generate --size {side}x{side} --seed {seed}"))
            .ok()
    };
    let winding = |along: usize, across: usize| {
        across.is_multiple_of(2) && along != if across.is_multiple_of(4) { 1 } else { 3998 }
    };
    let refuse = |name: &str, text: String, most| {
        home.write("a.ber", walled_off(text))
            .run("a.ber")
            .fails_with("cannot reach this coin");
        against_cat(&home, &format!("Refuse {name}"), "a.ber", &["a.ber"], most)
    };
    refuse(
        "17×8",
        scatter(17, 8, "C", dice, |_, _, _| false),
        Target::Ratio(2.0),
    );
    refuse(
        "300×300",
        scatter(300, 300, "C", dice, |_, _, _| false),
        Target::Ratio(2.0),
    );
    refuse(
        "1265×1265, a maze",
        maze(1265, dice.below(1000)),
        Target::None,
    );
    let peaks = [
        refuse(
            "4000×4000, open",
            scatter(4000, 4000, "C", dice, |_, _, _| false),
            Target::Ratio(8.0),
        ),
        refuse(
            "4000×4000, corridors across",
            scatter(4000, 4000, "", dice, |x, y, _| winding(x, y)),
            Target::Ratio(8.0),
        ),
        refuse(
            "4000×4000, corridors down",
            scatter(4000, 4000, "", dice, |x, y, _| winding(y, x)),
            Target::Ratio(25.0),
        ),
        refuse(
            "4000×4000, a maze",
            maze(4000, dice.below(1000)),
            Target::Ratio(25.0),
        ),
        refuse(
            "4000×4000, rubble",
            scatter(4000, 4000, "", dice, |x, y, dice| {
                x + y > 60 && dice.below(100) < 33
            }),
            Target::Ratio(25.0),
        ),
        refuse(
            "4000×4000, all coins",
            scatter(4000, 4000, "", dice, |_, _, _| false).replace('0', "C"),
            Target::Ratio(25.0),
        ),
    ];
    let peak = peaks.into_iter().fold(0.0, f64::max);
    row(
        "Most memory at 4000×4000",
        Megabytes(peak),
        Some(("file", Megabytes(16.004))),
        None,
        Target::Ratio(3.0),
    );

    for (name, bytes) in [
        (
            "random bytes",
            (0..64 << 20).map(|_| dice.below(256) as u8).collect(),
        ),
        ("one-cell rows", b"P\n".repeat(32 << 20)),
    ] {
        against_cat(
            home.write("a.ber", bytes),
            &format!("check 64 MiB of {name}"),
            "check a.ber",
            &["a.ber"],
            Target::None,
        );
    }
    for (count, target) in [(1000, Target::None), (10_000, Target::Ratio(3.0))] {
        let names: Vec<String> = (0..count)
            .map(|number| format!("{count}/{number}.ber"))
            .collect();
        names.iter().for_each(|name| {
            _ = home.write(
                name,
                scatter(17, 8, "PECCCC", dice, |_, _, dice| dice.below(5) == 0),
            )
        });
        let files: Vec<&str> = names.iter().map(String::as_str).collect();
        against_cat(
            &home,
            &format!("check {count} small maps"),
            &format!("check {count}"),
            &files,
            target,
        );
    }
}
