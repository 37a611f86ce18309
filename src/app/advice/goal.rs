//! What a player may be after, and whether it can be had from one tick of a game.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use crate::{
    app::levels::ParWin,
    game::{Game, Outcome, Playback, Script},
    solve::{self, Budget, NoSolution},
};

/// The solver's steps for one tick of a game, which take about a quarter of a second.
const STEPS_TO_DECIDE: u64 = 250_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// A win in par, or in fewer moves.
    Gold,
    AnyWin,
}

/// Whether a goal can be had.
pub(super) enum Reachability {
    /// These keys have been found to reach it.
    Reachable(Script),
    /// It is proven that no keys do.
    Unreachable,
    Undecided,
}

impl Goal {
    /// Finds out whether this goal can be had from `game`. Without a par there is no gold.
    pub(super) fn reachability(
        self,
        game: &Game,
        par_win: Option<&ParWin>,
        cancelled: &AtomicBool,
    ) -> Reachability {
        let mut budget = Budget::steps(STEPS_TO_DECIDE, cancelled);
        if let Some(win) = par_win
            && let Some(keys) = rest_of(win, game)
        {
            return Reachability::Reachable(keys);
        }
        let par = par_win.map(|win| win.par);
        let found = match (self, par) {
            (Self::AnyWin, _) => solve::any_win(game, &mut budget),
            (Self::Gold, Some(par)) if game.moves() <= par.moves => {
                solve::win_within(game, par.moves - game.moves(), &mut budget)
            }
            (Self::Gold, _) => return Reachability::Unreachable,
        };
        match found {
            Ok(win) => Reachability::Reachable(win.keys),
            Err(NoSolution::Impossible) => Reachability::Unreachable,
            Err(_) => Reachability::Undecided,
        }
    }
}

/// The keys that finish `win` from `game`, if the player is on its way and not behind it.
/// On a hard map, a search from there might not find so good a win again.
fn rest_of(win: &ParWin, game: &Game) -> Option<Script> {
    if game.moves() >= win.par.moves || game.outcome() != Outcome::Unfinished {
        return None;
    }
    let period = game.patrol_period();
    let wanted = game.search_key(period);
    let mut on_par = Game::new(game.map().clone());
    let mut playback = Playback::new(win.keys.clone());
    while !playback.is_done(&on_par) && on_par.coins_left() >= game.coins_left() {
        if on_par.moves() >= game.moves()
            && on_par.player().cell() == game.player().cell()
            && on_par.search_key(period) == wanted
        {
            return Some(playback.keys_left());
        }
        playback.tick(&mut on_par, &mut Vec::new());
    }
    None
}
