//! Reading what a program prints, which can be any bytes and any amount.

use std::collections::BTreeSet;

/// Of a flood, this much of the start is kept, and this much of the end.
const KEPT_BYTES: usize = 8 << 10;
/// Of each long line in a flood, this much of either end is kept.
const KEPT_LINE_BYTES: usize = 256;
/// A report quotes no more characters than this.
const QUOTED_CHARS: usize = 160;
const BACKSPACE: u8 = 8;

/// What is printed by a program that dies without a signal, and what each means.
const LAST_WORDS: [(&str, &str); 3] = [
    ("ERROR: AddressSanitizer", "stopped by AddressSanitizer"),
    ("X Error of failed request", "stopped by an X error"),
    ("Segmentation fault", "Segmentation fault"),
];
const WIN_WORDS: [&str; 13] = [
    "win",
    "wins",
    "winner",
    "won",
    "victory",
    "congratulations",
    "congrats",
    "bravo",
    "gg",
    "goal",
    "escaped",
    "finished",
    "completed",
];
const LOSS_WORDS: [&str; 8] = [
    "lose", "lost", "loser", "loose", "died", "dead", "killed", "caught",
];

/// What a program printed in some stretch of time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Output {
    bytes: Vec<u8>,
    has_lost_numbers: bool,
}

/// How a refusal is worded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wording {
    /// `Error` on a line, and then a message.
    Exact,
    /// A line that starts with the word in another form, such as `ERROR: no exit`.
    Loose,
    NoMessage,
    NoError,
}

impl Output {
    pub fn add(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
        if self.bytes.len() <= 2 * KEPT_BYTES {
            return;
        }
        // Most floods say one thing over and over, and what is said amid that must not be lost.
        let flood = std::mem::take(&mut self.bytes);
        let mut seen = BTreeSet::new();
        let mut thinned = Vec::new();
        for line in flood.split_inclusive(is_break) {
            if seen.insert(line) {
                thinned.extend(self.ends_of(line, KEPT_LINE_BYTES));
            }
        }
        self.bytes = self.ends_of(&thinned, KEPT_BYTES);
    }

    /// The first and the last `kept` of these bytes.
    fn ends_of(&mut self, bytes: &[u8], kept: usize) -> Vec<u8> {
        if bytes.len() <= 2 * kept {
            return bytes.to_vec();
        }
        let end = bytes.len() - kept;
        self.has_lost_numbers |= bytes[kept..end].iter().any(u8::is_ascii_digit);
        // The line break keeps the two ends from making up a word or a number.
        [&bytes[..kept], b"\n", &bytes[end..]].concat()
    }

    pub fn append(&mut self, later: &Self) {
        self.add(&later.bytes);
        self.has_lost_numbers |= later.has_lost_numbers;
    }

    /// Whether there was too much to keep, and a count may have been among the rest.
    pub fn has_lost_numbers(&self) -> bool {
        self.has_lost_numbers
    }

    /// The lines that are not blank, without colours. Going back over a line starts a new one.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for raw in self.bytes.split(is_break).filter(|raw| !raw.is_empty()) {
            let spaced = String::from_utf8_lossy(raw).replace('\t', " ");
            let plain = strip_ansi_escapes::strip_str(spaced);
            if !plain.trim().is_empty() {
                lines.push(plain.trim().to_owned());
            }
        }
        lines
    }

    /// Every whole number in it, in order.
    pub fn numbers(&self) -> Vec<u64> {
        let mut numbers = Vec::new();
        for line in self.lines() {
            let runs = line.split(|letter: char| !letter.is_ascii_digit());
            numbers.extend(runs.filter_map(|digits| digits.parse::<u64>().ok()));
        }
        numbers
    }

    pub fn wording(&self) -> Wording {
        let lines = self.lines();
        let text = lines.join("\n").to_lowercase();
        if !lines.iter().any(|line| starts_with_error(line)) {
            Wording::NoError
        } else if text.trim_matches(|letter: char| !letter.is_alphanumeric()) == "error" {
            Wording::NoMessage
        } else if lines.iter().rev().skip(1).any(|line| line == "Error") {
            Wording::Exact
        } else {
            Wording::Loose
        }
    }

    /// What killed the program, if a library or a shell says that something did.
    pub fn cause_of_death(&self) -> Option<&'static str> {
        let text = self.lines().join("\n");
        let found = LAST_WORDS.iter().find(|(words, _)| text.contains(words));
        found.map(|(_, cause)| *cause)
    }

    /// The line that speaks of a win, without its numbers.
    pub fn win_line(&self) -> Option<String> {
        Some(without_digits(&self.line_with(&WIN_WORDS)?))
    }

    pub fn tells_of_a_loss(&self) -> bool {
        self.line_with(&LOSS_WORDS).is_some()
    }

    fn line_with(&self, words: &[&str]) -> Option<String> {
        self.lines().into_iter().find(|line| {
            let lower = line.to_lowercase();
            let mut used = lower.split(|letter: char| !letter.is_alphabetic());
            used.any(|word| words.contains(&word))
        })
    }

    /// The start of it in quotes and on one line, or the word "nothing".
    pub fn quoted(&self) -> String {
        let text = self.lines().join("\\n");
        if text.is_empty() {
            return "nothing".into();
        }
        let start: String = text.chars().take(QUOTED_CHARS).collect();
        let ellipsis = if start.len() < text.len() { "..." } else { "" };
        format!("\"{start}{ellipsis}\"")
    }
}

pub(super) fn without_digits(line: &str) -> String {
    line.replace(|letter: char| letter.is_ascii_digit(), "")
}

fn is_break(byte: &u8) -> bool {
    matches!(*byte, b'\n' | b'\r' | BACKSPACE)
}

/// Whether a line's first word is "error". A bracket or a symbol may come first, but what follows
/// a colon is the rest of some other message.
fn starts_with_error(line: &str) -> bool {
    let heading = line.split(':').next().unwrap_or_default();
    let mut words = heading.split(|letter: char| !letter.is_alphanumeric());
    let first = words.find(|word| !word.is_empty());
    first.is_some_and(|word| word.eq_ignore_ascii_case("error"))
}

impl From<&[u8]> for Output {
    fn from(bytes: &[u8]) -> Self {
        let mut output = Self::default();
        output.add(bytes);
        output
    }
}
