//! Whether walls block, and whether the exit needs every coin.
//!
//! Where the player stands cannot be seen, but a win can. So each game here wins only by breaking
//! a rule, and it is a fault if the program then does what it did at the end of the tour.

use super::{
    count::Counting,
    game::{Game, Record},
    routes::{LOCKED_EXIT, LOCKED_EXIT_STEP, SHORTCUTS, STEPS_TO_UNLOCK},
    tour::Tour,
};
use crate::grade::{
    examiner::Examiner,
    lab::Stop,
    maps::Form,
    patience::Patience,
    report::{Fault, Report},
    session::Outcome,
};

pub(super) struct Referee<'a> {
    pub examiner: &'a Examiner<'a>,
    pub tour: &'a Tour,
    pub form: Form,
}

impl Referee<'_> {
    pub fn judge_walls(&self, parts: u64) -> Result<Report, Stop> {
        let games = SHORTCUTS.map(|route| Game::new(&route, self.tour.controls, self.form));
        let records = self
            .examiner
            .side_by_side(&games, parts, |game| self.bump(game, self.quick()))?;
        let mut report = Report::default();
        for (game, record) in games.iter().zip(&records) {
            if record
                .as_ref()
                .is_some_and(|record| self.wall_fault(game, record).is_some())
                && let Some(again) = self.bump(game, self.examiner.full)?
                && let Some(fault) = self.wall_fault(game, &again)
            {
                report.faults.push(fault);
                return Ok(report);
            }
        }

        let records: Vec<Record> = records.into_iter().flatten().collect();
        let counts_bumps = records.iter().any(|record| self.counts_third_key(record));
        let is_counted = matches!(self.tour.counting, Counting::Right { .. });
        if records.is_empty() || (!self.tour.is_won() && (counts_bumps || !is_counted)) {
            let reason = "neither its count nor a win shows where the player is";
            report
                .not_judged
                .push(format!("whether walls block: {reason}"));
        } else if counts_bumps {
            report
                .notes
                .push("it counts a bump into a wall as a move".into());
        }
        Ok(report)
    }

    fn bump(&self, game: &Game, patience: Patience) -> Result<Option<Record>, Stop> {
        let Some(mut session) = game.open(self.examiner, patience)? else {
            return Ok(None);
        };
        Record::of(&mut session, &game.keys, self.time_to_win(patience)).map(Some)
    }

    fn wall_fault(&self, game: &Game, record: &Record) -> Option<Fault> {
        if !self.shows_a_win(record) {
            return game.breakdown(record);
        }
        let expected = "the wall stops the player, and the game goes on";
        Some(game.fault(
            "walks-through-walls",
            "lets the player walk through a wall",
            expected,
            record.describe(),
        ))
    }

    /// Whether the count went on to a third move, in a game that has one move and two bumps.
    fn counts_third_key(&self, record: &Record) -> bool {
        let Counting::Right { first } = self.tour.counting else {
            return false;
        };
        record.news.get(2) == Some(&true) && record.last_output().numbers().contains(&(first + 2))
    }

    pub fn judge_exit(&self) -> Result<Report, Stop> {
        let game = Game::new(&LOCKED_EXIT, self.tour.controls, self.form);
        let mut report = self.visit_exit(&game, self.quick())?;
        if !report.faults.is_empty() {
            report = self.visit_exit(&game, self.examiner.full)?;
        }
        Ok(report)
    }

    fn visit_exit(&self, game: &Game, patience: Patience) -> Result<Report, Stop> {
        const QUESTION: &str = "whether the exit needs every coin";
        let mut report = Report::default();
        let Some(mut session) = game.open(self.examiner, patience)? else {
            report
                .not_judged
                .push(format!("{QUESTION}: it refused the map for that"));
            return Ok(report);
        };
        let (there, onward) = game.keys.split_at(LOCKED_EXIT_STEP + 1);
        let mut record = Record::of(&mut session, there, self.time_to_win(patience))?;
        if record.outputs.len() == there.len() && self.shows_a_win(&record) {
            let title = "lets the player out with a coin left";
            let expected = "the game goes on until every coin is taken";
            let fault = game.cut_to(there.len()).fault(
                "exit-without-coins",
                title,
                expected,
                record.describe(),
            );
            report.faults.push(fault);
            return Ok(report);
        }
        if !self.tour.is_won() {
            report
                .not_judged
                .push(format!("{QUESTION}: no win could be seen"));
        } else if record.has_exited() {
            report
                .not_judged
                .push(format!("{QUESTION}: the game ended, and not as a win"));
        }

        for &key in onward {
            record.strike(&mut session, key)?;
        }
        record.wait(&mut session, self.time_to_win(patience))?;
        report.faults.extend(game.breakdown(&record));
        if self.has_lost_its_exit(game, &record) {
            let title = "cannot be won after a visit to the locked exit";
            let expected = "the exit lets the player out once every coin is taken";
            report
                .faults
                .push(game.fault("cannot-win", title, expected, record.describe()));
        }
        Ok(report)
    }

    /// Whether the program counted the steps to the last coin and the exit, and yet did not win.
    /// A bonus program may have put an enemy in the way.
    fn has_lost_its_exit(&self, game: &Game, record: &Record) -> bool {
        self.tour.is_won()
            && matches!(self.tour.counting, Counting::Right { .. })
            && !self.examiner.exercise.rules.bonus
            && record.outcome == Outcome::Open
            && record.news.len() == game.keys.len()
            && record.news.ends_with(&[true; STEPS_TO_UNLOCK])
            && !self.shows_a_win(record)
    }

    /// Whether a game ended as the tour did.
    fn shows_a_win(&self, record: &Record) -> bool {
        let output = record.last_output();
        if !self.tour.is_won() || output.tells_of_a_loss() {
            return false;
        }
        let line = self.tour.win_line();
        record.has_exited() || (line.is_some() && output.win_line() == line)
    }

    /// How long a win would take to show.
    fn time_to_win(&self, patience: Patience) -> u32 {
        let tour = &self.tour.record;
        let is_told_by_the_end = tour.has_exited() && self.tour.win_line().is_none();
        if patience.is_alone {
            patience.moment + 2 * tour.waited
        } else if is_told_by_the_end {
            patience.rest + 2 * tour.waited
        } else {
            patience.rest
        }
    }

    /// The quickest pace at which the program is known to play.
    fn quick(&self) -> Patience {
        if self.tour.is_patient && self.tour.counting.is_sound() {
            self.examiner.quick.with_slow_keys()
        } else {
            self.examiner.quick
        }
    }
}
