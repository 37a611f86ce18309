//! Whole processes, from start to exit.

use crate::{
    common::*,
    measure::{Target, Value::*, peak_memory, race, row},
};

/// Times `so_long ARGS` against `cat` of these files.
pub fn against_cat(home: &Sandbox, job: &str, args: &str, files: &[&str], target: Target) -> f64 {
    let ours: Vec<&str> = [SO_LONG].into_iter().chain(args.split(' ')).collect();
    let ([time, cat], memory) = (
        race(home, [&ours, &[&["/bin/cat"], files].concat()]),
        peak_memory(home, &ours),
    );
    row(
        job,
        Seconds(time),
        Some(("cat", Seconds(cat))),
        Some(memory),
        target,
    );
    memory
}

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

pub fn maps(dice: &mut Dice) {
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

pub fn tools(dice: &mut Dice) {
    let (home, seed) = (Sandbox::new(), dice.below(1000));
    for (size, style, target) in [
        ("31x17", "maze", Target::None),
        ("1000x1000", "maze", Target::AtMost(Seconds(0.2))),
        ("1000x1000", "caves", Target::AtMost(Seconds(0.2))),
        ("3163x3163", "caves", Target::None),
    ] {
        let args = format!("generate --size {size} --style {style} --seed {seed} --patrollers 2");
        against_cat(
            home.write("made", home.run(&args).ok()),
            &format!("generate {size} {style}"),
            &args,
            &["made"],
            target,
        );
    }
    for size in ["20x11", "64x35"] {
        home.write(
            "a.ber",
            home.run(&format!("generate --size {size} --seed {seed}"))
                .ok(),
        )
        .run("solve a.ber -o a.replay")
        .ok();
        let moves = home
            .run("verify a.ber a.replay")
            .ok()
            .split([':', ','])
            .nth(1)
            .unwrap()
            .to_owned();
        against_cat(
            &home,
            &format!("verify {size},{moves}"),
            "verify a.ber a.replay",
            &["a.ber", "a.replay"],
            Target::None,
        );
        against_cat(
            &home,
            &format!("render {size} PNG"),
            "render a.ber -o a.png",
            &["a.png"],
            Target::None,
        );
        let args = "render a.ber --replay a.replay --cell 32 -o a.gif";
        against_cat(
            &home,
            &format!("render {size} GIF at 32 px,{moves}"),
            args,
            &["a.gif"],
            Target::None,
        );
    }
    against_cat(
        &home,
        "verify 10 million ticks",
        "verify a.ber --keys 10000000.",
        &["a.ber"],
        Target::AtMost(Seconds(1.0)),
    );
    against_cat(
        &home,
        "verify --trace, a million ticks",
        "verify a.ber --keys 1000000. --trace",
        &["a.ber"],
        Target::None,
    );
    against_cat(&home, "man", "man", &["a.ber"], Target::None);
    against_cat(
        &home,
        "completions",
        "completions bash",
        &["a.ber"],
        Target::None,
    );
}
