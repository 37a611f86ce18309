//! Everything that can be wrong with a map, in words.

use super::{
    advice::{describe, legend, remedy},
    code::Code,
    obstacle::Obstacle,
    place::Place,
};
use crate::map::{rules::Rules, tile::Tile};

/// The largest map file, in bytes.
pub const MAX_BYTES: u64 = 64 << 20;

/// One thing that is wrong with a map.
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
    #[error("nothing opens this gate: the map has no plate (+)")]
    NoPlate { at: Place },
    #[error("the player cannot reach this coin")]
    CoinUnreachable { at: Place },
    #[error("the player cannot reach the exit")]
    ExitUnreachable { at: Place },
    #[error("this coin can be reached only across the locked exit: --exit walkable allows that")]
    CoinBehindExit { at: Place },
    /// Only a search of the game finds this fault, so parsing never gives it.
    #[error("the map cannot be won: {obstacle}")]
    Unwinnable {
        obstacle: Obstacle,
        /// The kinds of tile in the map that make up the obstacle.
        suspects: Vec<Tile>,
    },
    /// This is a mistake in the `pack.toml` beside a map, and its place is in that file.
    #[error("{mistake}")]
    BadPack { at: Option<Place>, mistake: String },
}

impl Fault {
    /// The kind of fault that this is.
    pub fn code(&self) -> Code {
        match self {
            Self::BadExtension => Code::BadExtension,
            Self::Unreadable { .. } => Code::Unreadable,
            Self::TooLarge => Code::TooLarge,
            Self::Empty => Code::Empty,
            Self::BadCharacter { .. } => Code::BadCharacter,
            Self::BlankLine { .. } => Code::BlankLine,
            Self::NotRectangular { .. } => Code::NotRectangular,
            Self::OpenWall { .. } => Code::OpenWall,
            Self::NoPlayer => Code::NoPlayer,
            Self::ExtraPlayer { .. } => Code::ExtraPlayer,
            Self::NoExit => Code::NoExit,
            Self::ExtraExit { .. } => Code::ExtraExit,
            Self::NoCoin => Code::NoCoin,
            Self::NoPlate { .. } => Code::NoPlate,
            Self::CoinUnreachable { .. } => Code::CoinUnreachable,
            Self::ExitUnreachable { .. } => Code::ExitUnreachable,
            Self::CoinBehindExit { .. } => Code::CoinBehindExit,
            Self::Unwinnable { .. } => Code::Unwinnable,
            Self::BadPack { .. } => Code::BadPack,
        }
    }

    /// Where the fault is, unless it concerns the whole file.
    pub fn place(&self) -> Option<Place> {
        match *self {
            Self::BadExtension
            | Self::Unreadable { .. }
            | Self::TooLarge
            | Self::Empty
            | Self::NoPlayer
            | Self::NoExit
            | Self::NoCoin
            | Self::Unwinnable { .. } => None,
            Self::BadCharacter { at, .. }
            | Self::BlankLine { at }
            | Self::NotRectangular { at, .. }
            | Self::OpenWall { at, .. }
            | Self::ExtraPlayer { at, .. }
            | Self::ExtraExit { at, .. }
            | Self::NoPlate { at }
            | Self::CoinUnreachable { at }
            | Self::ExitUnreachable { at }
            | Self::CoinBehindExit { at } => Some(at),
            Self::BadPack { at, .. } => at,
        }
    }

    /// The fault in words, after its line and column if it has a place.
    pub fn with_place(&self) -> String {
        match self.place() {
            Some(place) => format!("Line {}, column {}: {self}", place.line, place.column),
            None => self.to_string(),
        }
    }

    /// The kinds of tile to mark in a picture, for a fault that has no one place.
    pub fn suspects(&self) -> &[Tile] {
        match self {
            Self::Unwinnable { suspects, .. } => suspects,
            _ => &[],
        }
    }

    /// How to mend the fault, or the rule behind it.
    pub fn hint(&self) -> String {
        let hint = match self {
            Self::BadExtension => "rename it to something like level.ber",
            Self::Unreadable { .. } => "give the path of a readable map, or of a folder of maps",
            Self::TooLarge => "8000 by 8000 cells fit in the limit",
            Self::Empty => "the smallest map is three rows: 11111, 1PCE1, 11111",
            Self::BadCharacter { rules, .. } => legend(rules.bonus),
            Self::BlankLine { .. } => "a map has no blank lines, not even first or last",
            Self::NotRectangular { .. } => "make every row the same width",
            Self::OpenWall { .. } => "every cell of the border must be a wall (1)",
            Self::NoPlayer => "put a P where the player starts",
            Self::ExtraPlayer { .. } => "keep one P, and turn the others into floor (0)",
            Self::NoExit => "put an E where the player leaves",
            Self::ExtraExit { .. } => "keep one E, and turn the others into floor (0)",
            Self::NoCoin => "put at least one C on the floor",
            Self::NoPlate { .. } => "put a + on the floor: gates open while every plate is held",
            Self::CoinUnreachable { .. } | Self::ExitUnreachable { .. } => {
                "open a way through the walls; the player cannot step diagonally"
            }
            Self::CoinBehindExit { .. } => {
                "the exit is solid until the last coin is taken: open a way round it"
            }
            Self::Unwinnable { obstacle, suspects } => return obstacle.hint(suspects),
            Self::BadPack { .. } => "correct pack.toml, and check the folder again",
        };
        hint.into()
    }
}
