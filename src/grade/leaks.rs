//! Running the program to each of its ends under valgrind.

use super::{
    examiner::Examiner,
    fate::Fate,
    lab::{Launch, Stop},
    maps::Case,
    patience::Patience,
    play::TestGame,
    report::{ProgramFault, Report},
    valgrind::{Leak, own_leaks},
};

/// A way to run the program to its end.
struct Trial<'a> {
    case: &'static str,
    what: &'static str,
    launch: Launch,
    game: Option<&'a TestGame>,
}

/// Looks for leaks after each kind of refusal, and after each way of ending a game.
pub(super) fn judge(
    examiner: &Examiner,
    refusals: &[Case],
    games: &[TestGame],
    parts: u64,
) -> Result<Report, Stop> {
    let mut trials = Vec::new();
    for case in refusals {
        let topic = case.topic;
        trials.push(Trial::new(topic.name, topic.what, &case.launch, None));
    }
    for game in games {
        trials.push(Trial::new(game.name, game.what, &game.launch, Some(game)));
    }
    let found =
        examiner.side_by_side(&trials, parts, |trial| trial.run(examiner, examiner.quick))?;

    let mut report = Report::default();
    let mut causes = Vec::new();
    let mut unseen = Vec::new();
    for (trial, leaks) in trials.iter().zip(found) {
        let Some(leaks) = leaks else {
            unseen.push(trial.what);
            continue;
        };
        let Some(largest) = leaks.first() else {
            continue;
        };
        // A refusal and a game end in different places, so each has its own `free` to add.
        let cause = (largest.site.clone(), trial.game.is_some());
        if let Some(known) = causes.iter().position(|known| *known == cause) {
            report.faults[known].also.push(trial.what);
        } else if let Some(again) = trial.run(examiner, examiner.full)?
            && !again.is_empty()
        {
            causes.push(cause);
            report.faults.push(trial.fault(&again));
        }
    }
    if !unseen.is_empty() {
        let point = "leaks, where it did not end by itself under valgrind";
        report.leave_unjudged(point, &unseen.join("; "));
    }
    Ok(report)
}

impl<'a> Trial<'a> {
    fn new(
        case: &'static str,
        what: &'static str,
        launch: &Launch,
        game: Option<&'a TestGame>,
    ) -> Self {
        let launch = Launch {
            under_valgrind: true,
            ..launch.clone()
        };
        Self {
            case,
            what,
            launch,
            game,
        }
    }

    /// The program's own leaks, if it ended by itself.
    fn run(&self, examiner: &Examiner, patience: Patience) -> Result<Option<Vec<Leak>>, Stop> {
        let mut session = examiner.start(&self.launch, patience)?;
        if session.open()? == Fate::Open {
            if let Some(game) = self.game {
                game.play_in(&mut session)?;
            }
            // A refusal can come long after the window here, and so can the end of a game.
            session.wait(session.patience.end, Patience::FULL.end, |_| false)?;
        }
        if !matches!(session.fate(), Fate::Exited(_)) {
            return Ok(None);
        }
        let report = session.program.leak_report();
        Ok(report.and_then(|report| own_leaks(&report.xml, &report.program)))
    }

    fn fault(&self, leaks: &[Leak]) -> ProgramFault {
        let bytes: u64 = leaks.iter().map(|leak| leak.bytes).sum();
        let site = &leaks[0].site;
        ProgramFault {
            code: "leak",
            case: self.case,
            what: self.what,
            title: format!("leaks memory on {}", self.what),
            expected: "no memory is lost".into(),
            happened: format!(
                "it lost {bytes} bytes, and the largest leak was allocated in {site}"
            ),
            also: Vec::new(),
            place: None,
            launch: self.launch.clone(),
            then: self.game.map(TestGame::instructions),
        }
    }
}
