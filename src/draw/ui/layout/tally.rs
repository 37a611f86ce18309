//! How many of each medal have been won, side by side.

use crate::{
    draw::raster::{Font, Point, Rect, Text, TextSize},
    game::Medal,
};

const MEDALS: [Medal; 3] = [Medal::Par, Medal::NearPar, Medal::Finished];
const PITCH: i32 = 34;
const ICON_SIDE: i32 = 16;
const COUNT_DROP: i32 = 6;
pub(super) const TALLY_HEIGHT: i32 = ICON_SIDE;
pub(super) const TALLY_WIDTH: i32 = MEDALS.len() as i32 * PITCH;

#[derive(Debug)]
pub struct MedalCount {
    pub medal: Medal,
    pub icon: Rect,
    pub count: Text<usize>,
}

#[derive(Debug)]
pub struct TallyLayout {
    /// The best medal comes first.
    pub columns: [MedalCount; MEDALS.len()],
}

impl TallyLayout {
    /// Counts the medals in `won`, and lays them out from `corner`.
    pub fn new(font: &Font, won: &[Medal], corner: Point) -> Self {
        let columns = std::array::from_fn(|column| {
            let medal = MEDALS[column];
            let icon = Rect::square(corner.offset(column as i32 * PITCH, 0), ICON_SIDE);
            let count = won.iter().filter(|&&other| other == medal).count();
            let count_corner = Point::new(icon.right(), icon.y + COUNT_DROP);
            MedalCount {
                medal,
                icon,
                count: font.place(count, TextSize::SMALL, count_corner),
            }
        });
        Self { columns }
    }
}
