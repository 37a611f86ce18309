//! All the packs on offer, whose levels fill in as the host reads them.

use super::{
    bookmark::Bookmark,
    level::{Level, LevelState},
    loading::{LevelId, LoadedLevel, Wanted},
    pack::Pack,
    progress::Progress,
};
use crate::app::{messages::Request, session::Session};

pub struct Catalogue {
    packs: Vec<Pack>,
    /// What the host was last told.
    wanted: Wanted,
}

impl Catalogue {
    pub fn new(packs: Vec<Pack>) -> Self {
        Self {
            packs,
            wanted: Wanted::default(),
        }
    }

    pub fn packs(&self) -> &[Pack] {
        &self.packs
    }

    pub fn level(&self, id: LevelId) -> &Level {
        &self.packs[id.pack].levels[id.level]
    }

    fn level_mut(&mut self, id: LevelId) -> &mut Level {
        &mut self.packs[id.pack].levels[id.level]
    }

    /// Every level's place, in the order of play.
    pub fn ids(&self) -> impl Iterator<Item = LevelId> {
        self.packs.iter().enumerate().flat_map(|(pack, contents)| {
            (0..contents.levels.len()).map(move |level| LevelId { pack, level })
        })
    }

    /// The names by which a level is found again. Only a built-in level has them.
    pub fn bookmark(&self, id: LevelId) -> Option<Bookmark> {
        let pack = &self.packs[id.pack];
        pack.is_built_in.then(|| Bookmark {
            pack: pack.name.clone(),
            level: self.level(id).title.clone(),
        })
    }

    /// Tells the host what the player is looking at, unless that is as before.
    pub fn want(&mut self, wanted: Wanted, session: &mut Session) {
        if wanted == self.wanted {
            return;
        }
        if let Some(left) = self.wanted.chosen
            && wanted.chosen != Some(left)
        {
            self.level_mut(left).release_large_map();
        }
        self.wanted = wanted.clone();
        session.request(Request::LoadFirst(wanted));
    }

    /// Takes in what the host has read, and notes any saved best in `progress`. Hundreds of levels
    /// can arrive between two frames.
    pub fn receive(&mut self, loaded: &LoadedLevel, progress: &mut Progress) {
        let is_chosen = self.wanted.chosen == Some(loaded.id);
        let level = self.level_mut(loaded.id);
        level.assumed = loaded.assumed;
        let before = std::mem::replace(&mut level.state, loaded.state.clone());
        if let LevelState::Playable(playable) = &mut level.state {
            if let Some(moves) = loaded.best {
                progress.note_win(playable.key, moves);
            }
            // A large map that is read again comes without what the search for its par found.
            if let LevelState::Playable(before) = before
                && before.key == playable.key
            {
                playable.was_searched |= before.was_searched;
                if let Some(win) = before.par_win {
                    playable.offer_par(win);
                }
            }
        }
        if !is_chosen {
            level.release_large_map();
        }
    }
}
