//! A level of the campaign being played.

use std::sync::Arc;

use super::{
    campaign::{OpenChosen, SharedCampaign},
    ending::EndingScreen,
    game_keys,
    replay::ReplayScreen,
    screen::{Screen, Signal, Transition},
};
use crate::{
    app::{
        input::{Action, Offer, Scope},
        levels::LevelId,
        messages::{Reply, Request},
        play::{Attempt, ParSearch, Scene},
        session::Session,
    },
    game::TICKS_PER_SECOND,
    map::Map,
};

/// The ticks between saves of a level that is half done, which limit what a kill can lose.
const SAVE_INTERVAL: u64 = 5 * TICKS_PER_SECOND as u64;

const OFFERS_AFTER_WIN: [Offer; 4] = [
    (Action::Confirm, "next"),
    (Action::Restart, "retry"),
    (Action::WatchPar, "watch par"),
    (Action::Leave, "menu"),
];

/// A level that is played alone has no next one, and no menu behind it.
const OFFERS_AFTER_LONE_WIN: [Offer; 3] = [
    (Action::Restart, "retry"),
    (Action::WatchPar, "watch par"),
    (Action::Leave, "quit"),
];

pub struct LevelScreen {
    open_chosen: OpenChosen,
    campaign: SharedCampaign,
    attempt: Attempt,
    ticks: u64,
    /// Whether the user has asked for the par route, and the solver is still looking for it.
    awaits_par_route: bool,
}

impl LevelScreen {
    /// The screen for the chosen level, whose map this is.
    pub(super) fn new(
        campaign: SharedCampaign,
        map: Arc<Map>,
        open_chosen: OpenChosen,
        session: &mut Session,
    ) -> Self {
        let mut attempt = campaign.borrow_mut().begin_attempt(map, session);
        attempt.offers_after_win = if campaign.borrow().is_one_level() {
            &OFFERS_AFTER_LONE_WIN
        } else {
            &OFFERS_AFTER_WIN
        };
        Self {
            open_chosen,
            campaign,
            attempt,
            ticks: 0,
            awaits_par_route: false,
        }
    }

    fn save(&self, session: &mut Session) {
        self.campaign
            .borrow_mut()
            .save_attempt(&self.attempt, session);
    }

    /// Counts a tick, paused or not, and saves the game on the first and then every few seconds.
    fn keep_time(&mut self, session: &mut Session) -> Transition {
        self.attempt.ask_for_par(session);
        if self.ticks.is_multiple_of(SAVE_INTERVAL) {
            self.save(session);
        }
        self.ticks += 1;
        Transition::Stay
    }

    /// Goes on to the pack's next playable level or, after the last, to its ending.
    fn next(&self, session: &mut Session) -> Transition {
        let campaign = self.campaign.clone();
        if campaign.borrow().is_one_level() {
            return Transition::Stay;
        }
        let chosen = campaign.borrow().chosen();
        let following = LevelId {
            level: chosen.level + 1,
            ..chosen
        };
        let Some(next) = campaign.borrow().playable_from(following) else {
            let ending = EndingScreen::new(self.campaign.clone(), self.open_chosen, session);
            return Transition::Replace(Box::new(ending));
        };
        campaign.borrow_mut().choose(next);
        Transition::Replace((self.open_chosen)(campaign, session))
    }

    /// Shows the win that sets par. It may still have to be found.
    fn watch_par(&mut self, session: &Session) -> Transition {
        self.awaits_par_route = false;
        match self.attempt.par_search() {
            ParSearch::Found { keys, .. } => {
                let map = self.attempt.game().map().clone();
                let view = &self.attempt.stage.view;
                let screen = ReplayScreen::of_par_route(map, keys.clone(), view, session);
                return Transition::Push(Box::new(screen));
            }
            ParSearch::NotBegun | ParSearch::Short(_) => self.awaits_par_route = true,
            _ => self.attempt.stage.say("No par route is known."),
        }
        Transition::Stay
    }
}

impl Screen for LevelScreen {
    fn name(&self) -> &'static str {
        "level"
    }

    fn scope(&self) -> Scope {
        Scope::Game
    }

    fn handle(&mut self, signal: Signal, session: &mut Session) -> Transition {
        match signal {
            Signal::Pressed(Action::Confirm) if self.attempt.is_won() => self.next(session),
            Signal::Pressed(Action::WatchPar) if self.attempt.is_won() => self.watch_par(session),
            _ => game_keys::handle(&mut self.attempt, signal, session),
        }
    }

    fn handle_covered(&mut self, signal: Signal, _: &mut Session) -> Transition {
        game_keys::handle_covered(&mut self.attempt, signal)
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        self.attempt.tick(session);
        if self.attempt.has_just_ended() {
            // The campaign remembers for this sitting even a best that could not be saved.
            self.attempt.best_before = self
                .campaign
                .borrow()
                .progress()
                .best(self.attempt.game().map().key());
            self.save(session);
        }
        self.keep_time(session)
    }

    fn tick_covered(&mut self, session: &mut Session) -> Transition {
        self.keep_time(session)
    }

    fn receive(&mut self, reply: &Reply, session: &mut Session) -> Transition {
        self.attempt.receive(reply, session);
        if self.awaits_par_route && self.attempt.is_won() {
            return self.watch_par(session);
        }
        Transition::Stay
    }

    fn close(self: Box<Self>, session: &mut Session) {
        self.save(session);
        session.request(Request::StopSolving);
    }

    fn scene(&self) -> Option<&dyn Scene> {
        Some(&self.attempt)
    }

    fn scene_mut(&mut self) -> Option<&mut dyn Scene> {
        Some(&mut self.attempt)
    }
}
