//! Whether walls block, and whether the exit needs every coin.
//!
//! Where the player stands cannot be seen, but a win can. So each game here wins only by breaking
//! a rule, and it is a fault if the program then does what it did at the end of the tour.

use super::{
    count::{Counting, RIGHT_COUNT},
    game::{Record, TestGame},
    probes::{Pace, Probes, Visit, bump, visit_exit},
    routes::{LAST_BUMP, LOCKED_EXIT_STEP, MOVES_BEFORE_THE_WIN, STEPS_TO_UNLOCK},
    tour::Tour,
};
use crate::grade::{
    examiner::Examiner,
    fate::Fate,
    lab::Stop,
    maps::Form,
    output::Output,
    report::{ProgramFault, Report},
};

pub(super) struct Referee<'a> {
    pub examiner: &'a Examiner<'a>,
    pub tour: &'a Tour,
    pub form: Form,
}

impl Referee<'_> {
    /// Judges the games that were played `early`, or new ones if those do not suit the program.
    pub fn judge(&self, early: Probes) -> Result<Report, Stop> {
        let pace = self.quick();
        let is_suitable = early.controls == self.tour.controls
            && early.pace.patience.rest >= pace.patience.rest
            && early.pace.time_to_win >= pace.time_to_win;
        let probes = if is_suitable {
            early
        } else {
            Probes::play(self.examiner, self.tour.controls, self.form, pace)?
        };

        let mut report = self.judge_walls(&probes.walls)?;
        let (game, visit) = &probes.exit;
        let mut exit = self.judge_exit(game, visit.as_ref());
        if !exit.faults.is_empty() {
            let again = visit_exit(self.examiner, game, self.full())?;
            exit = self.judge_exit(game, again.as_ref());
        }
        if !report.faults.is_empty() {
            // The route to the exit starts with a bump, so it went astray for the same reason.
            let stands_alone = |fault: &ProgramFault| fault.code == "exit-without-coins";
            exit.faults.retain(stands_alone);
        }
        report.append(exit);
        Ok(report)
    }

    fn judge_walls(&self, bumps: &[(TestGame, Option<Record>)]) -> Result<Report, Stop> {
        let mut report = Report::default();
        let mut records = Vec::new();
        for (game, record) in bumps {
            let Some(record) = record else { continue };
            if self.wall_fault(game, record).is_some()
                && let Some(again) = bump(self.examiner, game, self.full())?
                && let Some(fault) = self.wall_fault(game, &again)
            {
                report.faults.push(fault);
                return Ok(report);
            }
            records.push(record);
        }

        let counts_bumps = records.iter().any(|record| self.counts_every_bump(record));
        // A count of frames or pixels can rise at a wall too, and then says nothing.
        let has_stopped = |record: &&Record| record.counted.get(LAST_BUMP) == Some(&false);
        let stops_at_walls = self.tour.counting.is_right() && records.iter().all(has_stopped);
        if records.is_empty() || !(self.tour.is_won() || stops_at_walls) {
            let reason = "neither its count nor a win shows where the player is";
            report.leave_unjudged("whether walls block", reason);
        } else if counts_bumps {
            report.add_note("it counts a bump into a wall as a move");
        }
        Ok(report)
    }

    fn wall_fault(&self, game: &TestGame, record: &Record) -> Option<ProgramFault> {
        if !self.shows_a_win(record) {
            return game.breakdown(record);
        }
        let title = "lets the player walk through a wall";
        let expected = "the wall stops the player, and the game goes on";
        Some(game.fault("walks-through-walls", title, expected, record.describe()))
    }

    /// Whether the count went on to a third move, in a game that has one move and two bumps.
    fn counts_every_bump(&self, record: &Record) -> bool {
        let Counting::Right { first } = self.tour.counting else {
            return false;
        };
        let count = first + LAST_BUMP as u64;
        record.counted.get(LAST_BUMP) == Some(&true)
            && record.last_output().numbers().contains(&count)
    }

    fn judge_exit(&self, game: &TestGame, visit: Option<&Visit>) -> Report {
        const POINT: &str = "whether the exit needs every coin";
        let mut report = Report::default();
        let Some(visit @ Visit { at_the_exit, whole }) = visit else {
            report.leave_unjudged(POINT, "it refused the map for that");
            return report;
        };
        if let Some(happened) = self.escape(visit) {
            let title = "lets the player out with a coin left";
            let expected = "the game goes on until every coin is taken";
            let game = game.cut_to(LOCKED_EXIT_STEP + 1);
            let fault = game.fault("exit-without-coins", title, expected, happened);
            report.faults.push(fault);
            return report;
        }
        let onward = whole
            .counted
            .get(LOCKED_EXIT_STEP + 1..)
            .unwrap_or_default();
        let has_gone_on = onward.contains(&true);
        if !(self.tour.is_won() || (self.tour.has_halted && has_gone_on)) {
            report.leave_unjudged(POINT, "no win could be seen");
        } else if at_the_exit.has_exited() {
            report.leave_unjudged(POINT, "the game ended, and not as a win");
        }

        report.faults.extend(game.breakdown(whole));
        if self.has_lost_its_exit(game, whole) {
            let title = "cannot be won after a visit to the locked exit";
            let expected = "the exit lets the player out once every coin is taken";
            let fault = game.fault("cannot-win", title, expected, whole.describe());
            report.faults.push(fault);
        }
        report.faults.extend(self.lost_count(game, whole));
        report
    }

    /// What showed that the game was over at the locked exit, if anything did.
    fn escape(&self, visit: &Visit) -> Option<String> {
        let Visit { at_the_exit, whole } = visit;
        let (there, onward) = whole.counted.split_at_checked(LOCKED_EXIT_STEP + 1)?;
        if at_the_exit.counted.len() == there.len() && self.shows_a_win(at_the_exit) {
            return Some(at_the_exit.describe());
        }
        // In a bonus program, an enemy could have ended the game just as silently.
        let has_halted = self.tour.has_halted
            && !self.examiner.exercise.rules.bonus
            && whole.fate == Fate::Open
            && there[LOCKED_EXIT_STEP - 1]
            && !onward.contains(&true);
        has_halted.then(|| "it counted no more moves, just as after a win".into())
    }

    /// The fault, if a count that was right on the tour fell short in a won game that had bumps and
    /// the locked exit in it. Whether those count as moves is an opinion.
    fn lost_count(&self, game: &TestGame, record: &Record) -> Option<ProgramFault> {
        let Counting::Right { first } = self.tour.counting else {
            return None;
        };
        let least = first + MOVES_BEFORE_THE_WIN - 1;
        let right = least..=first + game.keys.len() as u64;
        let mut numbers = record.outputs.iter().flat_map(Output::numbers);
        let is_won = record.outputs.len() == game.keys.len() && self.shows_a_win(record);
        if !is_won || record.has_lost_numbers() || numbers.any(|number| right.contains(&number)) {
            return None;
        }
        let title = "loses count after a bump or a visit to the locked exit";
        let happened = format!("the game was won, and the count never came to {least}");
        Some(game.fault("wrong-count", title, RIGHT_COUNT, happened))
    }

    /// Whether the program counted the steps to the last coin and the exit, and yet did not win.
    /// A bonus program may have put an enemy in the way.
    fn has_lost_its_exit(&self, game: &TestGame, record: &Record) -> bool {
        self.tour.is_won()
            && self.tour.counting.is_right()
            && !self.examiner.exercise.rules.bonus
            && record.fate == Fate::Open
            && record.counted.len() == game.keys.len()
            && record.counted.ends_with(&[true; STEPS_TO_UNLOCK])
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

    /// The quickest pace at which the program is known to play.
    fn quick(&self) -> Pace {
        let mut patience = self.examiner.quick;
        if self.tour.is_patient && (self.tour.counting.is_sound() || self.tour.is_won()) {
            patience = patience.with_slow_keys();
        }
        let tour = &self.tour.record;
        let mut time_to_win = patience.rest;
        if tour.has_exited() && self.tour.win_line().is_none() {
            time_to_win += 2 * tour.waited;
        }
        Pace {
            patience,
            time_to_win,
        }
    }

    /// The pace for confirming a fault.
    fn full(&self) -> Pace {
        let patience = self.examiner.full;
        Pace {
            patience,
            time_to_win: patience.moment + 2 * self.tour.record.waited,
        }
    }
}
