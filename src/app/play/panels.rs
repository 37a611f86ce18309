//! The words on the panels that end a game.

use crate::{
    app::{
        input::{Action, Keymap, Scope},
        wording::in_moves,
    },
    draw::{KeyLabel, Panel, Tone},
    game::{Game, Medal, Outcome, Par},
};

/// The panel for being caught. It offers the assist to a player who lacks it.
pub(super) fn caught(keymap: &Keymap, has_assist: bool) -> Panel {
    let mut offers = vec![
        (Action::Undo, "undo; hold to rewind"),
        (Action::Restart, "restart"),
        (Action::Hint, "hint"),
    ];
    if !has_assist {
        offers.push((Action::Assist, "assist"));
    }
    Panel {
        tone: Tone::Bad,
        title: "Caught!".into(),
        keys: keymap.labels(Scope::Game, &offers),
        ..Panel::default()
    }
}

/// The panel for a win in `moves`, which offers `keys`.
pub(super) fn won(
    moves: u32,
    par: Option<Par>,
    best_before: Option<u32>,
    keys: Vec<KeyLabel>,
) -> Panel {
    let medal = par.map(|par| Medal::for_win(moves, par.moves));
    let title = match medal {
        Some(Medal::Par) => "You win gold!",
        Some(Medal::NearPar) => "You win silver!",
        Some(Medal::Finished) => "You win bronze!",
        None => "You win!",
    };
    let mut lines = vec![against_par(moves, par)];
    match best_before {
        Some(best) if moves < best => lines.push(format!("A new best: it was {best}.")),
        Some(best) => lines.push(format!("Your best is {best}.")),
        None => {}
    }
    Panel {
        tone: Tone::Good,
        medal,
        title: title.into(),
        lines,
        keys,
        ..Panel::default()
    }
}

/// A sentence that compares a win with par.
fn against_par(moves: u32, par: Option<Par>) -> String {
    let count = in_moves(moves);
    match par {
        None => format!("{count}."),
        Some(par) if moves > par.moves => format!("{count}, {} over par.", moves - par.moves),
        Some(par) if moves < par.moves => format!("{count}, {} under par!", par.moves - moves),
        Some(par) if par.proven => format!("{count}: par. Nobody can do it in fewer."),
        Some(_) => format!("{count}: par."),
    }
}

/// The panel for a replay that has come to its end in `game`.
pub fn replay_over(game: &Game, keymap: &Keymap) -> Panel {
    let (tone, title) = match game.outcome() {
        Outcome::Won => (Tone::Good, "Won"),
        Outcome::Caught => (Tone::Bad, "Caught"),
        Outcome::Unfinished => (Tone::Plain, "The end"),
    };
    let offers = [(Action::Restart, "watch again"), (Action::Leave, "leave")];
    Panel {
        tone,
        title: title.into(),
        lines: vec![format!("After {}.", in_moves(game.moves()))],
        keys: keymap.labels(Scope::Replay, &offers),
        ..Panel::default()
    }
}
