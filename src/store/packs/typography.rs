//! Undoing what a word processor, a mail or a chat does to TOML that is typed or pasted into it.

use toml::de::DeTable;

const DOUBLE_QUOTES: [char; 4] = ['"', '“', '”', '„'];
const SINGLE_QUOTES: [char; 4] = ['\'', '‘', '’', '‚'];
/// These have no width: a space, a word joiner and a byte order mark.
const UNSEEN: [char; 3] = ['\u{200b}', '\u{2060}', '\u{feff}'];
/// These begin and end a text of several lines.
const LONG_TEXT_QUOTES: &str = r#"""""#;
const MARKDOWN_FENCE: &str = "```";

/// `text` with straight quotes and plain spaces on each line that needs them, and with no fence
/// round it. Every character keeps its line and column.
pub(super) fn straighten(text: &str) -> String {
    let mut lines = Vec::new();
    for line in text.split('\n') {
        if line.starts_with(MARKDOWN_FENCE) {
            lines.push(String::new());
        } else if line.is_ascii() || is_toml(line) {
            lines.push(line.into());
        } else {
            lines.push(straighten_line(line));
        }
    }
    lines.join("\n")
}

fn straighten_line(line: &str) -> String {
    let is_odd_space = |letter: char| letter.is_whitespace() || UNSEEN.contains(&letter);
    let line = line.replace(is_odd_space, " ");
    let doubles_straight = line.replace(DOUBLE_QUOTES, "\"");
    if doubles_straight.contains(LONG_TEXT_QUOTES) {
        return doubles_straight;
    }
    let is_quote = |letter| DOUBLE_QUOTES.contains(&letter) || SINGLE_QUOTES.contains(&letter);
    let Some(opening) = line.chars().find(|&letter| is_quote(letter)) else {
        return line;
    };
    // Quotes of the other kind are part of the text, as an apostrophe is.
    let (quotes, straight) = if DOUBLE_QUOTES.contains(&opening) {
        (DOUBLE_QUOTES, "\"")
    } else {
        (SINGLE_QUOTES, "'")
    };
    let all_straight = line.replace(quotes, straight);
    if !is_toml(&all_straight)
        && let Some((before, rest)) = line.split_once(quotes)
        && let Some((inside, after)) = rest.rsplit_once(quotes)
    {
        // The text may itself quote something.
        let ends_straight = [before, inside, after].join(straight);
        if !before.contains('[') && is_toml(&ends_straight) {
            return ends_straight;
        }
    }
    all_straight
}

fn is_toml(text: &str) -> bool {
    DeTable::parse(text).is_ok()
}
