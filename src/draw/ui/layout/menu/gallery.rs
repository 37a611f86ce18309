//! A page of cards under a title. Only the cards in sight are laid out.

use super::{
    card::{CardKeyLayout, CardLayout, CardOptionsLayout},
    page::{Fitted, Page, middle_line},
    shape::{GalleryShape, SCROLL_BAR_ROOM},
};
use crate::draw::{
    raster::{Font, Point, Rect, TextSize, Viewport, Zoom},
    ui::layout::{
        bar::{BarLayout, page_caption_corner},
        tally::TallyLayout,
    },
    view::GalleryView,
};

const HEADING_INDENT: i32 = 6;
const BETWEEN_WORDS: i32 = 10;
/// A subtitle is left out if it would have less room than this.
const NARROWEST_SUBTITLE: i32 = 30;
/// The tops of a title and of the subtitle under it, in a roomy heading.
const TITLE_TOP: i32 = 3;
const SUBTITLE_TOP: i32 = 22;
const TRACK_WIDTH: i32 = 6;
const SHORTEST_THUMB: i32 = 10;

#[derive(Debug)]
pub struct GalleryLayout<'a> {
    pub zoom: Zoom,
    /// All of the screen but the bar.
    pub background: Rect,
    /// The plate that holds the title, the subtitle and the tally.
    pub heading: Rect,
    pub title: Fitted<'a>,
    pub subtitle: Option<Fitted<'a>>,
    pub tally: TallyLayout,
    /// One entry for each of the view's cards.
    pub cards: Vec<CardLayout<'a>>,
    pub card_key: Option<CardKeyLayout<'a>>,
    pub options: Vec<CardOptionsLayout>,
    pub scroll_bar: Option<ScrollBarLayout>,
    pub bar: BarLayout<'a>,
    /// The chosen card's title, which has more room in the bar than on the card.
    pub caption: Option<Fitted<'a>>,
}

#[derive(Debug)]
pub struct ScrollBarLayout {
    pub track: Rect,
    pub thumb: Rect,
    /// The row that is at the top when the list is at its end.
    last_top_row: usize,
}

impl<'a> GalleryLayout<'a> {
    pub fn new(viewport: Viewport, font: &Font, gallery: &'a GalleryView) -> Self {
        let page = Page::new(viewport);
        let shape = GalleryShape::new(viewport, gallery.count);
        let lattice = shape.lattice(&page, gallery.count);
        let mut cards = Vec::new();
        for (index, card) in gallery.cards.iter().take(shape.capacity()).enumerate() {
            cards.push(CardLayout::new(lattice.cell(index), font, card));
        }
        let tally = TallyLayout::at_right_end(font, &gallery.tally, page.heading);
        let (title, subtitle) = titles(&page, tally.rect.x - BETWEEN_WORDS, font, gallery);
        let screen = viewport.dots();
        // The keys leave a third of the bar to the caption.
        let bar = BarLayout::of_page(viewport, font, &gallery.keys, screen.width / 3);
        let scrolls = gallery.count > shape.capacity();
        Self {
            zoom: viewport.zoom(),
            background: page.background,
            heading: page.heading,
            title,
            subtitle,
            tally,
            card_key: card_key(&cards, font, gallery),
            options: options(&cards, gallery),
            cards,
            scroll_bar: scrolls.then(|| ScrollBarLayout::new(lattice.area, shape, gallery)),
            caption: caption(page_caption_corner(viewport), bar.row.left, font, gallery),
            bar,
        }
    }
}

/// The title and the subtitle, which end before `end`. A roomy page has one above the other.
fn titles<'a>(
    page: &Page,
    end: i32,
    font: &Font,
    gallery: &'a GalleryView,
) -> (Fitted<'a>, Option<Fitted<'a>>) {
    let left = page.heading.x + HEADING_INDENT;
    let size = page.spacing.title;
    let mut title = font.fit(&gallery.title, size, Point::new(left, 0), end - left);
    let corner = if page.is_roomy {
        title.rect.y = page.heading.y + TITLE_TOP;
        Point::new(left, page.heading.y + SUBTITLE_TOP)
    } else {
        title.rect.y = middle_line(page.heading, size);
        Point::new(title.rect.right() + BETWEEN_WORDS, title.rect.y)
    };
    let room = end - corner.x;
    let subtitle = font.fit(&gallery.subtitle, TextSize::SMALL, corner, room);
    (title, (room >= NARROWEST_SUBTITLE).then_some(subtitle))
}

/// The key on the chosen card, if it has one and is in sight.
fn card_key<'a>(
    cards: &[CardLayout],
    font: &Font,
    gallery: &'a GalleryView,
) -> Option<CardKeyLayout<'a>> {
    let card = cards.get(gallery.selected_in_sight()?)?;
    CardKeyLayout::new(card.picture, font, gallery.card_key.as_ref()?)
}

/// The button of each card in sight that has options.
fn options(cards: &[CardLayout], gallery: &GalleryView) -> Vec<CardOptionsLayout> {
    let mut buttons = Vec::new();
    for (index, card) in (gallery.first..).zip(cards) {
        if gallery.cards_with_options.contains(&index) {
            buttons.push(CardOptionsLayout::new(index, card.picture));
        }
    }
    buttons
}

/// The chosen card's title from `corner` up to the keys, if that card is in sight.
fn caption<'a>(
    corner: Point,
    keys_left: i32,
    font: &Font,
    gallery: &'a GalleryView,
) -> Option<Fitted<'a>> {
    let card = &gallery.cards[gallery.selected_in_sight()?];
    let room = keys_left - BETWEEN_WORDS - corner.x;
    Some(font.fit(&card.title, TextSize::SMALL, corner, room))
}

impl ScrollBarLayout {
    /// A bar at the right of the `cards` that are in sight.
    fn new(cards: Rect, shape: GalleryShape, gallery: &GalleryView) -> Self {
        let track = Rect {
            x: cards.right() + SCROLL_BAR_ROOM - TRACK_WIDTH,
            width: TRACK_WIDTH,
            ..cards
        };
        let rows = gallery.count.div_ceil(shape.columns);
        let last_top_row = rows - shape.rows;
        let top_row = (gallery.first / shape.columns).min(last_top_row);
        let height = fraction_of(track.height, shape.rows, rows).max(SHORTEST_THUMB);
        let thumb = Rect {
            y: track.y + fraction_of(track.height - height, top_row, last_top_row),
            height,
            ..track
        };
        Self {
            track,
            thumb,
            last_top_row,
        }
    }

    /// The row that a click on this dot brings to the top, if the dot is on the track.
    pub fn row_at(&self, dot: Point) -> Option<usize> {
        if !self.track.inset(-1).contains(dot) {
            return None;
        }
        let travel = (self.track.height - self.thumb.height).max(1);
        let thumb_top = (dot.y - self.track.y - self.thumb.height / 2).clamp(0, travel);
        let travel = travel as usize;
        Some((thumb_top as usize * self.last_top_row + travel / 2) / travel)
    }
}

/// So many parts of `length`, out of a `whole` that is not 0.
fn fraction_of(length: i32, parts: usize, whole: usize) -> i32 {
    (i64::from(length) * parts as i64 / whole as i64) as i32
}
