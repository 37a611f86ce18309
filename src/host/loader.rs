//! Reads the levels' maps and saved bests, and finds their pars, one level at a time.

use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicBool, Ordering},
};

use crate::{
    app::{LevelId, LevelState, LoadedLevel, OwnPack, ParWin, Wanted},
    solve,
    store::{Bests, LevelSource, Stamp},
};

pub struct Loader {
    levels: BTreeMap<LevelId, LevelJob>,
    bests: Bests,
    wanted: Wanted,
    /// The levels that were never read, with the first at the end.
    unread: Vec<LevelId>,
    /// The levels that have been won and lack a par, which their medals need.
    won_without_par: Vec<LevelId>,
}

/// How far the work on one level has got.
struct LevelJob {
    source: LevelSource,
    is_read: bool,
    /// The file's stamp from just before it was first read.
    stamp: Option<Stamp>,
    /// Whether the map is playable and large.
    is_large: bool,
    /// Whether the app lets go of the map, or of a refused one's grid, unless it is chosen.
    is_kept_only_if_chosen: bool,
    /// Whether the map is playable, has no proven par, and has not been through the solver.
    needs_solving: bool,
}

impl LevelJob {
    fn new(source: LevelSource) -> Self {
        Self {
            source,
            is_read: false,
            stamp: None,
            is_large: false,
            is_kept_only_if_chosen: false,
            needs_solving: false,
        }
    }
}

enum Chore {
    Read(LevelId),
    Solve(LevelId),
}

impl Loader {
    /// A loader of these levels, which are given pack by pack.
    pub fn new(sources: Vec<Vec<LevelSource>>, bests: Bests) -> Self {
        let mut levels = BTreeMap::new();
        for (pack, sources) in sources.into_iter().enumerate() {
            for (level, source) in sources.into_iter().enumerate() {
                levels.insert(LevelId { pack, level }, LevelJob::new(source));
            }
        }
        Self {
            unread: levels.keys().rev().copied().collect(),
            levels,
            bests,
            wanted: Wanted::default(),
            won_without_par: Vec::new(),
        }
    }

    /// Puts these levels first.
    pub fn want(&mut self, wanted: Wanted) {
        if wanted.own != self.wanted.own {
            self.replace_own(&wanted.own);
        }
        // The app holds a large map only while it is chosen, so choosing it means reading it again.
        if let Some(id) = wanted.chosen
            && wanted.chosen != self.wanted.chosen
            && self.levels[&id].is_kept_only_if_chosen
        {
            self.job(id).is_read = false;
        }
        self.wanted = wanted;
    }

    /// Forgets the user's own levels as they were, and takes these as unread.
    fn replace_own(&mut self, own: &OwnPack) {
        let pack = own.index;
        self.levels.retain(|id, _| id.pack != pack);
        self.unread.retain(|id| id.pack != pack);
        self.won_without_par.retain(|id| id.pack != pack);
        for (level, own_level) in own.levels.iter().enumerate() {
            let id = LevelId { pack, level };
            let source = LevelSource::of_work(&own_level.work);
            self.levels.insert(id, LevelJob::new(source));
            self.unread.push(id);
        }
    }

    /// Does the most urgent chore, if any is left. Setting `cancelled` puts off a search for par.
    pub fn work(&mut self, cancelled: &AtomicBool) -> Option<LoadedLevel> {
        Some(match self.next_chore()? {
            Chore::Read(id) => self.read(id),
            Chore::Solve(id) => self.solve(id, cancelled),
        })
    }

    /// What is on screen is read and then solved. The rest is read, and solved only if it was won.
    /// With nothing else to do, a map that has been edited is read again.
    fn next_chore(&mut self) -> Option<Chore> {
        let on_screen = || self.wanted.chosen.iter().chain(&self.wanted.shown).copied();
        if let Some(id) = on_screen().find(|id| !self.levels[id].is_read) {
            return Some(Chore::Read(id));
        }
        for id in on_screen() {
            let job = &self.levels[&id];
            // A large map takes much memory to solve, so being shown is not reason enough.
            if job.needs_solving && (!job.is_large || self.wanted.chosen == Some(id)) {
                return Some(Chore::Solve(id));
            }
        }
        while let Some(id) = self.unread.pop() {
            if !self.levels[&id].is_read {
                return Some(Chore::Read(id));
            }
        }
        self.won_without_par
            .retain(|id| self.levels[id].needs_solving);
        if let Some(&id) = self.won_without_par.first() {
            return Some(Chore::Solve(id));
        }
        let id = self.edited_level()?;
        let job = self.job(id);
        *job = LevelJob::new(job.source.clone());
        Some(Chore::Read(id))
    }

    /// A level whose file has been saved since it was read, among those that may be opened next:
    /// the chosen one, the one after it, and those on screen.
    fn edited_level(&self) -> Option<LevelId> {
        let from_chosen = self.levels.range(self.wanted.chosen?..);
        let mut ids: Vec<LevelId> = from_chosen.take(2).map(|(&id, _)| id).collect();
        ids.extend(&self.wanted.shown);
        ids.into_iter().find(|id| {
            let job = &self.levels[id];
            job.source.stamp() != job.stamp
        })
    }

    fn read(&mut self, id: LevelId) -> LoadedLevel {
        let job = self.job(id);
        job.stamp = job.stamp.or(job.source.stamp());
        let loaded = self.load(id);
        let job = self.job(id);
        job.is_read = true;
        job.is_kept_only_if_chosen = loaded.state.is_large();
        // A large map that is read again keeps what is known of it.
        if let LevelState::Playable(playable) = &loaded.state
            && !job.is_large
        {
            job.is_large = playable.is_large();
            job.needs_solving = playable.par_win.as_ref().is_none_or(|win| !win.par.proven);
            if loaded.best.is_some() {
                self.won_without_par.push(id);
            }
        }
        loaded
    }

    /// Reads a level again, which costs little beside a search, and gives it the solver's par.
    fn solve(&mut self, id: LevelId, cancelled: &AtomicBool) -> LoadedLevel {
        let mut loaded = self.load(id);
        if let LevelState::Playable(playable) = &mut loaded.state
            && let Some(map) = &playable.map
        {
            let found = solve::par(map, cancelled);
            // A search that was cut short would give another par on each run.
            if cancelled.load(Ordering::Relaxed) {
                return loaded;
            }
            playable.was_searched = true;
            if let Ok(win) = found {
                playable.offer_par(ParWin {
                    par: win.par(),
                    keys: win.keys,
                });
            }
        }
        self.job(id).needs_solving = false;
        loaded
    }

    fn load(&self, id: LevelId) -> LoadedLevel {
        let source = &self.levels[&id].source;
        let (state, assumed) = source.load();
        let mut refused_work = None;
        if let LevelState::Refused(_) = state {
            refused_work = source.small_work(assumed);
        }
        let mut best = None;
        if let LevelState::Playable(playable) = &state
            && let Some(map) = &playable.map
        {
            // A best that cannot be read is reported when a win would replace it.
            best = self.bests.load(map).unwrap_or(None);
        }
        LoadedLevel {
            id,
            assumed,
            state,
            refused_work,
            best,
        }
    }

    fn job(&mut self, id: LevelId) -> &mut LevelJob {
        self.levels
            .get_mut(&id)
            .expect("the app has the same levels")
    }
}
