//! A huge map, on which every frame of a walk changes the whole window.

use std::{
    thread::sleep,
    time::{Duration, Instant},
};

use so_long::draw::{Rect, Size};

use super::rig::{FULL_HD, RIGHT_KEY, ROUNDS, Rig, TAB_KEY, cpu_row, medians, wait_for_solver};
use crate::{
    common::Dice,
    display::{Process, eventually},
    measure::{
        Target,
        Value::{Count, Seconds},
        row, seconds,
    },
};

const ULTRA_HD: Size = Size::new(3840, 2160);
/// The largest window that the game opens on a full HD screen.
const LARGE_WINDOW: Size = Size::new(1872, 1000);
/// A line of floor and pillars, which differs in each frame of a walk.
const WATCHED_LINE: Rect = Rect::new(100, 300, 600, 1);
const F11_KEY: u8 = 95;
const COUNTING: Duration = Duration::from_secs(3);
const TICKS_TO_A_MOVE: f64 = 16.0;
const TIMED_MOVES: usize = 30;

const EVERY_FRAME: Target = Target::AtLeast(Count(59.5));

pub fn in_a_window(dice: &mut Dice) {
    let rig = Rig::new(FULL_HD);
    rig.write_runway("huge.ber", 4000, 4000, dice);
    let [plain, first, scrolling, whole, memory] = medians(ROUNDS, || {
        let plain = rig.cpu(&rig.plain(LARGE_WINDOW).0);
        let (game, first) = rig.game("huge.ber");
        wait_for_solver(&game);
        let scrolling = rig.cpu_of_walk(&game);
        rig.display.tap(&[TAB_KEY]);
        let whole = rig.cpu_of_walk(&game);
        [plain, first, scrolling, whole, game.megabytes("VmHWM")]
    });
    let job = "First frame, 4000×4000";
    row(job, Seconds(first), None, Some(memory), Target::None);
    let job = "scrolling 4000×4000 at 1872×1000";
    cpu_row(job, scrolling, plain, Target::Ratio(0.33));
    let job = "walking in its whole-map view";
    cpu_row(job, whole, plain, Target::Ratio(0.08));

    let (game, _) = rig.game("huge.ber");
    rig.display.press(RIGHT_KEY);
    let job = "Frames a second on screen, scrolling 4000×4000";
    row(job, Count(frame_rate(&rig, &game)), None, None, EVERY_FRAME);

    rig.display.tap(&[TAB_KEY]);
    game.lines_so_far();
    game.line();
    let time = seconds(|| {
        for _ in 0..TIMED_MOVES {
            game.line();
        }
    });
    let rate = Count(TIMED_MOVES as f64 * TICKS_TO_A_MOVE / time);
    let job = "Ticks a second, in its whole-map view";
    row(job, rate, None, None, Target::AtLeast(Count(59.94)));
}

pub fn in_full_screen(dice: &mut Dice) {
    let rig = Rig::new(ULTRA_HD);
    rig.write_runway("huge.ber", 4000, 4000, dice);
    let plain = rig.cpu(&rig.plain(ULTRA_HD).0);
    let (game, _) = rig.game("huge.ber");
    rig.display.tap(&[F11_KEY]);
    let corner = Rect::new(0, 0, 1, 1);
    eventually("full screen", || (rig.pixels(corner) != [0]).then_some(()));
    wait_for_solver(&game);
    let job = "scrolling in full screen at 3840×2160";
    cpu_row(job, rig.cpu_of_walk(&game), plain, Target::None);

    rig.display.press(RIGHT_KEY);
    let [rate] = medians(3, || [frame_rate(&rig, &game)]);
    let memory = Some(game.megabytes("VmHWM"));
    let job = "  its frames a second on screen";
    row(job, Count(rate), None, memory, EVERY_FRAME);
}

/// How often the picture on the X server changes, in a game in which the player is walking.
fn frame_rate(rig: &Rig, game: &Process) -> f64 {
    game.lines_so_far();
    game.line();
    let begun = Instant::now();
    let mut changes = Vec::new();
    let mut last = rig.pixels(WATCHED_LINE);
    while begun.elapsed() < COUNTING {
        sleep(Duration::from_millis(2));
        let now = rig.pixels(WATCHED_LINE);
        if now != last {
            changes.push(begun.elapsed());
        }
        last = now;
    }
    let span = changes[changes.len() - 1] - changes[0];
    (changes.len() - 1) as f64 / span.as_secs_f64()
}
