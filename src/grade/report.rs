//! What grading found. Its texts can quote the program, so they are not yet safe to print.

use super::lab::Launch;
use crate::map::Place;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub faults: Vec<ProgramFault>,
    /// Matters of opinion, which fail no one.
    pub notes: Vec<String>,
    /// What could not be observed, each with the reason.
    pub not_judged: Vec<String>,
    pub habits: Vec<Habit>,
    /// How many times the program was run.
    pub runs: usize,
}

/// One thing that the exercise demands and the program does not do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProgramFault {
    pub code: &'static str,
    /// The name of the kind of case that shows it.
    pub case: &'static str,
    /// That kind of case in words.
    pub what: &'static str,
    pub title: String,
    pub expected: String,
    pub happened: String,
    /// Other kinds of case that go wrong in the same way.
    pub also: Vec<&'static str>,
    pub launch: Launch,
    /// Where the map is wrong.
    pub place: Option<Place>,
    /// What to do once the window is open.
    pub then: Option<String>,
}

/// A choice that the exercise leaves to the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Habit {
    pub name: &'static str,
    pub value: String,
}

impl ProgramFault {
    /// Whether this fault keeps the program from ending by itself on a kind of bad case.
    pub(super) fn prevents_refusal_of(&self, what: &'static str) -> bool {
        let is_shown = self.what == what || self.also.contains(&what);
        is_shown && matches!(self.code, "accepts-bad-map" | "crash" | "hang")
    }
}

impl Report {
    pub(super) fn add_habit(&mut self, name: &'static str, value: impl Into<String>) {
        let value = value.into();
        self.habits.push(Habit { name, value });
    }

    pub(super) fn add_note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    pub(super) fn leave_unjudged(&mut self, point: &str, reason: &str) {
        self.not_judged.push(format!("{point}: {reason}"));
    }

    pub(super) fn append(&mut self, other: Self) {
        self.faults.extend(other.faults);
        self.notes.extend(other.notes);
        self.not_judged.extend(other.not_judged);
        self.habits.extend(other.habits);
    }
}
