//! The menu: a header, a grid of cards, a row for the endless run, and the bar.

use super::{
    bar::{BarLayout, above_bar, caption_corner},
    card::CardLayout,
    tally::{TALLY_WIDTH, TallyLayout},
};
use crate::{
    draw::{
        art::Art,
        raster::{Font, Point, Rect, Size, Text, TextSize},
        texture::Texture,
        view::MenuView,
    },
    game::Medal,
};

pub const MENU_COLUMNS: usize = 5;
const TEXT_SIZE: TextSize = TextSize::SMALL;
const GAP: i32 = 8;
const LARGEST_PITCH: Size = Size::new(280, 170);

const HEADER_HEIGHT: i32 = 84;
// The header's parts are measured from the page's top left corner.
const MASCOT: Rect = Rect::new(0, 8, 64, 64);
const LOGO_CORNER: Point = Point::new(76, 12);
const LOGO_HEIGHT: i32 = 64;
const TAGLINE_TOP: i32 = 44;
const TALLY_TOP: i32 = 24;
const LOGO_TO_TAGLINE: i32 = 24;
/// Only a page that is wider than this has room for the tagline.
const WIDE_PAGE: i32 = 1000;

const ENDLESS_HEIGHT: i32 = 36;
/// The top of the endless run's text lies this far above the middle of its row.
const ENDLESS_TEXT_RISE: i32 = 8;
const CAPTION_TO_KEYS: i32 = 24;

const TAGLINE: &str = "Take every coin, then find the way out.";
const ENDLESS: &str = "Endless run: new mazes for ever";

#[derive(Debug)]
pub struct MenuLayout<'a> {
    /// All of the screen but the bar.
    pub background: Rect,
    pub mascot: Rect,
    pub logo: Rect,
    pub tagline: Option<Text<&'static str>>,
    pub tally: Option<TallyLayout>,
    /// One entry for each of the view's cards.
    pub cards: Vec<CardLayout<'a>>,
    pub endless: Rect,
    pub endless_text: Text<&'static str>,
    pub bar: BarLayout<'a>,
    /// The chosen level's name and par, in the bar.
    pub caption: Option<Text<String>>,
}

impl<'a> MenuLayout<'a> {
    /// The art is needed for the logo's shape, which a texture pack can change.
    pub fn new(screen: Size, font: &Font, art: &Art, menu: &'a MenuView) -> Self {
        let background = above_bar(screen);
        let page = MenuPage::new(background, menu.cards.len());
        let corner = page.rect.corner();
        let logo_size = Size::new(art.width_at_height(Texture::Logo, LOGO_HEIGHT), LOGO_HEIGHT);
        let logo = Rect::at(LOGO_CORNER, logo_size).offset(corner.x, corner.y);
        let mut cards = Vec::new();
        for (index, card) in menu.cards.iter().enumerate() {
            cards.push(CardLayout::new(page.card(index), font, card, index + 1));
        }
        let endless = page.endless();
        let endless_top = endless.centre().offset(0, -ENDLESS_TEXT_RISE);
        let caption = caption(screen, font, menu);
        let caption_end = caption.as_ref().map_or(0, |text| text.rect.right());
        Self {
            background,
            mascot: MASCOT.offset(corner.x, corner.y),
            logo,
            tagline: tagline(page.rect, logo, font),
            tally: tally(page.rect, logo, font, menu),
            cards,
            endless,
            endless_text: font.place_centred(ENDLESS, TEXT_SIZE, endless_top),
            bar: BarLayout::new(screen, font, &menu.keys, caption_end + CAPTION_TO_KEYS),
            caption,
        }
    }
}

/// The header, the cards and the endless run's row, as one block.
struct MenuPage {
    rect: Rect,
    /// The distance from one card to the next, each way.
    pitch: Size,
}

impl MenuPage {
    /// Makes the cards as large as `area` allows, up to a limit, and centres the page in it.
    fn new(area: Rect, card_count: usize) -> Self {
        let columns = MENU_COLUMNS as i32;
        let rows = card_count.div_ceil(MENU_COLUMNS).max(1) as i32;
        let fixed_height = HEADER_HEIGHT + ENDLESS_HEIGHT + GAP;
        let pitch = Size::new(
            ((area.width - 2 * GAP) / columns).min(LARGEST_PITCH.width),
            ((area.height - fixed_height) / rows).min(LARGEST_PITCH.height),
        );
        let size = Size::new(
            pitch.width * columns - GAP,
            pitch.height * rows + fixed_height,
        );
        Self {
            rect: Rect::centred(area.centre(), size),
            pitch,
        }
    }

    fn card(&self, index: usize) -> Rect {
        let column = (index % MENU_COLUMNS) as i32;
        let row = (index / MENU_COLUMNS) as i32;
        Rect {
            x: self.rect.x + column * self.pitch.width,
            y: self.rect.y + HEADER_HEIGHT + row * self.pitch.height,
            width: self.pitch.width - GAP,
            height: self.pitch.height - GAP,
        }
    }

    fn endless(&self) -> Rect {
        Rect {
            y: self.rect.bottom() - ENDLESS_HEIGHT - GAP,
            height: ENDLESS_HEIGHT,
            ..self.rect
        }
    }
}

/// The words beside the logo, if the page has room for them.
fn tagline(page: Rect, logo: Rect, font: &Font) -> Option<Text<&'static str>> {
    if page.width <= WIDE_PAGE {
        return None;
    }
    let corner = Point::new(logo.right() + LOGO_TO_TAGLINE, page.y + TAGLINE_TOP);
    Some(font.place(TAGLINE, TEXT_SIZE, corner))
}

/// The count of medals at the header's right end, if it is clear of the logo.
fn tally(page: Rect, logo: Rect, font: &Font, menu: &MenuView) -> Option<TallyLayout> {
    let corner = Point::new(page.right() - TALLY_WIDTH, page.y + TALLY_TOP);
    if corner.x <= logo.right() {
        return None;
    }
    let bests = menu.cards.iter().filter_map(|card| card.best);
    let won: Vec<Medal> = bests.map(|best| best.medal).collect();
    Some(TallyLayout::new(font, &won, corner))
}

/// The chosen level's name and par. The endless run has neither.
fn caption(screen: Size, font: &Font, menu: &MenuView) -> Option<Text<String>> {
    let card = menu.cards.get(menu.selected)?;
    let words = format!("{}   par {}", card.name, card.par);
    Some(font.place(words, TEXT_SIZE, caption_corner(screen)))
}
