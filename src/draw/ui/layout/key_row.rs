//! Keys, each on a little key cap with its job beside it.

use smallvec::SmallVec;

use crate::draw::{
    raster::{Font, Point, Rect, Text, TextSize},
    view::{ButtonId, KeyLabel},
};

const TEXT_SIZE: TextSize = TextSize::SMALL;
const CAP_PADDING_X: i32 = 3;
pub(super) const CAP_PADDING_Y: i32 = 2;
pub(super) const CAP_SHADOW: i32 = 1;
const CAP_TO_JOB: i32 = 4;
const BETWEEN_KEYS: i32 = 9;

#[derive(Debug)]
pub struct KeyLayout<'a> {
    pub cap: Rect,
    pub cap_shadow: Rect,
    pub name: Text<&'a str>,
    pub job: Text<&'a str>,
    pub button: Option<ButtonId>,
    pub is_main: bool,
}

impl<'a> KeyLayout<'a> {
    /// `start` is on the cap's left edge, level with the top of the text. The job follows the
    /// cap after `gap`.
    pub(super) fn new(font: &Font, label: &'a KeyLabel, start: Point, gap: i32) -> Self {
        let name = font.place(
            label.key.as_str(),
            TEXT_SIZE,
            start.offset(CAP_PADDING_X, 0),
        );
        let cap = Rect {
            x: start.x,
            y: start.y - CAP_PADDING_Y,
            width: name.rect.width + 2 * CAP_PADDING_X,
            height: name.rect.height + 2 * CAP_PADDING_Y,
        };
        Self {
            cap,
            cap_shadow: Rect {
                y: cap.bottom(),
                height: CAP_SHADOW,
                ..cap
            },
            name,
            job: font.place(&label.job, TEXT_SIZE, start.offset(cap.width + gap, 0)),
            button: label.button,
            is_main: label.is_main,
        }
    }

    pub(super) fn cap_width(font: &Font, label: &KeyLabel) -> i32 {
        font.width(&label.key, TEXT_SIZE) + 2 * CAP_PADDING_X
    }

    pub(super) fn job_width(font: &Font, label: &KeyLabel) -> i32 {
        font.width(&label.job, TEXT_SIZE)
    }

    /// Takes this much off the top and the bottom of the cap, so that rows can lie closer.
    pub(super) fn trim_cap(&mut self, trim: i32) {
        self.cap.y += trim;
        self.cap.height -= 2 * trim;
        self.cap_shadow.y -= trim;
    }

    /// The cap, its shadow and the job together.
    pub fn rect(&self) -> Rect {
        self.cap.union(self.cap_shadow).union(self.job.rect)
    }
}

/// Keys side by side. Up to eight of them take no allocation.
#[derive(Debug)]
pub struct KeyRowLayout<'a> {
    /// Where the row starts, even if it has no keys.
    pub left: i32,
    /// How many of the first labels were left out for lack of room.
    pub dropped: usize,
    pub keys: SmallVec<[KeyLayout<'a>; 8]>,
}

impl<'a> KeyRowLayout<'a> {
    /// Lays out as many of the last keys as fit between `left` and `end`, hard against `end`,
    /// which is level with the top of their text.
    pub fn right_aligned(font: &Font, labels: &'a [KeyLabel], left: i32, end: Point) -> Self {
        let mut shown = labels;
        let mut width = Self::width(font, shown);
        while !shown.is_empty() && left + width > end.x {
            shown = &shown[1..];
            width = Self::width(font, shown);
        }
        Self {
            dropped: labels.len() - shown.len(),
            ..Self::starting_at(font, shown, end.offset(-width, 0))
        }
    }

    /// Lays out all the keys from `start`, which is level with the top of their text.
    pub fn starting_at(font: &Font, labels: &'a [KeyLabel], start: Point) -> Self {
        let mut keys = SmallVec::new();
        let mut next = start;
        for label in labels {
            let key = KeyLayout::new(font, label, next, CAP_TO_JOB);
            next.x = key.job.rect.right() + BETWEEN_KEYS;
            keys.push(key);
        }
        Self {
            left: start.x,
            dropped: 0,
            keys,
        }
    }

    /// Shares the keys out evenly among as few rows as fit.
    pub(super) fn wrap(
        labels: &'a [KeyLabel],
        fits: impl Fn(&[KeyLabel]) -> bool,
    ) -> Vec<&'a [KeyLabel]> {
        for row_count in 1..labels.len() {
            let rows = labels.chunks(labels.len().div_ceil(row_count));
            if rows.clone().all(&fits) {
                return rows.collect();
            }
        }
        labels.chunks(1).collect()
    }

    /// The width of a row of all these keys.
    pub(super) fn width(font: &Font, labels: &[KeyLabel]) -> i32 {
        let mut width = 0;
        for label in labels {
            width += KeyLayout::cap_width(font, label) + CAP_TO_JOB;
            width += KeyLayout::job_width(font, label) + BETWEEN_KEYS;
        }
        (width - BETWEEN_KEYS).max(0)
    }
}
