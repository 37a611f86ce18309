//! The order of the exam.

use super::{
    examiner::{Examiner, Exercise},
    lab::{Lab, Stop},
    leaks, maps, play,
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
    let accepted = maps::find_accepted_map(&mut examiner)?;

    let (played, mapped) = rayon::join(
        || play::judge(&examiner, accepted.form, parts),
        || maps::judge(&examiner, &accepted, parts),
    );
    let mut report = mapped?;
    let (play_report, games) = played?;
    report.append(play_report);

    if exercise.checks_leaks {
        let mut refusals = maps::one_refusal_of_each_kind(&accepted, exercise);
        refusals.retain(|case| {
            !report
                .faults
                .iter()
                .any(|fault| fault.prevents_refusal_of(case.topic.what))
        });
        report.append(leaks::judge(&examiner, &refusals, &games, parts)?);
    }
    report.runs = examiner.runs();
    Ok(report)
}
