//! What the tour says of the keys, the win and the count, and then the games that follow from it.

use super::{
    count::{Counting, RIGHT_COUNT},
    probes::Probes,
    rules::Referee,
    tour::Tour,
};
use crate::grade::{examiner::Examiner, lab::Stop, maps::Form, report::Report};

pub(super) fn judge_play(
    examiner: &Examiner,
    tour: Option<&Tour>,
    form: Form,
    probes: Probes,
) -> Result<Report, Stop> {
    let mut report = Report::default();
    let Some(tour) = tour else {
        report.leave_unjudged("play", "it refused the map for that");
        return Ok(report);
    };
    if !tour.shows_life() && !tour.has_walked() {
        let reason = "nothing showed that WASD or the arrows move the player";
        report.leave_unjudged("the count, walls, the exit and the win", reason);
        return Ok(report);
    }
    let keys = tour.controls.name;
    match tour.controls.start {
        Some(start) => report.add_habit("keys", format!("{keys}, after {}", start.name())),
        None => report.add_habit("keys", keys),
    }
    judge_win(examiner, tour, &mut report);
    if !tour.is_whole() {
        let reason = "the game ended before the win";
        report.leave_unjudged("the count, walls and the exit", reason);
        return Ok(report);
    }
    judge_count(examiner, tour, &mut report);

    let referee = Referee {
        examiner,
        tour,
        form,
    };
    report.append(referee.judge(probes)?);
    Ok(report)
}

fn judge_win(examiner: &Examiner, tour: &Tour, report: &mut Report) {
    let record = &tour.record;
    if let Some(fault) = tour.game.breakdown(record) {
        report.faults.push(fault);
    } else if tour.is_won() && record.has_exited() {
        report.add_habit("win", "ends");
    } else if tour.is_won() {
        report.add_habit("win", "stays open");
    } else if tour.has_halted {
        report.add_habit("win", "stops counting");
    } else if tour.is_whole() {
        report.leave_unjudged("the win", "nothing in the shell told of one");
    } else if !examiner.exercise.rules.bonus && tour.has_ended_early() {
        let game = tour.game.cut_to(record.outputs.len());
        let title = "ends before the player has reached the exit";
        let fault = game.fault("ends-early", title, "the game goes on", record.describe());
        report.faults.push(fault);
    }
}

fn judge_count(examiner: &Examiner, tour: &Tour, report: &mut Report) {
    const POINT: &str = "the move count";
    match tour.counting {
        Counting::Right { first } => report.add_habit("count", format!("from {first}")),
        Counting::Rising => report.add_note("its count rises by more than one for each key"),
        _ if tour.record.has_lost_numbers() => {
            report.leave_unjudged(POINT, "it printed too much to find the count in");
        }
        _ if !tour.has_walked() => {
            report.leave_unjudged(POINT, "nothing showed that the player moved at every key");
        }
        _ if examiner.exercise.rules.bonus => {
            report.leave_unjudged(POINT, "a bonus program may show it in the window instead");
        }
        Counting::Absent => {
            let moves = tour.game.keys.len() - 1;
            let happened = format!("the player took {moves} steps, and no number was printed");
            let title = "prints no move count in the shell";
            let fault = tour.game.fault("no-count", title, RIGHT_COUNT, happened);
            report.faults.push(fault);
        }
        Counting::WrongAt(index) => {
            let printed = tour.record.outputs[index].quoted();
            let happened = format!("at move {} it printed {printed}", index + 1);
            let title = "does not print the right count at every move";
            let game = tour.game.cut_to(index + 1);
            let fault = game.fault("wrong-count", title, RIGHT_COUNT, happened);
            report.faults.push(fault);
        }
    }
}
