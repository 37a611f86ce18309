//! `saves import` and `saves export`.

use std::fs;

use serde_json::json;
use so_long::{game::Replay, map::RuleOptions, store::Shelf};

use super::TENFOLD;
use crate::{
    common::{Dice, Sandbox, known_levels, scatter},
    measure::{Target, Value::Seconds, repeat, row, seconds},
};

/// Each save waits for the disk, so ten times this already takes seconds.
const USUAL: usize = 40;
const IMPORT: &str = "saves import saves.json";

pub fn run(dice: &mut Dice) {
    let usual = times(USUAL, dice);
    let tenfold = times(10 * USUAL, dice);
    let import = format!("saves import, {USUAL} each of four kinds");
    let jobs = [&import, "saves import of the same again", "saves export"];
    for (index, job) in jobs.into_iter().enumerate() {
        let usual = Seconds(usual[index]);
        row(job, usual, None, None, Target::None);
        let baseline = Some(("the usual", usual));
        let tenfold = Seconds(tenfold[index]);
        row("  ten times as much", tenfold, baseline, None, TENFOLD);
    }
}

/// The times of a first import, of a second, and of an export.
fn times(count: usize, dice: &mut Dice) -> [f64; 3] {
    let home = Sandbox::new();
    home.write("saves.json", exported(count, dice));
    let time = |args| seconds(|| _ = home.run(args).ok());
    let first = repeat(|| {
        // There is none before the first run.
        _ = fs::remove_dir_all(home.path(".local"));
        time(IMPORT)
    });
    let again = repeat(|| time(IMPORT));
    let export = repeat(|| time("saves export out.json"));
    [first, again, export]
}

/// A win of every built-in level, and `count` each of levels, drafts, days and endless runs.
fn exported(count: usize, dice: &mut Dice) -> String {
    let shelf = Shelf::built_in(RuleOptions::default()).unwrap();
    let mut bests = Vec::new();
    for level in (0..shelf.packs.len()).flat_map(|pack| known_levels(&shelf, pack)) {
        bests.push(Replay::new(&level.map, level.par_keys).to_string());
    }
    let mut levels = Vec::new();
    let mut drafts = Vec::new();
    let mut daily = Vec::new();
    let mut endless = Vec::new();
    let first_day = chrono::NaiveDate::from_yo_opt(2027, 1).unwrap();
    for date in first_day.iter_days().take(count) {
        levels.push(level(dice));
        drafts.push(level(dice));
        daily.push(json!({ "date": date, "moves": 40 + dice.below(20), "par": 40 }));
        endless.push(json!({ "seed": dice.below(1 << 30), "round": 1 + dice.below(20) }));
    }
    let saves = json!({
        "version": 1,
        "format": "so_long saves",
        "bests": bests,
        "unfinished": [],
        "daily": daily,
        "endless": endless,
        "levels": levels,
        "drafts": drafts,
    });
    saves.to_string()
}

fn level(dice: &mut Dice) -> serde_json::Value {
    let map = scatter(19, 9, "PECCCC", dice, |_, _, dice| dice.below(5) == 0);
    json!({
        "title": "New level",
        "theme": "garden",
        "bonus": true,
        "exit": "solid",
        "enemy_letters": "",
        "map": { "text": map },
    })
}
