//! One level's card in the menu.

use crate::{
    draw::{
        maze::Camera,
        raster::{Font, Point, Rect, Size, Text, TextSize},
        view::Card,
    },
    game::Medal,
};

const TEXT_SIZE: TextSize = TextSize::SMALL;
const SMALLEST_FULL_CARD: Size = Size::new(180, 96);

const BRIEF_MEDAL_SIDE: i32 = 32;
/// A brief card's number moves this far left to make room for a medal.
const BRIEF_NUMBER_SHIFT: i32 = 14;
/// From the middle of that number to the medal's left edge.
const BRIEF_NUMBER_TO_MEDAL: i32 = 12;

const MARK_SIDE: i32 = 18;
const PADDING: i32 = 7;
const LARGEST_THUMBNAIL_CELL: i32 = 16;
const CAPTION_HEIGHT: i32 = 22;
const CAPTION_INDENT: i32 = 2;
const ABOVE_CAPTION: i32 = 6;
const NUMBER_TO_NAME: i32 = 10;

const SCORE_WIDTH: i32 = 52;
const SCORE_INDENT: i32 = 2;
const MEDAL_SIDE: i32 = 48;
// These four are the tops of a score's parts, measured down from the thumbnail's middle.
const MEDAL_TOP: i32 = -35;
const MOVES_TOP: i32 = 18;
const PAR_WORD_TOP: i32 = -19;
const PAR_TOP: i32 = 5;

#[derive(Debug)]
pub struct CardLayout<'a> {
    pub rect: Rect,
    pub face: CardFace<'a>,
    /// The mark on a level that was left half done.
    pub under_way: Option<Rect>,
}

#[derive(Debug)]
pub enum CardFace<'a> {
    Brief(BriefFace),
    Full(FullFace<'a>),
}

/// A small card has only its number and medal. The bar gives the chosen one's name and par.
#[derive(Debug)]
pub struct BriefFace {
    pub number: Text<usize>,
    pub medal: Option<(Medal, Rect)>,
}

#[derive(Debug)]
pub struct FullFace<'a> {
    pub thumbnail: Rect,
    pub camera: Camera,
    pub number: Text<usize>,
    pub name: Text<&'a str>,
    pub score: ScoreLayout,
}

/// The column beside the thumbnail.
#[derive(Debug)]
pub enum ScoreLayout {
    Won {
        medal: Medal,
        icon: Rect,
        moves: Text<u32>,
    },
    NotWon {
        word: Text<&'static str>,
        par: Text<u32>,
    },
}

impl<'a> CardLayout<'a> {
    /// Fills `rect` with as much about a level as fits. Levels are numbered from 1.
    pub fn new(rect: Rect, font: &Font, card: &'a Card, number: usize) -> Self {
        let is_small =
            rect.width < SMALLEST_FULL_CARD.width || rect.height < SMALLEST_FULL_CARD.height;
        let face = if is_small {
            CardFace::Brief(BriefFace::new(rect, font, card, number))
        } else {
            CardFace::Full(FullFace::new(rect, font, card, number))
        };
        let mark = Rect::square(rect.corner(), MARK_SIDE);
        Self {
            rect,
            face,
            under_way: card.is_under_way.then_some(mark),
        }
    }
}

impl BriefFace {
    fn new(rect: Rect, font: &Font, card: &Card, number: usize) -> Self {
        let mut centre = rect.centre();
        let mut medal = None;
        if let Some(best) = card.best {
            centre.x -= BRIEF_NUMBER_SHIFT;
            let corner = centre.offset(BRIEF_NUMBER_TO_MEDAL, -BRIEF_MEDAL_SIDE / 2);
            medal = Some((best.medal, Rect::square(corner, BRIEF_MEDAL_SIDE)));
        }
        let top = centre.offset(0, -TEXT_SIZE.height() / 2);
        Self {
            number: font.place_centred(number, TEXT_SIZE, top),
            medal,
        }
    }
}

impl<'a> FullFace<'a> {
    fn new(rect: Rect, font: &Font, card: &'a Card, number: usize) -> Self {
        let inside = rect.inset(PADDING);
        let thumbnail = Rect {
            width: inside.width - SCORE_WIDTH,
            height: inside.height - CAPTION_HEIGHT,
            ..inside
        };
        let caption = Point::new(
            inside.x + CAPTION_INDENT,
            thumbnail.bottom() + ABOVE_CAPTION,
        );
        let number = font.place(number, TEXT_SIZE, caption);
        let name_corner = caption.offset(number.rect.width + NUMBER_TO_NAME, 0);
        let score_x = inside.right() - SCORE_WIDTH / 2 + SCORE_INDENT;
        Self {
            thumbnail,
            camera: Camera::fitting(card.map.grid(), thumbnail, LARGEST_THUMBNAIL_CELL),
            number,
            name: font.place(&card.name, TEXT_SIZE, name_corner),
            score: ScoreLayout::new(Point::new(score_x, thumbnail.centre().y), font, card),
        }
    }
}

impl ScoreLayout {
    /// Lays out the best win about `centre`, or par if there has been none.
    fn new(centre: Point, font: &Font, card: &Card) -> Self {
        match card.best {
            Some(best) => Self::Won {
                medal: best.medal,
                icon: Rect::square(centre.offset(-MEDAL_SIDE / 2, MEDAL_TOP), MEDAL_SIDE),
                moves: font.place_centred(best.moves, TEXT_SIZE, centre.offset(0, MOVES_TOP)),
            },
            None => Self::NotWon {
                word: font.place_centred("par", TEXT_SIZE, centre.offset(0, PAR_WORD_TOP)),
                par: font.place_centred(card.par, TEXT_SIZE, centre.offset(0, PAR_TOP)),
            },
        }
    }
}
