//! The screen after the last level.

use super::{
    Canvas, EndingView, Medal, Point, Texture,
    colour::{DIM, INK, TEAL, TEXT},
    font::Pen,
    menu::TALLY_WIDTH,
    terrain::scatter,
    world::beat,
};
use crate::map::Cell;

/// The stars keep this far from the middle, clear of the words.
const CLEARING: i32 = 320;

pub fn ending_screen(canvas: &mut Canvas, ending: &EndingView) {
    let (bar, area) = (canvas.bar(), canvas.above_bar());
    canvas.fill(area, INK);
    let (centre, beat) = (area.centre(), beat(ending.clock));
    for star in 0..64 {
        let place = |salt: u32, length: i32| scatter(Cell::new(star, salt)) as i32 * length / 4096;
        let frame = beat.wrapping_add(star * 7) % 24;
        let corner = Point::new(place(1, area.width - 64), place(2, area.height - 64));
        if frame < 5 && (corner.x + 32 - centre.x).abs() > CLEARING {
            canvas.sprite(Texture::Sparkle.frame(frame), corner, 64);
        }
    }
    canvas.logo(centre.offset(-canvas.logo_width(96) / 2, -250), 96);
    canvas.centred_text(
        "and thanks for all the coins",
        centre.offset(0, -136),
        Pen::medium(TEAL),
    );
    canvas.sprite(
        Texture::ExitOpen.frame(beat / 2),
        centre.offset(8, -84),
        128,
    );
    canvas.sprite(
        Texture::PlayerWin.frame(beat / 3),
        centre.offset(-136, -84),
        128,
    );
    let won = ending.medals.iter().flatten().copied();
    canvas.tally(won.clone(), centre.offset(-TALLY_WIDTH / 2, 76));
    let (total, pen) = (ending.medals.len(), Pen::small(TEXT));
    let finished = won.clone().count();
    let summary = format_args!(
        "You have finished {finished} of {total} levels, {} of them at par.",
        won.filter(|&medal| medal == Medal::Par).count()
    );
    canvas.centred_text(summary, centre.offset(0, 150), pen);
    canvas.centred_text(
        "Beyond this door the mazes never end.",
        centre.offset(0, 182),
        Pen::small(DIM),
    );
    canvas.bar_keys(bar, 0, &ending.keys);
}
