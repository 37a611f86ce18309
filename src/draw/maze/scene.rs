//! A game's maze, layer by layer.

use super::{
    backdrop::Silhouette,
    camera::Camera,
    figures::draw_figures,
    items::{draw_coins, draw_exit},
    marks::{
        Pins, draw_destination, draw_hint_arrows, draw_hint_notes, draw_pins, draw_reviewed_trail,
        draw_route, draw_trail, draw_trail_cross, point_at_player,
    },
    rhythm::beat,
    scenery::Scenery,
    terrain::draw_terrain_in_play,
    walls_and_floor::{draw_dark_margins, draw_walls_and_floor},
};
use crate::{
    draw::{raster::Canvas, view::View},
    game::{Game, Outcome},
};

/// Fills the canvas with the maze alone, with cells of this size.
pub fn picture(canvas: &mut Canvas, game: &Game, view: &View, cell: i32) {
    let camera = Camera::fitting(game.map().grid(), canvas.size().into(), cell);
    draw_dark_margins(canvas, &camera);
    let board = Silhouette::whole(game.map().grid());
    draw_scene(canvas, game, view, &board, &camera, Pins::OnMinimap);
}

/// Draws the maze and everything in it. What lies round the `board` must have been drawn already.
pub(crate) fn draw_scene(
    canvas: &mut Canvas,
    game: &Game,
    view: &View,
    board: &Silhouette,
    camera: &Camera,
    pins: Pins,
) {
    let scenery = Scenery::of_game(game, view);
    draw_walls_and_floor(canvas, &scenery, board, camera);
    if scenery.has_terrain && camera.shows_tiles() {
        draw_terrain_in_play(canvas, &scenery, game, view.effects.terrain(), camera);
    }
    draw_trail(canvas, &view.trail, camera);
    if let Some(trail) = &view.review {
        draw_reviewed_trail(canvas, trail, camera);
    }
    draw_route(canvas, &view.route, camera);
    if camera.shows_tiles() {
        let beat = beat(view.clock, canvas);
        draw_exit(canvas, game.map().exit(), game.is_exit_open(), beat, camera);
        draw_coins(canvas, scenery.coins, beat, camera);
        draw_figures(canvas, game, view, beat, camera);
        if !canvas.is_calm() {
            for (look, position) in view.effects.showing() {
                canvas.sprite(look, camera.square(position));
            }
        }
        draw_hint_arrows(canvas, &view.hint, camera);
        draw_hint_notes(canvas, &view.hint, camera);
    }
    if pins.are_shown(camera) {
        draw_pins(canvas, game, camera);
    }
    if pins.include_pointer(canvas, camera) && game.outcome() != Outcome::Won {
        point_at_player(canvas, game, camera);
    }
    if let Some(trail) = &view.review {
        draw_trail_cross(canvas, trail, camera);
    }
    draw_destination(canvas, &view.route, camera);
}
