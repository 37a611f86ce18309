//! The replay file format. Every version that was ever written must stay readable.

use std::{fmt, str::FromStr};

use super::{Script, ScriptError, ScriptFault};
use crate::map::{BadEnemyLetter, ExitRule, Map, MapId, Place, Rules};

const VERSION: u64 = 1;
/// Keys are wrapped at about this width.
const LINE: usize = 72;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub map: MapId,
    pub rules: Rules,
    pub keys: Script,
}

impl Replay {
    pub fn new(map: &Map, keys: Script) -> Self {
        Self {
            map: map.id(),
            rules: map.rules(),
            keys,
        }
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Rules {
            bonus,
            exit,
            enemy_letters,
        } = self.rules;
        writeln!(
            f,
            "so_long replay {VERSION}\nmap {}\nexit {}",
            self.map,
            exit.name()
        )?;
        match (bonus, enemy_letters.is_empty()) {
            (false, _) => writeln!(f, "bonus off")?,
            (true, true) => writeln!(f, "bonus on")?,
            (true, false) => writeln!(f, "bonus on {enemy_letters}")?,
        }
        let keys = self.keys.to_string();
        let mut rest = keys.as_str();
        while let Some(gap) = rest.get(LINE..).and_then(|tail| tail.find(' ')) {
            writeln!(f, "{}", &rest[..LINE + gap])?;
            rest = &rest[LINE + gap + 1..];
        }
        // Without a last line, a file that was cut short would read as a shorter game.
        writeln!(f, "{rest}\nend")
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayFault {
    #[error("this is not a replay: its first line should be \"so_long replay {VERSION}\"")]
    NotAReplay,
    #[error(
        "this replay is in format {0}, and this so_long reads up to format {VERSION}: upgrade it"
    )]
    LaterVersion(u64),
    #[error("the replay is damaged: this line should be {0}")]
    BadLine(&'static str),
    #[error("the replay is damaged: its last line should be \"end\"")]
    NoEnd,
    #[error(transparent)]
    EnemyLetter(BadEnemyLetter),
    #[error(transparent)]
    Script(ScriptFault),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{at}: {fault}")]
pub struct ReplayError {
    pub at: Place,
    pub fault: ReplayFault,
}

/// The lines of the header, for messages about them.
impl Replay {
    pub const MAP_LINE: u32 = 2;
    pub const EXIT_LINE: u32 = 3;
    pub const BONUS_LINE: u32 = 4;
}

impl FromStr for Replay {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Self, ReplayError> {
        let error = |line, fault| ReplayError {
            at: Place { line, column: 1 },
            fault,
        };
        let bad_line = |line, expected| error(line, ReplayFault::BadLine(expected));
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut lines = text.splitn(Self::BONUS_LINE as usize + 1, '\n');
        let mut words = || {
            lines
                .next()
                .unwrap_or("")
                .split_whitespace()
                .take(4)
                .collect::<Vec<_>>()
        };

        match words()[..] {
            ["so_long", "replay", version] => match version.parse() {
                Ok(VERSION) => {}
                Ok(later) if later > VERSION => {
                    return Err(error(1, ReplayFault::LaterVersion(later)));
                }
                _ => return Err(error(1, ReplayFault::NotAReplay)),
            },
            _ => return Err(error(1, ReplayFault::NotAReplay)),
        }
        let map = match words()[..] {
            ["map", id] if id.len() == 16 => u64::from_str_radix(id, 16).ok().map(MapId),
            _ => None,
        };
        let map = map.ok_or(bad_line(Self::MAP_LINE, "\"map\" and 16 hex digits"))?;
        let exit = match words()[..] {
            ["exit", name] => ExitRule::named(name),
            _ => None,
        };
        let exit = exit.ok_or(bad_line(
            Self::EXIT_LINE,
            "\"exit solid\" or \"exit walkable\"",
        ))?;
        let (bonus, letters) = match words()[..] {
            ["bonus", "off"] => (false, ""),
            ["bonus", "on"] => (true, ""),
            ["bonus", "on", letters] => (true, letters),
            _ => return Err(bad_line(Self::BONUS_LINE, "\"bonus on\" or \"bonus off\"")),
        };
        let enemy_letters = letters
            .parse()
            .map_err(|letter| error(Self::BONUS_LINE, ReplayFault::EnemyLetter(letter)))?;

        let body = lines.next().unwrap_or("").trim_end();
        let no_end = || {
            error(
                Self::BONUS_LINE + body.lines().count().max(1) as u32,
                ReplayFault::NoEnd,
            )
        };
        let keys = body
            .strip_suffix("end")
            .ok_or_else(no_end)?
            .parse()
            .map_err(|ScriptError { at, fault }| ReplayError {
                at: Place {
                    line: at.line + Self::BONUS_LINE,
                    ..at
                },
                fault: ReplayFault::Script(fault),
            })?;
        Ok(Self {
            map,
            rules: Rules {
                bonus,
                exit,
                enemy_letters,
            },
            keys,
        })
    }
}
