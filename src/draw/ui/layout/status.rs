//! The bar under a game: moves, par, what is left to do, the title and the keys.

use std::fmt::Display;

use super::bar::{BarLayout, bar_top, caption_corner, on_baseline};
use crate::{
    draw::{
        raster::{Font, Point, Rect, Size, Text, TextSize},
        view::View,
    },
    game::{Game, Par},
};

const WORD: TextSize = TextSize::SMALL;
const NUMBER: TextSize = TextSize::MEDIUM;
const WORD_TO_NUMBER: i32 = 10;
const BETWEEN_PARTS: i32 = 28;
/// The moves have room for three digits, so that the rest does not shuffle along.
const MOVES_WIDTH: i32 = 51;
const AFTER_MOVES: i32 = 14;
const ICON_SIDE: i32 = 32;
const ICON_TOP: i32 = 9;
const AFTER_COIN_ICON: i32 = 2;
const AFTER_EXIT_ICON: i32 = 8;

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
    /// The title is left out if the keys need its room.
    pub title: Option<Text<&'a str>>,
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
    fn text<T: Display>(&mut self, content: T, size: TextSize) -> Text<T> {
        let corner = on_baseline(self.screen, self.x, size);
        let text = self.font.place(content, size, corner);
        self.x = text.rect.right();
        text
    }

    fn word_and_number<T: Display>(&mut self, word: &'static str, number: T) -> Counter<T> {
        let word = self.text(word, WORD);
        self.x += WORD_TO_NUMBER;
        let number = self.text(number, NUMBER);
        Counter { word, number }
    }

    fn objective(&mut self, game: &Game) -> ObjectiveLayout {
        let icon = Rect::square(
            Point::new(self.x, bar_top(self.screen) + ICON_TOP),
            ICON_SIDE,
        );
        if game.is_exit_open() {
            self.x = icon.right() + AFTER_EXIT_ICON;
            let word = self.text("OPEN", WORD);
            return ObjectiveLayout::Exit { icon, word };
        }
        self.x = icon.right() + AFTER_COIN_ICON;
        let number = self.text(game.coins_left(), NUMBER);
        self.x += WORD_TO_NUMBER;
        let word = self.text("LEFT", WORD);
        ObjectiveLayout::Coins {
            icon,
            left: Counter { word, number },
        }
    }

    /// Centres the title in the room that is left before `end`, if it fits.
    fn title<'t>(&self, title: &'t str, end: i32) -> Option<Text<&'t str>> {
        let top = on_baseline(self.screen, (self.x + end) / 2, WORD);
        let text = self.font.place_centred(title, WORD, top);
        (text.rect.width <= end - self.x).then_some(text)
    }
}
