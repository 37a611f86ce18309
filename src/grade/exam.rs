//! The order of the exam.

use super::{
    examiner::{Examiner, Exercise},
    lab::{Lab, Stop},
    leaks,
    maps::{self, Form},
    play::{self, Playtest},
    report::Report,
};

/// The progress of a whole exam is counted in this many parts.
pub const PROGRESS_PARTS: u64 = 10_000;

/// Grades the program in `lab`, on the threads of the current rayon pool. `advance` is told of
/// each further part of the work that is done.
pub fn grade(
    lab: &dyn Lab,
    exercise: Exercise,
    advance: &(dyn Fn(u64) + Sync),
) -> Result<Report, Stop> {
    let stages = if exercise.checks_leaks { 3 } else { 2 };
    let parts = PROGRESS_PARTS / stages;
    let mut examiner = Examiner::new(lab, exercise, advance);
    let refusal = maps::time_a_refusal(&examiner)?;
    examiner.allow_for(refusal);

    // Most programs take the usual line ends and keys, so the two are tried at once.
    let (accepted, wasd_counts) = rayon::join(
        || maps::find_accepted_map(&examiner, refusal),
        || play::does_wasd_count(&examiner, Form::USUAL),
    );
    let (good_map, timing) = accepted?;
    examiner.allow_for(timing);
    let is_wasd_known = wasd_counts? && good_map.form == Form::USUAL;
    let playtest = Playtest::new(&examiner, good_map.form, is_wasd_known)?;

    // Games take longest. In this order they have their threads before the maps take the rest.
    let judge_maps = || maps::judge(&examiner, &good_map, parts);
    let (tour, (side_games, map_report)) = rayon::join(
        || playtest.tour(parts / 2),
        || rayon::join(|| playtest.side_games(parts / 2), judge_maps),
    );
    let mut report = map_report?;
    let (play_report, clean_games) = playtest.judge(tour?, side_games?)?;
    report.append(play_report);

    if exercise.checks_leaks {
        let mut refusals = maps::one_refusal_of_each_kind(&good_map, exercise);
        for fault in &report.faults {
            refusals.retain(|case| !fault.prevents_refusal_of(case.topic.what));
        }
        report.append(leaks::judge(&examiner, &refusals, &clean_games, parts)?);
    }
    report.runs = examiner.runs();
    Ok(report)
}
