//! The line that stays across the top of a game for as long as it is true.

use super::{hints::Hints, par_search::ParSearch};
use crate::game::{History, Outcome};

const TIME_HAS_STOPPED: &str = "Time has stopped. Move, or press {wait} to let it run.";
const TIME_WAITS_FOR_HINT: &str = "Time waits for you while you follow the hint.";
const LOOKING_FOR_HINT: &str = "Looking for the next moves...";
const CANNOT_BE_WON: &str = "This map cannot be won, however it is played.";

/// The line that says that the map is hopeless, that a hint is on its way, or why enemies stand
/// still where a player might not expect it. `has_travelled` is whether undo, redo or a saved game
/// led to this tick.
pub(super) fn banner(
    history: &History,
    par_search: &ParSearch,
    hints: &Hints,
    has_travelled: bool,
) -> Option<&'static str> {
    let game = history.game();
    let has_stopped_in_play = game.ticks().0 > 0 && !history.has_assist();
    if par_search.is_hopeless() {
        Some(CANNOT_BE_WON)
    } else if hints.is_slow() {
        Some(LOOKING_FOR_HINT)
    } else if game.outcome() != Outcome::Unfinished || !game.map().has_enemies() {
        None
    } else if hints.holds_time() {
        Some(TIME_WAITS_FOR_HINT)
    } else if history.is_waiting() && (has_travelled || has_stopped_in_play) {
        Some(TIME_HAS_STOPPED)
    } else {
        None
    }
}
