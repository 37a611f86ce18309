//! Playing one list of keys, and keeping a record of what the program did.

use super::routes::{Controls, Route};
use crate::grade::{
    examiner::Examiner,
    fate::Fate,
    lab::{Launch, Stop, TestKey},
    maps::{Form, Sketch},
    output::Output,
    patience::{NO_LIMIT, Patience},
    report::ProgramFault,
    session::Session,
};

/// A map, and what is done once its window is open.
#[derive(Clone, Debug)]
pub(in crate::grade) struct TestGame {
    pub name: &'static str,
    /// Words that can follow "crashes on".
    pub what: &'static str,
    pub launch: Launch,
    /// The key that leaves a title screen.
    pub start: Option<TestKey>,
    pub keys: Vec<TestKey>,
    /// These two are as in [`Controls`].
    pub glides: bool,
    pub is_silent: bool,
    /// Whether the close button is pressed after the keys.
    pub closes: bool,
}

/// What a game showed.
#[derive(Clone, Debug)]
pub(super) struct Record {
    /// What was printed after each key that the program lived to get.
    pub outputs: Vec<Output>,
    /// Whether each of those held a number that had not been printed before.
    pub counted: Vec<bool>,
    pub fate: Fate,
    /// The program's own time from the last key until it ended, or until the wait did.
    pub waited: u32,
}

impl TestGame {
    pub(super) fn new(route: &Route, controls: Controls, form: Form) -> Self {
        Self {
            name: route.name,
            what: route.what,
            launch: Launch::of_map(Sketch::new(route.rows, form).text()),
            start: controls.start,
            keys: controls.keys_for(route.steps),
            glides: controls.glides,
            is_silent: controls.is_silent,
            closes: false,
        }
    }

    /// Starts the program, unless it does not accept the map.
    pub(super) fn open<'a>(
        &self,
        examiner: &'a Examiner,
        patience: Patience,
    ) -> Result<Option<Session<'a>>, Stop> {
        let mut session = examiner.start(&self.launch, patience)?;
        if session.open()? != Fate::Open {
            return Ok(None);
        }
        self.get_ready(&mut session)?;
        Ok(Some(session))
    }

    /// Leaves any title screen, and sets how long keys are held.
    fn get_ready(&self, session: &mut Session) -> Result<(), Stop> {
        if let Some(key) = self.start {
            session.strike(key)?;
            session.pause(session.patience.rest)?;
        }
        if self.glides {
            session.patience = session.patience.gliding();
        }
        if self.is_silent {
            session.patience = session.patience.expecting_no_count();
        }
        session.take_output();
        Ok(())
    }

    /// Does all of the game in a session whose window has just opened.
    pub fn play_in(&self, session: &mut Session) -> Result<(), Stop> {
        self.get_ready(session)?;
        Record::of(session, &self.keys, 0)?;
        if self.closes {
            session.program.ask_to_close();
        }
        Ok(())
    }

    /// What a person does to play this game.
    pub fn instructions(&self) -> String {
        let keys = self.start.iter().chain(&self.keys);
        let mut names: Vec<String> = keys.map(|key| key.name()).collect();
        if self.closes {
            names.push("the window's close button".into());
        }
        let verb = if self.glides { "hold" } else { "press" };
        format!("{verb} {}", names.join(" "))
    }

    /// This game with only its first keys.
    pub(super) fn cut_to(&self, keys: usize) -> Self {
        let mut game = self.clone();
        game.keys.truncate(keys);
        game
    }

    pub(super) fn fault(
        &self,
        code: &'static str,
        title: &str,
        expected: &str,
        happened: String,
    ) -> ProgramFault {
        ProgramFault {
            code,
            case: self.name,
            what: self.what,
            title: title.into(),
            expected: expected.into(),
            happened,
            also: Vec::new(),
            place: None,
            launch: self.launch.clone(),
            then: Some(self.instructions()),
        }
    }

    /// The fault, if `record` ends in a crash or with the program out of control.
    pub(super) fn breakdown(&self, record: &Record) -> Option<ProgramFault> {
        let (code, verb) = match record.fate {
            Fate::Crashed(_) => ("crash", "crashes"),
            Fate::Hung(_) => ("hang", "hangs"),
            Fate::Open | Fate::Exited(_) => return None,
        };
        let title = format!("{verb} on {}", self.what);
        let game = self.cut_to(record.outputs.len());
        Some(game.fault(code, &title, "nothing crashes or hangs", record.describe()))
    }
}

impl Record {
    /// Strikes each key, and then gives the program `time` to end.
    pub fn of(session: &mut Session, keys: &[TestKey], time: u32) -> Result<Self, Stop> {
        let mut record = Self::new();
        for &key in keys {
            record.strike(session, key)?;
        }
        record.wait(session, time)?;
        Ok(record)
    }

    pub fn new() -> Self {
        Self {
            outputs: Vec::new(),
            counted: Vec::new(),
            fate: Fate::Open,
            waited: 0,
        }
    }

    /// Strikes one more key, if the program is still there.
    pub fn strike(&mut self, session: &mut Session, key: TestKey) -> Result<(), Stop> {
        if self.fate == Fate::Open {
            let is_counted = session.strike(key)?;
            self.counted.push(is_counted);
            self.fate = session.fate();
            self.outputs.push(session.take_output());
        }
        Ok(())
    }

    /// Gives the program `time` to end. One that has closed its window is given all that it needs.
    pub fn wait(&mut self, session: &mut Session, time: u32) -> Result<(), Stop> {
        if session.has_ended() {
            return Ok(());
        }
        let start = session.clock;
        session.pause(time)?;
        let end = session.patience.end;
        session.wait(end, NO_LIMIT, |session| session.fate() == Fate::Open)?;
        self.waited = session.clock - start;
        self.fate = session.fate();
        let output = session.take_output();
        match self.outputs.last_mut() {
            Some(last) => last.append(&output),
            None => self.outputs.push(output),
        }
        Ok(())
    }

    /// What was printed from the last key on.
    pub fn last_output(&self) -> Output {
        self.outputs.last().cloned().unwrap_or_default()
    }

    pub fn has_lost_numbers(&self) -> bool {
        self.outputs.iter().any(Output::has_lost_numbers)
    }

    pub fn has_exited(&self) -> bool {
        matches!(self.fate, Fate::Exited(_))
    }

    pub fn is_breakdown(&self) -> bool {
        matches!(self.fate, Fate::Crashed(_) | Fate::Hung(_))
    }

    /// What the program did at the last key, in words.
    pub fn describe(&self) -> String {
        let output = self.last_output();
        match self.fate {
            Fate::Open => format!("it printed {} and kept running", output.quoted()),
            _ => self.fate.describe(&output),
        }
    }
}
