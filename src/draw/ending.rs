//! The screen after the last level.

use super::{
    Canvas, Medal, MenuView, Point, Texture,
    colour::{DIM, INK, TEAL, TEXT},
    font::Pen,
    menu::TALLY_WIDTH,
    terrain::scatter,
    world::beat,
};
use crate::map::Cell;

/// The stars keep this far from the middle, clear of the words.
const CLEARING: i32 = 320;

impl Canvas {
    pub fn ending(&mut self, menu: &MenuView) {
        let (bar, area) = (self.bar(), self.above_bar());
        self.fill(area, INK);
        let (centre, beat) = (area.centre(), beat(menu.clock));
        for star in 0..64 {
            let place =
                |salt: u32, length: i32| scatter(Cell::new(star, salt)) as i32 * length / 4096;
            let frame = beat.wrapping_add(star * 7) % 24;
            let corner = Point::new(place(1, area.width - 64), place(2, area.height - 64));
            if frame < 5 && (corner.x + 32 - centre.x).abs() > CLEARING {
                self.sprite(Texture::Sparkle.frame(frame), corner, 64);
            }
        }
        self.logo(centre.offset(-self.logo_width(96) / 2, -250), 96);
        self.centred_text(
            "and thanks for all the coins",
            centre.offset(0, -136),
            Pen::medium(TEAL),
        );
        self.sprite(
            Texture::ExitOpen.frame(beat / 2),
            centre.offset(8, -84),
            128,
        );
        self.sprite(
            Texture::PlayerWin.frame(beat / 3),
            centre.offset(-136, -84),
            128,
        );
        self.tally(menu, centre.offset(-TALLY_WIDTH / 2, 76));
        let (total, pen) = (menu.cards.len(), Pen::small(TEXT));
        let finished = menu.cards.iter().filter(|card| card.best.is_some()).count();
        let summary = format_args!(
            "You have finished {finished} of {total} levels, {} of them at par.",
            menu.medals(Medal::Par)
        );
        self.centred_text(summary, centre.offset(0, 150), pen);
        self.centred_text(
            "Beyond this door the mazes never end.",
            centre.offset(0, 182),
            Pen::small(DIM),
        );
        self.bar_keys(bar, 0, &[("Esc", "menu"), ("Enter", "endless run")]);
    }
}
