//! A first guess at the keys that move the player.

use super::{
    game::{Game, Record},
    routes::{Controls, TOUR},
};
use crate::grade::{
    examiner::Examiner,
    lab::{Key, Stop},
    maps::Form,
    session::Session,
};

/// The sets of keys to try, in order. One short game finds which keys make the program count, after
/// which of the `starts` that might leave a title screen.
pub(super) fn likely_controls(
    examiner: &Examiner,
    form: Form,
    starts: &[Option<Key>],
) -> Result<Vec<Controls>, Stop> {
    // A program that prints no count gives no sign here, so it gets the usual keys once.
    let mut unknown = vec![Controls::WASD, Controls::ARROWS];
    unknown.retain(|controls| starts.contains(&controls.start));
    let game = Game::new(&TOUR, Controls::WASD, form);
    let Some(mut session) = game.open(examiner, examiner.quick)? else {
        return Ok(unknown);
    };
    for &start in starts {
        if let Some(key) = start {
            Record::of(&mut session, &[key], 0)?;
        }
        // Q quits some programs, so ZQSD comes last, and only if D and S work.
        let letters = vec![Controls::WASD, Controls::ARROWS, Controls::ZQSD];
        for mut order in [letters, vec![Controls::ARROWS, Controls::WASD]] {
            if is_counted(&mut session, order[0])? {
                for controls in &mut order {
                    controls.start = start;
                }
                return Ok(order);
            }
        }
    }
    for controls in &mut unknown {
        controls.is_silent = true;
    }
    Ok(unknown)
}

/// Whether these keys make the program count. Some print nothing for the first move.
fn is_counted(session: &mut Session, controls: Controls) -> Result<bool, Stop> {
    for key in controls.keys_for("RD") {
        if Record::of(session, &[key], 0)?.news == [true] {
            return Ok(true);
        }
    }
    Ok(false)
}
