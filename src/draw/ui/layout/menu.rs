//! The menu: a header, a grid of cards, a row for the endless run, and the bar.

use std::ops::RangeInclusive;

use super::{
    bar::{BarLayout, above_bar, caption_corner},
    card::CardLayout,
    tally::{TALLY_HEIGHT, TALLY_WIDTH, TallyLayout},
};
use crate::{
    draw::{
        art::Art,
        raster::{Font, Point, Rect, Size, Text, TextSize, Viewport, Zoom},
        texture::Texture,
        view::MenuView,
    },
    game::Medal,
};

/// The cards stand in this many columns, unless the window's shape suits another number better.
pub const MENU_COLUMNS: usize = 5;
const OTHER_COLUMNS: RangeInclusive<usize> = 2..=10;
const TEXT_SIZE: TextSize = TextSize::SMALL;
const GAP: i32 = 4;
const LARGEST_PITCH: Size = Size::new(170, 100);
/// A card is used best when it has about this shape.
const CARD_SHAPE: Size = Size::new(17, 9);

/// The height of the mascot and the logo.
const LARGE_EMBLEM: i32 = 32;
const SMALL_EMBLEM: i32 = 16;
/// A lower area than this has the small ones.
const TALL_AREA: i32 = 260;
const MASCOT_TO_LOGO: i32 = 6;
const LOGO_TO_TAGLINE: i32 = 12;

const ENDLESS_HEIGHT: i32 = 18;
/// The top of the endless run's text lies this far above the middle of its row.
const ENDLESS_TEXT_RISE: i32 = 4;
const CAPTION_TO_KEYS: i32 = 12;
/// A longer name is shortened in the bar.
const WIDEST_NAME: i32 = 120;

const TAGLINE: &str = "Take every coin, then find the way out.";

#[derive(Debug)]
pub struct MenuLayout<'a> {
    pub zoom: Zoom,
    /// All of the screen but the bar.
    pub background: Rect,
    pub mascot: Rect,
    pub logo: Rect,
    pub tagline: Option<Text<&'static str>>,
    pub tally: Option<TallyLayout>,
    /// How many cards stand in a row.
    pub columns: usize,
    /// One entry for each of the view's cards.
    pub cards: Vec<CardLayout<'a>>,
    pub endless: Rect,
    pub endless_text: Text<String>,
    pub bar: BarLayout<'a>,
    /// The chosen level's name and par, in the bar.
    pub caption: Option<Text<String>>,
}

impl<'a> MenuLayout<'a> {
    /// The art is needed for the logo's shape, which a texture pack can change.
    pub fn new(viewport: Viewport, font: &Font, art: &Art, menu: &'a MenuView) -> Self {
        let zoom = viewport.zoom();
        let screen = viewport.dots();
        let background = above_bar(screen);
        let page = MenuPage::best(background, menu.cards.len());
        let header = page.header();
        let mascot = Rect::square(header.corner(), header.height);
        let logo = Rect {
            x: mascot.right() + MASCOT_TO_LOGO,
            width: art.width_at_height(Texture::Logo, header.height),
            ..header
        };
        let mut cards = Vec::new();
        for (index, card) in menu.cards.iter().enumerate() {
            cards.push(CardLayout::new(
                page.card(index),
                zoom,
                font,
                card,
                index + 1,
            ));
        }
        let endless = page.endless();
        let endless_top = endless.centre().offset(0, -ENDLESS_TEXT_RISE);
        let caption = caption(screen, font, menu);
        let caption_end = caption.as_ref().map_or(0, |text| text.rect.right());
        Self {
            zoom,
            background,
            mascot,
            logo,
            tagline: tagline(header, logo, font),
            tally: tally(header, logo, font, menu),
            columns: page.columns,
            cards,
            endless,
            endless_text: font.place_centred(endless_words(menu), TEXT_SIZE, endless_top),
            bar: BarLayout::new(screen, font, &menu.keys, caption_end + CAPTION_TO_KEYS),
            caption,
        }
    }
}

/// The header, the cards and the endless run's row, as one block.
struct MenuPage {
    rect: Rect,
    header_height: i32,
    columns: usize,
    /// The distance from one card to the next, each way.
    pitch: Size,
}

impl MenuPage {
    /// The page with the number of columns that makes the best use of `area`.
    fn best(area: Rect, card_count: usize) -> Self {
        let mut best = Self::new(area, card_count, MENU_COLUMNS);
        for columns in OTHER_COLUMNS {
            let page = Self::new(area, card_count, columns);
            if page.useful_height() > best.useful_height() {
                best = page;
            }
        }
        best
    }

    /// Makes the cards as large as `area` allows, up to a limit, and centres the page in it.
    fn new(area: Rect, card_count: usize, columns: usize) -> Self {
        let rows = card_count.div_ceil(columns).max(1) as i32;
        let header_height = if area.height >= TALL_AREA {
            LARGE_EMBLEM
        } else {
            SMALL_EMBLEM
        };
        let fixed_height = header_height + GAP + ENDLESS_HEIGHT;
        let room = area.inset(GAP);
        let pitch = Size::new(
            (room.width / columns as i32).clamp(0, LARGEST_PITCH.width),
            ((room.height - fixed_height) / rows).clamp(0, LARGEST_PITCH.height),
        );
        let size = Size::new(
            pitch.width * columns as i32 - GAP,
            pitch.height * rows + fixed_height,
        );
        Self {
            rect: Rect::centred(area.centre(), size),
            header_height,
            columns,
            pitch,
        }
    }

    /// The height of the largest card of a good shape that fits in one of this page's.
    fn useful_height(&self) -> i32 {
        self.pitch
            .height
            .min(self.pitch.width * CARD_SHAPE.height / CARD_SHAPE.width)
    }

    fn header(&self) -> Rect {
        Rect {
            height: self.header_height,
            ..self.rect
        }
    }

    fn card(&self, index: usize) -> Rect {
        let column = (index % self.columns) as i32;
        let row = (index / self.columns) as i32;
        Rect {
            x: self.rect.x + column * self.pitch.width,
            y: self.header().bottom() + GAP + row * self.pitch.height,
            width: self.pitch.width - GAP,
            height: self.pitch.height - GAP,
        }
    }

    fn endless(&self) -> Rect {
        Rect {
            y: self.rect.bottom() - ENDLESS_HEIGHT,
            height: ENDLESS_HEIGHT,
            ..self.rect
        }
    }
}

/// The words beside the logo, if they end before the count of medals.
fn tagline(header: Rect, logo: Rect, font: &Font) -> Option<Text<&'static str>> {
    let corner = Point::new(
        logo.right() + LOGO_TO_TAGLINE,
        header.centre().y - TEXT_SIZE.height() / 2,
    );
    let text = font.place(TAGLINE, TEXT_SIZE, corner);
    let fits = text.rect.right() + LOGO_TO_TAGLINE <= header.right() - TALLY_WIDTH;
    fits.then_some(text)
}

/// The count of medals at the header's right end, if it is clear of the logo.
fn tally(header: Rect, logo: Rect, font: &Font, menu: &MenuView) -> Option<TallyLayout> {
    let corner = Point::new(
        header.right() - TALLY_WIDTH,
        header.centre().y - TALLY_HEIGHT / 2,
    );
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
    let name = font.shorten(&card.name, TEXT_SIZE, WIDEST_NAME);
    let words = format!("{name}   par {}", card.par);
    Some(font.place(words, TEXT_SIZE, caption_corner(screen)))
}

fn endless_words(menu: &MenuView) -> String {
    match menu.endless_round {
        Some(number) => format!("Endless run: go on with round {number}"),
        None => "Endless run: new mazes for ever".into(),
    }
}
