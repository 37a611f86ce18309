//! Finding a code in whatever a link, a mail or a chat has put around it and into it.

use percent_encoding::percent_decode;

use super::{
    envelope::{self, MARKER, NAME},
    error::ShareError,
    limits::MAX_TEXT_BYTES,
};

/// With fewer characters than this from its marker on, a text is more likely a name, as `solong42` is.
const SHORTEST_LIKELY_CODE: usize = 20;
/// A mail's link checker encodes a link once more each time that it is forwarded.
const MOST_ENCODINGS: usize = 3;

/// Whether `text` is meant as a code or a link, sound or not, rather than as the name of a file.
pub fn looks_like_a_code(text: &str) -> bool {
    if text.ends_with(".ber") {
        return false;
    }
    if text.contains("://") {
        return true;
    }
    if text.contains(['/', '\\']) && !text.contains('#') {
        // This is a path, unless the words around a sound code have a slash in them.
        return find_contents(text).is_ok();
    }
    let letters = letters_and_digits(text);
    first_marker(&letters).is_some_and(|(start, _)| letters.len() - start >= SHORTEST_LIKELY_CODE)
}

/// The contents of the last sound code in `text`. A marker may start no code: a site's address, or
/// words such as "so_long 1.0", can have one too.
pub(super) fn find_contents(text: &str) -> Result<Vec<u8>, ShareError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ShareError::TextTooLong);
    }
    let letters = letters_and_digits(text);
    let (start, version) = first_marker(&letters).ok_or(ShareError::NoCode)?;
    if !letters[start..].starts_with(MARKER) {
        return Err(ShareError::LaterVersion(version));
    }
    let mut longest = "";
    for body in letters[start + MARKER.len()..].rsplit(MARKER) {
        if let Ok(contents) = envelope::open(body) {
            return Ok(contents);
        }
        if body.len() > longest.len() {
            longest = body;
        }
    }
    // None is sound, and the longest is the likeliest to have been meant.
    envelope::open(longest)
}

/// A code has only letters and digits, so all else came from line breaks, quoting and the like.
fn letters_and_digits(text: &str) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..MOST_ENCODINGS {
        bytes = percent_decode(&bytes).collect();
    }
    let mut kept = String::new();
    for byte in bytes {
        if byte.is_ascii_alphanumeric() {
            kept.push(byte.to_ascii_lowercase().into());
        }
    }
    kept
}

/// Where the first marker of the lowest version in `letters` starts, and that version.
fn first_marker(letters: &str) -> Option<(usize, char)> {
    for version in '1'..='9' {
        if let Some(start) = letters.find(&format!("{NAME}{version}")) {
            return Some((start, version));
        }
    }
    None
}
