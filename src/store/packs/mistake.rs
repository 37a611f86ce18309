//! Everything that can be wrong with a `pack.toml`, in words.

use crate::{
    draw::MOST_LETTERS,
    map::{BadEnemyLetter, Place},
    store::textures::MOST_FRAMES,
};

/// The latest version of the format.
pub(super) const VERSION: i64 = 2;
/// A word is suggested if it is at least this like the unknown one, from 0 to 1.
const NEAR_MISS: f64 = 0.6;
/// Advice lists at most this many of the words that are allowed.
const MOST_LISTED: usize = 12;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{at}: {mistake}")]
pub struct ManifestError {
    pub at: Place,
    pub mistake: Mistake,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mistake {
    #[error("this is not valid TOML: {0}")]
    Syntax(String),
    #[error(
        "this pack is in format {0}, and this so_long reads up to format {VERSION}: upgrade it"
    )]
    LaterVersion(i64),
    #[error("there is no {kind} {word:?}: {advice}")]
    Unknown {
        kind: &'static str,
        word: String,
        advice: String,
    },
    #[error("{key} belongs {home}: move it there")]
    Misplaced { key: String, home: &'static str },
    #[error("{key} must be {expected}")]
    WrongType { key: String, expected: &'static str },
    #[error("{0} is blank: write something, or leave the key out")]
    Blank(String),
    #[error("{0} is over the limit of {MOST_LETTERS} characters")]
    TooLong(String),
    #[error("{key} holds the control character {found:?}: delete it")]
    ControlCharacter { key: String, found: char },
    #[error("this byte is not UTF-8: save the file as plain UTF-8 text")]
    NotUtf8,
    #[error(transparent)]
    EnemyLetter(BadEnemyLetter),
    #[error("enemy letters need bonus rules: delete this line, or bonus = false")]
    LettersWithoutBonus,
    #[error("this level names no map: add a line such as file = \"first.ber\"")]
    NoFile,
    #[error("{0:?} is not a plain file name: a pack's maps are in its own folder")]
    OutsideFolder(String),
    #[error("{0:?} is not a map: its name must end in .ber")]
    NotAMap(String),
    #[error("{0:?} is not a path within the pack's folder, such as \"art/wall.png\"")]
    ImageOutsideFolder(String),
    #[error("{0:?} is not an image: its name must end in .png or .xpm")]
    NotAnImage(String),
    #[error("{0} must list from 1 to {MOST_FRAMES} files")]
    FrameCount(String),
    #[error("the pack's folder has no file {0:?}")]
    MissingFile(String),
    #[error("{file:?} is listed twice: the first time is at line {first_line}")]
    ListedTwice { file: String, first_line: u32 },
}

impl Mistake {
    /// The mistake of writing `word` for one of the `known` words of some `kind`, such as "theme".
    pub(super) fn unknown(kind: &'static str, word: &str, known: &[&str]) -> Self {
        let word: String = word.chars().take(MOST_LETTERS).collect();
        let lower_case = word.to_lowercase();
        let likeness = |other: &str| strsim::normalized_damerau_levenshtein(&lower_case, other);
        let nearest = known
            .iter()
            .max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let advice = match nearest {
            Some(nearest) if likeness(nearest) >= NEAR_MISS => format!("did you mean {nearest:?}?"),
            _ if known.len() > MOST_LISTED => {
                format!("use one such as {}", known[..MOST_LISTED].join(", "))
            }
            _ => format!("use one of {}", known.join(", ")),
        };
        Self::Unknown { kind, word, advice }
    }
}

impl ManifestError {
    /// A mistake that begins this many bytes into `text`.
    pub(super) fn at_offset(text: &str, offset: usize, mistake: Mistake) -> Self {
        Self {
            at: place_of(text, offset),
            mistake,
        }
    }
}

/// The line and the column of the character that is `offset` bytes into `text`.
pub(super) fn place_of(text: &str, offset: usize) -> Place {
    let mut counter = PlaceCounter::START;
    counter.advance(text, offset)
}

/// Finds many places in one pass over a text.
pub(super) struct PlaceCounter {
    offset: usize,
    place: Place,
}

impl PlaceCounter {
    pub const START: Self = Self {
        offset: 0,
        place: Place { line: 1, column: 1 },
    };

    /// The place of the character at `offset`, which must not lie before the last one asked for.
    pub fn advance(&mut self, text: &str, offset: usize) -> Place {
        for letter in text[self.offset..].chars() {
            if self.offset >= offset {
                break;
            }
            self.offset += letter.len_utf8();
            if letter == '\n' {
                self.place.line += 1;
                self.place.column = 1;
            } else {
                self.place.column += 1;
            }
        }
        self.place
    }
}
