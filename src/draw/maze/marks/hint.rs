//! The marks that show a hint's steps, waits and jumps.

use super::label::draw_label;
use crate::{
    draw::{
        maze::camera::Camera,
        raster::Canvas,
        texture::Texture,
        view::{HintKind, HintStep},
    },
    map::Direction,
};

/// An arrow is moved this far towards the next cell, where it hides no coin.
const ARROW_SHIFT_EIGHTHS: i32 = 5;

/// Draws an arrow for each step, between the cell that it leaves and the next. A jump's is an arc,
/// and that of a step which needs no key is small.
pub fn draw_hint_arrows(canvas: &mut Canvas, steps: &[HintStep], camera: &Camera) {
    let shift = camera.cell * ARROW_SHIFT_EIGHTHS / 8;
    for step in steps {
        let texture = match step.kind {
            HintKind::Walk => Texture::HintArrow,
            HintKind::Jump => Texture::HintJump,
            HintKind::Carried => Texture::HintCarried,
        };
        let (dx, dy) = step.way.offset();
        let rect = camera.square(step.cell).offset(dx * shift, dy * shift);
        canvas.sprite(texture.frame(step.way as u32), rect);
    }
}

/// Draws an hourglass wherever the player must wait, and names the first wait or jump in words,
/// which teaches what the marks mean. These go over the figures.
pub fn draw_hint_notes(canvas: &mut Canvas, steps: &[HintStep], camera: &Camera) {
    for step in steps.iter().filter(|step| step.waits_first) {
        canvas.sprite(Texture::HintWait.frame(0), camera.square(step.cell));
    }
    for step in steps {
        if let Some(words) = words_for(step) {
            // The label clears the player's ears, and the arrow of a step upward.
            let headroom = match step.way {
                Direction::Up => camera.cell * ARROW_SHIFT_EIGHTHS / 8,
                _ => camera.cell / 4,
            };
            draw_label(canvas, words, camera.square(step.cell).inset(-headroom));
            return;
        }
    }
}

/// What the player must do besides pressing the key for the step's way, if anything.
fn words_for(step: &HintStep) -> Option<&'static str> {
    match (step.waits_first, step.kind) {
        (true, HintKind::Jump) => Some("wait, then jump"),
        (true, _) => Some("wait"),
        (false, HintKind::Jump) => Some("jump"),
        (false, _) => None,
    }
}
