//! Inputs as text, such as `3R J 2R 12. U`.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::script_key::ScriptKey;
use crate::map::Place;

/// The most keys in one script, counts included: 46 hours of waiting.
pub const MAX_KEYS: u32 = 10_000_000;

/// One key, played once or more in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct KeyRun {
    pub key: ScriptKey,
    pub count: u32,
}

/// A script of keys, kept as runs of the same one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Script {
    runs: Vec<KeyRun>,
}

impl Script {
    /// Adds `key` to the end `count` times.
    pub fn push(&mut self, key: ScriptKey, count: u32) {
        match self.runs.last_mut() {
            Some(last) if last.key == key => last.count += count,
            _ if count > 0 => self.runs.push(KeyRun { key, count }),
            _ => {}
        }
    }

    /// The keys, one at a time.
    pub fn iter(&self) -> impl Iterator<Item = ScriptKey> + '_ {
        self.runs
            .iter()
            .flat_map(|run| std::iter::repeat_n(run.key, run.count as usize))
    }

    pub(super) fn runs(&self) -> &[KeyRun] {
        &self.runs
    }
}

impl FromIterator<ScriptKey> for Script {
    fn from_iter<I: IntoIterator<Item = ScriptKey>>(keys: I) -> Self {
        let mut script = Self::default();
        for key in keys {
            script.push(key, 1);
        }
        script
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, run) in self.runs.iter().enumerate() {
            let gap = if index == 0 { "" } else { " " };
            match run.count {
                1 => write!(f, "{gap}{}", run.key.letter())?,
                count => write!(f, "{gap}{count}{}", run.key.letter())?,
            }
        }
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScriptFault {
    #[error("{0:?} is not a key: use U, D, L, R, J or a dot, each with an optional count in front")]
    NotAKey(char),
    #[error("this count has no key after it")]
    DanglingCount,
    #[error("this goes past the limit of {MAX_KEYS} keys in all")]
    TooMany,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{at}: {fault}")]
pub struct ScriptError {
    pub at: Place,
    pub fault: ScriptFault,
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, ScriptError> {
        let mut reader = ScriptReader::default();
        for (line, row) in (1..).zip(text.lines()) {
            for (column, letter) in (1..).zip(row.chars()) {
                let at = Place { line, column };
                if let Some(digit) = letter.to_digit(10) {
                    reader.read_digit(digit, at);
                } else if !letter.is_whitespace() {
                    reader.read_key(letter, at)?;
                }
            }
        }
        reader.finish()
    }
}

/// The number in front of a key.
#[derive(Clone, Copy)]
struct KeyCount {
    times: u32,
    /// Where its first digit is.
    at: Place,
}

/// A script's text, as far as it has been read.
#[derive(Default)]
struct ScriptReader {
    script: Script,
    total_keys: u32,
    /// A count that is still waiting for its key.
    count: Option<KeyCount>,
}

impl ScriptReader {
    /// Begins a count, or adds a digit to the one that has begun.
    fn read_digit(&mut self, digit: u32, at: Place) {
        let count = self.count.get_or_insert(KeyCount { times: 0, at });
        count.times = count.times.saturating_mul(10).saturating_add(digit);
    }

    /// Adds a key as many times as its count says, or once if it has none.
    fn read_key(&mut self, letter: char, at: Place) -> Result<(), ScriptError> {
        let Some(key) = ScriptKey::from_letter(letter) else {
            return Err(ScriptError {
                at,
                fault: ScriptFault::NotAKey(letter),
            });
        };
        let count = self.count.take().unwrap_or(KeyCount { times: 1, at });
        self.total_keys = self.total_keys.saturating_add(count.times);
        if self.total_keys > MAX_KEYS {
            return Err(ScriptError {
                at: count.at,
                fault: ScriptFault::TooMany,
            });
        }
        self.script.push(key, count.times);
        Ok(())
    }

    /// Gives the script, unless the text ended in a count.
    fn finish(self) -> Result<Script, ScriptError> {
        match self.count {
            Some(count) => Err(ScriptError {
                at: count.at,
                fault: ScriptFault::DanglingCount,
            }),
            None => Ok(self.script),
        }
    }
}
