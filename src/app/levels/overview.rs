//! What takes a look at every level to work out: the tallies, and what to play next.

use super::{
    catalogue::Catalogue,
    level::{Level, LevelState},
    loading::LevelId,
    progress::Progress,
};
use crate::{draw::Tally, game::Medal};

pub struct Overview {
    /// One entry for each pack.
    pub packs: Vec<PackOverview>,
    pub total: Tally,
    /// The level to play next. There is none once every level has been won.
    pub next: Option<LevelId>,
    /// Whether the host has read every level.
    pub is_complete: bool,
}

pub struct PackOverview {
    pub tally: Tally,
    /// The level that the pack opens on.
    pub next: LevelId,
    pub is_under_way: bool,
}

impl Overview {
    pub fn new(catalogue: &Catalogue, progress: &Progress) -> Self {
        let queries = LevelQueries {
            catalogue,
            progress,
        };
        let mut all: Vec<LevelId> = catalogue.ids().collect();
        let mut packs = Vec::new();
        for ids in all.chunk_by(|one, other| one.pack == other.pack) {
            let next = queries
                .next(ids)
                .or_else(|| queries.first_without_gold(ids));
            packs.push(PackOverview {
                tally: queries.tally(ids),
                next: next.unwrap_or(ids[0]),
                is_under_way: queries.left_last(ids).is_some(),
            });
        }
        // The user's own levels are no part of what there is to win.
        all.retain(|&id| catalogue.own().level(id).is_none());
        let is_loading = |&id| matches!(catalogue.level(id).state, LevelState::Loading);
        Self {
            packs,
            total: queries.tally(&all),
            next: queries.next(&all),
            is_complete: !all.iter().any(is_loading),
        }
    }
}

/// Answers questions about some levels, which are given in the order of play.
struct LevelQueries<'a> {
    catalogue: &'a Catalogue,
    progress: &'a Progress,
}

impl LevelQueries<'_> {
    fn tally(&self, ids: &[LevelId]) -> Tally {
        let mut tally = Tally::default();
        tally.levels = ids.len();
        for &id in ids {
            let level = self.catalogue.level(id);
            if self.progress.best_of(level).is_some() {
                tally.add_win(self.progress.medal(level));
            }
        }
        tally
    }

    /// The level at which the player stopped, or else the first after it that is not yet won. So
    /// a level that was skipped comes up again only after all the others.
    fn next(&self, ids: &[LevelId]) -> Option<LevelId> {
        let stop = self.bookmarked(ids).or_else(|| self.left_last(ids));
        if let Some(index) = stop
            && self.progress.is_under_way(self.catalogue.level(ids[index]))
        {
            return Some(ids[index]);
        }
        let (before, from_stop) = ids.split_at(stop.unwrap_or(0));
        let mut in_turn = from_stop.iter().chain(before).copied();
        in_turn.find(|&id| self.is_still_to_win(self.catalogue.level(id)))
    }

    fn is_still_to_win(&self, level: &Level) -> bool {
        !level.is_refused() && self.progress.best_of(level).is_none()
    }

    fn first_without_gold(&self, ids: &[LevelId]) -> Option<LevelId> {
        ids.iter().copied().find(|&id| {
            let level = self.catalogue.level(id);
            !level.is_refused() && self.progress.medal(level) != Some(Medal::Par)
        })
    }

    /// The index in `ids` of the level that was opened last.
    fn bookmarked(&self, ids: &[LevelId]) -> Option<usize> {
        ids.iter()
            .position(|&id| Some(id) == self.progress.last_opened)
    }

    /// The index in `ids` of the level that was last left half done.
    fn left_last(&self, ids: &[LevelId]) -> Option<usize> {
        self.progress.unfinished.newest_first().find_map(|game| {
            let is_its_level = |&id| self.catalogue.level(id).key() == Some(game.map);
            ids.iter().position(is_its_level)
        })
    }
}
