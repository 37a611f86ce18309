//! The menu of levels.

use super::{
    Award, Canvas, Card, Medal, MenuView, Point, Rect, Size, Texture,
    camera::Camera,
    colour::{DIM, EDGE, GOLD, INK, PANEL, TEXT},
    font::Pen,
    world::beat,
};

pub const MENU_COLUMNS: usize = 5;
const GAP: i32 = 8;
const HEADER: i32 = 84;
const ENDLESS_ROW: i32 = 36;
pub(super) const TALLY_WIDTH: i32 = 276;
const SMALLEST_FULL_CARD: Size = Size::new(180, 96);
const LARGEST_CARD: Size = Size::new(280, 170);

impl Canvas {
    fn level_card(&mut self, card: &Card, index: usize, rect: Rect, selected: usize) {
        const SIDE_COLUMN: i32 = 52;
        let chosen = index == selected;
        self.card(
            rect,
            if chosen { GOLD } else { PANEL },
            if chosen { EDGE } else { PANEL },
        );
        let inside = rect.inset(7);
        if rect.width < SMALLEST_FULL_CARD.width || rect.height < SMALLEST_FULL_CARD.height {
            // The status bar has the name and par.
            let centre = rect
                .centre()
                .offset(if card.best.is_some() { -14 } else { 0 }, 0);
            self.centred_text(
                index + 1,
                centre.offset(0, -7),
                Pen::small(if chosen { GOLD } else { TEXT }),
            );
            if let Some(Award { medal, .. }) = card.best {
                self.sprite(
                    Texture::Medal.frame(medal as u32),
                    centre.offset(12, -16),
                    32,
                );
            }
            return;
        }
        let picture = Rect {
            width: inside.width - SIDE_COLUMN,
            height: inside.height - 22,
            ..inside
        };
        let camera = Camera::fitting(card.map.grid(), picture, 16);
        self.clipped(picture, |canvas| {
            canvas.still(card.map.grid(), card.theme, camera)
        });

        let caption = Point::new(inside.x + 2, picture.bottom() + 6);
        let number_end = self.text(
            index + 1,
            caption,
            Pen::small(if chosen { GOLD } else { DIM }),
        );
        self.text(
            &card.name,
            Point::new(number_end + 10, caption.y),
            Pen::small(if chosen { GOLD } else { TEXT }),
        );
        let side = Point::new(inside.right() - SIDE_COLUMN / 2 + 2, picture.centre().y);
        if let Some(Award { moves, medal }) = card.best {
            self.sprite(
                Texture::Medal.frame(medal as u32),
                side.offset(-24, -35),
                48,
            );
            self.centred_text(moves, side.offset(0, 18), Pen::small(TEXT));
        } else {
            self.centred_text("par", side.offset(0, -19), Pen::small(DIM));
            self.centred_text(card.par, side.offset(0, 5), Pen::small(DIM));
        }
    }

    pub(super) fn logo(&mut self, corner: Point, height: i32) -> Rect {
        let rect = Rect::at(corner, Size::new(self.logo_width(height), height));
        self.picture(Texture::Logo.frame(0), rect);
        rect
    }

    pub(super) fn logo_width(&self, height: i32) -> i32 {
        let image = self.art.image(Texture::Logo);
        (height * image.width() as i32 / image.height() as i32).clamp(1, 8 * height)
    }

    /// How many of each medal have been won.
    pub(super) fn tally(&mut self, won: impl Iterator<Item = Medal> + Clone, corner: Point) {
        for (column, medal) in (0..).zip([Medal::Par, Medal::NearPar, Medal::Finished]) {
            let corner = corner.offset(column * TALLY_WIDTH / 3, 0);
            self.sprite(Texture::Medal.frame(medal as u32), corner, 48);
            self.text(
                won.clone().filter(|&won| won == medal).count(),
                corner.offset(48, 18),
                Pen::medium(TEXT),
            );
        }
    }
}

pub fn menu_screen(canvas: &mut Canvas, menu: &MenuView) {
    let (bar, area) = (canvas.bar(), canvas.above_bar());
    canvas.fill(area, INK);
    let (columns, rows) = (
        MENU_COLUMNS as i32,
        menu.cards.len().div_ceil(MENU_COLUMNS).max(1) as i32,
    );
    let pitch = Size::new(
        ((area.width - 2 * GAP) / columns).min(LARGEST_CARD.width),
        ((area.height - HEADER - ENDLESS_ROW - GAP) / rows).min(LARGEST_CARD.height),
    );
    let size = Size::new(
        pitch.width * columns - GAP,
        HEADER + pitch.height * rows + ENDLESS_ROW + GAP,
    );
    let page = Rect::at(
        area.centre().offset(-size.width / 2, -size.height / 2),
        size,
    );

    canvas.sprite(
        Texture::PlayerIdle.frame(beat(menu.clock)),
        page.corner().offset(0, 8),
        64,
    );
    let logo = canvas.logo(page.corner().offset(76, 12), 64);
    if page.width > 1000 {
        canvas.text(
            "Take every coin, then find the way out.",
            Point::new(logo.right() + 24, page.y + 44),
            Pen::small(DIM),
        );
    }
    if logo.right() + TALLY_WIDTH < page.right() {
        canvas.tally(
            menu.cards.iter().filter_map(|card| Some(card.best?.medal)),
            Point::new(page.right() - TALLY_WIDTH, page.y + 24),
        );
    }
    for (index, card) in (0..).zip(&menu.cards) {
        let corner = page.corner().offset(
            index % columns * pitch.width,
            HEADER + index / columns * pitch.height,
        );
        let rect = Rect::at(corner, Size::new(pitch.width - GAP, pitch.height - GAP));
        canvas.clipped(rect, |canvas| {
            canvas.level_card(card, index as usize, rect, menu.selected)
        });
    }
    let endless = Rect {
        y: page.bottom() - ENDLESS_ROW - GAP,
        height: ENDLESS_ROW,
        ..page
    };
    let chosen = menu.selected == menu.cards.len();
    canvas.card(
        endless,
        if chosen { GOLD } else { PANEL },
        if chosen { EDGE } else { PANEL },
    );
    canvas.centred_text(
        "Endless run: new mazes for ever",
        endless.centre().offset(0, -8),
        Pen::small(if chosen { GOLD } else { TEXT }),
    );

    let line = Point::new(16, bar.y + 19);
    let mut left = 0;
    if let Some(card) = menu.cards.get(menu.selected) {
        left = canvas.text(
            format_args!("{}   par {}", card.name, card.par),
            line,
            Pen::small(TEXT),
        );
    }
    canvas.bar_keys(bar, left + 24, &menu.keys);
}
