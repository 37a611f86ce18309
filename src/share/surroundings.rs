//! Finding a code in whatever a link, a mail or a chat has put around it and into it.

use percent_encoding::percent_decode_str;

use super::{
    envelope::{MARKER, NAME},
    error::ShareError,
    limits::MAX_TEXT_BYTES,
};

/// With fewer characters than this from its marker on, a text is more likely a name, as `solong42` is.
const SHORTEST_LIKELY_CODE: usize = 20;

/// Whether `text` is meant as a code or a link, sound or not, rather than as the name of a file.
pub fn looks_like_a_code(text: &str) -> bool {
    if text.ends_with(".ber") {
        return false;
    }
    if text.contains("://") {
        return true;
    }
    let is_path = text.contains(['/', '\\']) && !text.contains('#');
    let letters = letters_and_digits(text);
    !is_path && from_marker(&letters).is_some_and(|code| code.len() >= SHORTEST_LIKELY_CODE)
}

/// The code in `text` and whatever follows it, as small letters and digits.
pub(super) fn find_code(text: &str) -> Result<String, ShareError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ShareError::TextTooLong);
    }
    let letters = letters_and_digits(text);
    let code = from_marker(&letters).ok_or(ShareError::NoCode)?;
    if !code.starts_with(MARKER) {
        let version = code.as_bytes()[NAME.len()];
        return Err(ShareError::LaterVersion(version.into()));
    }
    Ok(code.into())
}

/// A code has only letters and digits, so all else came from line breaks, quoting and the like.
fn letters_and_digits(text: &str) -> String {
    let mut kept = String::new();
    for byte in percent_decode_str(text) {
        if byte.is_ascii_alphanumeric() {
            kept.push(byte.to_ascii_lowercase().into());
        }
    }
    kept
}

/// All of `letters` from the marker of the lowest version that is there. The last such marker
/// counts, as a site's address may have the game's name in it.
fn from_marker(letters: &str) -> Option<&str> {
    let start = ('1'..='9').find_map(|version| letters.rfind(&format!("{NAME}{version}")))?;
    Some(&letters[start..])
}
