//! A level of the campaign, or a round of the endless run, being played.

use super::{
    campaign::{Parked, SharedCampaign},
    ending::EndingScreen,
    game_keys,
    pause::PauseScreen,
    replay::ReplayScreen,
    screen::{Screen, Signal, Transition},
};
use crate::{
    app::{
        input::{Action, Offer, Scope},
        messages::{Reply, Ticket},
        play::{Attempt, Stage},
        question::{Answer, Question},
        session::Session,
    },
    draw::{Canvas, Panel, Size},
    game::{Game, Script},
};

const OFFERS_AFTER_WIN: [Offer; 4] = [
    (Action::Confirm, "next"),
    (Action::Restart, "retry"),
    (Action::WatchPar, "watch par"),
    (Action::Leave, "menu"),
];

pub struct LevelScreen {
    campaign: SharedCampaign,
    attempt: Attempt,
    /// Whether the game is to be paused when it next gets a tick.
    wants_pause: bool,
    /// The question about an endless round's par route, while it is being worked out.
    par_route_ticket: Option<Ticket>,
}

impl LevelScreen {
    /// The screen for what is chosen in the campaign, which is taken up again if it was parked.
    pub(super) fn open(shared: SharedCampaign, session: &Session) -> Box<dyn Screen> {
        let mut campaign = shared.borrow_mut();
        let (mut attempt, wants_pause) = match campaign.parked.take() {
            Some(parked) if parked.index == campaign.selected => (parked.attempt, parked.is_paused),
            _ => (campaign.new_attempt(session), false),
        };
        attempt.offers_after_win = &OFFERS_AFTER_WIN;
        drop(campaign);
        Box::new(Self {
            campaign: shared,
            attempt,
            wants_pause,
            par_route_ticket: None,
        })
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
        if signal == Signal::Pressed(Action::Leave) {
            self.wants_pause = true;
        }
        game_keys::handle_covered(&mut self.attempt, signal)
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        if self.wants_pause {
            self.wants_pause = false;
            return Transition::Push(Box::new(PauseScreen));
        }
        self.attempt.tick(session);
        if self.attempt.has_just_ended() {
            // The campaign remembers for this sitting even a best that could not be saved.
            self.attempt.best_before = self
                .campaign
                .borrow()
                .progress
                .best(self.attempt.game().map());
        }
        Transition::Stay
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

    fn close(mut self: Box<Self>, _: &mut Session) {
        if !self.attempt.is_half_played() {
            return;
        }
        self.attempt.release_all();
        let mut campaign = self.campaign.borrow_mut();
        campaign.parked = Some(Parked {
            index: campaign.selected,
            is_paused: self.wants_pause || self.attempt.has_enemies_under_way(),
            attempt: self.attempt,
        });
    }

    fn draw(&self, canvas: &mut Canvas, size: Size, overlay: Option<Panel>, session: &Session) {
        self.attempt.draw(canvas, size, overlay, session);
    }

    fn stage(&mut self) -> Option<&mut Stage> {
        Some(&mut self.attempt.stage)
    }

    fn game(&self) -> Option<&Game> {
        Some(self.attempt.game())
    }
}
