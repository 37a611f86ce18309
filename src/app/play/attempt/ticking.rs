//! What an attempt does sixty times a second: a tick of the game, and all that follows from it.

use super::attempt::Attempt;
use crate::{
    app::{
        messages::{FileRequest, Ticket, Win},
        play::{
            announce,
            banner::banner,
            scene::Scene,
            steer::{Intent, Turn},
        },
        session::Session,
        sound::Cue,
    },
    game::{Event, History, Outcome},
};

const NO_JUMP_ON_ICE: &str = "Ice is too slippery to jump from.";

impl Attempt {
    /// Asks for par if it is not known. Call it on a tick, so that the solver starts only after the
    /// first frame.
    pub fn ask_for_par(&mut self, session: &mut Session) {
        self.par_search.begin(self.history.game().map(), session);
    }

    /// Plays one tick.
    pub fn tick(&mut self, session: &mut Session) {
        self.follow_assist_setting(session);
        self.ask_what_is_wanted(session);
        self.events.clear();
        self.play_turn(session);

        let game = self.history.game();
        for &event in &self.events {
            // A win is announced once it has been saved.
            if event != Event::Won || self.is_trial {
                announce::event(event, game, session);
            }
        }
        self.terrain_sounds.follow(&self.events, game, session);
        // A game that was left during its last step is taken up as won, with no event to say so.
        let is_unsaved_win =
            game.outcome() == Outcome::Won && game.moves() < self.fewest_moves_saved;
        if !self.is_trial && (self.events.contains(&Event::Won) || is_unsaved_win) {
            self.fewest_moves_saved = self.fewest_moves_saved.min(game.moves());
            self.saving = Some(save_win(&self.history, session));
        }
        self.update_keys(session);
        self.update_banner(session);
        self.update_view();
    }

    /// Puts to the solver any question of the coach's or for a hint whose time has come.
    fn ask_what_is_wanted(&mut self, session: &mut Session) {
        let par = &self.par_search;
        match self.game().outcome() {
            Outcome::Unfinished if self.controls.has_backlog() => {}
            Outcome::Unfinished => {
                self.coach.ask_if_wanted(&mut self.history, par, session);
                self.hints.ask_if_wanted(&mut self.history, par, session);
            }
            Outcome::Caught => self.coach.ask_if_wanted(&mut self.history, par, session),
            Outcome::Won if self.is_under_review() => {
                self.reviewer.ask(&self.history, par, session);
            }
            Outcome::Won => {}
        }
    }

    /// Plays one tick of the history as the user steers it. A jump on ice, or a click that leads
    /// nowhere, is only answered.
    fn play_turn(&mut self, session: &mut Session) {
        let mut turn = match self.hints.turn_owed(&self.history) {
            Some(turn) => turn,
            None => self.controls.next_turn(&self.history),
        };
        if let Some(complaint) = self.controls.take_complaint() {
            self.stage.say(session.keymap.fill_in(&complaint));
        }
        let can_jump = self.game().terrain().can_jump();
        if turn == Turn::Act(Intent::Jump) && !can_jump && self.is_unfinished() {
            session.sound(Cue::Bump);
            self.stage.say(NO_JUMP_ON_ICE);
            turn = Turn::Idle;
        }
        if self.coach.holds_time() && turn.is_bump(self.game()) {
            turn = Turn::HoldStill;
        }
        self.coach
            .tick(self.is_unfinished() && turn.is_act(self.game()));
        self.hints.play(turn, &mut self.history, &mut self.events);
    }

    /// Switches the assist as the user has set it, and says so if that is news among enemies.
    fn follow_assist_setting(&mut self, session: &Session) {
        let had_assist = self.history.has_assist();
        self.history.set_assist(session.settings.assist);
        if self.history.has_assist() && !had_assist {
            self.stage.say(session.keymap.fill_in(announce::ASSIST_ON));
        }
    }

    fn update_keys(&mut self, session: &Session) {
        let is_won = self.game().outcome() == Outcome::Won;
        if is_won != self.was_won {
            self.was_won = is_won;
            self.refresh(session);
        }
    }

    fn update_banner(&mut self, session: &Session) {
        if !self.history.is_waiting() {
            self.has_travelled = false;
        }
        if self.coach.is_consulted() && !self.par_search.is_hopeless() {
            // The banner would show only for the moment before the coach's panel takes its place.
            self.stage.view.banner = None;
            return;
        }
        let text = banner(
            &self.history,
            &self.par_search,
            &self.hints,
            self.has_travelled,
        );
        self.stage.view.banner = text.map(|text| session.keymap.fill_in(text));
    }

    fn update_view(&mut self) {
        let game = self.history.game();
        self.stage.tick(&self.events, game);
        let view = &mut self.stage.view;
        view.is_waiting = self.history.is_waiting();
        view.hint = self.hints.steps_ahead(game);
        view.review = self.reviewer.review().map(|review| review.trail.clone());
        view.route.clear();
        if game.outcome() == Outcome::Unfinished {
            self.controls
                .trace_route(&mut self.history, &mut view.route);
        }
    }
}

/// Asks the host to save the win that `history` has just reached, and returns the request's ticket.
fn save_win(history: &History, session: &mut Session) -> Ticket {
    let ticket = session.new_ticket();
    session.request(FileRequest::SaveBest(Win {
        ticket,
        map: history.game().map().clone(),
        keys: history.keys(),
        moves: history.game().moves(),
    }));
    ticket
}
