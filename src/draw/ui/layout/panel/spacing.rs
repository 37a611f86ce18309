//! The styles in which a panel can be set out.

use crate::draw::raster::TextSize;

/// How generously a panel is set out.
pub(super) struct Spacing {
    pub border: i32,
    pub padding_x: i32,
    pub padding_y: i32,
    /// The gap between the heading, the lines, the table and the foot.
    pub gap: i32,
    pub title: TextSize,
    /// A table takes much of the screen's height, so its title is smaller.
    pub table_title: TextSize,
    pub medal_side: i32,
    pub row_pitch: i32,
    /// How much lower the table's key caps are, at the top and at the bottom.
    pub cap_trim: i32,
    /// Whether the keys stand beside the title, and not at the foot.
    pub keys_in_heading: bool,
}

pub(super) const ROOMY: Spacing = Spacing {
    border: 2,
    padding_x: 16,
    padding_y: 12,
    gap: 10,
    title: TextSize::LARGE,
    table_title: TextSize::MEDIUM,
    medal_side: 32,
    row_pitch: 14,
    cap_trim: 0,
    keys_in_heading: false,
};
pub(super) const TIGHT: Spacing = Spacing {
    padding_x: 8,
    padding_y: 7,
    gap: 6,
    title: TextSize::MEDIUM,
    table_title: TextSize::SMALL,
    medal_side: 16,
    row_pitch: 10,
    cap_trim: 1,
    ..ROOMY
};
pub(super) const SLIM: Spacing = Spacing {
    border: 1,
    padding_y: 2,
    gap: 3,
    title: TextSize::SMALL,
    keys_in_heading: true,
    ..TIGHT
};
/// A slim panel that awards a medal, whose title has a row to itself.
pub(super) const SLIM_AWARD: Spacing = Spacing {
    padding_x: 12,
    padding_y: 5,
    gap: 4,
    ..TIGHT
};
/// A slim panel whose keys do not fit beside its title.
pub(super) const SLIM_WITH_FOOT: Spacing = Spacing {
    keys_in_heading: false,
    ..SLIM
};
