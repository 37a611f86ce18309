//! The status bar, and the rows of keys that it shares with panels.

use super::{
    Canvas, KeyLabel, Point, Rect, Texture, View,
    colour::{DIM, EDGE, GOLD, INK, PANEL, TEAL, TEXT},
    font::Pen,
};
use crate::game::Game;

pub const BAR_HEIGHT: i32 = 48;
const MARGIN: i32 = 16;
const GAP: i32 = 28;
const LABEL: Pen = Pen::small(DIM);
const KEY: Pen = Pen::small(TEXT);
const CAP_PADDING: i32 = 6;

impl Canvas {
    pub(super) fn above_bar(&self) -> Rect {
        let screen = self.bounds();
        Rect {
            height: (screen.height - BAR_HEIGHT).max(0),
            ..screen
        }
    }

    /// Draws the empty bar, and returns it.
    pub(super) fn bar(&mut self) -> Rect {
        let screen = self.bounds();
        let bar = Rect {
            y: screen.height - BAR_HEIGHT,
            height: BAR_HEIGHT,
            ..screen
        };
        self.fill(Rect { height: 2, ..bar }, EDGE);
        self.fill(
            Rect {
                y: bar.y + 2,
                ..bar
            },
            PANEL,
        );
        bar
    }

    pub(super) fn status(&mut self, bar: Rect, game: &Game, view: &View) {
        let on_line = |x, pen: Pen| Point::new(x, bar.y + 35 - pen.height());
        let figure = Pen::medium(TEXT);
        let mut x = self.text("MOVES", on_line(MARGIN, LABEL), LABEL) + 10;
        // Room for three digits, so that the rest does not shuffle along.
        x = self
            .text(game.moves(), on_line(x, figure), figure)
            .max(x + 51)
            + GAP / 2;
        if let Some(par) = view.par {
            x = self.text("PAR", on_line(x, LABEL), LABEL) + 10;
            x = self.text(par, on_line(x, figure), figure) + GAP;
        }
        let icon = Point::new(x, bar.y + 9);
        x = if game.is_exit_open() {
            self.sprite(Texture::ExitOpen.frame(0), icon, 32);
            self.text("OPEN", on_line(x + 40, Pen::small(TEAL)), Pen::small(TEAL))
        } else {
            self.sprite(Texture::Coin.frame(0), icon, 32);
            let x = self.text(
                game.coins_left(),
                on_line(x + 34, figure),
                Pen::medium(GOLD),
            );
            self.text("LEFT", on_line(x + 10, LABEL), LABEL)
        } + GAP;
        let keys_start = self.bar_keys(bar, x, &view.keys);
        if x + self.font.width(&view.title, KEY) + GAP <= keys_start {
            self.centred_text(&view.title, on_line((x + keys_start - GAP) / 2, KEY), KEY);
        }
    }

    /// As many of the last keys as fit between `left` and the bar's end. Returns where they start.
    pub(super) fn bar_keys(&mut self, bar: Rect, left: i32, mut keys: &[KeyLabel]) -> i32 {
        while !keys.is_empty() && left + self.keys_width(keys) > bar.right() - MARGIN {
            keys = &keys[1..];
        }
        let start = bar.right() - MARGIN - self.keys_width(keys);
        self.keys(keys, Point::new(start, bar.y + 19));
        start
    }

    pub(super) fn keys_width(&self, keys: &[KeyLabel]) -> i32 {
        let width = |KeyLabel { key, job }: &KeyLabel| {
            self.cap_width(key) + 8 + self.font.width(job, LABEL) + GAP * 2 / 3
        };
        (keys.iter().map(width).sum::<i32>() - GAP * 2 / 3).max(0)
    }

    pub(super) fn keys(&mut self, keys: &[KeyLabel], mut corner: Point) {
        for KeyLabel { key, job } in keys {
            corner.x = self.key_cap(key, corner) + 8;
            corner.x = self.text(job, corner, LABEL) + GAP * 2 / 3;
        }
    }

    pub(super) fn cap_width(&self, key: &str) -> i32 {
        self.font.width(key, KEY) + 2 * CAP_PADDING
    }

    /// A key's name on a little key. Returns its right end.
    pub(super) fn key_cap(&mut self, key: &str, corner: Point) -> i32 {
        let cap = Rect::new(
            corner.x,
            corner.y - 5,
            self.cap_width(key),
            KEY.height() + 10,
        );
        self.fill(cap, EDGE);
        self.fill(
            Rect {
                y: cap.bottom(),
                height: 2,
                ..cap
            },
            INK,
        );
        self.text(key, corner.offset(CAP_PADDING, 0), KEY);
        cap.right()
    }
}
