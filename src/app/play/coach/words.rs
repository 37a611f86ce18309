//! What the coach says. It states as a fact only what the solver has proven.

use super::outlook::Outlook;
use crate::{
    app::{
        advice::{Goal, Prospect, Review, WayBack},
        input::{Action, Keymap, Offer, Scope},
        wording::in_moves,
    },
    draw::{Panel, Tone},
    game::{Game, Outcome},
};

pub const LOOKING_FOR_THE_MARK: &str = "Looking for the move that lost gold...";

/// A slim panel under which the game can go on.
fn slim(tone: Tone, title: &str) -> Panel {
    Panel {
        tone,
        title: title.into(),
        keeps_clear: true,
        allows_play: true,
        ..Panel::default()
    }
}

pub fn thinking() -> Panel {
    slim(Tone::Plain, "Thinking...")
}

/// All that `outlook` holds so far about `game`, with the keys that act on it.
pub fn advice(outlook: &Outlook, game: &Game, keymap: &Keymap) -> Panel {
    if outlook.is_blank() {
        return thinking();
    }
    let sentences = [about_gold(outlook), about_any_win(outlook)];
    let lines = sentences.into_iter().flatten();
    Panel {
        lines: lines.map(|line| keymap.fill_in(&line)).collect(),
        keys: keymap.labels(Scope::Game, &offers(outlook, game)),
        ..heading(outlook, game)
    }
}

/// A panel with the chief news as its title.
fn heading(outlook: &Outlook, game: &Game) -> Panel {
    use Prospect::{Lost, Open, Undecided};
    match (outlook.gold, outlook.any_win) {
        _ if game.outcome() == Outcome::Caught => slim(Tone::Bad, "Caught!"),
        (Some(Open), _) => slim(Tone::Good, "Gold is still possible."),
        (_, Some(Lost(_))) => slim(Tone::Bad, "No win is left from here."),
        (Some(Lost(_)), Some(Open)) => slim(Tone::Plain, "Gold is lost, but you can still win."),
        (Some(Lost(_)), _) => slim(Tone::Plain, "Gold is lost."),
        (_, Some(Open)) => slim(Tone::Plain, "You can still win."),
        (_, Some(Undecided(_)) | None) => slim(Tone::Plain, "Hard to say."),
    }
}

/// What there is to say about gold, besides the title.
fn about_gold(outlook: &Outlook) -> Option<String> {
    const UNDECIDED: &str = "No way to gold was found, though there may be one.";
    let Some(par) = outlook.par else {
        return Some("No par is known, so there is no gold to aim for.".into());
    };
    match outlook.gold? {
        Prospect::Open if par.proven => None,
        Prospect::Open => Some("Par is not proven, so it may even be beaten.".into()),
        // Without a win there is no gold either, whatever the search for it made out.
        prospect if outlook.is_every_win_lost() => Some(undo_for("gold", prospect.way_back()?)),
        Prospect::Lost(way_back) => Some(undo_for("gold", way_back?)),
        Prospect::Undecided(way_back) => Some(with_way_back(UNDECIDED, way_back)),
    }
}

/// What there is to say about winning at all, besides the title.
fn about_any_win(outlook: &Outlook) -> Option<String> {
    const UNDECIDED: &str = "No win was found, though there may be one.";
    if outlook.next_goal() == Some(Goal::AnyWin) {
        return Some("Looking for any win...".into());
    }
    match outlook.any_win? {
        Prospect::Open => None,
        Prospect::Lost(None) => Some("No earlier move is known to lead to a win.".into()),
        Prospect::Lost(Some(_)) => Some(undo_for("any win", nearer_win(outlook)?)),
        Prospect::Undecided(_) => Some(with_way_back(UNDECIDED, nearer_win(outlook))),
    }
}

/// The way back to any win, unless that to gold is as short.
fn nearer_win(outlook: &Outlook) -> Option<WayBack> {
    let to_a_win = outlook.way_back(Goal::AnyWin)?;
    match outlook.way_back(Goal::Gold) {
        Some(to_gold) if to_gold.undos <= to_a_win.undos => None,
        _ => Some(to_a_win),
    }
}

/// Says that a search ran out, and how far back it did not.
fn with_way_back(doubt: &str, way_back: Option<WayBack>) -> String {
    match way_back {
        Some(way_back) => format!("{doubt} To be sure, undo {}.", amount(way_back)),
        None => doubt.into(),
    }
}

/// Says how much to undo for a goal that is lost.
fn undo_for(goal: &str, way_back: WayBack) -> String {
    let doubt = if way_back.is_shortest {
        ""
    } else {
        " Fewer may do."
    };
    format!("For {goal}, undo {}.{doubt}", amount(way_back))
}

/// The length of a way back in moves, and in presses of the undo key where those differ.
fn amount(way_back: WayBack) -> String {
    let moves = in_moves(way_back.moves);
    match way_back.undos {
        1 if way_back.moves == 0 => "the last wait or jump".into(),
        undos if way_back.moves == 0 => format!("the last {undos} waits or jumps"),
        undos if undos == way_back.moves as usize => moves,
        1 => format!("{moves} (1 press of {{undo}})"),
        undos => format!("{moves} ({undos} presses of {{undo}})"),
    }
}

fn offers(outlook: &Outlook, game: &Game) -> Vec<Offer> {
    let mut offers = Vec::new();
    if outlook.way_back(Goal::Gold).is_some() {
        offers.push((Action::BackToGold, "back to gold"));
    }
    if nearer_win(outlook).is_some() {
        offers.push((Action::Confirm, "back to a win"));
    }
    if game.outcome() == Outcome::Caught || outlook.is_every_win_lost() {
        offers.push((Action::Restart, "restart"));
    } else {
        offers.push((Action::Hint, "next moves"));
    }
    offers
}

/// Says what the cross on a reviewed trail marks.
pub fn about_the_mark(review: &Review) -> String {
    let marked = review.trail.marked_moves();
    let first = marked.start + 1;
    if !review.way_back.is_shortest {
        return "Gold was possible up to the cross, and perhaps for longer.".into();
    }
    match marked.len() {
        0 => format!("The cross marks the wait or jump that lost gold, before move {first}."),
        1 => format!("The cross marks move {first}, which lost gold."),
        _ => format!(
            "The cross marks moves {first} to {}, which lost gold.",
            marked.end
        ),
    }
}
