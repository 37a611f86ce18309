//! The day's puzzle, or a round of the endless run: how it is saved, and what comes after it.

use std::sync::Arc;

use super::order::PuzzleOrder;
use crate::{
    app::{
        input::{Action, Offer},
        levels::EndlessRound,
        messages::{FileRequest, Reply},
        play::Attempt,
        puzzles::{DailyResult, PuzzleChoice, terrain_tip},
        screens::{
            level::{LevelScreen, OFFERS_WITH_NEXT, Series},
            screen::{Screen, Transition},
        },
        session::Session,
    },
    game::Outcome,
    map::Map,
};

const OFFERS_AFTER_DAILY: [Offer; 4] = [
    (Action::Share, "copy result"),
    (Action::Restart, "retry"),
    (Action::WatchPar, "watch par"),
    (Action::Leave, "menu"),
];

const OFFERS_AFTER_PAST_DAY: [Offer; 4] = [
    (Action::Restart, "retry"),
    (Action::WatchPar, "watch par"),
    (Action::Share, "share"),
    (Action::Leave, "menu"),
];

const TOO_LATE: &str = "This day is over, so a win adds nothing to your streak.";

struct PuzzleSeries {
    choice: PuzzleChoice,
    /// The par that the puzzle was made with. A round on a maze has none.
    par: Option<u32>,
    /// Whether it is the puzzle of a day that was over when it opened.
    is_late: bool,
    /// The next round, once the player has asked for it.
    next: Option<PuzzleOrder>,
    /// Whether the game stood won on the last tick.
    was_won: bool,
}

/// The screen for `choice` on `map`, which goes on from any saved game there.
pub(super) fn open_puzzle(
    choice: PuzzleChoice,
    map: Arc<Map>,
    par: Option<u32>,
    session: &Session,
) -> Box<dyn Screen> {
    let mut attempt = Attempt::new(map.clone(), choice.title(), choice.theme(), session);
    attempt.set_tip(terrain_tip(&map), session);
    let is_late = matches!(choice, PuzzleChoice::Daily(date) if date < session.puzzles.today);
    if is_late {
        attempt.stage.say(TOO_LATE);
    }
    let offers: &[Offer] = match choice {
        PuzzleChoice::Daily(_) if is_late => &OFFERS_AFTER_PAST_DAY,
        PuzzleChoice::Daily(_) => &OFFERS_AFTER_DAILY,
        PuzzleChoice::Endless(_) => &OFFERS_WITH_NEXT,
    };
    attempt.set_offers_after_win(offers, session);
    if let Some(game) = session.puzzles.unfinished.on(map.key()) {
        attempt.take_up(&game.timeline);
    }

    let series = PuzzleSeries {
        choice,
        par,
        is_late,
        next: None,
        was_won: false,
    };
    LevelScreen::open(attempt, series)
}

/// The screen for the puzzle of `order`, if `reply` brings it.
pub(super) fn open_if_made(
    order: PuzzleOrder,
    reply: &Reply,
    session: &Session,
) -> Option<Box<dyn Screen>> {
    let puzzle = order.puzzle_in(reply)?;
    Some(open_puzzle(
        order.choice,
        puzzle.map.clone(),
        Some(puzzle.par),
        session,
    ))
}

/// Notes in the book that a run has reached `round`, and asks the host to save that.
fn reach(round: EndlessRound, session: &mut Session) {
    session.puzzles.endless.note_reached(round);
    session.request(FileRequest::SaveRound(round));
}

impl PuzzleSeries {
    /// Notes a win in the book, and asks the host to save that.
    fn note_win(&self, moves: u32, session: &mut Session) {
        match self.choice {
            PuzzleChoice::Daily(_) if self.is_late => {}
            PuzzleChoice::Daily(date) => {
                let par = self.par.expect("a daily puzzle is made with its par");
                let result = DailyResult { moves, par };
                session.puzzles.daily.note_win(date, result);
                session.request(FileRequest::SaveDay(date, result));
            }
            PuzzleChoice::Endless(mut round) => {
                round.number = round.number.saturating_add(1);
                reach(round, session);
            }
        }
    }
}

impl Series for PuzzleSeries {
    fn save(&self, attempt: &Attempt, session: &mut Session) {
        let round = self.choice.round();
        // A run has left a round behind once it is won, even if that win is then undone.
        let is_left_behind = round.is_some_and(|round| round != session.puzzles.round());
        let mut game = if is_left_behind {
            None
        } else {
            attempt.unfinished_game(round)
        };
        if let (Some(game), PuzzleChoice::Daily(date)) = (&mut game, self.choice) {
            game.daily = Some(date);
        }
        let Some(request) = session.puzzles.unfinished.set(attempt.game().map(), game) else {
            return;
        };
        if let FileRequest::SaveGame(_) = request
            && let Some(round) = round
            && session.puzzles.endless.runs.last() != Some(&round)
        {
            // This makes it the run that the next sitting goes on with.
            reach(round, session);
        }
        session.request(request);
    }

    fn follow(&mut self, attempt: &mut Attempt, session: &mut Session) {
        let is_won = attempt.game().outcome() == Outcome::Won;
        if is_won && !self.was_won {
            self.note_win(attempt.game().moves(), session);
            self.save(attempt, session);
        }
        self.was_won = is_won;
    }

    /// Asks for the next round, which opens when it has been made. A day has no next.
    fn go_on(&mut self, attempt: &mut Attempt, session: &mut Session) -> Transition {
        if self.choice.round().is_none() {
            return Transition::Pop;
        }
        if self.next.is_none() {
            let choice = PuzzleChoice::Endless(session.puzzles.round());
            self.next = Some(PuzzleOrder::place(choice, session));
            attempt.stage.say("Making the next round…");
        }
        Transition::Stay
    }

    fn screen_in(&self, reply: &Reply, session: &Session) -> Option<Box<dyn Screen>> {
        open_if_made(self.next?, reply, session)
    }

    /// The day's result in one line, if this is a daily puzzle that has been won.
    fn line_to_share(&self, session: &Session) -> Option<String> {
        match self.choice {
            PuzzleChoice::Daily(date) => session.puzzles.daily.line_to_share(date),
            PuzzleChoice::Endless(_) => None,
        }
    }
}
