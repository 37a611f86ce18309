//! Inputs as text, such as `3R J 2R 12. U`, and playing them.

use std::{fmt, str::FromStr};

use super::{Actor, Event, Game, Input};
use crate::map::{Direction, Place};

/// The most keys in one script, counts included: 46 hours of waiting.
pub const MAX_KEYS: u32 = 10_000_000;

/// What the player does on one free tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ScriptKey {
    Step(Direction),
    Jump,
    Wait,
}

impl ScriptKey {
    /// What `input` will do to a free `player`.
    pub fn of(input: Input, player: &Actor) -> Self {
        if input.jump && player.is_settled() {
            Self::Jump
        } else {
            input.direction.map_or(Self::Wait, Self::Step)
        }
    }

    pub fn input(self) -> Input {
        match self {
            Self::Step(direction) => Input::walk(direction),
            Self::Jump => Input::JUMP,
            Self::Wait => Input::NONE,
        }
    }

    fn letter(self) -> char {
        match self {
            Self::Step(direction) => direction.letter(),
            Self::Jump => 'J',
            Self::Wait => '.',
        }
    }

    fn from_letter(letter: char) -> Option<Self> {
        let mut keys = Direction::ALL
            .map(Self::Step)
            .into_iter()
            .chain([Self::Jump, Self::Wait]);
        keys.find(|key| key.letter().eq_ignore_ascii_case(&letter))
    }
}

/// A script of keys, kept as runs of the same one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    runs: Vec<(ScriptKey, u32)>,
}

impl Script {
    pub fn push(&mut self, key: ScriptKey, count: u32) {
        match self.runs.last_mut() {
            Some((last, run)) if *last == key => *run += count,
            _ if count > 0 => self.runs.push((key, count)),
            _ => {}
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = ScriptKey> + '_ {
        self.runs
            .iter()
            .flat_map(|&(key, count)| std::iter::repeat_n(key, count as usize))
    }

    /// Plays all of them.
    pub fn play(&self, game: &mut Game) {
        let (mut playback, mut events) = (Playback::new(self.clone()), Vec::new());
        while playback.tick(game, &mut events) {
            events.clear();
        }
    }
}

impl FromIterator<ScriptKey> for Script {
    fn from_iter<I: IntoIterator<Item = ScriptKey>>(keys: I) -> Self {
        let mut script = Self::default();
        keys.into_iter().for_each(|key| script.push(key, 1));
        script
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, &(key, count)) in self.runs.iter().enumerate() {
            let gap = if index == 0 { "" } else { " " };
            match count {
                1 => write!(f, "{gap}{}", key.letter())?,
                _ => write!(f, "{gap}{count}{}", key.letter())?,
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
        let mut keys = Self::default();
        let mut total = 0u32;
        let mut count: Option<(u32, Place)> = None;
        for (line, row) in (1..).zip(text.lines()) {
            for (column, letter) in (1..)
                .zip(row.chars())
                .filter(|(_, letter)| !letter.is_whitespace())
            {
                let here = Place { line, column };
                if let Some(digit) = letter.to_digit(10) {
                    let (so_far, at) = count.unwrap_or((0, here));
                    count = Some((so_far.saturating_mul(10).saturating_add(digit), at));
                    continue;
                }
                let key = ScriptKey::from_letter(letter).ok_or(ScriptError {
                    at: here,
                    fault: ScriptFault::NotAKey(letter),
                })?;
                let (times, at) = count.take().unwrap_or((1, here));
                total = total.saturating_add(times);
                if total > MAX_KEYS {
                    return Err(ScriptError {
                        at,
                        fault: ScriptFault::TooMany,
                    });
                }
                keys.push(key, times);
            }
        }
        count.map_or(Ok(keys), |(_, at)| {
            Err(ScriptError {
                at,
                fault: ScriptFault::DanglingCount,
            })
        })
    }
}

/// Feeds a script to a game, tick by tick.
#[derive(Clone, Debug)]
pub struct Playback {
    keys: Script,
    run: usize,
    used: u32,
}

impl Playback {
    pub fn new(keys: Script) -> Self {
        Self {
            keys,
            run: 0,
            used: 0,
        }
    }

    pub fn rewind(&mut self) {
        (self.run, self.used) = (0, 0);
    }

    /// Whether the game is over, or the keys have run out and the last step or jump has finished.
    pub fn is_done(&self, game: &Game) -> bool {
        game.is_over() || (self.run == self.keys.runs.len() && game.player().is_settled())
    }

    /// Plays one tick, unless it is done.
    #[inline]
    pub fn tick(&mut self, game: &mut Game, events: &mut Vec<Event>) -> bool {
        if self.is_done(game) {
            return false;
        }
        let player = game.player();
        let mut input = Input::NONE;
        if let Some(&(key, count)) = self.keys.runs.get(self.run)
            && if key == ScriptKey::Jump {
                player.is_settled()
            } else {
                player.is_free()
            }
        {
            input = key.input();
            self.used += 1;
            if self.used == count {
                (self.run, self.used) = (self.run + 1, 0);
            }
        }
        game.tick(input, events);
        true
    }
}
