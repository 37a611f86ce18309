//! Spelling anyone's words in the letters that the font has.

/// The longest text that is shown whole. Measuring one of any length would slow every frame.
pub const MOST_LETTERS: usize = 400;

/// The start of `text` as one line of ASCII. Other scripts are spelt as they sound.
pub fn legible(text: &str) -> String {
    let start: String = text.chars().take(MOST_LETTERS).collect();
    let one_line = start.replace(char::is_control, " ");
    let ascii = in_ascii(&one_line);
    let words: Vec<&str> = ascii.split_whitespace().collect();
    words.join(" ")
}

#[cfg(not(target_family = "wasm"))]
fn in_ascii(text: &str) -> String {
    deunicode::deunicode_with_tofu(text, "?")
}

/// The whole of deunicode's table would be a quarter of the site, so a browser has only its start.
#[cfg(target_family = "wasm")]
fn in_ascii(text: &str) -> String {
    const SPELLINGS: &str = include_str!(concat!(env!("OUT_DIR"), "/spellings.txt"));
    let mut ascii = String::new();
    for letter in text.chars() {
        if letter.is_ascii() {
            ascii.push(letter);
        } else {
            ascii += SPELLINGS.lines().nth(letter as usize).unwrap_or("?");
        }
    }
    ascii
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_script_becomes_one_short_line_of_ascii() {
        assert_eq!(legible("Лабиринт"), "Labirint");
        assert_eq!(legible("Été\nchaud "), "Ete chaud");
        assert_eq!(legible("迷宫"), "Mi Gong");
        assert_eq!(legible(&"a".repeat(100_000)).len(), MOST_LETTERS);
    }
}
