//! All that grading needs of the outside world: to start the program, watch it and press its keys.

/// A place where the program can be run, several times at once.
pub trait Lab: Sync {
    fn start(&self, launch: &Launch) -> Result<Box<dyn Program + '_>, Stop>;
}

/// One run of the program. Dropping it ends the program and all that it started.
pub trait Program {
    /// Lets a few milliseconds pass, and says what happened in them.
    fn watch(&mut self) -> Result<Pulse, Stop>;

    fn press(&mut self, key: TestKey);

    fn release(&mut self, key: TestKey);

    /// Does what the window's close button does. Returns false if the window cannot be asked.
    fn ask_to_close(&mut self) -> bool;

    /// A hash of what the window shows.
    fn picture(&mut self) -> Option<u64>;

    /// Valgrind's report on a run that has ended.
    fn leak_report(&mut self) -> Option<LeakReport>;
}

pub struct LeakReport {
    pub xml: String,
    /// The program's path, as the XML gives it.
    pub program: String,
}

/// How the program is started.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Launch {
    /// The last part of the path that the program is given.
    pub name: &'static str,
    pub entry: Entry,
    /// How many times the path is on the command line.
    pub arguments: usize,
    pub under_valgrind: bool,
}

/// What a path leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    File(String),
    Folder,
    Nothing,
}

impl Launch {
    pub const PLAIN_NAME: &str = "map.ber";

    /// The usual way: one argument, which is a file with this text and a plain name.
    pub fn of_map(text: String) -> Self {
        Self {
            name: Self::PLAIN_NAME,
            entry: Entry::File(text),
            arguments: 1,
            under_valgrind: false,
        }
    }

    /// The text of the file that the program is given, if it is given one.
    pub fn text(&self) -> Option<&str> {
        match &self.entry {
            Entry::File(text) if self.arguments > 0 => Some(text),
            _ => None,
        }
    }
}

/// What happened in a short while.
#[derive(Clone, Debug, Default)]
pub struct Pulse {
    /// The milliseconds in which the program ran, or slept by its own choice. Waiting for a
    /// processor does not count, so a busy machine makes no program look hung.
    pub own_time: u32,
    /// Whether it did nothing but wait for input.
    pub is_idle: bool,
    pub has_window: bool,
    pub printed: Vec<u8>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    /// It died of the signal with this description.
    Signalled(String),
    /// It was ended for passing a limit, and this says what it did.
    RanAway(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TestKey {
    Letter(char),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Space,
    Esc,
}

impl TestKey {
    pub fn name(self) -> String {
        match self {
            Self::Letter(letter) => letter.to_ascii_uppercase().to_string(),
            named => format!("{named:?}"),
        }
    }
}

/// Why grading ended with no verdict.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stop {
    #[error("interrupted")]
    Interrupted,
    #[error("{0}")]
    CannotGrade(String),
}

impl Stop {
    pub fn cannot_grade(reason: impl Into<String>) -> Self {
        Self::CannotGrade(reason.into())
    }
}
