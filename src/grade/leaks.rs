//! Running the program under valgrind, and telling its own leaks from those of its libraries.

use roxmltree::{Document, Node};

use super::{
    examiner::Examiner,
    lab::{Launch, Stop},
    maps::Case,
    patience::Patience,
    play::Game,
    report::{Fault, Report},
    session::Outcome,
};

/// Files whose functions allocate on behalf of their caller, as `strdup` does.
const ALLOCATORS: [&str; 3] = ["/vgpreload_", "/libc.so", "/libc-"];
/// GLFW is often linked into the program, and its losses are still not the student's.
const GLFW_PREFIXES: [&str; 2] = ["glfw", "_glfw"];
/// A leak is named by this many of the functions that led to it.
const NAMED_CALLS: usize = 3;

/// Memory to which no pointer was left when the program ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leak {
    pub bytes: u64,
    /// Where it was allocated.
    pub site: String,
}

/// A way to run the program to its end.
struct Trial<'a> {
    case: &'static str,
    what: &'static str,
    launch: Launch,
    game: Option<&'a Game>,
}

/// The leaks in valgrind's XML report that `program` itself allocated, the largest first. There is
/// no answer if the report is not whole.
pub fn own_leaks(xml: &str, program: &str) -> Option<Vec<Leak>> {
    let document = Document::parse(xml).ok()?;
    let mut leaks = Vec::new();
    for error in document.root_element().children() {
        if field(error, "kind") == Some("Leak_DefinitelyLost")
            && let Some(site) = own_site(error, program)
        {
            let bytes = field(error, "leakedbytes")?.parse().ok()?;
            leaks.push(Leak { bytes, site });
        }
    }
    leaks.sort_by_key(|leak| std::cmp::Reverse(leak.bytes));
    Some(leaks)
}

/// The calls that led to an allocation, if the program made it and not a library.
fn own_site(error: Node, program: &str) -> Option<String> {
    let frames = error
        .descendants()
        .filter(|node| node.has_tag_name("frame"));
    let callers = frames.skip_while(|frame| {
        let file = field(*frame, "obj").unwrap_or_default();
        ALLOCATORS.iter().any(|name| file.contains(name))
    });
    let mut calls = Vec::new();
    for frame in callers.take_while(|frame| field(*frame, "obj") == Some(program)) {
        let function = field(frame, "fn").unwrap_or("an unnamed function");
        if calls.is_empty()
            && GLFW_PREFIXES
                .iter()
                .any(|start| function.starts_with(start))
        {
            return None;
        }
        calls.push(match (field(frame, "file"), field(frame, "line")) {
            (Some(file), Some(line)) => format!("{function} ({file}:{line})"),
            _ => function.to_owned(),
        });
    }
    calls.truncate(NAMED_CALLS);
    (!calls.is_empty()).then(|| calls.join(", from "))
}

fn field<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.descendants()
        .find(|inner| inner.has_tag_name(name))?
        .text()
}

/// Looks for leaks after each kind of refusal, and after each way of ending a game.
pub(super) fn judge(
    examiner: &Examiner,
    refusals: &[Case],
    games: &[Game],
    parts: u64,
) -> Result<Report, Stop> {
    let mut trials = Vec::new();
    for case in refusals {
        trials.push(Trial::new(
            case.topic.name,
            case.topic.what,
            &case.launch,
            None,
        ));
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
        let cases = unseen.join("; ");
        let reason = "it did not end by itself under valgrind";
        report
            .not_judged
            .push(format!("leaks, where {reason}: {cases}"));
    }
    Ok(report)
}

impl<'a> Trial<'a> {
    fn new(
        case: &'static str,
        what: &'static str,
        launch: &Launch,
        game: Option<&'a Game>,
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
        if session.open()? == Outcome::Open {
            if let Some(game) = self.game {
                game.play_in(&mut session)?;
            }
            // A refusal can come long after the window here, and so can the end of a game.
            session.wait(session.patience.end, Patience::FULL.end, |_| false)?;
        }
        if !matches!(session.outcome(), Outcome::Exited(_)) {
            return Ok(None);
        }
        let report = session.program.leak_report();
        Ok(report.and_then(|report| own_leaks(&report.xml, &report.program)))
    }

    fn fault(&self, leaks: &[Leak]) -> Fault {
        let bytes: u64 = leaks.iter().map(|leak| leak.bytes).sum();
        let site = &leaks[0].site;
        Fault {
            code: "leak",
            case: self.case,
            what: self.what,
            title: format!("leaks memory on {}", self.what),
            expected: "no memory is lost".into(),
            happened: format!("it lost {bytes} bytes, most of them allocated in {site}"),
            also: Vec::new(),
            place: None,
            launch: self.launch.clone(),
            then: self.game.map(Game::instructions),
        }
    }
}
