//! Boxes of text over the game.

use super::{
    Canvas, KeyLabel, Panel, Point, Rect, Size, Texture, Tone,
    colour::{DIM, EDGE, GOLD, INK, PANEL, RED, TEAL, TEXT},
    font::Pen,
};

const PADDING: i32 = 22;
const LINE: i32 = 24;
const ROW: i32 = 28;
const MEDAL: i32 = 48;
const BODY: Pen = Pen::small(TEXT);
const WIDEST_TEXT: i32 = 860;

impl Canvas {
    /// In the middle of `area`, or above or below that if it would hide `avoid`.
    pub(super) fn panel(&mut self, panel: &Panel, area: Rect, avoid: Rect) {
        let (accent, border) = match panel.tone {
            Tone::Plain => (TEAL, EDGE),
            Tone::Good => (GOLD, GOLD),
            Tone::Bad => (RED, RED),
        };
        let title = if panel.table.is_empty() {
            Pen::large(accent)
        } else {
            Pen::medium(accent)
        };
        let medal_width = if panel.medal.is_some() { MEDAL + 8 } else { 0 };
        let heading = self.font.width(&panel.title, title) + medal_width;
        let key_column = panel
            .table
            .iter()
            .map(|row| self.cap_width(&row.key))
            .max()
            .unwrap_or(0);
        let rows = panel
            .table
            .iter()
            .map(|row| key_column + 16 + self.font.width(row.job, BODY));
        let room = (area.width - 2 * PADDING - 16).min(WIDEST_TEXT);
        let lines = panel
            .lines
            .iter()
            .map(|line| self.font.width(line, BODY).min(room));
        let width = lines
            .chain(rows)
            .fold(heading.max(self.keys_width(&panel.keys)), i32::max);

        let line_count: i32 = panel
            .lines
            .iter()
            .map(|line| self.paragraph(line, width, None))
            .sum();
        let body = line_count * LINE + panel.table.len() as i32 * ROW;
        let foot = if panel.keys.is_empty() { -8 } else { ROW };
        let size = Size::new(
            width + 2 * PADDING,
            2 * PADDING + title.height() + 18 + body + foot,
        );
        let mut rect = Rect::at(
            area.centre().offset(-size.width / 2, -size.height / 2),
            size,
        );
        if !rect.intersect(avoid).is_empty() && panel.table.is_empty() {
            let below = avoid.centre().y < area.centre().y;
            rect.y = if below {
                avoid.bottom().min(area.bottom() - size.height)
            } else {
                avoid.y - size.height
            };
        }
        (rect.x, rect.y) = (rect.x.max(0), rect.y.max(0));

        self.fill(
            Rect {
                y: rect.y + 8,
                ..rect
            }
            .inset(-4),
            INK.with_alpha(140),
        );
        self.card(rect, border, PANEL);
        let mut top = Point::new(rect.centre().x, rect.y + PADDING);
        if let Some(medal) = panel.medal {
            self.sprite(
                Texture::Medal.frame(medal as u32),
                top.offset(-heading / 2, -8),
                MEDAL,
            );
        }
        self.text(
            &panel.title,
            top.offset(medal_width - heading / 2, 0),
            title,
        );
        top.y += title.height() + 18;
        for line in &panel.lines {
            top.y += LINE * self.paragraph(line, width, Some(top));
        }
        for KeyLabel { key, job } in &panel.table {
            let column = Point::new(rect.x + PADDING + key_column, top.y);
            self.key_cap(key, column.offset(-self.cap_width(key), 0));
            self.text(job, column.offset(16, 0), Pen::small(DIM));
            top.y += ROW;
        }
        self.keys(
            &panel.keys,
            top.offset(-self.keys_width(&panel.keys) / 2, 12),
        );
    }

    /// One line at the top of `area`, or more if it must be.
    pub(super) fn notice(&mut self, text: &str, area: Rect) {
        let width = self.font.width(text, BODY).min(area.width - 56);
        let height = self.paragraph(text, width, None) * LINE + 16;
        let rect = Rect::new(
            area.centre().x - width / 2 - 20,
            area.y + 6,
            width + 40,
            height,
        );
        self.card(rect, TEAL, PANEL);
        self.paragraph(text, width, Some(Point::new(rect.centre().x, rect.y + 12)));
    }

    /// Wraps text to `width`, and writes it centred below `top`, if given. Returns the count of lines.
    fn paragraph(&mut self, mut text: &str, width: i32, top: Option<Point>) -> i32 {
        let mut count = 0;
        while !text.is_empty() {
            let line;
            (line, text) = self.font.first_line(text, BODY, width);
            top.into_iter()
                .for_each(|top| self.centred_text(line, top.offset(0, count * LINE), BODY));
            count += 1;
        }
        count
    }
}
