//! Bytes to rows of characters.

use std::{borrow::Cow, collections::BTreeMap};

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

/// The outline of a text that has at least one row that is not blank.
pub(super) struct Shape {
    /// The most common width; of two equally common, the one that comes first.
    pub width: u32,
    /// The first and last rows that are not blank, from 0.
    pub top: u32,
    pub bottom: u32,
    /// Whether every row has that width.
    pub rectangular: bool,
    ascii: bool,
}

impl Shape {
    pub fn of(text: &str) -> Option<Self> {
        if text.trim_ascii_start().is_empty() {
            return None;
        }
        let mut shape = Self {
            width: 0,
            top: u32::MAX,
            bottom: 0,
            rectangular: true,
            ascii: text.is_ascii(),
        };
        // For each width: how many rows have it, and the first that does.
        let mut widths = BTreeMap::new();
        for (y, row) in (0..).zip(rows(text)) {
            if row.is_empty() {
                shape.rectangular = false;
            } else {
                (shape.top, shape.bottom) = (shape.top.min(y), y);
                widths
                    .entry(shape.width_of(row))
                    .or_insert((0u32, std::cmp::Reverse(y)))
                    .0 += 1;
            }
        }
        shape.rectangular &= widths.len() == 1;
        shape.width = widths.into_iter().max_by_key(|&(_, votes)| votes)?.0;
        Some(shape)
    }

    pub fn width_of(&self, row: &str) -> u32 {
        if self.ascii {
            row.len() as u32
        } else {
            row.chars().count() as u32
        }
    }
}
