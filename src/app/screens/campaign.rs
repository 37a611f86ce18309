//! What the menu, the levels and the ending share: a pack, and the player's place in it.

use std::{cell::RefCell, rc::Rc, sync::Arc};

use crate::{
    app::{
        levels::{Level, Pack, Progress, endless_map},
        play::Attempt,
        session::Session,
    },
    draw::Theme,
    game::Par,
};

/// Each screen of a campaign holds one of these.
pub(super) type SharedCampaign = Rc<RefCell<Campaign>>;

pub(super) struct Campaign {
    pub pack: Pack,
    pub progress: Progress,
    /// The index of the chosen level. One past the last is the endless run.
    pub selected: usize,
    pub parked: Option<Parked>,
    endless_seed: u64,
    /// How far the endless run has got, from 1.
    endless_round: u32,
}

/// A level that was left half played. It is kept so that a stray key costs nothing.
pub(super) struct Parked {
    pub index: usize,
    pub attempt: Attempt,
    pub is_paused: bool,
}

impl Campaign {
    /// A campaign with its first unfinished level chosen.
    pub fn new(pack: Pack, progress: Progress, endless_seed: u64) -> Self {
        let is_finished = |level: &&Level| progress.best(&level.map).is_some();
        Self {
            selected: pack.levels.iter().take_while(is_finished).count(),
            pack,
            progress,
            parked: None,
            endless_seed,
            endless_round: 1,
        }
    }

    /// The chosen level, or `None` for the endless run.
    pub fn selected_level(&self) -> Option<&Level> {
        self.pack.levels.get(self.selected)
    }

    /// Whether the chosen level is the one that was left half played.
    pub fn is_selected_parked(&self) -> bool {
        self.parked
            .as_ref()
            .is_some_and(|parked| parked.index == self.selected)
    }

    /// Chooses the next level or round. Returns whether that leaves the last level behind.
    pub fn advance(&mut self) -> bool {
        if self.selected_level().is_none() {
            self.endless_round += 1;
            return false;
        }
        self.selected += 1;
        self.selected_level().is_none()
    }

    /// A fresh attempt at what is chosen.
    pub fn new_attempt(&self, session: &Session) -> Attempt {
        let Some(level) = self.selected_level() else {
            return self.new_endless_attempt(session);
        };
        let title = format!("{}. {}", self.selected + 1, level.name);
        let mut attempt = Attempt::new(level.map.clone(), title, level.theme, session);
        attempt.stage.view.par = Some(Par {
            moves: level.par,
            proven: true,
        });
        attempt.stage.view.prompt = level.tip.as_deref().map(|tip| session.keymap.fill_in(tip));
        attempt
    }

    fn new_endless_attempt(&self, session: &Session) -> Attempt {
        let Self {
            endless_seed,
            endless_round,
            ..
        } = *self;
        let map = Arc::new(endless_map(endless_seed, endless_round));
        let theme = Theme::ALL[(endless_round - 1) as usize % Theme::ALL.len()];
        let title = format!("Endless {endless_round}, seed {endless_seed}");
        let mut attempt = Attempt::new(map, title.clone(), theme, session);
        attempt.stage.say(title);
        attempt
    }
}
