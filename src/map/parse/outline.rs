//! The size of a text, measured before its characters are read.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::map::text::rows;

/// The outline of a text that has at least one row that is not blank.
pub(super) struct TextOutline {
    /// The most common width; of two equally common, the one that comes first.
    pub width: u32,
    /// The first row that is not blank, from 0.
    pub top: u32,
    /// The last row that is not blank.
    pub bottom: u32,
    /// Whether every row has that width.
    pub is_rectangular: bool,
    is_ascii: bool,
}

/// The rows that have one width.
struct WidthTally {
    rows: u32,
    first_row: u32,
}

impl TextOutline {
    /// Measures `text`, unless it is all blank.
    pub fn of(text: &str) -> Option<Self> {
        if text.trim_ascii_start().is_empty() {
            return None;
        }
        let mut outline = Self {
            width: 0,
            top: u32::MAX,
            bottom: 0,
            is_rectangular: true,
            is_ascii: text.is_ascii(),
        };
        let mut tallies = BTreeMap::new();
        for (y, row) in (0..).zip(rows(text)) {
            if row.is_empty() {
                outline.is_rectangular = false;
                continue;
            }
            outline.top = outline.top.min(y);
            outline.bottom = y;
            let tally = tallies.entry(outline.width_of(row)).or_insert(WidthTally {
                rows: 0,
                first_row: y,
            });
            tally.rows += 1;
        }
        if tallies.len() != 1 {
            outline.is_rectangular = false;
        }
        let (usual_width, _) = tallies
            .into_iter()
            .max_by_key(|(_, tally)| (tally.rows, Reverse(tally.first_row)))?;
        outline.width = usual_width;
        Some(outline)
    }

    /// The number of characters in one of the text's rows.
    pub fn width_of(&self, row: &str) -> u32 {
        if self.is_ascii {
            row.len() as u32
        } else {
            row.chars().count() as u32
        }
    }
}
