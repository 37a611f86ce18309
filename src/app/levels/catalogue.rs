//! All the packs on offer, whose levels fill in as the host reads them.

use super::{
    bookmark::Bookmark,
    level::{Level, LevelState},
    loading::{LevelId, LoadedLevel, Wanted},
    own::OwnLevels,
    pack::Pack,
    progress::Progress,
};
use crate::app::{editor::OwnWork, messages::Request, session::Session};

pub struct Catalogue {
    packs: Vec<Pack>,
    own: OwnLevels,
    /// What the host was last told.
    wanted: Wanted,
}

impl Catalogue {
    pub fn new(packs: Vec<Pack>) -> Self {
        Self {
            own: OwnLevels::new(packs.len(), &OwnWork::default()),
            packs,
            wanted: Wanted::default(),
        }
    }

    pub fn packs(&self) -> &[Pack] {
        &self.packs
    }

    pub fn own(&self) -> &OwnLevels {
        &self.own
    }

    /// Takes in the user's own work. If their levels have changed, the host has to read them anew.
    pub fn set_own(&mut self, work: &OwnWork) {
        let index = self.own.pack_index();
        let before = std::mem::replace(&mut self.own, OwnLevels::new(index, work));
        if before.texts() != self.own.texts() {
            self.packs.truncate(index);
            self.packs.extend(self.own.to_pack());
            self.wanted = Wanted::default();
        }
    }

    /// Whether there is a level in this place. One of the user's own may have gone.
    pub fn has(&self, id: LevelId) -> bool {
        let pack = self.packs.get(id.pack);
        pack.is_some_and(|pack| id.level < pack.levels.len())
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
    pub fn want(&mut self, chosen: LevelId, shown: Vec<LevelId>, session: &mut Session) {
        let wanted = Wanted {
            chosen: Some(chosen),
            shown,
            own: self.own.texts().clone(),
        };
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
        if !self.has(loaded.id) {
            return;
        }
        let is_chosen = self.wanted.chosen == Some(loaded.id);
        let level = self.level_mut(loaded.id);
        level.assumed = loaded.assumed;
        level.refused_work = loaded.refused_work.clone();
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
