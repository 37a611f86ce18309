//! What the menu, the levels and the ending share: a pack, and the player's place in it.

use std::{cell::RefCell, rc::Rc};

use crate::app::{
    levels::{Catalogue, Level, LevelId, LoadedLevel, Pack, Progress, UnfinishedGame, Wanted},
    messages::{FileRequest, Request},
    play::Attempt,
    session::Session,
};

/// Each screen of a campaign holds one of these.
pub(super) type SharedCampaign = Rc<RefCell<Campaign>>;

pub(super) struct Campaign {
    catalogue: Catalogue,
    /// The levels that have a map and a par, which are those that the menu offers.
    ready: Vec<LevelId>,
    pub progress: Progress,
    /// The index of the chosen level. One past the last is the endless run.
    pub selected: usize,
}

impl Campaign {
    pub fn new(packs: Vec<Pack>, progress: Progress) -> Self {
        Self {
            catalogue: Catalogue::new(packs),
            ready: Vec::new(),
            progress,
            selected: 0,
        }
    }

    /// The levels that the menu offers.
    pub fn levels(&self) -> impl ExactSizeIterator<Item = &Level> {
        self.ready.iter().map(|&id| self.catalogue.level(id))
    }

    /// Asks the host for the par of every level.
    pub fn want_levels(&mut self, session: &mut Session) {
        let shown = self.catalogue.ids().collect();
        self.catalogue.want(
            Wanted {
                chosen: None,
                shown,
            },
            session,
        );
    }

    /// Takes in a level, and chooses the one that was last left half done, or else the first not
    /// yet won.
    pub fn receive(&mut self, loaded: &LoadedLevel, session: &Session) {
        self.catalogue.receive(loaded, &mut self.progress);
        let level = self.catalogue.level(loaded.id);
        if level.map().is_none() || level.par().is_none() || self.ready.contains(&loaded.id) {
            return;
        }
        self.ready.push(loaded.id);
        let is_won = |level: &&Level| self.progress.medal(level).is_some();
        let mut selected = self.levels().take_while(is_won).count();
        for game in &self.progress.unfinished {
            if game.endless == Some(session.puzzles.round()) {
                selected = self.ready.len();
            } else if let Some(index) = self
                .levels()
                .position(|level| level.key() == Some(game.map))
            {
                selected = index;
            }
        }
        self.selected = selected;
    }

    /// The chosen level, or `None` for the endless run.
    pub fn selected_level(&self) -> Option<&Level> {
        Some(self.catalogue.level(*self.ready.get(self.selected)?))
    }

    /// Whether what is chosen was left half done.
    pub fn is_selected_unfinished(&self, session: &Session) -> bool {
        match self.selected_level() {
            Some(level) => level
                .key()
                .is_some_and(|key| self.progress.unfinished_on(key).is_some()),
            None => session.puzzles.endless_standing().round_under_way.is_some(),
        }
    }

    /// Chooses the next level. Returns whether that leaves the last level behind.
    pub fn advance(&mut self) -> bool {
        self.selected += 1;
        self.selected_level().is_none()
    }

    /// An attempt at the chosen level, which goes on from where it was left if it is half done.
    pub fn open_attempt(&self, session: &Session) -> Attempt {
        let mut attempt =
            self.new_level_attempt(self.catalogue.level(self.ready[self.selected]), session);
        if let Some(game) = self.progress.unfinished_on(attempt.game().map().key()) {
            attempt.take_up(&game.timeline);
        }
        attempt
    }

    fn new_level_attempt(&self, level: &Level, session: &Session) -> Attempt {
        let title = format!("{}. {}", self.selected + 1, level.title);
        let map = level.map().expect("the level is ready");
        let mut attempt = Attempt::new(map.clone(), title, level.theme, session);
        if let Some(win) = level.par_win() {
            attempt.set_par(win.par, win.keys.clone());
        }
        attempt.set_tip(level.opening_line(), session);
        attempt
    }

    /// Remembers an attempt at a level if it is half played, and forgets it if not. The host is
    /// asked to do the same, unless nothing has changed.
    pub fn save_attempt(&mut self, attempt: &Attempt, session: &mut Session) {
        let map = attempt.game().map();
        let game = attempt.is_half_played().then(|| UnfinishedGame {
            map: map.key(),
            endless: None,
            timeline: attempt.timeline(),
        });
        if game.as_ref() == self.progress.unfinished_on(map.key()) {
            return;
        }
        self.progress.unfinished.retain(|other| !other.is_on(map));
        self.progress.unfinished.extend(game.clone());
        session.request(Request::File(match game {
            Some(game) => FileRequest::SaveGame(game),
            None => FileRequest::ForgetGame(map.clone()),
        }));
    }
}
