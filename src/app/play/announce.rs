//! The lines on stdout that tell how a game goes, which graders' scripts read, and its sounds.

use crate::{
    app::{session::Session, sound::Cue, wording::in_moves},
    game::{Event, Game},
};

/// What is said on screen when the assist is switched on, or a level starts with it on.
pub const ASSIST_ON: &str = "Assist on: enemies move only when you do. {wait} waits.";

/// Prints the count of moves.
pub fn moves(count: u32, session: &mut Session) {
    session.print(format!("Moves: {count}"));
}

/// Prints and sounds a win in `moves`.
pub fn win(moves: u32, session: &mut Session) {
    session.print(format!("You win in {}!", in_moves(moves)));
    session.sound(Cue::Win);
}

/// Prints and sounds something that has just happened in `game`.
pub fn event(event: Event, game: &Game, session: &mut Session) {
    match event {
        Event::Won => return win(game.moves(), session),
        Event::Moved { moves: count } => moves(count, session),
        Event::Caught => {
            let advice = session.keymap.fill_in("{undo} undoes, {restart} restarts.");
            session.print(format!(
                "You lose: caught after {}. {advice}",
                in_moves(game.moves())
            ));
        }
        _ => {}
    }
    sound(event, session);
}

/// Sounds something that has just happened, without printing it.
pub fn sound(event: Event, session: &mut Session) {
    if let Some(cue) = Cue::of(event) {
        session.sound(cue);
    }
}
