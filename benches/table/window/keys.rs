//! The time from a key's press until the X server has the first pixel of the answer.

use std::{
    thread::sleep,
    time::{Duration, Instant},
};

use so_long::draw::Rect;

use super::rig::{FRAME_SECONDS, FULL_HD, RIGHT_KEY, Rig, seconds_run, wait_for_solver};
use crate::{
    common::{Dice, scatter},
    measure::{Target, Value::Seconds, median, row},
};

const PRESSES: usize = 21;
/// A step has ended after this long.
const STEP: Duration = Duration::from_millis(300);
/// A line that a step scrolls, and one that a panel covers.
const BOARD_LINE: Rect = Rect::new(100, 300, 600, 1);
const PANEL_LINE: Rect = Rect::new(660, 540, 600, 1);
/// X's codes for keys.
const F1_KEY: u8 = 67;
const CTRL_KEY: u8 = 37;
const S_KEY: u8 = 39;
const X_KEY: u8 = 53;

pub fn run(dice: &mut Dice) {
    let rig = Rig::new(FULL_HD);
    walking(&rig, dice);
    solving(&rig, dice);
    saving(&rig, dice);
}

fn walking(rig: &Rig, dice: &mut Dice) {
    rig.write_runway("wide.ber", 200, 200, dice);
    let (game, _) = rig.game("wide.ber");
    wait_for_solver(&game);
    let times = (0..PRESSES).map(|_| {
        sleep(STEP);
        answer_time(rig, RIGHT_KEY, BOARD_LINE, dice)
    });
    latency_rows("walking", times.collect());
}

/// Each press comes in a new game, whose search for par is still under way.
fn solving(rig: &Rig, dice: &mut Dice) {
    const SEARCHING: Duration = Duration::from_millis(100);
    let things = format!("PE{}", "C".repeat(3000));
    let map = scatter(200, 200, &things, dice, |_, _, _| false);
    rig.display.home.write("rich.ber", map);
    let times = (0..PRESSES).map(|_| {
        let (game, _) = rig.game("rich.ber");
        sleep(SEARCHING);
        let time = answer_time_of_panel(rig, dice);
        let before = seconds_run(&game);
        sleep(SEARCHING);
        let share = (seconds_run(&game) - before) / SEARCHING.as_secs_f64();
        assert!(share > 0.2, "the solver had finished");
        time
    });
    latency_rows("while solving", times.collect());
}

/// Each press comes right after the editor has been told to save a large map that has changed.
fn saving(rig: &Rig, dice: &mut Dice) {
    rig.write_runway("edited.ber", 1000, 1000, dice);
    let (_game, _) = rig.game("edit edited.ber");
    let home = &rig.display.home;
    let times = (0..PRESSES).map(|_| {
        let before = home.read("edited.ber");
        rig.display.tap(&[X_KEY]);
        sleep(STEP);
        rig.display.chord(&[CTRL_KEY, S_KEY]);
        let time = answer_time_of_panel(rig, dice);
        rig.display.tap(&[F1_KEY]);
        sleep(STEP);
        assert!(home.read("edited.ber") != before, "nothing was saved");
        time
    });
    latency_rows("while saving", times.collect());
}

fn answer_time_of_panel(rig: &Rig, dice: &mut Dice) -> f64 {
    answer_time(rig, F1_KEY, PANEL_LINE, dice)
}

/// Taps a key at a random moment of a frame, and returns the seconds until `line` changes.
fn answer_time(rig: &Rig, key: u8, line: Rect, dice: &mut Dice) -> f64 {
    sleep(Duration::from_secs_f64(FRAME_SECONDS) * dice.below(100) as u32 / 100);
    let before = rig.pixels(line);
    let begun = Instant::now();
    rig.display.tap(&[key]);
    while rig.pixels(line) == before {
        assert!(begun.elapsed().as_secs() < 5, "the key changed nothing");
        sleep(Duration::from_micros(200));
    }
    begun.elapsed().as_secs_f64()
}

/// The slowest has no target, as a key can wait a whole frame for the next tick before it is drawn.
fn latency_rows(name: &str, times: Vec<f64>) {
    let slowest = times.iter().copied().fold(0.0, f64::max);
    let frames = |count: f64| Target::AtMost(Seconds(count * FRAME_SECONDS));
    let job = format!("Key to pixel, {name}");
    row(&job, Seconds(median(times)), None, None, frames(1.0));
    row("  the slowest", Seconds(slowest), None, None, Target::None);
}
