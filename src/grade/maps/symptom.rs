//! Trying one case, and naming what went wrong.

use super::case::{Case, Demand};
use crate::grade::{
    examiner::Examiner,
    fate::Fate,
    lab::{Launch, Stop},
    output::{Output, Wording},
    patience::{Patience, Timing},
    report::ProgramFault,
};

/// How the program answered one launch.
#[derive(Clone, Debug)]
pub(super) struct Answer {
    pub fate: Fate,
    pub output: Output,
    pub timing: Timing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symptom {
    Accepts,
    Refuses,
    NoError,
    NoMessage,
    Crashes,
    Hangs,
}

impl Answer {
    pub fn to(launch: &Launch, examiner: &Examiner, patience: Patience) -> Result<Self, Stop> {
        let mut session = examiner.start(launch, patience)?;
        let fate = session.open()?;
        let to_start = session.window_at.unwrap_or(session.clock);
        Ok(Self {
            fate,
            output: session.take_output(),
            timing: Timing {
                to_start,
                to_refuse: session.clock - to_start,
            },
        })
    }

    /// What is wrong with this as an answer to `case`.
    pub fn symptom(&self, case: &Case) -> Option<Symptom> {
        match (&self.fate, case.demand) {
            // It should not have refused, so a crash while it did is the lesser fault.
            (Fate::Crashed(_), Demand::Accept) if self.output.wording() == Wording::Exact => {
                Some(Symptom::Refuses)
            }
            // With no argument it may well be asking for a map, and nobody answers.
            (Fate::Hung(_), _) if case.launch.arguments == 0 && !self.output.lines().is_empty() => {
                None
            }
            (Fate::Crashed(_), _) => Some(Symptom::Crashes),
            (Fate::Hung(_), _) => Some(Symptom::Hangs),
            (Fate::Open, Demand::Refuse) => Some(Symptom::Accepts),
            (Fate::Exited(_), Demand::Accept) => Some(Symptom::Refuses),
            (Fate::Exited(_), Demand::Refuse) => match self.output.wording() {
                Wording::NoError => Some(Symptom::NoError),
                Wording::NoMessage => Some(Symptom::NoMessage),
                Wording::Exact | Wording::Loose => None,
            },
            _ => None,
        }
    }
}

impl Symptom {
    /// The fault of having this symptom in `answer` to `case`.
    pub fn fault(self, case: &Case, answer: &Answer) -> ProgramFault {
        let (code, verb) = match self {
            Self::Accepts => ("accepts-bad-map", "accepts"),
            Self::Refuses => ("refuses-good-map", "refuses"),
            Self::NoError => ("no-error", "prints no \"Error\" for"),
            Self::NoMessage => ("no-message", "prints no message after \"Error\" for"),
            Self::Crashes => ("crash", "crashes on"),
            Self::Hangs => ("hang", "hangs on"),
        };
        let expected = match case.demand {
            Demand::Accept => "it opens its window, as the map keeps every rule",
            Demand::Refuse => "it prints \"Error\" and a message, and ends",
            Demand::Survive => "it either plays or refuses, as it likes",
        };
        ProgramFault {
            code,
            case: case.topic.name,
            what: case.topic.what,
            title: format!("{verb} {}", case.topic.what),
            expected: expected.into(),
            happened: answer.fate.describe(&answer.output),
            also: Vec::new(),
            launch: case.launch.clone(),
            place: case.place,
            then: None,
        }
    }
}
