//! A level of the campaign, or a round of the endless run, being played.

use super::{
    campaign::SharedCampaign,
    ending::EndingScreen,
    game_keys,
    replay::ReplayScreen,
    screen::{Screen, Signal, Transition},
};
use crate::{
    app::{
        input::{Action, Offer, Scope},
        levels::EndlessRound,
        messages::{Reply, Ticket},
        play::{Attempt, Scene},
        question::{Answer, Question},
        session::Session,
    },
    game::{Script, TICKS_PER_SECOND},
};

/// The ticks between saves of a level that is half done, which limit what a kill can lose.
const SAVE_INTERVAL: u64 = 5 * TICKS_PER_SECOND as u64;

const OFFERS_AFTER_WIN: [Offer; 4] = [
    (Action::Confirm, "next"),
    (Action::Restart, "retry"),
    (Action::WatchPar, "watch par"),
    (Action::Leave, "menu"),
];

pub struct LevelScreen {
    campaign: SharedCampaign,
    attempt: Attempt,
    /// Which round of the endless run this is, unless it is a level.
    round: Option<EndlessRound>,
    ticks: u64,
    /// The question about an endless round's par route, while it is being worked out.
    par_route_ticket: Option<Ticket>,
}

impl LevelScreen {
    /// The screen for what is chosen in the campaign.
    pub(super) fn open(campaign: SharedCampaign, session: &Session) -> Box<dyn Screen> {
        let mut attempt = campaign.borrow().open_attempt(session);
        attempt.offers_after_win = &OFFERS_AFTER_WIN;
        let round = campaign.borrow().selected_round();
        Box::new(Self {
            round,
            campaign,
            attempt,
            ticks: 0,
            par_route_ticket: None,
        })
    }

    fn save(&self, session: &mut Session) {
        self.campaign
            .borrow_mut()
            .save_attempt(&self.attempt, self.round, session);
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

    /// Goes on to the next level or, after the last, to the ending.
    fn next(&self, session: &Session) -> Transition {
        let campaign = self.campaign.clone();
        let is_past_last_level = campaign.borrow_mut().advance();
        Transition::Replace(if is_past_last_level {
            Box::new(EndingScreen::new(campaign, Self::open, session))
        } else {
            Self::open(campaign, session)
        })
    }

    /// Shows a level's par route at once. An endless round's has to be found first.
    fn watch_par(&mut self, session: &mut Session) -> Transition {
        if let Some(level) = self.campaign.borrow().selected_level() {
            return self.show_par_route(level.par_keys.clone(), session);
        }
        let map = self.attempt.game().map().clone();
        self.par_route_ticket = Some(session.ask(Question::ParRoute(map)));
        Transition::Stay
    }

    fn show_par_route(&self, keys: Script, session: &Session) -> Transition {
        let map = self.attempt.game().map().clone();
        let screen = ReplayScreen::of_par_route(map, keys, &self.attempt.stage.view, session);
        Transition::Push(Box::new(screen))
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
                .progress
                .best(self.attempt.game().map());
            self.save(session);
        }
        self.keep_time(session)
    }

    fn tick_covered(&mut self, session: &mut Session) -> Transition {
        self.keep_time(session)
    }

    fn receive(&mut self, reply: &Reply, session: &mut Session) -> Transition {
        self.attempt.receive(reply);
        if let Reply::Solved(ticket, Answer::ParRoute(Some(keys))) = reply
            && Some(*ticket) == self.par_route_ticket
            && self.attempt.is_won()
        {
            return self.show_par_route(keys.clone(), session);
        }
        Transition::Stay
    }

    fn close(self: Box<Self>, session: &mut Session) {
        self.save(session);
    }

    fn scene(&self) -> Option<&dyn Scene> {
        Some(&self.attempt)
    }

    fn scene_mut(&mut self) -> Option<&mut dyn Scene> {
        Some(&mut self.attempt)
    }
}
