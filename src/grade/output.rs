//! Reading what a program prints, which can be any bytes and any amount.

/// Of a flood, this much of the start is kept, and this much of the end.
const KEPT_BYTES: usize = 8 << 10;
/// A report quotes no more characters than this.
const QUOTED_CHARS: usize = 160;
const BACKSPACE: u8 = 8;

/// What is printed by a program that dies without a signal, and what each means.
const LAST_WORDS: [(&str, &str); 3] = [
    ("ERROR: AddressSanitizer", "stopped by AddressSanitizer"),
    ("X Error of failed request", "stopped by an X error"),
    ("Segmentation fault", "Segmentation fault"),
];
const WIN_WORDS: [&str; 12] = [
    "win",
    "wins",
    "winner",
    "won",
    "victory",
    "congratulations",
    "congrats",
    "bravo",
    "gg",
    "escaped",
    "finished",
    "completed",
];
const LOSS_WORDS: [&str; 8] = [
    "lose", "lost", "loser", "loose", "died", "dead", "killed", "caught",
];

/// What a program printed in some stretch of time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Output(Vec<u8>);

/// How a refusal is worded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wording {
    /// `Error` on a line, and a message.
    Exact,
    /// The word in another form, such as `ERROR: no exit`.
    Loose,
    NoMessage,
    NoError,
}

impl Output {
    pub fn add(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
        if self.0.len() > 2 * KEPT_BYTES {
            self.0.drain(KEPT_BYTES + 1..self.0.len() - KEPT_BYTES);
            // The line break keeps the two ends from making up a word or a number.
            self.0[KEPT_BYTES] = b'\n';
        }
    }

    pub fn append(&mut self, later: &Self) {
        self.add(&later.0);
    }

    /// The lines that are not blank, without colours. Going back over a line starts a new one.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        let is_break = |byte: &u8| matches!(*byte, b'\n' | b'\r' | BACKSPACE);
        for raw in self.0.split(is_break).filter(|raw| !raw.is_empty()) {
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
        if !text.contains("error") {
            Wording::NoError
        } else if text.trim_matches(|letter: char| !letter.is_alphanumeric()) == "error" {
            Wording::NoMessage
        } else if lines.iter().any(|line| line == "Error") {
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
        let line = self.line_with(&WIN_WORDS)?;
        Some(line.replace(|letter: char| letter.is_ascii_digit(), ""))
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

impl From<&[u8]> for Output {
    fn from(bytes: &[u8]) -> Self {
        let mut output = Self::default();
        output.add(bytes);
        output
    }
}
