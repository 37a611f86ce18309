//! The time from starting the process until its pixels are on the X server.

use super::rig::{FULL_HD, Rig, SMALL_WINDOW, medians};
use crate::{
    common::Dice,
    measure::{Target, Value::Seconds, row},
};

const STARTS: usize = 21;

pub fn run(dice: &mut Dice) {
    let rig = Rig::new(FULL_HD);
    rig.write_runway("small.ber", 20, 11, dice);
    for number in 0..1000 {
        let side = if number % 100 == 0 { 1000 } else { 20 };
        rig.write_runway(&format!("thousand/{number}.ber"), side, side, dice);
    }
    let [plain, small, menu, thousand] = medians(STARTS, || {
        let plain = rig.plain(SMALL_WINDOW).1;
        let games = ["small.ber", "play", "play thousand"].map(|args| rig.game(args).1);
        [plain, games[0], games[1], games[2]]
    });
    for (name, time, most) in [
        ("20×11", small, 1.25),
        ("the menu", menu, 1.5),
        ("the menu of 1000 maps", thousand, 1.5),
    ] {
        let job = format!("First frame, {name}");
        let baseline = Some(("plain loop", Seconds(plain)));
        row(&job, Seconds(time), baseline, None, Target::Ratio(most));
    }
}
