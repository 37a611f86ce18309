//! The replay file format. Every version that was ever written must stay readable.

use std::{fmt, str::FromStr};

use super::script::{Script, ScriptError, ScriptFault};
use crate::map::{BadEnemyLetter, EnemyLetters, ExitRule, Map, MapId, MapKey, Place, Rules};

const VERSION: u64 = 1;
/// Keys are wrapped at about this width.
const WRAP_WIDTH: usize = 72;

/// The keys of one game, with the map and the rules that they were played under.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub map: MapId,
    pub rules: Rules,
    pub keys: Script,
}

impl Replay {
    // These are the numbers of the header's lines, for messages about them.
    const VERSION_LINE: u32 = 1;
    pub const MAP_LINE: u32 = 2;
    pub const EXIT_LINE: u32 = 3;
    pub const BONUS_LINE: u32 = 4;

    pub fn new(map: &Map, keys: Script) -> Self {
        Self {
            map: map.id(),
            rules: map.rules(),
            keys,
        }
    }

    /// Whether this was played on `map`, under the same exit rule.
    pub fn is_of(&self, map: &Map) -> bool {
        self.key() == map.key()
    }

    /// What the map that this was played on is saved under.
    pub fn key(&self) -> MapKey {
        MapKey {
            id: self.map,
            exit: self.rules.exit,
        }
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "so_long replay {VERSION}")?;
        writeln!(f, "map {}", self.map)?;
        writeln!(f, "exit {}", self.rules.exit.name())?;
        if !self.rules.bonus {
            writeln!(f, "bonus off")?;
        } else if self.rules.enemy_letters.is_empty() {
            writeln!(f, "bonus on")?;
        } else {
            writeln!(f, "bonus on {}", self.rules.enemy_letters)?;
        }
        write_wrapped(f, &self.keys.to_string())?;
        // Without a last line, a file that was cut short would read as a shorter game.
        writeln!(f, "end")
    }
}

/// Writes `text` in lines, each of which ends at the first space past the wrapping width.
fn write_wrapped(f: &mut fmt::Formatter<'_>, mut text: &str) -> fmt::Result {
    while let Some(overhang) = text.get(WRAP_WIDTH..).and_then(|tail| tail.find(' ')) {
        let space = WRAP_WIDTH + overhang;
        writeln!(f, "{}", &text[..space])?;
        text = &text[space + 1..];
    }
    writeln!(f, "{text}")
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

impl ReplayError {
    /// A fault of a whole line.
    fn on_line(line: u32, fault: ReplayFault) -> Self {
        Self {
            at: Place { line, column: 1 },
            fault,
        }
    }

    /// A line of the header is not what was `expected`.
    fn bad_line(line: u32, expected: &'static str) -> Self {
        Self::on_line(line, ReplayFault::BadLine(expected))
    }
}

impl FromStr for Replay {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Self, ReplayError> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        // The parts are the header's lines, and then all the rest. A missing one reads as empty.
        let mut parts = text.splitn(Self::BONUS_LINE as usize + 1, '\n');
        check_version(parts.next().unwrap_or(""))?;
        let map = read_map_id(parts.next().unwrap_or(""))?;
        let exit = read_exit_rule(parts.next().unwrap_or(""))?;
        let rules = read_bonus(parts.next().unwrap_or(""), exit)?;
        let keys = read_keys(parts.next().unwrap_or(""))?;
        Ok(Self { map, rules, keys })
    }
}

/// The words of a line of the header, or enough of them to show that there are too many.
fn words(line: &str) -> Vec<&str> {
    const MOST_WORDS: usize = 3;
    line.split_whitespace().take(MOST_WORDS + 1).collect()
}

/// Checks that the first line names a version of the format that can be read.
fn check_version(line: &str) -> Result<(), ReplayError> {
    let version = match words(line)[..] {
        ["so_long", "replay", version] => version.parse().ok(),
        _ => None,
    };
    let fault = match version {
        Some(VERSION) => return Ok(()),
        Some(later) if later > VERSION => ReplayFault::LaterVersion(later),
        _ => ReplayFault::NotAReplay,
    };
    Err(ReplayError::on_line(Replay::VERSION_LINE, fault))
}

/// Reads a line such as `map 0123456789abcdef`.
fn read_map_id(line: &str) -> Result<MapId, ReplayError> {
    const HEX_DIGITS: usize = 16;
    if let ["map", digits] = words(line)[..]
        && digits.len() == HEX_DIGITS
        && let Ok(id) = u64::from_str_radix(digits, 16)
    {
        return Ok(MapId(id));
    }
    Err(ReplayError::bad_line(
        Replay::MAP_LINE,
        "\"map\" and 16 hex digits",
    ))
}

/// Reads a line such as `exit solid`.
fn read_exit_rule(line: &str) -> Result<ExitRule, ReplayError> {
    if let ["exit", name] = words(line)[..]
        && let Some(rule) = ExitRule::named(name)
    {
        return Ok(rule);
    }
    Err(ReplayError::bad_line(
        Replay::EXIT_LINE,
        "\"exit solid\" or \"exit walkable\"",
    ))
}

/// Reads a line such as `bonus on GH`, which with the `exit` rule completes the rules.
fn read_bonus(line: &str, exit: ExitRule) -> Result<Rules, ReplayError> {
    let mut rules = Rules {
        exit,
        ..Rules::BONUS
    };
    match words(line)[..] {
        ["bonus", "off"] => rules.bonus = false,
        ["bonus", "on"] => {}
        ["bonus", "on", letters] => rules.enemy_letters = read_enemy_letters(letters)?,
        _ => {
            let expected = "\"bonus on\" or \"bonus off\"";
            return Err(ReplayError::bad_line(Replay::BONUS_LINE, expected));
        }
    }
    Ok(rules)
}

/// Reads the last word of the bonus line.
fn read_enemy_letters(letters: &str) -> Result<EnemyLetters, ReplayError> {
    letters
        .parse()
        .map_err(|bad| ReplayError::on_line(Replay::BONUS_LINE, ReplayFault::EnemyLetter(bad)))
}

/// Reads all that follows the header: the keys, and then the word `end`.
fn read_keys(body: &str) -> Result<Script, ReplayError> {
    const HEADER_LINES: u32 = Replay::BONUS_LINE;
    let body = body.trim_end();
    let Some(keys) = body.strip_suffix("end") else {
        let last_line = HEADER_LINES + body.lines().count().max(1) as u32;
        return Err(ReplayError::on_line(last_line, ReplayFault::NoEnd));
    };
    keys.parse().map_err(|error: ScriptError| ReplayError {
        at: Place {
            line: HEADER_LINES + error.at.line,
            column: error.at.column,
        },
        fault: ReplayFault::Script(error.fault),
    })
}
