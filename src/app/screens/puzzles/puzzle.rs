//! The day's puzzle, or a round of the endless run, being played.

use std::sync::Arc;

use chrono::Datelike;

use crate::{
    app::{
        input::{Action, Offer, Scope},
        levels::{EndlessRound, UnfinishedGame, endless_map},
        messages::{FileRequest, Reply, Request},
        play::{Attempt, ParSearch, Scene},
        screens::{
            game_keys,
            replay::ReplayScreen,
            screen::{Screen, Signal, Transition},
        },
        session::Session,
    },
    draw::Theme,
    game::{Script, TICKS_PER_SECOND, Timeline},
};

/// The ticks between saves of a puzzle that is half done, which limit what a kill can lose.
const SAVE_INTERVAL: u64 = 5 * TICKS_PER_SECOND as u64;

const OFFERS_AFTER_WIN: [Offer; 4] = [
    (Action::Confirm, "next"),
    (Action::Restart, "retry"),
    (Action::WatchPar, "watch par"),
    (Action::Leave, "menu"),
];

struct PuzzleScreen {
    attempt: Attempt,
    round: Option<EndlessRound>,
    ticks: u64,
}

/// The screen for today's puzzle.
pub fn open_daily(session: &Session) -> Box<dyn Screen> {
    let today = session.puzzles.today;
    let map = Arc::new(endless_map(today.num_days_from_ce() as u64, 1));
    let attempt = Attempt::new(map, format!("Daily {today}"), Theme::ALL[0], session);
    open(attempt, None, session)
}

/// The screen for the round at which the endless run stands.
pub fn open_endless(session: &Session) -> Box<dyn Screen> {
    let round = session.puzzles.round();
    let EndlessRound { seed, number } = round;
    let map = Arc::new(endless_map(seed, number));
    let theme = Theme::ALL[number.saturating_sub(1) as usize % Theme::ALL.len()];
    let title = format!("Endless {number}, seed {seed}");
    let mut attempt = Attempt::new(map, title.clone(), theme, session);
    attempt.stage.say(title);
    open(attempt, Some(round), session)
}

fn open(mut attempt: Attempt, round: Option<EndlessRound>, session: &Session) -> Box<dyn Screen> {
    attempt.offers_after_win = &OFFERS_AFTER_WIN;
    let mut games = session.puzzles.unfinished.iter();
    if let Some(game) = games.find(|game| game.is_on(attempt.game().map())) {
        attempt.take_up(&game.timeline);
    }
    Box::new(PuzzleScreen {
        attempt,
        round,
        ticks: 0,
    })
}

impl PuzzleScreen {
    /// What is worth keeping of the attempt.
    fn timeline_to_keep(&self, session: &Session) -> Option<Timeline> {
        if self.attempt.is_half_played() {
            return Some(self.attempt.timeline());
        }
        // An endless run's place is kept even between rounds, as a game with no keys.
        let current = session.puzzles.round();
        let has_got_somewhere = current.number > 1 || !self.attempt.is_unfinished();
        (self.round == Some(current) && has_got_somewhere).then(|| Timeline {
            runs: vec![Script::default()],
            ..Timeline::default()
        })
    }

    fn save(&self, session: &mut Session) {
        let map = self.attempt.game().map();
        let timeline = self.timeline_to_keep(session);
        let game = timeline.map(|timeline| UnfinishedGame {
            map: map.key(),
            endless: self.round,
            timeline,
        });
        let saved = &mut session.puzzles.unfinished;
        if game.as_ref() == saved.iter().find(|other| other.is_on(map)) {
            return;
        }
        saved.retain(|other| !other.is_on(map));
        saved.extend(game.clone());
        session.request(Request::File(match game {
            Some(game) => FileRequest::SaveGame(game),
            None => FileRequest::ForgetGame(map.clone()),
        }));
    }

    fn next(&self, session: &mut Session) -> Transition {
        let Some(mut round) = self.round else {
            return Transition::Pop;
        };
        round.number = round.number.saturating_add(1);
        session.puzzles.endless.note_reached(round);
        Transition::Replace(open_endless(session))
    }

    fn watch_par(&self, session: &Session) -> Transition {
        let ParSearch::Found { keys, .. } = self.attempt.par_search() else {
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
            self.save(session);
        }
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
