//! One level's card in the menu.

use crate::{
    draw::{
        maze::Camera,
        raster::{Font, Point, Rect, Shortened, Size, Text, TextSize, Zoom},
        view::Card,
    },
    game::Medal,
};

const TEXT_SIZE: TextSize = TextSize::SMALL;
/// A smaller card has no name or score. The bar gives the chosen one's name and par.
const SMALLEST_FULL_CARD: Size = Size::new(92, 46);
const LARGEST_THUMBNAIL_CELL: i32 = 8;

const PADDING: i32 = 3;
const MEDAL_SIDE: i32 = 16;
const MARK: Size = Size::new(4, 7);
const CAPTION_HEIGHT: i32 = 12;
const CAPTION_INDENT: i32 = 1;
const ABOVE_CAPTION: i32 = 3;
const CAPTION_GAP: i32 = 4;

/// A brief card keeps this much room for two digits and the mark.
const BRIEF_NUMBER_WIDTH: i32 = 18;

const SCORE_WIDTH: i32 = 24;
const SCORE_INDENT: i32 = 1;
// These four are the tops of a score's parts, measured down from the thumbnail's middle.
const MEDAL_TOP: i32 = -13;
const MOVES_TOP: i32 = 5;
const PAR_WORD_TOP: i32 = -9;
const PAR_TOP: i32 = 3;

#[derive(Debug)]
pub struct CardLayout<'a> {
    pub rect: Rect,
    pub thumbnail: Option<Thumbnail>,
    pub number: Text<usize>,
    pub name: Option<Text<Shortened<'a>>>,
    pub medal: Option<(Medal, Rect)>,
    pub score: Option<ScoreLayout>,
    /// The mark on a level that was left half done.
    pub under_way: Option<Rect>,
}

/// A picture of the level. Its camera is in pixels, which are finer than dots.
#[derive(Debug)]
pub struct Thumbnail {
    pub rect: Rect,
    pub camera: Camera,
}

/// The figures beside the thumbnail.
#[derive(Debug)]
pub enum ScoreLayout {
    Won {
        moves: Text<u32>,
    },
    NotWon {
        word: Text<&'static str>,
        par: Text<u32>,
    },
}

impl<'a> CardLayout<'a> {
    /// Fills `rect` with as much about a level as fits. Levels are numbered from 1.
    pub fn new(rect: Rect, zoom: Zoom, font: &Font, card: &'a Card, number: usize) -> Self {
        if rect.width < SMALLEST_FULL_CARD.width || rect.height < SMALLEST_FULL_CARD.height {
            Self::brief(rect, zoom, font, card, number)
        } else {
            Self::full(rect, zoom, font, card, number)
        }
    }

    /// The number and the mark, beside a thumbnail. A medal goes under them if the card is tall
    /// enough, and at its right end if not.
    fn brief(rect: Rect, zoom: Zoom, font: &Font, card: &Card, number: usize) -> Self {
        let inside = rect.inset(PADDING);
        let number = font.place(
            number,
            TEXT_SIZE,
            inside.corner().offset(CAPTION_INDENT, CAPTION_INDENT),
        );
        let mark = Rect::at(number.rect.corner().offset(number.rect.width + 1, 0), MARK);
        let mut picture = Rect {
            x: inside.x + BRIEF_NUMBER_WIDTH,
            width: inside.width - BRIEF_NUMBER_WIDTH,
            ..inside
        };
        let mut medal = Rect::new(
            inside.x,
            inside.bottom() - MEDAL_SIDE,
            MEDAL_SIDE,
            MEDAL_SIDE,
        );
        if card.best.is_some() && medal.y <= number.rect.bottom() {
            medal.x = inside.right() - MEDAL_SIDE;
            picture.width -= MEDAL_SIDE;
        }
        Self {
            rect,
            thumbnail: (!picture.is_empty()).then(|| Thumbnail::new(picture, zoom, card)),
            number,
            name: None,
            medal: card.best.map(|best| (best.medal, medal)),
            score: None,
            under_way: card.is_under_way.then_some(mark),
        }
    }

    /// A thumbnail, with the score beside it, and the number, the name and the mark below.
    fn full(rect: Rect, zoom: Zoom, font: &Font, card: &'a Card, number: usize) -> Self {
        let inside = rect.inset(PADDING);
        let picture = Rect {
            width: inside.width - SCORE_WIDTH,
            height: inside.height - CAPTION_HEIGHT,
            ..inside
        };
        let score_centre = Point::new(
            picture.right() + SCORE_WIDTH / 2 + SCORE_INDENT,
            picture.centre().y,
        );
        let medal = Rect::square(score_centre.offset(-MEDAL_SIDE / 2, MEDAL_TOP), MEDAL_SIDE);

        let caption = Point::new(inside.x + CAPTION_INDENT, picture.bottom() + ABOVE_CAPTION);
        let number = font.place(number, TEXT_SIZE, caption);
        let mark = Rect::at(
            Point::new(inside.right() - CAPTION_INDENT - MARK.width, caption.y),
            MARK,
        );
        let name_corner = caption.offset(number.rect.width + CAPTION_GAP, 0);
        let name_end = if card.is_under_way {
            mark.x - CAPTION_GAP
        } else {
            inside.right()
        };
        let name = font.shorten(&card.name, TEXT_SIZE, name_end - name_corner.x);
        Self {
            rect,
            thumbnail: Some(Thumbnail::new(picture, zoom, card)),
            number,
            name: Some(font.place(name, TEXT_SIZE, name_corner)),
            medal: card.best.map(|best| (best.medal, medal)),
            score: Some(ScoreLayout::new(score_centre, font, card)),
            under_way: card.is_under_way.then_some(mark),
        }
    }
}

impl Thumbnail {
    fn new(rect: Rect, zoom: Zoom, card: &Card) -> Self {
        let largest_cell = LARGEST_THUMBNAIL_CELL * zoom.factor();
        Self {
            rect,
            camera: Camera::fitting(card.map.grid(), zoom.pixels(rect), largest_cell),
        }
    }
}

impl ScoreLayout {
    /// Lays out the best win's moves about `centre`, or par if there has been none.
    fn new(centre: Point, font: &Font, card: &Card) -> Self {
        match card.best {
            Some(best) => Self::Won {
                moves: font.place_centred(best.moves, TEXT_SIZE, centre.offset(0, MOVES_TOP)),
            },
            None => Self::NotWon {
                word: font.place_centred("par", TEXT_SIZE, centre.offset(0, PAR_WORD_TOP)),
                par: font.place_centred(card.par, TEXT_SIZE, centre.offset(0, PAR_TOP)),
            },
        }
    }
}
