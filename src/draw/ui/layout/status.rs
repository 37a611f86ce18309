//! The bar under a game: moves, par, what is left to do, the title and the keys.

use std::fmt::Display;

use super::bar::{BarLayout, bar_top, caption_corner};
use crate::{
    draw::{
        raster::{Font, Point, Rect, Shortened, Size, Text, TextSize},
        view::View,
    },
    game::{Game, Par},
};

const TEXT_SIZE: TextSize = TextSize::SMALL;
const WORD_TO_NUMBER: i32 = 4;
const BETWEEN_PARTS: i32 = 12;
/// The moves have room for three digits, so that the rest does not shuffle along.
const MOVES_WIDTH: i32 = 17;
const AFTER_MOVES: i32 = 6;
/// Less of a title than this would say nothing.
const LEAST_TITLE_WIDTH: i32 = 40;
const ICON_SIDE: i32 = 16;
const ICON_TOP: i32 = 5;
const AFTER_COIN_ICON: i32 = 1;
const AFTER_EXIT_ICON: i32 = 4;

/// A number, and the word that says what it counts.
#[derive(Debug)]
pub struct Counter<T> {
    pub word: Text<&'static str>,
    pub number: Text<T>,
}

/// What the player has left to do.
#[derive(Debug)]
pub enum ObjectiveLayout {
    Coins {
        icon: Rect,
        left: Counter<usize>,
    },
    Exit {
        icon: Rect,
        word: Text<&'static str>,
    },
}

#[derive(Debug)]
pub struct StatusLayout<'a> {
    pub bar: BarLayout<'a>,
    pub moves: Counter<u32>,
    pub par: Option<Counter<Par>>,
    pub objective: ObjectiveLayout,
    /// The title is shortened, or even left out, if the keys need its room.
    pub title: Option<Text<Shortened<'a>>>,
}

impl<'a> StatusLayout<'a> {
    pub fn new(screen: Size, font: &Font, game: &Game, view: &'a View) -> Self {
        let mut line = Typesetter {
            screen,
            font,
            x: caption_corner(screen).x,
        };
        let moves = line.word_and_number("MOVES", game.moves());
        line.x = line.x.max(moves.number.rect.x + MOVES_WIDTH) + AFTER_MOVES;
        let mut par = None;
        if let Some(known) = view.par {
            par = Some(line.word_and_number("PAR", known));
            line.x += BETWEEN_PARTS;
        }
        let objective = line.objective(game);
        line.x += BETWEEN_PARTS;

        let bar = BarLayout::new(screen, font, &view.keys, line.x);
        let title = line.title(&view.title, bar.row.left - BETWEEN_PARTS);
        Self {
            bar,
            moves,
            par,
            objective,
            title,
        }
    }
}

/// Places things along the bar from left to right. Each moves `x` on to its right end.
struct Typesetter<'a> {
    screen: Size,
    font: &'a Font,
    x: i32,
}

impl Typesetter<'_> {
    fn text<T: Display>(&mut self, content: T) -> Text<T> {
        let corner = Point::new(self.x, caption_corner(self.screen).y);
        let text = self.font.place(content, TEXT_SIZE, corner);
        self.x = text.rect.right();
        text
    }

    fn word_and_number<T: Display>(&mut self, word: &'static str, number: T) -> Counter<T> {
        let word = self.text(word);
        self.x += WORD_TO_NUMBER;
        let number = self.text(number);
        Counter { word, number }
    }

    fn objective(&mut self, game: &Game) -> ObjectiveLayout {
        let icon = Rect::square(
            Point::new(self.x, bar_top(self.screen) + ICON_TOP),
            ICON_SIDE,
        );
        if game.is_exit_open() {
            self.x = icon.right() + AFTER_EXIT_ICON;
            let word = self.text("OPEN");
            return ObjectiveLayout::Exit { icon, word };
        }
        self.x = icon.right() + AFTER_COIN_ICON;
        let number = self.text(game.coins_left());
        self.x += WORD_TO_NUMBER;
        let word = self.text("LEFT");
        ObjectiveLayout::Coins {
            icon,
            left: Counter { word, number },
        }
    }

    /// Centres the title in the room that is left before `end`, shortened if need be.
    fn title<'t>(&self, title: &'t str, end: i32) -> Option<Text<Shortened<'t>>> {
        let top = Point::new((self.x + end) / 2, caption_corner(self.screen).y);
        let room = end - self.x;
        if room < self.font.width(title, TEXT_SIZE).min(LEAST_TITLE_WIDTH) {
            return None;
        }
        let shown = self.font.shorten(title, TEXT_SIZE, room);
        Some(self.font.place_centred(shown, TEXT_SIZE, top))
    }
}
