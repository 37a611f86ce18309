//! All the games: which can be played side by side, and how their reports make one.

use super::{
    endings::{self, Leaving},
    game::TestGame,
    judge::judge_play,
    keys::{LETTERS_FIRST, likely_controls},
    probes::{Pace, Probes},
    routes::Controls,
    tour::Tour,
};
use crate::grade::{
    examiner::Examiner,
    lab::Stop,
    maps::Form,
    report::{ProgramFault, Report},
};

pub(in crate::grade) struct Playtest<'a> {
    examiner: &'a Examiner<'a>,
    form: Form,
    /// The sets of keys to try, from the likeliest.
    likely: Vec<Controls>,
}

/// The games that are played with the likeliest keys while the tour goes on. Any that the tour
/// shows to be unsuitable are played again.
pub(in crate::grade) struct SideGames {
    probes: Probes,
    leavings: Vec<Leaving>,
}

impl<'a> Playtest<'a> {
    /// Guesses the program's keys, unless it is known to count the steps of WASD.
    pub fn new(examiner: &'a Examiner, form: Form, is_wasd_known: bool) -> Result<Self, Stop> {
        let likely = if is_wasd_known {
            LETTERS_FIRST.to_vec()
        } else {
            likely_controls(examiner, form, &[None])?
        };
        Ok(Self {
            examiner,
            form,
            likely,
        })
    }

    /// Walks to a win, which is worth `parts` of the progress.
    pub fn tour(&self, parts: u64) -> Result<Option<Tour>, Stop> {
        let tour = Tour::find(self.examiner, self.form, &self.likely)?;
        (self.examiner.advance)(parts);
        Ok(tour)
    }

    /// Plays all the other games, which are worth `parts` of the progress.
    pub fn side_games(&self, parts: u64) -> Result<SideGames, Stop> {
        let Self { examiner, form, .. } = *self;
        let controls = self.likely[0];
        let pace = Pace {
            patience: examiner.quick,
            time_to_win: examiner.quick.key,
        };
        let (probes, leavings) = rayon::join(
            || Probes::play(examiner, controls, form, pace),
            || endings::try_leaving(examiner, controls, form),
        );
        (examiner.advance)(parts);
        Ok(SideGames {
            probes: probes?,
            leavings: leavings?,
        })
    }

    /// The report on all of play, and the games that bring the program to a clean end.
    pub fn judge(
        &self,
        tour: Option<Tour>,
        side: SideGames,
    ) -> Result<(Report, Vec<TestGame>), Stop> {
        let Self { examiner, form, .. } = *self;
        let mut report = judge_play(examiner, tour.as_ref(), form, side.probes)?;

        let mut leavings = side.leavings;
        // A title screen must be left first, and only the tour finds one.
        if let Some(tour) = &tour
            && tour.controls.start.is_some()
        {
            leavings = endings::try_leaving(examiner, tour.controls, form)?;
        }
        let mut clean_games = Vec::new();
        for leaving in leavings {
            let ending = endings::judge(examiner, &leaving)?;
            if ending == Report::default() {
                clean_games.push(leaving.game);
            }
            report.append(ending);
        }

        if let Some(tour) = tour {
            // If Esc works, keys reach the program, and it is not for want of them that nothing moves.
            let hears_keys = clean_games.iter().any(|game| !game.closes);
            let is_frozen = !tour.shows_life() && tour.changed_pictures == Some(0);
            // A bonus program may be waiting for a click on its title screen.
            if hears_keys && is_frozen && !examiner.exercise.rules.bonus {
                report.faults.push(no_movement(&tour));
            }
            if tour.is_won() && tour.record.has_exited() {
                clean_games.push(tour.game);
            }
        }
        report.faults = with_crashes_merged(report.faults);
        Ok((report, clean_games))
    }
}

fn no_movement(tour: &Tour) -> ProgramFault {
    let title = "does not move the player";
    let expected = "WASD or the arrows move the player";
    let happened = "neither set of keys changed the window or printed a count".into();
    tour.game.fault("no-movement", title, expected, happened)
}

/// A program that crashes as it tidies up does so however the game ends, and that is one fault.
fn with_crashes_merged(faults: Vec<ProgramFault>) -> Vec<ProgramFault> {
    let mut merged: Vec<ProgramFault> = Vec::new();
    for fault in faults {
        let is_breakdown = matches!(fault.code, "crash" | "hang");
        let is_same = |known: &&mut ProgramFault| is_breakdown && known.code == fault.code;
        match merged.iter_mut().find(is_same) {
            Some(known) => known.also.push(fault.what),
            None => merged.push(fault),
        }
    }
    merged
}
