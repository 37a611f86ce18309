//! One card in a gallery: a picture, with a title and a score under it.

use std::slice;

use super::page::Fitted;
use crate::{
    draw::{
        raster::{Font, Paragraph, Point, Rect, Size, Text, TextSize},
        ui::layout::key_row::KeyRowLayout,
        view::{Card, CardFace, KeyLabel},
    },
    game::Medal,
};

const TEXT_SIZE: TextSize = TextSize::SMALL;
/// The room between the card's edge and its picture, which the border fills.
const BORDER: i32 = 2;
const INDENT: i32 = 4;
const WORDS_HEIGHT: i32 = 24;
// These two are measured down from the foot of the picture.
const TITLE_TOP: i32 = 3;
const SCORE_TOP: i32 = 14;
const MEDAL_SIDE: i32 = 16;
/// A narrower card hangs its medal on the picture's corner, to leave the words their room.
const WIDE_CARD: i32 = 112;
const TAG_PADDING: i32 = 2;
/// A picture is about this many times as high as a plus sign's bar is thick.
const PLUS_BARS_TO_A_PICTURE: i32 = 12;
const OPTIONS_PLATE: Size = Size::new(22, 14);
const OPTIONS_DOT: i32 = 2;
const OPTIONS_DOT_STEP: i32 = 5;
/// A finger may miss the button by this much.
const OPTIONS_SLACK: i32 = 5;
const UNDER_WAY: &str = "under way";

#[derive(Debug)]
pub struct CardLayout<'a> {
    pub rect: Rect,
    pub picture: Rect,
    pub face: FaceLayout<'a>,
    pub title: Fitted<'a>,
    pub score: Fitted<'a>,
    pub medal: Option<(Medal, Rect)>,
    /// The tag on a level that was left half done, and its words.
    pub under_way: Option<(Rect, Text<&'static str>)>,
}

/// The words in the place of a card's picture.
#[derive(Debug)]
pub enum FaceLayout<'a> {
    Picture,
    Note(Fitted<'a>),
    /// These are as many lines as there is room for.
    Fault(Vec<Text<&'a str>>),
    /// These are the sign's two bars.
    Plus([Rect; 2]),
}

impl<'a> CardLayout<'a> {
    pub fn new(rect: Rect, font: &Font, card: &'a Card) -> Self {
        let inside = rect.inset(BORDER);
        let picture = inside.above(inside.bottom() - WORDS_HEIGHT);
        let mut room = rect.width - 2 * INDENT;
        let mut medal = Rect::square(
            Point::new(picture.right() - MEDAL_SIDE, picture.y),
            MEDAL_SIDE,
        );
        if card.medal.is_some() && rect.width >= WIDE_CARD {
            medal.y = picture.bottom() + (WORDS_HEIGHT - MEDAL_SIDE) / 2;
            room -= MEDAL_SIDE;
        }
        let score = if font.width(&card.score, TEXT_SIZE) <= room {
            &card.score
        } else {
            &card.short_score
        };
        let words = Point::new(rect.x + INDENT, picture.bottom());
        Self {
            rect,
            picture,
            face: FaceLayout::new(picture, font, &card.face),
            title: font.fit(&card.title, TEXT_SIZE, words.offset(0, TITLE_TOP), room),
            score: font.fit(score, TEXT_SIZE, words.offset(0, SCORE_TOP), room),
            medal: card.medal.map(|won| (won, medal)),
            under_way: card.is_under_way.then(|| tag(picture.corner(), font)),
        }
    }
}

/// A key on a plate, in the lower right corner of a card's picture.
#[derive(Debug)]
pub struct CardKeyLayout<'a> {
    pub plate: Rect,
    pub row: KeyRowLayout<'a>,
}

impl<'a> CardKeyLayout<'a> {
    /// The layout, unless the picture has no room for it.
    pub fn new(picture: Rect, font: &Font, label: &'a KeyLabel) -> Option<Self> {
        let end = Point::new(
            picture.right() - INDENT,
            picture.bottom() - INDENT - TEXT_SIZE.height() - 1,
        );
        let row = KeyRowLayout::right_aligned(font, slice::from_ref(label), picture.x, end);
        let key = row.keys.first()?.rect();
        let mut plate = key.inset(-TAG_PADDING);
        plate.width = picture.right() - plate.x;
        picture.holds(plate).then_some(Self { plate, row })
    }
}

/// The button with three dots, in the lower left corner of a card's picture.
#[derive(Debug)]
pub struct CardOptionsLayout {
    /// The card's index among all the cards.
    pub card: usize,
    pub plate: Rect,
    pub dots: [Rect; 3],
}

impl CardOptionsLayout {
    pub fn new(card: usize, picture: Rect) -> Self {
        let plate = Rect {
            x: picture.x,
            y: picture.bottom() - OPTIONS_PLATE.height,
            width: OPTIONS_PLATE.width,
            height: OPTIONS_PLATE.height,
        };
        let middle = Rect::centred(plate.centre(), Size::new(OPTIONS_DOT, OPTIONS_DOT));
        let dots = [-1, 0, 1].map(|step| middle.offset(step * OPTIONS_DOT_STEP, 0));
        Self { card, plate, dots }
    }

    /// Where a press counts as being on the button.
    pub fn reach(&self) -> Rect {
        self.plate.inset(-OPTIONS_SLACK)
    }
}

impl<'a> FaceLayout<'a> {
    fn new(picture: Rect, font: &Font, face: &'a CardFace) -> Self {
        match face {
            CardFace::Map(_) => Self::Picture,
            CardFace::Plus => {
                let thickness = picture.height / PLUS_BARS_TO_A_PICTURE / 2 * 2 + 2;
                let length = 4 * thickness;
                let bars = [Size::new(length, thickness), Size::new(thickness, length)];
                Self::Plus(bars.map(|bar| Rect::centred(picture.centre(), bar)))
            }
            CardFace::Note(note) => {
                let top = picture.centre().offset(0, -TEXT_SIZE.height() / 2);
                let words = font.shorten(note, TEXT_SIZE, picture.width);
                Self::Note(font.place_centred(words, TEXT_SIZE, top))
            }
            CardFace::Fault(fault) => {
                let room = picture.inset(TAG_PADDING);
                let mut paragraph = Paragraph::default();
                paragraph.add(font, fault, room.width);
                let top = room.y + (room.height - paragraph.height()).max(0) / 2;
                let lines = paragraph.place(font, Point::new(room.centre().x, top));
                Self::Fault(lines.filter(|line| room.holds(line.rect)).collect())
            }
        }
    }
}

/// A box at `corner` that says "under way".
fn tag(corner: Point, font: &Font) -> (Rect, Text<&'static str>) {
    let words = font.place(UNDER_WAY, TEXT_SIZE, corner.offset(TAG_PADDING, 1));
    let size = Size::new(
        words.rect.width + 2 * TAG_PADDING,
        words.rect.height + 2 * TAG_PADDING,
    );
    (Rect::at(corner, size), words)
}
