//! Whether a map is a puzzle, and how good a one.

use super::{board::BitBoard, difficulty::Bounds, looks::raggedness, search::BitSearch};
use crate::{generate::draft::Draft, map::Tile};

/// The points for each move that the terrain adds to par.
const DETOUR_POINTS: i32 = 4;
/// The points for each use of terrain on the par route.
const FEAT_POINTS: i32 = 12;
/// The points for each doubling of the states that lie within par, which are ways to go wrong.
const CHOICE_POINTS: i32 = 10;
/// The points for each move by which the obvious route misses par, up to half of par.
const MISS_POINTS: i32 = 3;
/// The points for meeting every demand on a puzzle.
const PUZZLE_POINTS: i32 = 40;
/// The cost of each move by which par is out of bounds.
const OUT_OF_BOUNDS_COST: i32 = 12;
/// The cost of each move of the par route that is plain walking, which is dull.
const WALK_COST: i32 = 2;
/// The cost of each crack, which would otherwise earn points just by adding states.
const CRACK_COST: i32 = 3;
/// A crack without which par would be lower counts as this many uses of terrain.
const FEATS_PER_CRACK: u32 = 2;
/// The cost of each corner of a wall or of a sheet of ice.
const CORNER_COST: i32 = 3;

/// What is proven about a map that can be won.
#[derive(Clone, Copy)]
pub(super) struct Appraisal {
    pub par: u32,
    /// The moves of the obvious route, unless it gets stuck.
    pub obvious: Option<u32>,
    /// The par of the same map on plain floor.
    plain_par: u32,
    /// How many times the par route uses terrain.
    feats: u32,
    /// How many moves of the par route are plain walking.
    walked: u32,
    /// How many states the search for par met.
    states: u32,
}

impl Appraisal {
    /// Appraises `draft`, unless it cannot be won or has too many states to decide.
    pub fn of(draft: &Draft, search: &mut BitSearch) -> Option<Self> {
        let board = BitBoard::of(draft);
        if !board.is_complete() {
            return None;
        }
        let met_before = search.states_met;
        let win = search.best_win(&board).ok()??;
        let states = search.states_met - met_before;
        let plain_win = search.best_win(&board.without_terrain(win.route)).ok()??;
        let mut feats = win.feats;
        for mended in board.with_each_crack_mended() {
            let other = search.best_win(&mended).ok()?;
            if other.is_some_and(|other| other.moves < win.moves) {
                feats += FEATS_PER_CRACK;
            }
        }
        Some(Self {
            par: win.moves,
            obvious: search.obvious_moves(&board, board.start).ok()?,
            plain_par: plain_win.moves,
            feats,
            walked: win.walked,
            states,
        })
    }

    /// Whether the obvious route gets stuck, or misses par by at least a fifth.
    pub fn defeats_the_obvious(&self) -> bool {
        self.obvious.is_none_or(|moves| 5 * moves >= 6 * self.par)
    }

    /// Whether the map is fit to be played: its par is within bounds, it defeats the obvious route,
    /// and its terrain is used often and adds at least a quarter to par.
    pub fn is_puzzle(&self, bounds: Bounds) -> bool {
        (bounds.least_par..=bounds.most_par).contains(&self.par)
            && self.defeats_the_obvious()
            && self.feats >= bounds.least_feats
            && 4 * self.par >= 5 * self.plain_par
    }

    /// How good `draft`, of which this is the appraisal, is to play and to look at.
    pub fn score(&self, draft: &Draft, bounds: Bounds) -> i32 {
        let detour = self.par - self.plain_par;
        let miss = self.obvious.map_or(u32::MAX, |moves| moves - self.par);
        let nearest_allowed = self.par.clamp(bounds.least_par, bounds.most_par);
        let out_of_bounds = self.par.abs_diff(nearest_allowed);
        let corners = raggedness(draft, Tile::Wall) + raggedness(draft, Tile::Ice);
        DETOUR_POINTS * detour as i32
            + FEAT_POINTS * self.feats.min(bounds.most_feats) as i32
            + CHOICE_POINTS * self.states.ilog2() as i32
            + MISS_POINTS * miss.min(self.par / 2) as i32
            + PUZZLE_POINTS * i32::from(self.is_puzzle(bounds))
            - OUT_OF_BOUNDS_COST * out_of_bounds as i32
            - WALK_COST * self.walked as i32
            - CRACK_COST * draft.count(Tile::Crack) as i32
            - CORNER_COST * corners
    }
}
