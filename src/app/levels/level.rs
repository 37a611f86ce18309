//! One level: what its pack says of it, and what is known of its map so far.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::assumed::Assumed;
use crate::{
    app::editor::Work,
    draw::{Theme, legible},
    game::{Par, Script},
    map::{Map, MapKey, Refusal},
};

/// A map with more cells than this is held only while its level is the chosen one.
const MOST_CELLS_HELD: u64 = 128 * 128;

#[derive(Clone, Debug, Default)]
pub struct Level {
    pub title: String,
    /// One line that introduces something new. It names keys by placeholders such as `{undo}`.
    pub tip: Option<String>,
    /// The level's one idea, which is shown only after a win at par.
    pub idea: Option<String>,
    pub theme: Theme,
    pub assumed: Assumed,
    pub state: LevelState,
    /// The text and the rules of a small map that was refused.
    pub refused_work: Option<Work>,
}

#[derive(Clone, Debug, Default)]
pub enum LevelState {
    /// The host has not read the map yet.
    #[default]
    Loading,
    Playable(Playable),
    Refused(Refusal),
}

/// What is known of a map that can be played.
#[derive(Clone, Debug)]
pub struct Playable {
    pub key: MapKey,
    pub width: u32,
    pub height: u32,
    /// A large map is missing unless its level is chosen, and then until the host has read it again.
    pub map: Option<Arc<Map>>,
    /// This is missing until a replay or the solver has given a win.
    pub par_win: Option<ParWin>,
    /// Whether the search for a par has ended, with a win or without one.
    pub was_searched: bool,
}

/// A par, and the keys that win in it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ParWin {
    pub par: Par,
    pub keys: Script,
}

impl Level {
    pub fn playable(&self) -> Option<&Playable> {
        match &self.state {
            LevelState::Playable(playable) => Some(playable),
            LevelState::Loading | LevelState::Refused(_) => None,
        }
    }

    pub fn is_refused(&self) -> bool {
        matches!(self.state, LevelState::Refused(_))
    }

    /// The map, if it can be played at once.
    pub fn map(&self) -> Option<&Arc<Map>> {
        self.playable()?.map.as_ref()
    }

    /// What the level's best and its unfinished game are kept under, once its map has been read.
    pub fn key(&self) -> Option<MapKey> {
        Some(self.playable()?.key)
    }

    pub fn par_win(&self) -> Option<&ParWin> {
        self.playable()?.par_win.as_ref()
    }

    /// Whether par is proven, or the solver has already tried to better it.
    pub fn has_final_par(&self) -> bool {
        let was_searched = self.playable().is_some_and(|level| level.was_searched);
        was_searched || self.par().is_some_and(|par| par.proven)
    }

    pub fn par(&self) -> Option<Par> {
        Some(self.par_win()?.par)
    }

    /// Whether [`Self::work`] would give something that the editor can hold.
    pub fn can_be_copied(&self) -> bool {
        self.refused_work.is_some() || self.map().is_some_and(|map| Work::fits_the_editor(map))
    }

    /// A copy of the level for the editor, if its map is at hand.
    pub fn work(&self) -> Option<Work> {
        match self.map() {
            Some(map) => Some(Work::copy_of(map, self.title.clone(), self.theme)),
            None => Some(Work {
                title: self.title.clone(),
                theme: self.theme,
                ..self.refused_work.clone()?
            }),
        }
    }

    /// What a card says in the place of a par that is not known.
    pub fn why_no_par(&self) -> &'static str {
        match self.playable() {
            Some(playable) if playable.was_searched => "no par found",
            // A large map is solved only while it is chosen, which is also when it is held.
            Some(playable) if playable.map.is_none() => "par if chosen",
            _ => "no par yet",
        }
    }

    /// The line above the game: what was assumed, and then the tip, in the font's letters.
    pub fn opening_line(&self) -> Option<String> {
        let tip = self.tip.as_deref().map(legible);
        match (self.assumed.sentence(), tip) {
            (Some(assumed), Some(tip)) => Some(format!("{assumed} {tip}")),
            (Some(assumed), None) => Some(assumed),
            (None, tip) => tip,
        }
    }

    /// Lets go of a large map, or of the grid of a large one that was refused.
    pub(super) fn release_large_map(&mut self) {
        if !self.state.is_large() {
            return;
        }
        match &mut self.state {
            LevelState::Playable(playable) => playable.map = None,
            LevelState::Refused(refusal) => refusal.forget_grid(),
            LevelState::Loading => {}
        }
    }
}

impl LevelState {
    /// Whether this is a map, or a refusal with a grid, that is held only while it is chosen.
    pub fn is_large(&self) -> bool {
        match self {
            Self::Loading => false,
            Self::Playable(playable) => playable.is_large(),
            Self::Refused(refusal) => refusal
                .grid()
                .is_some_and(|grid| is_large(grid.width(), grid.height())),
        }
    }
}

impl Playable {
    pub fn new(map: Arc<Map>, par_win: Option<ParWin>) -> Self {
        Self {
            key: map.key(),
            width: map.width(),
            height: map.height(),
            map: Some(map),
            par_win,
            was_searched: false,
        }
    }

    /// Whether a thousand maps like this one would take too much memory.
    pub fn is_large(&self) -> bool {
        is_large(self.width, self.height)
    }

    /// Takes `win` as the one that sets par, unless the present one is shorter.
    pub fn offer_par(&mut self, win: ParWin) {
        let is_better = self
            .par_win
            .as_ref()
            .is_none_or(|old| win.par.moves < old.par.moves || (win.par.proven && !old.par.proven));
        if is_better {
            self.par_win = Some(win);
        }
    }
}

fn is_large(width: u32, height: u32) -> bool {
    u64::from(width) * u64::from(height) > MOST_CELLS_HELD
}
