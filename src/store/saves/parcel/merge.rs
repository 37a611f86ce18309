//! Adding exported saves to a user's own. Nothing that is here is lost or made worse, and a second
//! import of the same file changes nothing.

use std::{collections::HashMap, sync::Arc};

use super::{
    format::Parcel,
    games::{Joining, join},
    summary::{Counts, Imported},
};
use crate::{
    app::{
        EndlessRound, LevelState, UnfinishedGame,
        editor::{Draft, Home, Work},
    },
    game::Replay,
    map::{Map, MapKey, RuleOptions, decode},
    store::{
        error::StoreError,
        packs::Shelf,
        saves::{
            bests::Bests,
            bookmark, daily, endless,
            made::{self, Drafts, NewLevels},
            settings,
            storage::Storage,
            unfinished,
        },
        write::KeptAside,
    },
};

/// One of the figures in [`Counts`].
type Kind = fn(&mut Counts) -> &mut usize;
/// Whether one part was added, or why it could not be.
type Added = Result<bool, StoreError>;

struct Merging<'a> {
    storage: &'a dyn Storage,
    parcel: &'a Parcel,
    imported: Imported,
}

pub fn merge(storage: &dyn Storage, bests: &Bests, drafts: Drafts, parcel: &Parcel) -> Imported {
    let mut merging = Merging {
        storage,
        parcel,
        imported: Imported::default(),
    };
    // The levels come first, as their maps are needed to verify the wins on them.
    let levels = merging.add_levels(drafts);
    merging.add_bests(bests, &known_maps(&levels));
    merging.add_games();
    merging.add_days();
    merging.add_runs();
    merging.add_preferences();
    merging.imported
}

impl Merging<'_> {
    /// Adds each level and draft that is not here yet as a new one. Returns all that are then here.
    fn add_levels(&mut self, mut drafts: Drafts) -> Vec<Work> {
        let own = made::list_own_work(self.storage, &mut Vec::new());
        let mut here: Vec<Work> = own.levels.into_iter().map(|level| level.work).collect();
        let mut new_levels = NewLevels::in_storage(self.storage);
        for work in self.parcel.levels() {
            let mut added = Ok(false);
            if !here.contains(&work) {
                added = new_levels.add(&work).map(|()| true);
                here.push(work);
            }
            self.count(|counts| &mut counts.levels, added);
        }
        here.extend(own.drafts.into_iter().map(|left| left.draft.work));
        for work in self.parcel.drafts() {
            let mut added = Ok(false);
            if !here.contains(&work) {
                added = drafts.add(&homeless(&work)).map(|()| true);
                here.push(work);
            }
            self.count(|counts| &mut counts.drafts, added);
        }
        here
    }

    fn add_bests(&mut self, bests: &Bests, maps: &HashMap<MapKey, Arc<Map>>) {
        for replay in self.parcel.bests() {
            let added = match maps.get(&replay.key()) {
                None => bests.add_unverified(&replay),
                Some(map) => match replay.keys.winning_moves(map) {
                    Some(moves) => self.offer(bests, map, replay, moves),
                    None => {
                        let note = format!("left out a best that does not win map {}", replay.map);
                        self.imported.notes.push(note);
                        continue;
                    }
                },
            };
            self.count(|counts| &mut counts.wins, added);
        }
    }

    fn offer(&mut self, bests: &Bests, map: &Arc<Map>, replay: Replay, moves: u32) -> Added {
        let offered = bests.offer(map, replay.keys, moves)?;
        self.note(Ok(offered.kept_aside))?;
        Ok(offered.best_before.is_none_or(|best| moves < best))
    }

    fn add_games(&mut self) {
        for game in self.parcel.games() {
            let added = self.add_game(game);
            self.count(|counts| &mut counts.games, added);
        }
    }

    fn add_game(&mut self, theirs: UnfinishedGame) -> Added {
        let Some(mut ours) = unfinished::load(self.storage, theirs.map) else {
            return self.note(unfinished::save(self.storage, &theirs));
        };
        let both = format!("you had an unfinished game on map {} too", ours.map.id);
        match join(&ours.timeline, &theirs.timeline) {
            Joining::OursHoldsAll => Ok(false),
            Joining::TheirsHoldsAll => self.note(unfinished::save(self.storage, &theirs)),
            Joining::Joined(timeline) => {
                ours.timeline = timeline;
                self.note(unfinished::save(self.storage, &ours))?;
                let note = format!("{both}: undo past its start to reach the imported one");
                self.imported.notes.push(note);
                Ok(true)
            }
            Joining::TooLong => {
                let failure = format!("{both}, and the two are too long to join");
                self.imported.failures.push(failure);
                Ok(false)
            }
        }
    }

    fn add_days(&mut self) {
        let here = daily::load(self.storage).days;
        for day in &self.parcel.daily {
            let result = day.result();
            let mut added = Ok(false);
            if here
                .get(&day.date)
                .is_none_or(|own| result.moves < own.moves)
            {
                added = self.note(daily::save(self.storage, day.date, result));
            }
            self.count(|counts| &mut counts.days, added);
        }
    }

    fn add_runs(&mut self) {
        let here = endless::load(self.storage).runs;
        let mut saved_last = None;
        for reached in self.parcel.endless.iter().map(|run| run.round()) {
            let is_as_deep =
                |own: &EndlessRound| own.seed == reached.seed && own.number >= reached.number;
            let mut added = Ok(false);
            if !here.iter().any(is_as_deep) {
                added = self.note(endless::save(self.storage, reached));
                saved_last = Some(reached);
            }
            self.count(|counts| &mut counts.runs, added);
        }
        // The run that was saved last is the one that goes on, and that must not be a shallower one.
        if let (Some(&own), Some(theirs)) = (here.last(), saved_last)
            && own.number >= theirs.number
        {
            let saved = self.note(endless::save(self.storage, own));
            self.note_failure(saved.err());
        }
    }

    /// The settings and the bookmark are taken only by a user who has none.
    fn add_preferences(&mut self) {
        if let Some(file) = &self.parcel.settings {
            self.note_failure(settings::adopt(self.storage, file).err());
        }
        if let Some(file) = &self.parcel.bookmark {
            self.note_failure(bookmark::adopt(self.storage, file).err());
        }
    }

    /// Passes on the result of a save, and notes any damaged file that was in its way.
    fn note(&mut self, saved: Result<Option<KeptAside>, StoreError>) -> Added {
        if let Some(kept_aside) = saved? {
            self.imported.notes.push(kept_aside.to_string());
        }
        Ok(true)
    }

    fn count(&mut self, kind: Kind, added: Added) {
        match added {
            Ok(true) => *kind(&mut self.imported.added) += 1,
            Ok(false) => *kind(&mut self.imported.kept) += 1,
            Err(error) => self.note_failure(Some(error)),
        }
    }

    fn note_failure(&mut self, error: Option<StoreError>) {
        if let Some(error) = error {
            self.imported.failures.push(error.to_string());
        }
    }
}

/// Work that belongs to no file or level of this user's, and so can replace none.
fn homeless(work: &Work) -> Draft {
    Draft {
        work: work.clone(),
        home: Home::Nowhere,
        last_seen: None,
    }
}

/// The built-in maps, and those of the user's `levels` that are valid.
fn known_maps(levels: &[Work]) -> HashMap<MapKey, Arc<Map>> {
    let shelf = Shelf::built_in(RuleOptions::default()).expect("the built-in packs are sound");
    let mut maps = HashMap::new();
    for source in shelf.sources.iter().flatten() {
        if let (LevelState::Playable(playable), _) = source.load()
            && let Some(map) = playable.map
        {
            maps.insert(map.key(), map);
        }
    }
    for work in levels {
        if let Ok(map) = Map::parse(&decode(&work.bytes), work.rules) {
            maps.insert(map.key(), Arc::new(map));
        }
    }
    maps
}
