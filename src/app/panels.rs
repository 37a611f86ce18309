//! The words on each panel.

use super::output::in_moves;
use crate::{
    draw::{KeyLabel, Panel, Tone},
    game::{Game, Medal, Outcome, Par},
    map::Refusal,
};

pub(super) type KeyList = &'static [(&'static str, &'static str)];

pub(super) fn labels(keys: &[(&str, &'static str)]) -> Vec<KeyLabel> {
    keys.iter()
        .map(|&(key, job)| KeyLabel::new(key, job))
        .collect()
}

pub(super) fn help() -> Panel {
    Panel {
        title: "Take every coin, then the exit".into(),
        table: labels(&[
            ("←↑↓→", "Walk (or WASD, or ZQSD)"),
            ("Space", "Jump over enemies"),
            ("U", "Undo (or Backspace); hold to rewind"),
            ("Y", "Redo"),
            ("R", "Restart"),
            ("H", "Hint: the way to the fewest moves"),
            ("Tab", "Show the whole map"),
            ("P", "Pause"),
            ("M", "Mute"),
            ("Esc", "Leave"),
        ]),
        keys: labels(&[("F1", "back to the game")]),
        ..Panel::default()
    }
}

pub(super) fn replay_help() -> Panel {
    Panel {
        title: "Watching a replay".into(),
        table: labels(&[
            ("Space", "Pause (or P)"),
            ("→", "Step one tick; hold to go on"),
            ("↑↓", "Faster and slower (or + and -)"),
            ("R", "From the start"),
            ("Tab", "Show the whole map"),
            ("M", "Mute"),
        ]),
        keys: labels(&[("F1", "back to the replay")]),
        ..Panel::default()
    }
}

pub(super) fn paused() -> Panel {
    Panel {
        title: "Paused".into(),
        keys: labels(&[("P", "go on"), ("F1", "keys")]),
        ..Panel::default()
    }
}

pub(super) fn caught() -> Panel {
    Panel {
        tone: Tone::Bad,
        title: "Caught!".into(),
        keys: labels(&[("U", "undo; hold to rewind"), ("R", "restart")]),
        ..Panel::default()
    }
}

/// `best` is the fewest moves before this win.
pub(super) fn won(moves: u32, par: Option<Par>, best: Option<u32>, keys: KeyList) -> Panel {
    let count = in_moves(moves);
    let mut lines = vec![match par {
        None => format!("{count}."),
        Some(par) if moves > par.moves => format!("{count}, {} over par.", moves - par.moves),
        Some(par) if moves < par.moves => format!("{count}, {} under par!", par.moves - moves),
        Some(Par { proven: true, .. }) => format!("{count}: par. Nobody can do it in fewer."),
        Some(_) => format!("{count}: par."),
    }];
    lines.extend(best.map(|best| match moves < best {
        true => format!("A new best: it was {best}."),
        false => format!("Your best is {best}."),
    }));
    let medal = par.map(|par| Medal::for_win(moves, par.moves));
    let title = match medal {
        Some(Medal::Par) => "You win gold!",
        Some(Medal::NearPar) => "You win silver!",
        Some(Medal::Finished) => "You win bronze!",
        None => "You win!",
    };
    Panel {
        tone: Tone::Good,
        medal,
        title: title.into(),
        lines,
        keys: labels(keys),
        ..Panel::default()
    }
}

pub(super) fn replay_over(game: &Game) -> Panel {
    let (tone, title) = match game.outcome() {
        Outcome::Won => (Tone::Good, "Won"),
        Outcome::Caught => (Tone::Bad, "Caught"),
        Outcome::Unfinished => (Tone::Plain, "The end"),
    };
    let lines = vec![format!("After {}.", in_moves(game.moves()))];
    Panel {
        tone,
        title: title.into(),
        lines,
        keys: labels(&[("R", "watch again"), ("Esc", "leave")]),
        ..Panel::default()
    }
}

pub(super) fn faults(refusal: &Refusal) -> Panel {
    const SHOWN: usize = 4;
    let line = |fault: &crate::map::Fault| match fault.place() {
        Some(at) => format!("Line {}, column {}: {fault}", at.line, at.column),
        None => fault.to_string(),
    };
    let mut lines: Vec<String> = refusal.faults().iter().take(SHOWN).map(line).collect();
    if refusal.faults().len() > SHOWN {
        lines.push("There are more: so_long check lists them.".into());
    }
    Panel {
        tone: Tone::Bad,
        title: "The save has faults".into(),
        lines,
        keys: labels(&[("Enter", "play the last good map")]),
        ..Panel::default()
    }
}
