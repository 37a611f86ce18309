//! The day's puzzle, or a round of the endless run, being played.

use std::sync::Arc;

use super::order::PuzzleOrder;
use crate::{
    app::{
        input::{Action, Offer, Scope},
        levels::UnfinishedGame,
        messages::{FileRequest, Reply, Request},
        play::{Attempt, ParSearch, Scene},
        puzzles::{DailyResult, PuzzleChoice, terrain_tip},
        screens::{
            game_keys,
            replay::ReplayScreen,
            screen::{Screen, Signal, Transition},
        },
        session::Session,
    },
    game::{Outcome, TICKS_PER_SECOND},
    map::Map,
};

/// The ticks between saves of a puzzle that is half done, which limit what a kill can lose.
const SAVE_INTERVAL: u64 = 5 * TICKS_PER_SECOND as u64;

const OFFERS_AFTER_ROUND: [Offer; 4] = [
    (Action::Confirm, "next"),
    (Action::Restart, "retry"),
    (Action::WatchPar, "watch par"),
    (Action::Leave, "menu"),
];
const OFFERS_AFTER_DAILY: [Offer; 4] = [
    (Action::Share, "copy result"),
    (Action::Restart, "retry"),
    (Action::WatchPar, "watch par"),
    (Action::Leave, "menu"),
];

pub(super) struct PuzzleScreen {
    choice: PuzzleChoice,
    attempt: Attempt,
    /// The par that the puzzle was made with. A round on a maze has none.
    par: Option<u32>,
    /// The next round, once the player has asked for it.
    next: Option<PuzzleOrder>,
    /// Whether the game stood won on the last tick.
    was_won: bool,
    ticks: u64,
}

impl PuzzleScreen {
    /// The screen for `choice` on `map`, which goes on from any saved game there.
    pub fn new(choice: PuzzleChoice, map: Arc<Map>, session: &Session) -> Self {
        let mut attempt = Attempt::new(map.clone(), choice.title(), choice.theme(), session);
        attempt.set_tip(terrain_tip(&map), session);
        attempt.offers_after_win = match choice {
            PuzzleChoice::Daily(_) => &OFFERS_AFTER_DAILY,
            PuzzleChoice::Endless(_) => &OFFERS_AFTER_ROUND,
        };
        if let Some(game) = session.puzzles.game_on(&map) {
            attempt.take_up(&game.timeline);
        }
        Self {
            choice,
            attempt,
            par: None,
            next: None,
            was_won: false,
            ticks: 0,
        }
    }

    /// Puts the puzzle of `order` in the place of the screen that waits for it, if `reply` brings it.
    pub fn open_if_made(order: PuzzleOrder, reply: &Reply, session: &Session) -> Transition {
        let Some(puzzle) = order.puzzle_in(reply) else {
            return Transition::Stay;
        };
        Transition::Replace(Box::new(Self {
            par: Some(puzzle.par),
            ..Self::new(order.choice, puzzle.map.clone(), session)
        }))
    }

    /// Notes the win in the book, and asks the host to save that.
    fn note_win(&self, session: &mut Session) {
        match self.choice {
            PuzzleChoice::Daily(date) => {
                let moves = self.attempt.game().moves();
                let par = self.par.expect("a daily puzzle is made with its par");
                let result = DailyResult { moves, par };
                session.puzzles.daily.note_win(date, result);
                session.request(Request::File(FileRequest::SaveDay(date, result)));
            }
            PuzzleChoice::Endless(mut round) => {
                round.number = round.number.saturating_add(1);
                session.puzzles.endless.note_reached(round);
                session.request(Request::File(FileRequest::SaveRound(round)));
            }
        }
    }

    /// Whether the attempt is worth keeping. A run has left a round behind once it is won, even if
    /// that win is then undone.
    fn is_worth_keeping(&self, session: &Session) -> bool {
        let current = session.puzzles.round();
        self.attempt.is_half_played() && self.choice.round().is_none_or(|round| round == current)
    }

    /// Remembers the attempt if that is worth it, and forgets it if not. The host is asked to do
    /// the same, unless nothing has changed.
    fn save(&self, session: &mut Session) {
        let map = self.attempt.game().map();
        let game = self.is_worth_keeping(session).then(|| UnfinishedGame {
            map: map.key(),
            endless: self.choice.round(),
            timeline: self.attempt.timeline(),
        });
        if game.as_ref() == session.puzzles.game_on(map) {
            return;
        }
        session.puzzles.unfinished.retain(|old| !old.is_on(map));
        let Some(game) = game else {
            return session.request(Request::File(FileRequest::ForgetGame(map.clone())));
        };
        if let Some(round) = game.endless
            && session.puzzles.endless.runs.last() != Some(&round)
        {
            // This makes it the run that the next sitting goes on with.
            session.puzzles.endless.note_reached(round);
            session.request(Request::File(FileRequest::SaveRound(round)));
        }
        session.puzzles.unfinished.push(game.clone());
        session.request(Request::File(FileRequest::SaveGame(game)));
    }

    /// Asks for the next round, which opens when it has been made. A day has no next.
    fn go_on(&mut self, session: &mut Session) -> Transition {
        if self.choice.round().is_none() {
            return Transition::Pop;
        }
        if self.next.is_none() {
            let choice = PuzzleChoice::Endless(session.puzzles.round());
            self.next = Some(PuzzleOrder::place(choice, session));
            self.attempt.stage.say("Making the next round…");
        }
        Transition::Stay
    }

    /// The day's result in one line, if this is a daily puzzle that has been won.
    fn line_to_share(&self, session: &Session) -> Option<String> {
        match self.choice {
            PuzzleChoice::Daily(date) => session.puzzles.daily.line_to_share(date),
            PuzzleChoice::Endless(_) => None,
        }
    }

    fn watch_par(&mut self, session: &Session) -> Transition {
        let ParSearch::Found { keys, .. } = self.attempt.par_search() else {
            self.attempt.stage.say("No par route is known yet.");
            return Transition::Stay;
        };
        let map = self.attempt.game().map().clone();
        let view = &self.attempt.stage.view;
        let screen = ReplayScreen::of_par_route(map, keys.clone(), view, session);
        Transition::Push(Box::new(screen))
    }
}

impl Screen for PuzzleScreen {
    fn name(&self) -> &'static str {
        "level"
    }

    fn scope(&self) -> Scope {
        Scope::Game
    }

    fn handle(&mut self, signal: Signal, session: &mut Session) -> Transition {
        match signal {
            Signal::Pressed(Action::Confirm) if self.attempt.is_won() => self.go_on(session),
            Signal::Pressed(Action::WatchPar) if self.attempt.is_won() => self.watch_par(session),
            Signal::Pressed(Action::Share) => {
                if let Some(line) = self.line_to_share(session) {
                    session.request(Request::Copy(line));
                }
                Transition::Stay
            }
            _ => game_keys::handle(&mut self.attempt, signal, session),
        }
    }

    fn handle_covered(&mut self, signal: Signal, _: &mut Session) -> Transition {
        game_keys::handle_covered(&mut self.attempt, signal)
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        self.attempt.tick(session);
        let is_won = self.attempt.game().outcome() == Outcome::Won;
        if is_won && !self.was_won {
            self.note_win(session);
            self.save(session);
        }
        self.was_won = is_won;
        self.tick_covered(session)
    }

    fn tick_covered(&mut self, session: &mut Session) -> Transition {
        self.attempt.ask_for_par(session);
        if self.ticks.is_multiple_of(SAVE_INTERVAL) {
            self.save(session);
        }
        self.ticks += 1;
        Transition::Stay
    }

    fn receive(&mut self, reply: &Reply, session: &mut Session) -> Transition {
        self.attempt.receive(reply, session);
        self.attempt.footnote = self.line_to_share(session);
        match self.next {
            Some(order) => Self::open_if_made(order, reply, session),
            None => Transition::Stay,
        }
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
