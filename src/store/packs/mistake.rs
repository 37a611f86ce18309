//! Everything that can be wrong with a `pack.toml`, in words.

use crate::{
    draw::MOST_LETTERS,
    map::{BadEnemyLetter, Place},
};

/// The latest version of the format.
pub(super) const VERSION: i64 = 1;
/// A word is suggested if it is at least this like the unknown one, from 0 to 1.
const NEAR_MISS: f64 = 0.6;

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
    let mut place = Place { line: 1, column: 1 };
    for (_, letter) in text.char_indices().take_while(|&(index, _)| index < offset) {
        if letter == '\n' {
            place.line += 1;
            place.column = 1;
        } else {
            place.column += 1;
        }
    }
    place
}
