//! What the menu, the levels and the ending share: a pack, and the player's place in it.

use std::{cell::RefCell, rc::Rc};

use crate::{
    app::{
        levels::{Level, Pack, Progress, UnfinishedGame},
        messages::{FileRequest, Request},
        play::Attempt,
        session::Session,
    },
    game::Par,
};

/// Each screen of a campaign holds one of these.
pub(super) type SharedCampaign = Rc<RefCell<Campaign>>;

pub(super) struct Campaign {
    pub pack: Pack,
    pub progress: Progress,
    /// The index of the chosen level. One past the last is the endless run.
    pub selected: usize,
}

impl Campaign {
    /// A campaign with the level chosen that was last left half done, or else the first not yet won.
    pub fn new(pack: Pack, progress: Progress, session: &Session) -> Self {
        let is_won = |level: &&Level| progress.best(&level.map).is_some();
        let mut selected = pack.levels.iter().take_while(is_won).count();
        for game in &progress.unfinished {
            if game.endless == Some(session.puzzles.round()) {
                selected = pack.levels.len();
            } else if let Some(index) = pack.levels.iter().position(|level| game.is_on(&level.map))
            {
                selected = index;
            }
        }
        Self {
            pack,
            progress,
            selected,
        }
    }

    /// The chosen level, or `None` for the endless run.
    pub fn selected_level(&self) -> Option<&Level> {
        self.pack.levels.get(self.selected)
    }

    /// Whether what is chosen was left half done.
    pub fn is_selected_unfinished(&self, session: &Session) -> bool {
        match self.selected_level() {
            Some(level) => self.progress.unfinished_on(&level.map).is_some(),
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
        let mut attempt = self.new_level_attempt(&self.pack.levels[self.selected], session);
        if let Some(game) = self.progress.unfinished_on(attempt.game().map()) {
            attempt.take_up(&game.timeline);
        }
        attempt
    }

    fn new_level_attempt(&self, level: &Level, session: &Session) -> Attempt {
        let title = format!("{}. {}", self.selected + 1, level.name);
        let mut attempt = Attempt::new(level.map.clone(), title, level.theme, session);
        let par = Par {
            moves: level.par,
            proven: true,
        };
        attempt.set_par(par, level.par_keys.clone());
        attempt.set_tip(level.tip.clone(), session);
        attempt
    }

    /// Remembers an attempt at a level if it is half played, and forgets it if not. The host is
    /// asked to do the same, unless nothing has changed.
    pub fn save_attempt(&mut self, attempt: &Attempt, session: &mut Session) {
        let map = attempt.game().map();
        let game = attempt.is_half_played().then(|| UnfinishedGame {
            map: map.id(),
            exit: map.rules().exit,
            endless: None,
            timeline: attempt.timeline(),
        });
        if game.as_ref() == self.progress.unfinished_on(map) {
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
