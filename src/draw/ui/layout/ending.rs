//! The screen after the last level of a world or a pack: a plate of words, among stars.

use super::{
    bar::{BarLayout, above_page_bar},
    menu::Fitted,
    tally::{TALLY_HEIGHT, TallyLayout},
};
use crate::{
    draw::{
        art::Art,
        maze::{SCATTER_RANGE, scatter},
        raster::{Font, Point, Rect, Text, TextSize, Viewport, Zoom},
        texture::Texture,
        view::{EndingView, Tally},
    },
    game::Medal,
    map::Cell,
};

/// How large the ending's parts are.
struct Proportions {
    logo_height: i32,
    heading: TextSize,
    cheer: TextSize,
    /// The side of the mascot and of the door.
    figure_side: i32,
    gap: i32,
}

const GRAND: Proportions = Proportions {
    logo_height: 48,
    heading: TextSize::LARGE,
    cheer: TextSize::MEDIUM,
    figure_side: 64,
    gap: 14,
};
const MODEST: Proportions = Proportions {
    logo_height: 32,
    heading: TextSize::MEDIUM,
    cheer: TextSize::SMALL,
    figure_side: 32,
    gap: 6,
};

impl Proportions {
    /// The height of the plate, which has a gap above and below each of its five parts.
    fn height(&self, ending: &EndingView) -> i32 {
        let crown = match ending.heading {
            Some(_) => self.heading.height(),
            None => self.logo_height,
        };
        let words = self.cheer.height() + LINE_PITCH + TextSize::SMALL.height();
        crown + self.figure_side + TALLY_HEIGHT + words + GAPS * self.gap
    }
}

const GAPS: i32 = 6;
const LINE_PITCH: i32 = 13;
const MARGIN: i32 = 4;
const PADDING: i32 = 12;
const STAR_COUNT: usize = 64;
const STAR_SIDE: i32 = 32;

#[derive(Debug)]
pub struct EndingLayout<'a> {
    pub zoom: Zoom,
    /// All of the screen but the bar.
    pub background: Rect,
    /// A star that would fall on the plate has no place.
    pub stars: [Option<Rect>; STAR_COUNT],
    pub plate: Rect,
    /// The place of the heading, or of the logo if there is no heading.
    pub crown: Rect,
    pub heading: Option<Fitted<'a>>,
    pub cheer: Fitted<'a>,
    pub mascot: Rect,
    pub door: Rect,
    pub tally: TallyLayout,
    pub summary: Text<String>,
    pub invitation: Fitted<'a>,
    pub bar: BarLayout<'a>,
}

impl<'a> EndingLayout<'a> {
    /// The art is needed for the logo's shape, which a texture pack can change.
    pub fn new(viewport: Viewport, font: &Font, art: &Art, ending: &'a EndingView) -> Self {
        let background = above_page_bar(viewport);
        let room = background.inset(MARGIN);
        let sizes = if GRAND.height(ending) <= room.height {
            &GRAND
        } else {
            &MODEST
        };
        let widest = room.width - 2 * PADDING;
        let middle = background.centre().x;
        let under = |rect: Rect| Point::new(middle, rect.bottom() + sizes.gap);
        let line = |text: &'a str, size: TextSize, top: Point| {
            font.place_centred(font.shorten(text, size, widest), size, top)
        };

        let plate_top = background.centre().y - sizes.height(ending) / 2;
        let top = Point::new(middle, plate_top + sizes.gap);
        let heading = ending.heading.as_deref();
        let heading = heading.map(|text| line(text, sizes.heading, top));
        let logo_width = art
            .width_at_height(Texture::Logo, sizes.logo_height)
            .min(widest);
        let logo = Rect::new(
            middle - logo_width / 2,
            top.y,
            logo_width,
            sizes.logo_height,
        );
        let crown = heading.map_or(logo, |text| text.rect);
        let cheer = line(&ending.cheer, sizes.cheer, under(crown));
        let door = Rect::square(under(cheer.rect).offset(MARGIN, 0), sizes.figure_side);
        let tally = TallyLayout::centred(font, &ending.tally, under(door));
        let summary =
            font.place_centred(summary(&ending.tally), TextSize::SMALL, under(tally.rect));
        let last_line = under(tally.rect).offset(0, LINE_PITCH);
        let invitation = line(&ending.invitation, TextSize::SMALL, last_line);

        let words = crown
            .union(cheer.rect)
            .union(summary.rect)
            .union(invitation.rect);
        let plate = Rect {
            y: plate_top,
            height: sizes.height(ending),
            ..words.inset(-PADDING)
        };
        Self {
            zoom: viewport.zoom(),
            background,
            stars: std::array::from_fn(|number| star(background, plate, number as u32)),
            plate,
            crown,
            heading,
            cheer,
            mascot: door.offset(-door.width - 2 * MARGIN, 0),
            door,
            tally,
            summary,
            invitation,
            bar: BarLayout::of_page(viewport, font, &ending.keys, 0),
        }
    }
}

fn summary(tally: &Tally) -> String {
    let Tally { won, levels, .. } = tally;
    let at_par = tally.count(Medal::Par);
    format!("You have finished {won} of {levels} levels, {at_par} of them at par.")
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
