//! Bytes to rows of characters.

use std::borrow::Cow;

/// Reads UTF-8, or UTF-16 when a BOM says so. Bytes that are neither become U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The lines of a map, without their endings and trailing blanks.
pub fn rows(text: &str) -> impl Iterator<Item = &str> {
    // `str::lines` gives the same rows, but scans long ones several times slower.
    let mut rest = text;
    std::iter::from_fn(move || {
        let row = match memchr::memchr(b'\n', rest.as_bytes()) {
            Some(end) => {
                let row = &rest[..end];
                rest = &rest[end + 1..];
                row.strip_suffix('\r').unwrap_or(row)
            }
            None if rest.is_empty() => return None,
            None => std::mem::take(&mut rest),
        };
        Some(row.trim_end_matches([' ', '\t']))
    })
}
