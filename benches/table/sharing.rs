//! The length of codes, and the time to write, read and refuse them.

use std::hint::black_box;

use so_long::{draw::Theme, map::RuleOptions, share::Shared, store::Shelf};

use crate::{
    common::{Dice, known_levels, seal::seal},
    measure::{
        Target,
        Value::{Count, Seconds},
        median, row, seconds,
    },
};

pub fn run(_: &mut Dice) {
    let shelf = Shelf::built_in(RuleOptions::default()).unwrap();
    let mut alone = Vec::new();
    let mut with_win = Vec::new();
    let mut writing = Vec::new();
    let mut reading = Vec::new();
    for known in (0..shelf.packs.len()).flat_map(|pack| known_levels(&shelf, pack)) {
        let level = Shared::new(known.map, known.name, Theme::default());
        alone.push(level.to_code().unwrap().len() as f64);
        let level = level.with_win(known.par_keys).unwrap();
        let mut code = String::new();
        writing.push(seconds(|| code = level.to_code().unwrap()));
        reading.push(seconds(|| _ = black_box(Shared::from_text(&code).unwrap())));
        with_win.push(code.len() as f64);
    }
    for (job, lengths) in [
        ("Characters in a level's code, median", alone),
        ("The same with its par route", with_win),
    ] {
        let target = Target::AtMost(Count(200.0));
        row(job, Count(median(lengths)), None, None, target);
    }
    time_row("Write a code, median", median(writing), 0.001);
    time_row(
        "Read a code and play its win, median",
        median(reading),
        0.001,
    );

    let bomb = seal(&vec![0; 8 << 20]);
    let waits = seal(b"\0\0\n9999999.\n11111\n1PCE1\n11111\n");
    for (job, code) in [
        ("Refuse a code that unpacks to 8 MiB", bomb),
        ("Refuse a win of ten million waits", waits),
    ] {
        let time = seconds(|| _ = black_box(Shared::from_text(&code).unwrap_err()));
        time_row(job, time, 0.05);
    }
}

fn time_row(job: &str, time: f64, most: f64) {
    row(
        job,
        Seconds(time),
        None,
        None,
        Target::AtMost(Seconds(most)),
    );
}
