//! What the menu's pages share: the room for a heading and a body, and rows of equal cells.

use crate::draw::{
    raster::{Rect, Shortened, Size, Text, TextSize, Viewport},
    ui::layout::bar::above_page_bar,
};

/// A line of text that has been shortened if it had to be.
pub type Fitted<'a> = Text<Shortened<'a>>;

/// A smaller page than this has tight spacing.
const SMALLEST_ROOMY_PAGE: Size = Size::new(340, 280);
/// A page grows no larger, so that its cards stay near each other on a very long screen.
const LARGEST_PAGE: Size = Size::new(780, 680);

/// How much room a page leaves round and between its parts.
#[derive(Clone, Copy)]
pub(super) struct PageSpacing {
    margin: i32,
    pub gap: i32,
    heading_height: i32,
    pub title: TextSize,
}

const ROOMY: PageSpacing = PageSpacing {
    margin: 9,
    gap: 6,
    heading_height: 32,
    title: TextSize::MEDIUM,
};
const TIGHT: PageSpacing = PageSpacing {
    margin: 3,
    gap: 3,
    heading_height: 16,
    title: TextSize::SMALL,
};

pub(super) struct Page {
    /// All of the screen but the bar.
    pub background: Rect,
    pub heading: Rect,
    pub body: Rect,
    pub spacing: PageSpacing,
    pub is_roomy: bool,
    /// Nothing that can be chosen is lower than this.
    pub least_row_height: i32,
}

impl Page {
    pub fn new(viewport: Viewport) -> Self {
        let background = above_page_bar(viewport);
        let is_roomy = (background.width >= SMALLEST_ROOMY_PAGE.width || viewport.thumb.is_some())
            && background.height >= SMALLEST_ROOMY_PAGE.height;
        let spacing = if is_roomy { ROOMY } else { TIGHT };
        let room = background.inset(spacing.margin);
        let size = Size::new(
            room.width.min(LARGEST_PAGE.width),
            room.height.min(LARGEST_PAGE.height),
        );
        let rect = Rect::centred(room.centre(), size);
        let heading = rect.above(rect.y + spacing.heading_height);
        Self {
            background,
            heading,
            body: rect.below(heading.bottom() + spacing.gap),
            spacing,
            is_roomy,
            least_row_height: viewport.thumb_dots().unwrap_or(0),
        }
    }
}

/// An area that is cut into equal cells, with gaps between them.
#[derive(Clone, Copy)]
pub(super) struct Lattice {
    pub area: Rect,
    pub columns: usize,
    pub rows: usize,
    pub gap: i32,
}

impl Lattice {
    /// The cell with this index, in reading order. The cells reach the area's edges exactly.
    pub fn cell(&self, index: usize) -> Rect {
        let left_of = |column: usize| {
            self.area.x + (self.area.width + self.gap) * column as i32 / self.columns as i32
        };
        let top_of = |row: usize| {
            self.area.y + (self.area.height + self.gap) * row as i32 / self.rows.max(1) as i32
        };
        let column = index % self.columns;
        let row = index / self.columns;
        Rect {
            x: left_of(column),
            y: top_of(row),
            width: left_of(column + 1) - left_of(column) - self.gap,
            height: top_of(row + 1) - top_of(row) - self.gap,
        }
    }
}

/// The top for a line of this size that lies midway down `rect`.
pub(super) fn middle_line(rect: Rect, size: TextSize) -> i32 {
    rect.y + (rect.height - size.height()) / 2
}
