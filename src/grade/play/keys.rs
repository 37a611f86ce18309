//! A first guess at the keys that move the player.

use super::{
    game::{Record, TestGame},
    routes::{Controls, TOUR},
};
use crate::grade::{
    examiner::Examiner,
    lab::{Stop, TestKey},
    maps::Form,
    session::Session,
};

/// The orders in which sets of keys are tried. Q quits some programs, so ZQSD comes last, and only
/// if D and S work.
pub(super) const LETTERS_FIRST: &[Controls] = &[Controls::WASD, Controls::ARROWS, Controls::ZQSD];
const ARROWS_FIRST: &[Controls] = &[Controls::ARROWS, Controls::WASD];

/// Steps from the start of the tour. Some programs print no count for the first.
const ONE_STEP: &str = "R";
const TWO_STEPS: &str = "RD";

/// Whether the program counts its very first step with WASD, as most do. Only a yes is proof.
pub(in crate::grade) fn does_wasd_count(examiner: &Examiner, form: Form) -> Result<bool, Stop> {
    let game = TestGame::new(&TOUR, Controls::WASD, form);
    match game.open(examiner, examiner.quick)? {
        Some(mut session) => is_counted(&mut session, Controls::WASD, ONE_STEP),
        None => Ok(false),
    }
}

/// The sets of keys to try, in order. One short game finds which keys make the program count, after
/// which of the `starts` that might leave a title screen.
pub(super) fn likely_controls(
    examiner: &Examiner,
    form: Form,
    starts: &[Option<TestKey>],
) -> Result<Vec<Controls>, Stop> {
    // A program that prints no count gives no sign here, so it gets the usual keys once.
    let mut unknown = vec![Controls::WASD, Controls::ARROWS];
    unknown.retain(|controls| starts.contains(&controls.start));
    let game = TestGame::new(&TOUR, Controls::WASD, form);
    let Some(mut session) = game.open(examiner, examiner.quick)? else {
        return Ok(unknown);
    };
    for &start in starts {
        if let Some(key) = start {
            Record::of(&mut session, &[key], 0)?;
        }
        for order in [LETTERS_FIRST, ARROWS_FIRST] {
            if is_counted(&mut session, order[0], TWO_STEPS)? {
                let after_start = |&controls| Controls { start, ..controls };
                return Ok(order.iter().map(after_start).collect());
            }
        }
    }
    for controls in &mut unknown {
        controls.is_silent = true;
    }
    Ok(unknown)
}

/// Whether any of these steps makes the program count.
fn is_counted(session: &mut Session, controls: Controls, steps: &str) -> Result<bool, Stop> {
    for key in controls.keys_for(steps) {
        if Record::of(session, &[key], 0)?.counted == [true] {
            return Ok(true);
        }
    }
    Ok(false)
}
