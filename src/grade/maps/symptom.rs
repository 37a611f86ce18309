//! Trying one case, and naming what went wrong.

use super::case::{Case, Demand};
use crate::grade::{
    examiner::Examiner,
    lab::{Launch, Stop},
    output::{Output, Wording},
    patience::Patience,
    report::Fault,
    session::Outcome,
};

/// Any screen has room for a map with this many columns and rows.
const SURELY_FITS: (usize, usize) = (9, 7);

/// How the program answered one launch.
#[derive(Clone, Debug)]
pub(super) struct Answer {
    pub outcome: Outcome,
    pub output: Output,
    /// Its own time until it had a window, if it ever did, and from then on.
    pub before_window: u32,
    pub after_window: u32,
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
        let outcome = session.open()?;
        let before_window = session.window_at.unwrap_or(session.clock);
        Ok(Self {
            outcome,
            output: session.take_output(),
            before_window,
            after_window: session.clock - before_window,
        })
    }

    /// What is wrong with this as an answer to `case`.
    pub fn symptom(&self, case: &Case) -> Option<Symptom> {
        match (&self.outcome, case.demand) {
            (Outcome::Crashed(_), _) => Some(Symptom::Crashes),
            (Outcome::Hung(_), _) => Some(Symptom::Hangs),
            (Outcome::Open, Demand::Refuse) => Some(Symptom::Accepts),
            (Outcome::Exited(_), Demand::Accept) if !self.finds_too_large(case) => {
                Some(Symptom::Refuses)
            }
            (Outcome::Exited(_), Demand::Refuse) => match self.output.wording() {
                Wording::NoError => Some(Symptom::NoError),
                Wording::NoMessage => Some(Symptom::NoMessage),
                Wording::Exact | Wording::Loose => None,
            },
            _ => None,
        }
    }

    /// Whether it refuses a map that may really be too large for the screen, and says so.
    pub fn finds_too_large(&self, case: &Case) -> bool {
        let is_large = case.sketch.as_ref().is_some_and(|sketch| {
            sketch.width() > SURELY_FITS.0 || sketch.height() > SURELY_FITS.1
        });
        is_large && matches!(self.outcome, Outcome::Exited(_)) && self.output.blames_the_size()
    }
}

impl Symptom {
    /// The fault of having this symptom in `answer` to `case`.
    pub fn fault(self, case: &Case, answer: &Answer) -> Fault {
        let (code, verb) = match self {
            Self::Accepts => ("accepts-bad-map", "accepts"),
            Self::Refuses => ("refuses-good-map", "refuses"),
            Self::NoError => ("no-error", "prints no \"Error\" for"),
            Self::NoMessage => ("no-message", "prints no message after \"Error\" for"),
            Self::Crashes => ("crash", "crashes on"),
            Self::Hangs => ("hang", "hangs on"),
        };
        let mut expected = match case.demand {
            Demand::Accept => "it opens its window, as the map keeps every rule",
            Demand::Refuse => "it prints \"Error\" and a message, and ends",
            Demand::Survive => "it either plays or refuses, as it likes",
        }
        .to_owned();
        if let Some(place) = &case.place
            && case.demand == Demand::Refuse
        {
            expected += &format!(" (see {place})");
        }
        Fault {
            code,
            case: case.topic.name,
            what: case.topic.what,
            title: format!("{verb} {}", case.topic.what),
            expected,
            happened: answer.outcome.describe(&answer.output),
            also: Vec::new(),
            launch: case.launch.clone(),
            then: None,
        }
    }
}
