//! All that is known of one revision of a document, and what to find out next.

use std::sync::Arc;

use super::{
    idle::IdleTiles,
    inquiry::{Discovery, Inquiry, ParRoute},
};
use crate::{
    edit::document::Document,
    map::{Map, Refusal},
    solve::ObviousRoute,
};

/// A map is a puzzle if the obvious route is longer than par by at least par divided by this.
const PUZZLE_MARGIN_DIVISOR: u32 = 5;

#[derive(Clone, Debug)]
pub struct Appraisal {
    /// A map that turns out to have no win becomes a refusal.
    pub map: Result<Arc<Map>, Refusal>,
    pub win: Option<ParRoute>,
    pub obvious: Option<ObviousRoute>,
    pub idle: Option<IdleTiles>,
    searches_for_par: u32,
}

/// How much thought a map asks for, going by the route that always makes for the nearest coin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Challenge {
    /// That route earns par.
    None,
    /// It misses par a little. In a puzzle it would take the `wanted` moves or more.
    Slight { moves: u32, wanted: u32 },
    /// It misses par by far, with this many moves.
    Detour(u32),
    /// It gets stuck.
    Trap,
}

impl Appraisal {
    /// What can be said without a search.
    pub fn of(document: &Document) -> Self {
        Self {
            map: document.to_map().map(Arc::new),
            win: None,
            obvious: None,
            idle: None,
            searches_for_par: 0,
        }
    }

    /// The search to run next, until there is nothing more to find out. Par comes first.
    pub fn next_inquiry(&self) -> Option<Inquiry> {
        let map = self.map.as_ref().ok()?.clone();
        if self.is_seeking_par() {
            return Some(match self.searches_for_par {
                0 => Inquiry::FirstPar(map),
                _ => Inquiry::FullPar(map),
            });
        }
        let par = self.win.as_ref()?.par;
        if self.obvious.is_none() {
            return Some(Inquiry::ObviousRoute(map));
        }
        let has_tiles_to_try = map.has_enemies() || map.has_terrain();
        if self.idle.is_none() && par.proven && has_tiles_to_try {
            return Some(Inquiry::IdleTiles(map, par.moves));
        }
        None
    }

    /// Whether par is still to be found or proven, and a search for it has yet to report.
    pub fn is_seeking_par(&self) -> bool {
        let is_proven = self.win.as_ref().is_some_and(|win| win.par.proven);
        self.map.is_ok() && !is_proven && self.searches_for_par < 2
    }

    /// Takes the result of the search that `next_inquiry` gave.
    pub fn learn(&mut self, discovery: Discovery) {
        match discovery {
            Discovery::Win(win) => {
                self.searches_for_par += 1;
                self.win = Some(win);
            }
            Discovery::Undecided => self.searches_for_par += 1,
            Discovery::Hopeless(obstacle) => {
                if let Ok(map) = &self.map {
                    self.map = Err(Refusal::unwinnable(map.grid(), obstacle));
                }
            }
            Discovery::ObviousRoute(route) => self.obvious = Some(route),
            Discovery::IdleTiles(idle) => self.idle = Some(idle),
        }
    }

    /// Whether the map is a puzzle, once that is known.
    pub fn challenge(&self) -> Option<Challenge> {
        let par = self.win.as_ref()?.par.moves;
        let wanted = par + par.div_ceil(PUZZLE_MARGIN_DIVISOR);
        match self.obvious? {
            ObviousRoute::Unknown => None,
            ObviousRoute::GetsStuck => Some(Challenge::Trap),
            ObviousRoute::Wins(moves) if moves <= par => Some(Challenge::None),
            ObviousRoute::Wins(moves) if moves < wanted => {
                Some(Challenge::Slight { moves, wanted })
            }
            ObviousRoute::Wins(moves) => Some(Challenge::Detour(moves)),
        }
    }
}
