//! The marks that show a hint's steps, waits and jumps.

use super::label::draw_label;
use crate::{
    draw::{
        maze::camera::Camera,
        raster::{Canvas, Point, Rect},
        texture::Texture,
        view::{HintKind, HintStep},
    },
    map::Direction,
};

/// An arrow is moved this far towards the next cell, where it hides no coin.
const ARROW_SHIFT_EIGHTHS: i32 = 5;

/// A sideways arc is raised by this much, to clear the mark on a pit and the player's face.
const ARC_RISE_EIGHTHS: i32 = 2;
/// The hourglass fills this much of the top left corner of its picture, with a gap after it.
const HOURGLASS_EIGHTHS: i32 = 4;

/// Draws an arrow for each step. A jump's is an arc, and that of a step which needs no key is small.
/// The arrow for the next key to press is solid gold, and the later ones are white.
pub fn draw_hint_arrows(canvas: &mut Canvas, steps: &[HintStep], camera: &Camera) {
    let next_key = steps.iter().position(|step| step.kind != HintKind::Carried);
    // The last is drawn first, so that an earlier arrow lies on top where two meet.
    for (index, step) in steps.iter().enumerate().rev() {
        let is_next = next_key == Some(index);
        let texture = match step.kind {
            HintKind::Walk if is_next => Texture::HintNext,
            HintKind::Walk => Texture::HintArrow,
            HintKind::Jump if is_next => Texture::HintNextJump,
            HintKind::Jump => Texture::HintJump,
            HintKind::Carried => Texture::HintCarried,
        };
        canvas.sprite(texture.frame(step.way as u32), arrow_square(step, camera));
    }
}

/// Where a step's arrow goes: between the cell that it leaves and the next.
fn arrow_square(step: &HintStep, camera: &Camera) -> Rect {
    let shift = camera.cell * ARROW_SHIFT_EIGHTHS / 8;
    let (dx, dy) = step.way.offset();
    let mut rect = camera.square(step.cell).offset(dx * shift, dy * shift);
    if step.kind == HintKind::Jump && !step.way.is_vertical() {
        rect.y -= camera.cell * ARC_RISE_EIGHTHS / 8;
    }
    rect
}

/// Names the first wait, jump or leap in words, which teaches what the marks mean, and draws an
/// hourglass wherever else the player must wait.
pub fn draw_hint_notes(canvas: &mut Canvas, steps: &[HintStep], camera: &Camera) {
    let mut has_named_one = false;
    for (index, step) in steps.iter().enumerate() {
        let Some(words) = words_for(step, steps.get(index + 1)) else {
            continue;
        };
        if !has_named_one {
            draw_named_note(canvas, step, words, camera);
            has_named_one = true;
        } else if step.waits_first {
            canvas.sprite(Texture::HintWait.frame(0), camera.square(step.cell));
        }
    }
}

/// Writes `words` over a step's cell. Any hourglass stands beside them, clear of the player.
fn draw_named_note(canvas: &mut Canvas, step: &HintStep, words: &str, camera: &Camera) {
    // The label clears the player's ears, and the arrow of a step upward.
    let headroom = match step.way {
        Direction::Up => camera.cell * ARROW_SHIFT_EIGHTHS / 8,
        _ => camera.cell / 4,
    };
    let label = draw_label(canvas, words, camera.square(step.cell).inset(-headroom));
    if let Some(label) = label
        && step.waits_first
    {
        let side = camera.cell * HOURGLASS_EIGHTHS / 8;
        let corner = Point::new(label.x - side, label.centre().y - side / 2);
        canvas.sprite(
            Texture::HintWait.frame(0),
            Rect::square(corner, camera.cell),
        );
    }
}

/// What the player must do besides pressing the key for the step's way, if anything.
fn words_for(step: &HintStep, next: Option<&HintStep>) -> Option<&'static str> {
    let is_carried_on = next.is_some_and(|next| next.kind == HintKind::Carried);
    match (step.waits_first, step.kind) {
        (true, HintKind::Jump) if is_carried_on => Some("wait, then leap"),
        (true, HintKind::Jump) => Some("wait, then jump"),
        (true, _) => Some("wait"),
        (false, HintKind::Jump) if is_carried_on => Some("leap"),
        (false, HintKind::Jump) => Some("jump"),
        (false, _) => None,
    }
}
