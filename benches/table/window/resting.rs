//! What a window costs while little or nothing moves in it.

use std::{thread::sleep, time::Duration};

use super::rig::{FULL_HD, P_KEY, ROUNDS, Rig, SMALL_WINDOW, cpu_row, medians};
use crate::{
    common::Dice,
    measure::{Target, Value::Megabytes, row},
};

/// The time in which the game finds par, and the first screen fades in.
const SETTLING: Duration = Duration::from_millis(300);
/// A game that has been still for this long sleeps as deeply as it ever will.
const FALLING_ASLEEP: Duration = Duration::from_millis(2200);
/// These rounds are slow, as each figure waits for the game to fall asleep.
const RESTING_ROUNDS: usize = 3;

const IDLE: Target = Target::Ratio(0.04);
const ASLEEP: Target = Target::Ratio(0.01);

pub fn playing(dice: &mut Dice) {
    let rig = Rig::new(FULL_HD);
    rig.write_runway("small.ber", 20, 11, dice);
    let [plain, idle, walking, memory] = medians(ROUNDS, || {
        let plain = rig.cpu(&rig.plain(SMALL_WINDOW).0);
        let (game, _) = rig.game("small.ber");
        sleep(SETTLING);
        let idle = rig.cpu(&game);
        [plain, idle, rig.cpu_of_walk(&game), game.megabytes("VmHWM")]
    });
    cpu_row("idle", idle, plain, IDLE);
    cpu_row("walking", walking, plain, Target::Ratio(0.08));
    let most = Target::AtMost(Megabytes(16.0));
    row("Memory, 20×11", Megabytes(memory), None, None, most);
}

/// It takes a window manager to minimise a window.
pub fn resting(dice: &mut Dice) {
    let rig = Rig::new(FULL_HD).with_manager();
    rig.write_runway("small.ber", 20, 11, dice);
    let cpu_after = |args: &str, act: &dyn Fn(u32)| {
        let (game, _) = rig.game(args);
        act(rig.display.game_window());
        sleep(FALLING_ASLEEP);
        rig.cpu(&game)
    };
    let minimise = |window| {
        _ = rig
            .display
            .tool(&format!("xdotool windowminimize {window}"))
    };
    let [plain, paused, minimised, menu, editor] = medians(RESTING_ROUNDS, || {
        let plain = rig.cpu(&rig.plain(SMALL_WINDOW).0);
        [
            plain,
            cpu_after("small.ber", &|_| rig.display.tap(&[P_KEY])),
            cpu_after("small.ber", &minimise),
            cpu_after("play", &|_| {}),
            cpu_after("edit small.ber", &|_| {}),
        ]
    });
    cpu_row("paused", paused, plain, ASLEEP);
    cpu_row("minimised", minimised, plain, ASLEEP);
    cpu_row("idle in the menu", menu, plain, IDLE);
    cpu_row("idle in the editor", editor, plain, IDLE);
}
