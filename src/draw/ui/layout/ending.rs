//! The screen after the last level.

use super::{
    bar::{BarLayout, above_bar},
    tally::{TALLY_HEIGHT, TALLY_WIDTH, TallyLayout},
};
use crate::{
    draw::{
        art::Art,
        maze::{SCATTER_RANGE, scatter},
        raster::{Font, Point, Rect, Size, Text, TextSize, Viewport, Zoom},
        texture::Texture,
        view::EndingView,
    },
    game::Medal,
    map::Cell,
};

/// How large the ending's parts are.
struct Proportions {
    logo_height: i32,
    thanks: TextSize,
    /// The side of the mascot and of the door.
    figure_side: i32,
    gap: i32,
}

const GRAND: Proportions = Proportions {
    logo_height: 48,
    thanks: TextSize::MEDIUM,
    figure_side: 64,
    gap: 14,
};
const MODEST: Proportions = Proportions {
    logo_height: 32,
    thanks: TextSize::SMALL,
    figure_side: 32,
    gap: 7,
};

impl Proportions {
    /// The height of the logo, the thanks, the figures, the tally and two lines, with their gaps.
    fn height(&self) -> i32 {
        let pictures = self.logo_height + self.figure_side + TALLY_HEIGHT;
        let words = self.thanks.height() + LINE_PITCH + TextSize::SMALL.height();
        pictures + words + 4 * self.gap
    }
}

const LINE_PITCH: i32 = 13;
const MARGIN: i32 = 4;
const STAR_COUNT: usize = 64;
const STAR_SIDE: i32 = 32;

const THANKS: &str = "and thanks for all the coins";
const INVITATION: &str = "Beyond this door the mazes never end.";

#[derive(Debug)]
pub struct EndingLayout<'a> {
    pub zoom: Zoom,
    /// All of the screen but the bar.
    pub background: Rect,
    /// A star that would fall among the words has no place.
    pub stars: [Option<Rect>; STAR_COUNT],
    pub logo: Rect,
    pub thanks: Text<&'static str>,
    pub mascot: Rect,
    pub door: Rect,
    pub tally: TallyLayout,
    pub summary: Text<String>,
    pub invitation: Text<&'static str>,
    pub bar: BarLayout<'a>,
}

impl<'a> EndingLayout<'a> {
    /// The art is needed for the logo's shape, which a texture pack can change.
    pub fn new(viewport: Viewport, font: &Font, art: &Art, ending: &'a EndingView) -> Self {
        let background = above_bar(viewport.dots());
        let room = background.inset(MARGIN);
        let sizes = if GRAND.height() <= room.height {
            &GRAND
        } else {
            &MODEST
        };
        let middle = background.centre().x;
        let under = |rect: Rect| Point::new(middle, rect.bottom() + sizes.gap);
        let won: Vec<Medal> = ending.medals.iter().flatten().copied().collect();

        let logo_width = art
            .width_at_height(Texture::Logo, sizes.logo_height)
            .min(room.width);
        let top = background.centre().y - sizes.height() / 2;
        let logo = Rect::new(middle - logo_width / 2, top, logo_width, sizes.logo_height);
        let thanks = font.place_centred(THANKS, sizes.thanks, under(logo));
        let door = Rect::square(under(thanks.rect).offset(MARGIN, 0), sizes.figure_side);
        let tally_corner = under(door).offset(-TALLY_WIDTH / 2, 0);
        let tally = Rect::at(tally_corner, Size::new(TALLY_WIDTH, TALLY_HEIGHT));
        let summary = summary(&won, ending.medals.len());
        let summary = font.place_centred(summary, TextSize::SMALL, under(tally));
        let invitation = font.place_centred(
            INVITATION,
            TextSize::SMALL,
            under(tally).offset(0, LINE_PITCH),
        );

        let clearing = logo
            .union(thanks.rect)
            .union(summary.rect)
            .union(invitation.rect);
        Self {
            zoom: viewport.zoom(),
            background,
            stars: std::array::from_fn(|number| star(background, clearing, number as u32)),
            logo,
            thanks,
            mascot: door.offset(-door.width - 2 * MARGIN, 0),
            door,
            tally: TallyLayout::new(font, &won, tally_corner),
            summary,
            invitation,
            bar: BarLayout::new(viewport.dots(), font, &ending.keys, 0),
        }
    }
}

fn summary(won: &[Medal], total: usize) -> String {
    let finished = won.len();
    let at_par = won.iter().filter(|&&medal| medal == Medal::Par).count();
    format!("You have finished {finished} of {total} levels, {at_par} of them at par.")
}

/// A place in `area` that looks random but belongs to this star, unless it lies in the clearing.
fn star(area: Rect, clearing: Rect, number: u32) -> Option<Rect> {
    let along = |axis: u32, length: i32| {
        scatter(Cell::new(number, axis)) as i32 * (length - STAR_SIDE) / SCATTER_RANGE
    };
    let corner = Point::new(along(1, area.width), along(2, area.height));
    let rect = Rect::square(corner, STAR_SIDE);
    let is_clear = !rect.overlaps(clearing);
    is_clear.then_some(rect)
}
