//! How many cards stand in a row, and how many rows are in sight. The keys move by these too.

use super::page::{Lattice, Page};
use crate::draw::raster::{Size, Viewport};

/// The menu opens in this window, which has room for 19 by 9 cells, a tip and the status bar.
pub const MENU_VIEWPORT: Viewport = Viewport {
    size: Size::new(1280, 720),
    display_scale: 1,
    thumb: None,
};

/// Cards that scroll are at least this large, each with its gap, if the page is roomy.
const ROOMY_PITCH: Size = Size::new(112, 70);
const TIGHT_PITCH: Size = Size::new(76, 60);
/// A few cards grow no larger than this.
const LARGEST_CARD: Size = Size::new(220, 150);
/// The room that a card's picture is best given, and the height of the words under it.
const PICTURE_SHAPE: Size = Size::new(3, 2);
const WORDS_HEIGHT: i32 = 26;
/// The room at the right of cards that scroll.
pub(super) const SCROLL_BAR_ROOM: i32 = 9;

/// The shape of the first page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HomeShape {
    pub poster_columns: usize,
    pub extra_columns: usize,
}

impl HomeShape {
    const WIDE: Self = Self {
        poster_columns: 3,
        extra_columns: 4,
    };
    const TALL: Self = Self {
        poster_columns: 2,
        extra_columns: 2,
    };

    /// The shape for a page with this many extras.
    pub fn new(viewport: Viewport, extras: usize) -> Self {
        let page = Page::new(viewport);
        if page.body.width < page.body.height {
            return Self::TALL;
        }
        // More extras than fit a row lie under the posters, if there is height for that.
        let has_two_rows = extras > Self::WIDE.extra_columns && page.is_roomy;
        let poster_columns = Self::WIDE.poster_columns;
        Self {
            poster_columns,
            extra_columns: if has_two_rows {
                poster_columns
            } else {
                extras.max(1)
            },
        }
    }
}

/// The shape of a page of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GalleryShape {
    pub columns: usize,
    /// How many rows are in sight at once.
    pub rows: usize,
}

impl GalleryShape {
    /// The shape that shows all `count` cards with the largest pictures, or else one that scrolls.
    pub fn new(viewport: Viewport, count: usize) -> Self {
        let page = Page::new(viewport);
        let pitch = if page.is_roomy {
            ROOMY_PITCH
        } else {
            TIGHT_PITCH
        };
        let width = page.body.width + page.spacing.gap - SCROLL_BAR_ROOM;
        let height = page.body.height + page.spacing.gap;
        let fullest = Self {
            columns: (width / pitch.width).max(1) as usize,
            rows: (height / pitch.height).max(1) as usize,
        };
        let holding_all = (1..=fullest.columns).map(|columns| Self {
            columns,
            rows: count.div_ceil(columns).max(1),
        });
        holding_all
            .filter(|shape| shape.rows <= fullest.rows)
            .max_by_key(|shape| (shape.picture_height(&page), shape.capacity() == count))
            .unwrap_or(fullest)
    }

    /// How many cards are in sight at once.
    pub fn capacity(self) -> usize {
        self.columns * self.rows
    }

    /// The height of the largest picture of a good shape that fits on one of the cards.
    fn picture_height(self, page: &Page) -> i32 {
        let card = self.lattice(page, 0).cell(0);
        let by_width = card.width * PICTURE_SHAPE.height / PICTURE_SHAPE.width;
        by_width.min(card.height - WORDS_HEIGHT)
    }

    /// The places of the cards in sight, out of `count`. They lie in the middle of the page.
    pub(super) fn lattice(self, page: &Page, count: usize) -> Lattice {
        let gap = page.spacing.gap;
        let mut area = page.body;
        if count > self.capacity() {
            area.width -= SCROLL_BAR_ROOM;
        }
        let spare_width = area.width - self.columns as i32 * (LARGEST_CARD.width + gap) + gap;
        let spare_height = area.height - self.rows as i32 * (LARGEST_CARD.height + gap) + gap;
        if spare_width > 0 {
            area.x += spare_width / 2;
            area.width -= spare_width;
        }
        if spare_height > 0 {
            area.y += spare_height / 2;
            area.height -= spare_height;
        }
        Lattice {
            area,
            columns: self.columns,
            rows: self.rows,
            gap,
        }
    }
}
