//! All the figures together, in the order in which they hide each other.

use super::{enemies::queue_enemies, player::player_standing};
use crate::{
    draw::{maze::camera::Camera, raster::Canvas, texture::Texture, view::View},
    game::{Game, Outcome},
};

/// Draws the player and the enemies in sight, the lower over the higher.
pub fn draw_figures(canvas: &mut Canvas, game: &Game, view: &View, beat: u32, camera: &Camera) {
    queue_enemies(canvas, game, beat, camera);
    match player_standing(game, view, beat, camera) {
        Some(player) if game.outcome() == Outcome::Caught => {
            // The player stays out of the queue, so that no enemy can be drawn on top.
            canvas.sprite(player.shadow, player.shadow_rect);
            canvas.draw_queue();
            canvas.sprite(player.look, player.rect);
            canvas.sprite(Texture::Dizzy.frame(beat), player.rect);
        }
        Some(player) => {
            canvas.queue(player);
            canvas.draw_queue();
        }
        None => canvas.draw_queue(),
    }
}
