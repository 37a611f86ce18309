//! What the app asks of the world outside its window.

use super::Cue;
use crate::game::{Event, Game};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// For stdout.
    Line(String),
    /// For stderr. It may hold a file's name, unescaped.
    Warning(String),
    Sound(Cue),
}

pub(super) fn moves_line(moves: u32) -> Output {
    Output::Line(format!("Moves: {moves}"))
}

pub(super) fn in_moves(moves: u32) -> String {
    format!("{moves} {}", if moves == 1 { "move" } else { "moves" })
}

/// The lines and sounds for one tick's events.
pub(super) fn announce(events: &[Event], game: &Game, out: &mut Vec<Output>) {
    for &event in events {
        out.extend(match event {
            Event::Moved { moves } => Some(moves_line(moves)),
            Event::Won => Some(Output::Line(format!(
                "You win in {}!",
                in_moves(game.moves())
            ))),
            Event::Caught => Some(Output::Line(format!(
                "You lose: caught after {}. U undoes, R restarts.",
                in_moves(game.moves())
            ))),
            _ => None,
        });
        out.extend(Cue::of(event).map(Output::Sound));
    }
}
