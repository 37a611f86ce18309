//! The user's own levels and drafts, as the menu has them.

use std::sync::Arc;

use super::{
    level::Level,
    loading::{LevelId, OwnPack},
    pack::Pack,
};
use crate::{
    app::editor::{Home, LeftDraft, OwnLevel, OwnWork},
    map::{Map, decode},
};

pub const OWN_PACK_NAME: &str = "Your levels";

/// A draft that has no home, and so a card of its own.
pub struct HomelessDraft {
    pub left: LeftDraft,
    /// The draft's map, if it is valid.
    pub map: Option<Arc<Map>>,
}

pub struct OwnLevels {
    pack: Arc<OwnPack>,
    homeless_drafts: Vec<HomelessDraft>,
    /// The names of the levels that have a draft.
    drafted: Vec<String>,
}

impl OwnLevels {
    /// The work whose levels make the pack with this index.
    pub(super) fn new(index: usize, own: &OwnWork) -> Self {
        let mut homeless_drafts = Vec::new();
        for left in own.homeless_drafts() {
            let work = &left.draft.work;
            let map = Map::parse(&decode(&work.bytes), work.rules);
            homeless_drafts.push(HomelessDraft {
                left: left.clone(),
                map: map.ok().map(Arc::new),
            });
        }
        let mut drafted = Vec::new();
        for left in &own.drafts {
            if let Home::Own(name) = &left.draft.home {
                drafted.push(name.clone());
            }
        }
        let levels = own.levels.clone();
        Self {
            pack: Arc::new(OwnPack { index, levels }),
            homeless_drafts,
            drafted,
        }
    }

    /// The index that the levels have as a pack, which follows all the others.
    pub fn pack_index(&self) -> usize {
        self.pack.index
    }

    pub fn level_count(&self) -> usize {
        self.pack.levels.len()
    }

    /// The name that each level is stored under.
    pub fn names(&self) -> Vec<String> {
        let levels = self.pack.levels.iter();
        levels.map(|level| level.name.clone()).collect()
    }

    /// The level in this place, if it is one of the user's own.
    pub fn level(&self, id: LevelId) -> Option<&OwnLevel> {
        let level = self.pack.levels.get(id.level);
        level.filter(|_| id.pack == self.pack.index)
    }

    pub fn homeless_drafts(&self) -> &[HomelessDraft] {
        &self.homeless_drafts
    }

    pub fn has_draft_of(&self, id: LevelId) -> bool {
        self.level(id)
            .is_some_and(|level| self.drafted.contains(&level.name))
    }

    pub fn has_drafts(&self) -> bool {
        !self.homeless_drafts.is_empty() || !self.drafted.is_empty()
    }

    /// The levels, for the host to read.
    pub(super) fn texts(&self) -> &Arc<OwnPack> {
        &self.pack
    }

    /// The levels as a pack that is still loading, unless there are none.
    pub(super) fn to_pack(&self) -> Option<Pack> {
        let mut pack = Pack {
            name: OWN_PACK_NAME.into(),
            ..Pack::default()
        };
        for own in &self.pack.levels {
            pack.levels.push(Level {
                title: own.work.title.clone(),
                theme: own.work.theme,
                ..Level::default()
            });
        }
        (!pack.levels.is_empty()).then_some(pack)
    }
}
