//! The real window under Xvfb, against the plainest minifb loop.
//!
//! Further arguments pick parts by name: `cargo bench --bench table -- window scrolling keys`.

mod keys;
mod resting;
mod rig;
mod scrolling;
mod starting;

pub use rig::{PLAIN_LOOP, plain_loop};

use crate::common::Dice;

pub fn run(dice: &mut Dice) {
    let parts = [
        ("starting", starting::run as fn(&mut Dice)),
        ("playing", resting::playing),
        ("resting", resting::resting),
        ("scrolling", scrolling::in_a_window),
        ("full-screen", scrolling::in_full_screen),
        ("keys", keys::run),
    ];
    let is_named = |name: &str| std::env::args().any(|arg| arg == name);
    let runs_all = !parts.iter().any(|(name, _)| is_named(name));
    for (name, part) in parts {
        if runs_all || is_named(name) {
            part(dice);
        }
    }
}
