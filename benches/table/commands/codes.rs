//! `share`, and the commands that take a code.

use super::{against_cat, generate_and_solve};
use crate::{
    common::{Dice, Sandbox},
    measure::{Target, Value::Seconds},
};

const AT_ONCE: Target = Target::AtMost(Seconds(0.05));

pub fn run(dice: &mut Dice) {
    let home = Sandbox::new();
    // These are a usual level, ten times its area, and the largest that a code holds.
    for (size, coins) in [("20x11", 4), ("64x35", 40), ("128x128", 100)] {
        let flags = format!("--size {size} --coins {coins} --seed {}", dice.below(1000));
        generate_and_solve(&home, "a", &flags);
        let time = |job: &str, args: &str| {
            let job = job.replace("SIZE", size);
            against_cat(&home, &job, args, &["a.ber"], AT_ONCE);
        };

        let share = "share a.ber a.replay";
        let code = home.run(share).ok();
        let code = code.trim();
        time("share SIZE and its win", share);

        // Without a display, this ends where the window would open.
        let play = format!("play {code}");
        home.run(&play).fails_with("display");
        time("play its code, up to the window", &play);

        let play_half = format!("play {}", &code[..code.len() / 2]);
        home.run(&play_half).fails_with("code");
        time("play half of its code: refused", &play_half);
    }
}
