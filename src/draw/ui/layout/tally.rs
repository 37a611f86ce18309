//! How many of each medal have been won, side by side.

use crate::{
    draw::{
        raster::{Font, Point, Rect, Text, TextSize},
        view::Tally,
    },
    game::Medal,
};

const MEDALS: [Medal; 3] = [Medal::Par, Medal::NearPar, Medal::Finished];
const ICON_SIDE: i32 = 16;
const COUNT_DROP: i32 = 6;
const AFTER_COUNT: i32 = 6;
pub(super) const TALLY_HEIGHT: i32 = ICON_SIDE;

#[derive(Debug)]
pub struct MedalCount {
    pub medal: Medal,
    pub icon: Rect,
    pub count: Text<usize>,
}

#[derive(Debug)]
pub struct TallyLayout {
    pub rect: Rect,
    /// The best medal comes first.
    pub columns: Vec<MedalCount>,
}

impl TallyLayout {
    fn new(font: &Font, tally: &Tally, corner: Point) -> Self {
        let mut rect = Rect::new(corner.x, corner.y, 0, TALLY_HEIGHT);
        let mut columns = Vec::new();
        for medal in MEDALS {
            let icon = Rect::square(Point::new(rect.right(), rect.y), ICON_SIDE);
            let count_corner = Point::new(icon.right(), icon.y + COUNT_DROP);
            let count = font.place(tally.count(medal), TextSize::SMALL, count_corner);
            rect.width = count.rect.right() + AFTER_COUNT - rect.x;
            columns.push(MedalCount { medal, icon, count });
        }
        Self { rect, columns }
    }

    /// A tally with the middle of its top edge at `top`.
    pub fn centred(font: &Font, tally: &Tally, top: Point) -> Self {
        let width = Self::new(font, tally, top).rect.width;
        Self::new(font, tally, top.offset(-width / 2, 0))
    }

    /// A tally midway down the right end of `row`.
    pub fn at_right_end(font: &Font, tally: &Tally, row: Rect) -> Self {
        let end = Point::new(row.right(), row.centre().y - TALLY_HEIGHT / 2);
        let width = Self::new(font, tally, end).rect.width;
        Self::new(font, tally, end.offset(-width, 0))
    }
}
