//! Whether Esc and the close button end the program.

use super::{
    game::{Record, TestGame},
    routes::{Controls, TOUR},
};
use crate::grade::{
    examiner::Examiner,
    fate::Fate,
    lab::{Stop, TestKey},
    maps::Form,
    patience::Patience,
    report::Report,
};

/// One way to leave the program, and what came of a quick try.
pub(super) struct Leaving {
    pub game: TestGame,
    /// There is no record if there was no window to leave.
    record: Option<Record>,
}

/// Tries Esc and the close button, each in a game of its own.
pub(super) fn try_leaving(
    examiner: &Examiner,
    controls: Controls,
    form: Form,
) -> Result<Vec<Leaving>, Stop> {
    examiner.side_by_side(&games(controls, form), 0, |game| {
        Ok(Leaving {
            game: game.clone(),
            record: leave(examiner, game, examiner.quick)?,
        })
    })
}

fn games(controls: Controls, form: Form) -> [TestGame; 2] {
    let controls = Controls {
        glides: false,
        ..controls
    };
    let game = TestGame::new(&TOUR, controls, form).cut_to(0);
    let esc = TestGame {
        name: "esc",
        what: "Esc",
        keys: vec![TestKey::Esc],
        ..game.clone()
    };
    let close = TestGame {
        name: "close-button",
        what: "the close button",
        closes: true,
        ..game
    };
    [esc, close]
}

/// Judges a way to leave. If the quick try did not end the program, a patient one decides.
pub(super) fn judge(examiner: &Examiner, leaving: &Leaving) -> Result<Report, Stop> {
    let mut report = Report::default();
    let game = &leaving.game;
    let mut record = leaving.record.clone();
    if !record.as_ref().is_some_and(Record::has_exited) {
        record = leave(examiner, game, examiner.full)?;
    }
    let what = game.what;
    let Some(record) = record else {
        report.leave_unjudged(what, "it had no window that could be asked to close");
        return Ok(report);
    };
    if record.fate == Fate::Open {
        let code = if game.closes {
            "ignores-close"
        } else {
            "ignores-esc"
        };
        let title = format!("does not end on {what}");
        let expected = "it closes its window and ends";
        let fault = game.fault(code, &title, expected, record.describe());
        report.faults.push(fault);
    }
    report.faults.extend(game.breakdown(&record));
    Ok(report)
}

fn leave(examiner: &Examiner, game: &TestGame, patience: Patience) -> Result<Option<Record>, Stop> {
    let Some(mut session) = game.open(examiner, patience)? else {
        return Ok(None);
    };
    if game.closes && !session.program.ask_to_close() {
        return Ok(None);
    }
    Record::of(&mut session, &game.keys, patience.end).map(Some)
}
