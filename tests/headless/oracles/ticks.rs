//! A search that plays the real game with every input on every tick that reads one.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;
use so_long::game::{Game, Input, Outcome, ScriptKey};

/// The game has more states than the search was allowed to keep.
pub struct TooManyStates;

/// The fewest further moves that win, if any do. A tick costs one move or none, so a queue that
/// takes free ticks at its front stays in order of cost.
pub fn fewest_moves_by_ticks(
    start: &Game,
    most_states: usize,
) -> Result<Option<u32>, TooManyStates> {
    let mut game = start.clone();
    let period = game.patrol_period();
    let mut seen = FxHashSet::default();
    let mut queue = VecDeque::from([game.snapshot()]);
    let mut events = Vec::new();
    while let Some(snapshot) = queue.pop_front() {
        game.restore(&snapshot);
        let moves = game.moves();
        if game.outcome() == Outcome::Won {
            return Ok(Some(moves - start.moves()));
        }
        if game.outcome() == Outcome::Caught || !seen.insert(game.search_key(period)) {
            continue;
        }
        if seen.len() > most_states {
            return Err(TooManyStates);
        }
        let keys: &[ScriptKey] = if game.player().is_free() {
            &ScriptKey::ALL
        } else {
            &[ScriptKey::Wait]
        };
        for key in keys {
            game.restore(&snapshot);
            game.tick(key.input(), &mut events);
            // No input is read in the middle of a step, so there is nothing to choose there.
            while !game.player().is_free()
                && game.moves() == moves
                && game.outcome() == Outcome::Unfinished
            {
                game.tick(Input::NONE, &mut events);
            }
            events.clear();
            if game.moves() == moves {
                queue.push_front(game.snapshot());
            } else {
                queue.push_back(game.snapshot());
            }
        }
    }
    Ok(None)
}
