//! The screen after the last level.

use super::{
    bar::{BarLayout, above_bar},
    tally::{TALLY_WIDTH, TallyLayout},
};
use crate::{
    draw::{
        art::Art,
        maze::{SCATTER_RANGE, scatter},
        raster::{Font, Point, Rect, Size, Text, TextSize},
        texture::Texture,
        view::EndingView,
    },
    game::Medal,
    map::Cell,
};

// Each part is measured from the middle of the background.
const LOGO_TOP: i32 = -250;
const THANKS_TOP: i32 = -136;
const MASCOT: Rect = Rect::new(-136, -84, 128, 128);
const DOOR: Rect = Rect::new(8, -84, 128, 128);
const TALLY_TOP: i32 = 76;
const SUMMARY_TOP: i32 = 150;
const INVITATION_TOP: i32 = 182;

const LOGO_HEIGHT: i32 = 96;
const STAR_COUNT: usize = 64;
const STAR_SIDE: i32 = 64;
/// The stars keep this far from the middle, clear of the words.
const CLEARING: i32 = 320;

const THANKS: &str = "and thanks for all the coins";
const INVITATION: &str = "Beyond this door the mazes never end.";

#[derive(Debug)]
pub struct EndingLayout<'a> {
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
    pub fn new(screen: Size, font: &Font, art: &Art, ending: &'a EndingView) -> Self {
        let background = above_bar(screen);
        let centre = background.centre();
        let below_centre = |distance| centre.offset(0, distance);
        let logo_size = Size::new(art.width_at_height(Texture::Logo, LOGO_HEIGHT), LOGO_HEIGHT);
        let won: Vec<Medal> = ending.medals.iter().flatten().copied().collect();
        let summary = summary(&won, ending.medals.len());
        Self {
            background,
            stars: std::array::from_fn(|number| star(background, number as u32)),
            logo: Rect::at(centre.offset(-logo_size.width / 2, LOGO_TOP), logo_size),
            thanks: font.place_centred(THANKS, TextSize::MEDIUM, below_centre(THANKS_TOP)),
            mascot: MASCOT.offset(centre.x, centre.y),
            door: DOOR.offset(centre.x, centre.y),
            tally: TallyLayout::new(font, &won, centre.offset(-TALLY_WIDTH / 2, TALLY_TOP)),
            summary: font.place_centred(summary, TextSize::SMALL, below_centre(SUMMARY_TOP)),
            invitation: font.place_centred(
                INVITATION,
                TextSize::SMALL,
                below_centre(INVITATION_TOP),
            ),
            bar: BarLayout::new(screen, font, &ending.keys, 0),
        }
    }
}

fn summary(won: &[Medal], total: usize) -> String {
    let finished = won.len();
    let at_par = won.iter().filter(|&&medal| medal == Medal::Par).count();
    format!("You have finished {finished} of {total} levels, {at_par} of them at par.")
}

/// A place in `area` that looks random but belongs to this star, unless it lies in the clearing.
fn star(area: Rect, number: u32) -> Option<Rect> {
    let along = |axis: u32, length: i32| {
        scatter(Cell::new(number, axis)) as i32 * (length - STAR_SIDE) / SCATTER_RANGE
    };
    let corner = Point::new(along(1, area.width), along(2, area.height));
    let rect = Rect::square(corner, STAR_SIDE);
    let is_clear = (rect.centre().x - area.centre().x).abs() > CLEARING;
    is_clear.then_some(rect)
}
