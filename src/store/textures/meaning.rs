//! What the path of an image says that it shows.

use super::{
    names::is_figure,
    vocabulary::{self, Certainty, NamedPose},
};
use crate::map::Direction;

/// Words that are run together, as in `exitopen`, are parted only if the first is this long.
const SHORTEST_FIRST_WORD: usize = 4;
const LONGEST_FIRST_WORD: usize = 11;

/// A figure's pose and direction, as far as a name gives them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Stance {
    pub pose: Option<NamedPose>,
    pub way: Option<Direction>,
}

/// The images of one family show the same thing in different stances.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Family {
    pub subject: &'static str,
    pub certainty: Certainty,
    /// The words of the file's name that are not understood, such as `corner` in `wall_corner`.
    pub strange_words: Vec<String>,
    /// The word that names the subject.
    pub word: String,
    /// The folders on the way, but for those that only name a stance.
    pub folders: Vec<String>,
}

pub(super) struct Meaning {
    pub family: Family,
    pub stance: Stance,
    /// Whether its number is 0, so that no frame can come before it.
    pub is_frame_zero: bool,
}

impl Stance {
    /// The stance that a texture's own name gives, such as `player_run_up`.
    pub fn of_name(name: &str) -> Self {
        let mut stance = Self::default();
        for word in name.split('_') {
            stance.pose = stance.pose.or(vocabulary::pose(word));
            stance.way = stance.way.or(vocabulary::way(word));
        }
        stance
    }

    /// Takes in a word if it gives a part of the stance that `subject` can have, and that is missing.
    /// Returns whether the stance now has what the word says.
    fn absorb(&mut self, word: &str, subject: &str) -> bool {
        let pose = vocabulary::pose(word).filter(|pose| match pose {
            NamedPose::Locked | NamedPose::Open => subject == "exit",
            _ => is_figure(subject),
        });
        let way = vocabulary::way(word).filter(|_| is_figure(subject));
        self.pose = self.pose.or(pose);
        self.way = self.way.or(way);
        (pose.is_some() && pose == self.pose) || (way.is_some() && way == self.way)
    }
}

impl Meaning {
    /// Reads a path with no extension. `may_be_a_letter` says whether `1` or `p` may be a map's letter.
    pub fn of(stem: &str, may_be_a_letter: bool) -> Option<Self> {
        let mut folders: Vec<Vec<String>> = stem.split('/').map(words_of).collect();
        let mut name = folders.pop()?;
        let mut every_word = folders.iter().flatten().chain(&name);
        if every_word.any(|word| vocabulary::is_not_for_the_board(word)) {
            return None;
        }
        if is_sheet(&name) {
            return None;
        }
        let mut family = named_subject(&name, &folders)
            .or_else(|| lettered_subject(&name).filter(|_| may_be_a_letter))
            .or_else(|| unnamed_player(&name, &folders))?;

        // Whatever else it may be, a box or a chest that opens and shuts is the exit.
        let opens = |word: &String| vocabulary::tells_of_opening(word);
        if family.certainty == Certainty::Likely
            && family.subject != "player"
            && name.iter().any(opens)
        {
            family.subject = "exit";
        }

        let frame_number = take_frame_number(&mut name);
        let is_frame_zero = frame_number.is_some_and(|number| number.parse() == Ok(0_u32));
        let mut stance = Stance::default();
        for word in name {
            let is_synonym = vocabulary::subject(&word).is_some_and(|(subject, certainty)| {
                subject == family.subject && certainty == Certainty::Role
            });
            let is_plain = word == family.word || is_synonym || vocabulary::is_filler(&word);
            if !is_plain && !stance.absorb(&word, family.subject) {
                family.strange_words.push(word);
            }
        }
        for mut words in folders.into_iter().rev() {
            // A folder of one letter is seldom a direction: `ghosts/r` holds the red ones.
            words.retain(|word| word.len() == 1 || !stance.absorb(word, family.subject));
            if !words.is_empty() {
                family.folders.insert(0, words.join(" "));
            }
        }
        Some(Self {
            family,
            stance,
            is_frame_zero,
        })
    }
}

impl Family {
    fn new(subject: &'static str, certainty: Certainty, word: &str) -> Self {
        Self {
            subject,
            certainty,
            strange_words: Vec::new(),
            word: word.into(),
            folders: Vec::new(),
        }
    }

    fn of_word(word: &str) -> Option<Self> {
        let (subject, certainty) = vocabulary::subject(word)?;
        Some(Self::new(subject, certainty, word))
    }
}

/// The subject that the surest word names. The file's name goes before its folders'.
fn named_subject(name: &[String], folders: &[Vec<String>]) -> Option<Family> {
    let by_folder = folders.iter().rev().find_map(|words| surest_subject(words));
    let Some(by_name) = surest_subject(name) else {
        return by_folder;
    };
    let is_bare_floor = by_name.subject == "floor" && name.len() == 1;
    match by_folder {
        Some(by_folder) if by_folder.certainty < by_name.certainty && !is_bare_floor => {
            let agree = by_folder.subject == by_name.subject;
            let is_overruled = agree || by_name.certainty == Certainty::Likely;
            Some(if is_overruled { by_folder } else { by_name })
        }
        _ => Some(by_name),
    }
}

/// The subject that the surest of these words names. MiniLibX has no transparency, so `coin_floor`
/// is a coin that was painted on the floor, and the floor gives way to a subject that is as sure.
fn surest_subject(words: &[String]) -> Option<Family> {
    let mut families: Vec<Family> = words
        .iter()
        .filter_map(|word| Family::of_word(word))
        .collect();
    families.retain(|family| family.certainty != Certainty::Letter);
    families.into_iter().min_by_key(|family| {
        let is_floor = family.subject == "floor";
        let is_doubtful = match family.certainty {
            Certainty::Role => false,
            Certainty::Usual => is_floor,
            Certainty::Likely | Certainty::Letter => true,
        };
        (is_doubtful, is_floor, family.certainty)
    })
}

/// The subject of a name that begins with a map's letter, such as `1` or `p_left`.
fn lettered_subject(name: &[String]) -> Option<Family> {
    let letter = name.first()?;
    if is_number(letter) && name.len() > 1 {
        return None;
    }
    Family::of_word(letter)
}

/// A path that gives only a stance, such as `run_2` or `left`, is the player's.
fn unnamed_player(name: &[String], folders: &[Vec<String>]) -> Option<Family> {
    let mut words = name.iter().chain(folders.last().into_iter().flatten());
    let has_stance = words.any(|word| word.len() > 1 && Stance::default().absorb(word, "player"));
    has_stance.then(|| Family::new("player", Certainty::Likely, ""))
}

/// Whether a file's own name, without its extension, says that it holds many pictures.
pub(super) fn is_named_as_a_sheet(stem: &str) -> bool {
    is_sheet(&words_of(stem))
}

/// Whether a file holds many pictures, as one with a bare plural such as `walls` mostly does.
fn is_sheet(name: &[String]) -> bool {
    let is_plural = matches!(name, [word] if vocabulary::is_plural_role(word));
    is_plural || name.iter().any(|word| vocabulary::is_sheet(word))
}

/// Takes the last number out of a name, and the one before it if that was only the image's size.
fn take_frame_number(name: &mut Vec<String>) -> Option<String> {
    let mut take_last = || {
        let index = name.iter().rposition(|word| is_number(word))?;
        Some(name.remove(index))
    };
    let last = take_last()?;
    if vocabulary::is_size(&last) {
        return take_last();
    }
    Some(last)
}

fn is_number(word: &str) -> bool {
    word.starts_with(|letter: char| letter.is_ascii_digit())
}

/// The words and numbers of a name, in lower case: `walkLeft_02` has `walk`, `left` and `02`.
fn words_of(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut last = ' ';
    for letter in name.chars() {
        let is_capital = last.is_lowercase() && letter.is_uppercase();
        if is_capital || last.is_ascii_digit() != letter.is_ascii_digit() {
            spaced.push(' ');
        }
        let shown = if letter.is_alphanumeric() {
            letter
        } else {
            ' '
        };
        spaced.push(shown);
        last = letter;
    }
    let mut words = Vec::new();
    for word in spaced.to_lowercase().split_whitespace() {
        match run_together(word) {
            Some((first, second)) => words.extend([first.into(), second.into()]),
            None => words.push(word.into()),
        }
    }
    words
}

/// The two known words that an unknown one is made of, if it is.
fn run_together(word: &str) -> Option<(&str, &str)> {
    let is_stance = |word| vocabulary::pose(word).is_some() || vocabulary::way(word).is_some();
    let is_subject = |word| {
        vocabulary::subject(word).is_some_and(|(_, certainty)| certainty != Certainty::Letter)
    };
    let is_known = |word| is_stance(word) || is_subject(word);
    if is_known(word) {
        return None;
    }
    (SHORTEST_FIRST_WORD..=LONGEST_FIRST_WORD)
        .filter_map(|length| word.split_at_checked(length))
        .find(|&(first, second)| is_known(first) && is_known(second))
}
