//! Everything that can be wrong with a map, in words.

use std::fmt;

use super::{Cell, Rules, Tile};

/// The largest map file, in bytes.
pub const MAX_BYTES: u64 = 64 << 20;

/// The public name of a kind of fault. The order decides which fault is the headline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Code {
    BadExtension,
    Unreadable,
    TooLarge,
    Empty,
    BadCharacter,
    BlankLine,
    NotRectangular,
    OpenWall,
    NoPlayer,
    ExtraPlayer,
    NoExit,
    ExtraExit,
    NoCoin,
    CoinUnreachable,
    ExitUnreachable,
    CoinBehindExit,
}

impl Code {
    pub const ALL: [(Self, &'static str); 16] = [
        (Self::BadExtension, "bad-extension"),
        (Self::Unreadable, "unreadable"),
        (Self::TooLarge, "too-large"),
        (Self::Empty, "empty"),
        (Self::BadCharacter, "bad-character"),
        (Self::BlankLine, "blank-line"),
        (Self::NotRectangular, "not-rectangular"),
        (Self::OpenWall, "open-wall"),
        (Self::NoPlayer, "no-player"),
        (Self::ExtraPlayer, "extra-player"),
        (Self::NoExit, "no-exit"),
        (Self::ExtraExit, "extra-exit"),
        (Self::NoCoin, "no-coin"),
        (Self::CoinUnreachable, "coin-unreachable"),
        (Self::ExitUnreachable, "exit-unreachable"),
        (Self::CoinBehindExit, "coin-behind-exit"),
    ];

    pub const fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}

/// A place in a text, counted from 1, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub line: u32,
    pub column: u32,
}

impl Place {
    pub fn of(cell: Cell) -> Self {
        Self {
            line: cell.y + 1,
            column: cell.x + 1,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("a map's file name must end in .ber, in lower case, with a name before that")]
    BadExtension,
    #[error("cannot read the map: {reason}")]
    Unreadable { reason: String },
    #[error("the file is over the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the map is empty")]
    Empty,
    #[error("{} is not a map character: {}", describe(*found), remedy(*found, rules))]
    BadCharacter {
        at: Place,
        found: char,
        rules: Rules,
    },
    #[error("this line is blank: delete it")]
    BlankLine { at: Place },
    #[error("the map is not a rectangle: this row is {width} wide, and others are {usual}")]
    NotRectangular { at: Place, width: u32, usual: u32 },
    #[error("the {side} wall has a gap")]
    OpenWall { at: Place, side: &'static str },
    #[error("the map has no player (P)")]
    NoPlayer,
    #[error("the map has more than one player: the first is at line {}, column {}", first.line, first.column)]
    ExtraPlayer { at: Place, first: Place },
    #[error("the map has no exit (E)")]
    NoExit,
    #[error("the map has more than one exit: the first is at line {}, column {}", first.line, first.column)]
    ExtraExit { at: Place, first: Place },
    #[error("the map has no coin (C)")]
    NoCoin,
    #[error("the player cannot reach this coin")]
    CoinUnreachable { at: Place },
    #[error("the player cannot reach the exit")]
    ExitUnreachable { at: Place },
    #[error("this coin can be reached only across the locked exit: --exit walkable allows that")]
    CoinBehindExit { at: Place },
}

impl Fault {
    fn parts(&self) -> (Code, Option<Place>, &'static str) {
        match *self {
            Self::BadExtension => (
                Code::BadExtension,
                None,
                "rename it to something like level.ber",
            ),
            Self::Unreadable { .. } => (
                Code::Unreadable,
                None,
                "give the path of a regular file that you may read",
            ),
            Self::TooLarge => (Code::TooLarge, None, "8000 by 8000 cells fit in the limit"),
            Self::Empty => (
                Code::Empty,
                None,
                "the smallest map is three rows: 11111, 1PCE1, 11111",
            ),
            Self::BadCharacter { at, rules, .. } => {
                (Code::BadCharacter, Some(at), legend(rules.bonus))
            }
            Self::BlankLine { at } => (
                Code::BlankLine,
                Some(at),
                "a map has no blank lines, not even first or last",
            ),
            Self::NotRectangular { at, .. } => (
                Code::NotRectangular,
                Some(at),
                "make every row the same width",
            ),
            Self::OpenWall { at, .. } => (
                Code::OpenWall,
                Some(at),
                "every cell of the border must be a wall (1)",
            ),
            Self::NoPlayer => (Code::NoPlayer, None, "put a P where the player starts"),
            Self::ExtraPlayer { at, .. } => (
                Code::ExtraPlayer,
                Some(at),
                "keep one P, and turn the others into floor (0)",
            ),
            Self::NoExit => (Code::NoExit, None, "put an E where the player leaves"),
            Self::ExtraExit { at, .. } => (
                Code::ExtraExit,
                Some(at),
                "keep one E, and turn the others into floor (0)",
            ),
            Self::NoCoin => (Code::NoCoin, None, "put at least one C on the floor"),
            Self::CoinUnreachable { at } => (Code::CoinUnreachable, Some(at), NO_DIAGONALS),
            Self::ExitUnreachable { at } => (Code::ExitUnreachable, Some(at), NO_DIAGONALS),
            Self::CoinBehindExit { at } => (
                Code::CoinBehindExit,
                Some(at),
                "the exit is solid until the last coin is taken: open a way round it",
            ),
        }
    }

    pub fn code(&self) -> Code {
        self.parts().0
    }

    pub fn place(&self) -> Option<Place> {
        self.parts().1
    }

    /// How to mend it, or the rule behind it.
    pub fn hint(&self) -> &'static str {
        self.parts().2
    }
}

const NO_DIAGONALS: &str = "open a way through the walls; the player cannot step diagonally";

fn legend(bonus: bool) -> &'static str {
    if bonus {
        "a map holds only 0 floor, 1 wall, C coin, E exit, P player, X patroller and M chaser"
    } else {
        "a map holds only 0 floor, 1 wall, C coin, E exit and P player"
    }
}

fn describe(found: char) -> String {
    match found {
        ' ' => "a space".into(),
        char::REPLACEMENT_CHARACTER => "a byte that is not UTF-8".into(),
        _ if found.is_ascii() => format!("{found:?}"),
        // The number tells a Cyrillic С from the C that it looks like.
        _ => format!("{found:?} (U+{:04X})", u32::from(found)),
    }
}

fn remedy(found: char, rules: &Rules) -> String {
    let as_enemy = format!(
        "--enemy-letters {}{found} reads it as an enemy",
        rules.enemy_letters
    );
    if let Some(meant) = Tile::meant_by(found, rules.bonus) {
        return format!(
            "write {} {}",
            meant.letter(),
            if found.is_ascii() {
                "in upper case"
            } else {
                "as a Latin letter"
            }
        );
    }
    let letters = if rules.bonus {
        "0, 1, C, E, P, X or M"
    } else {
        "0, 1, C, E or P"
    };
    match found {
        'O' | 'o' => format!("floor is the digit 0, or {as_enemy}"),
        'l' | 'I' => format!("a wall is the digit 1, or {as_enemy}"),
        ' ' | '\t' | '\u{a0}' => "delete it, or write 0 for floor".into(),
        '\r' => "end lines with LF or CRLF, not with a lone CR".into(),
        '\0' | char::REPLACEMENT_CHARACTER => "save the file as plain UTF-8 text".into(),
        'X' | 'M' if !rules.bonus => "enemies need --bonus or so_long_bonus".into(),
        _ if found.is_ascii_alphanumeric() => format!("use {letters}, or {as_enemy}"),
        _ => format!("use {letters}"),
    }
}
