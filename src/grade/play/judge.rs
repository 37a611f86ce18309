//! All the games in order, and what the walk to the win says of the count.

use super::{
    count::{Counting, RIGHT_COUNT},
    endings,
    game::Game,
    keys::likely_controls,
    probes::{Pace, Probes},
    routes::Controls,
    rules::Referee,
    tour::Tour,
};
use crate::grade::{
    examiner::Examiner,
    lab::Stop,
    maps::Form,
    report::{Fault, Report},
};

/// Plays the program. Besides the report, this gives the games that bring it to a clean end.
pub(in crate::grade) fn judge(
    examiner: &Examiner,
    form: Form,
    parts: u64,
) -> Result<(Report, Vec<Game>), Stop> {
    let likely = likely_controls(examiner, form, &[None])?;
    let pace = Pace {
        patience: examiner.quick,
        time_to_win: examiner.quick.key,
    };
    let (toured, probes) = rayon::join(
        || tour_and_leave(examiner, form, &likely, parts),
        || Probes::play(examiner, likely[0], form, pace),
    );
    let (tour, leavings) = toured?;
    let mut report = judge_play(examiner, tour.as_ref(), form, probes?)?;
    (examiner.advance)(parts / 4);

    let mut clean_games = Vec::new();
    for (game, ending) in leavings {
        if ending == Report::default() {
            clean_games.push(game);
        }
        report.append(ending);
    }
    if let Some(tour) = tour {
        // If Esc works, keys reach the program, and it is not for want of them that nothing moves.
        let hears_keys = clean_games.iter().any(|game| !game.closes);
        // A bonus program may be waiting for a click on its title screen.
        let is_frozen = !tour.shows_life() && tour.changed_pictures == Some(0);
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

/// A game that is left with Esc or the close button, and the report on it.
type Leaving = (Game, Report);

/// Finds the tour, and then tries the ways to leave, which need to know of any title screen.
fn tour_and_leave(
    examiner: &Examiner,
    form: Form,
    likely: &[Controls],
    parts: u64,
) -> Result<(Option<Tour>, Vec<Leaving>), Stop> {
    let tour = Tour::find(examiner, form, likely)?;
    (examiner.advance)(parts / 2);
    let controls = tour.as_ref().map_or(Controls::WASD, |tour| tour.controls);
    let games = endings::games(controls, form);
    let reports =
        examiner.side_by_side(&games, parts / 4, |game| endings::judge(examiner, game))?;
    Ok((tour, games.into_iter().zip(reports).collect()))
}

fn judge_play(
    examiner: &Examiner,
    tour: Option<&Tour>,
    form: Form,
    probes: Probes,
) -> Result<Report, Stop> {
    let mut report = Report::default();
    let Some(tour) = tour else {
        report
            .not_judged
            .push("play: it refused the map for that".into());
        return Ok(report);
    };
    if !tour.shows_life() && !tour.has_walked() {
        let reason = "nothing showed that WASD or the arrows move the player";
        report
            .not_judged
            .push(format!("the count, walls, the exit and the win: {reason}"));
        return Ok(report);
    }
    let start = tour
        .controls
        .start
        .map(|key| format!(", after {}", key.name()));
    report.add_habit(
        "keys",
        tour.controls.name.to_owned() + &start.unwrap_or_default(),
    );
    judge_win(examiner, tour, &mut report);
    if !tour.is_whole() {
        let reason = "the game ended before the win";
        report
            .not_judged
            .push(format!("the count, walls and the exit: {reason}"));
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
    } else if tour.is_won() {
        report.add_habit(
            "win",
            if record.has_exited() {
                "ends"
            } else {
                "stays open"
            },
        );
    } else if tour.has_halted {
        report.add_habit("win", "stops counting");
    } else if tour.is_whole() {
        report
            .not_judged
            .push("the win: nothing in the shell told of one".into());
    } else if !examiner.exercise.rules.bonus && tour.has_ended_early() {
        let game = tour.game.cut_to(record.outputs.len());
        let title = "ends before the player has reached the exit";
        report
            .faults
            .push(game.fault("ends-early", title, "the game goes on", record.describe()));
    }
}

fn judge_count(examiner: &Examiner, tour: &Tour, report: &mut Report) {
    match tour.counting {
        Counting::Right { first } => report.add_habit("count", format!("from {first}")),
        Counting::Rising => {
            report
                .notes
                .push("its count rises by more than one for each key".into());
        }
        _ if tour.record.has_lost_numbers() => {
            let reason = "it printed too much to find the count in";
            report.not_judged.push(format!("the move count: {reason}"));
        }
        _ if !tour.has_walked() => {
            let reason = "nothing showed that the player moved at every key";
            report.not_judged.push(format!("the move count: {reason}"));
        }
        _ if examiner.exercise.rules.bonus => {
            let reason = "a bonus program may show it in the window instead";
            report.not_judged.push(format!("the move count: {reason}"));
        }
        Counting::Absent => {
            let moves = tour.game.keys.len() - 1;
            let happened = format!("the player took {moves} steps, and no number was printed");
            let title = "prints no move count in the shell";
            report
                .faults
                .push(tour.game.fault("no-count", title, RIGHT_COUNT, happened));
        }
        Counting::WrongAt(index) => {
            let printed = tour.record.outputs[index].quoted();
            let happened = format!("at move {} it printed {printed}", index + 1);
            let title = "does not print the right count at every move";
            let game = tour.game.cut_to(index + 1);
            report
                .faults
                .push(game.fault("wrong-count", title, RIGHT_COUNT, happened));
        }
    }
}

fn no_movement(tour: &Tour) -> Fault {
    let expected = "WASD or the arrows move the player";
    let happened = "neither set of keys changed the window or printed a count".into();
    tour.game.fault(
        "no-movement",
        "does not move the player",
        expected,
        happened,
    )
}

/// A program that crashes as it tidies up does so however the game ends, and that is one fault.
fn with_crashes_merged(faults: Vec<Fault>) -> Vec<Fault> {
    let mut merged: Vec<Fault> = Vec::new();
    for fault in faults {
        let is_breakdown = matches!(fault.code, "crash" | "hang");
        match merged
            .iter_mut()
            .find(|known| is_breakdown && known.code == fault.code)
        {
            Some(known) => known.also.push(fault.what),
            None => merged.push(fault),
        }
    }
    merged
}
