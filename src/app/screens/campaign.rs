//! What the menu, the levels and the ending share: a pack, and the player's place in it.

use std::{cell::RefCell, rc::Rc, sync::Arc};

use crate::{
    app::{
        levels::{EndlessRound, Level, Pack, Progress, UnfinishedGame, endless_map},
        messages::{FileRequest, Request},
        play::Attempt,
        session::Session,
    },
    draw::Theme,
    game::{Par, Script, Timeline},
};

/// Each screen of a campaign holds one of these.
pub(super) type SharedCampaign = Rc<RefCell<Campaign>>;

pub(super) struct Campaign {
    pub pack: Pack,
    pub progress: Progress,
    /// The index of the chosen level. One past the last is the endless run.
    pub selected: usize,
    endless: EndlessRound,
}

impl Campaign {
    /// A campaign with the level chosen that was last left half done, or else the first not yet won.
    pub fn new(pack: Pack, progress: Progress, endless: EndlessRound) -> Self {
        let is_won = |level: &&Level| progress.best(&level.map).is_some();
        let mut selected = pack.levels.iter().take_while(is_won).count();
        for game in &progress.unfinished {
            if game.endless == Some(endless) {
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
            endless,
        }
    }

    /// The chosen level, or `None` for the endless run.
    pub fn selected_level(&self) -> Option<&Level> {
        self.pack.levels.get(self.selected)
    }

    /// The chosen round, or `None` if a level is chosen.
    pub fn selected_round(&self) -> Option<EndlessRound> {
        self.selected_level().is_none().then_some(self.endless)
    }

    /// The number of the round at which the endless run is saved, if it is.
    pub fn saved_round(&self) -> Option<u32> {
        let round = self.progress.unfinished_round(Some(self.endless.seed))?;
        (round == self.endless).then_some(round.number)
    }

    /// Whether what is chosen was left half done.
    pub fn is_selected_unfinished(&self) -> bool {
        match self.selected_level() {
            Some(level) => self.progress.unfinished_on(&level.map).is_some(),
            None => self.saved_round().is_some(),
        }
    }

    /// Chooses the next level or round. Returns whether that leaves the last level behind.
    pub fn advance(&mut self) -> bool {
        if self.selected_level().is_none() {
            self.endless.number = self.endless.number.saturating_add(1);
            return false;
        }
        self.selected += 1;
        self.selected_level().is_none()
    }

    /// An attempt at what is chosen, which goes on from where it was left if it is half done.
    pub fn open_attempt(&self, session: &Session) -> Attempt {
        let mut attempt = match self.selected_level() {
            Some(level) => self.new_level_attempt(level, session),
            None => self.new_endless_attempt(session),
        };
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

    fn new_endless_attempt(&self, session: &Session) -> Attempt {
        let EndlessRound { seed, number } = self.endless;
        let map = Arc::new(endless_map(seed, number));
        let theme = Theme::ALL[number.saturating_sub(1) as usize % Theme::ALL.len()];
        let title = format!("Endless {number}, seed {seed}");
        let mut attempt = Attempt::new(map, title.clone(), theme, session);
        attempt.stage.say(title);
        attempt
    }

    /// What is worth keeping of an attempt at a level, or at an endless `round`.
    fn timeline_to_keep(&self, attempt: &Attempt, round: Option<EndlessRound>) -> Option<Timeline> {
        if attempt.is_half_played() {
            return Some(attempt.timeline());
        }
        // An endless run's place is kept even between rounds, as a game with no keys.
        let has_got_somewhere = self.endless.number > 1 || !attempt.is_unfinished();
        (round == Some(self.endless) && has_got_somewhere).then(|| Timeline {
            runs: vec![Script::default()],
            ..Timeline::default()
        })
    }

    /// Remembers an attempt at a level or an endless `round` if that is worth it, and forgets it if
    /// not. The host is asked to do the same, unless nothing has changed.
    pub fn save_attempt(
        &mut self,
        attempt: &Attempt,
        round: Option<EndlessRound>,
        session: &mut Session,
    ) {
        let map = attempt.game().map();
        let game = self
            .timeline_to_keep(attempt, round)
            .map(|timeline| UnfinishedGame {
                map: map.id(),
                exit: map.rules().exit,
                endless: round,
                timeline,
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
