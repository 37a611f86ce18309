//! All the terrain together, in the order in which it hides itself.

use super::{
    crates::{draw_moving_crates, draw_standing_crates},
    gates::{draw_gates, draw_plates, plate_depth},
    ground::{draw_crumbling, draw_ground},
};
use crate::{
    draw::{
        maze::{camera::Camera, scenery::Scenery},
        raster::Canvas,
        view::{Lowering, TerrainEffects},
    },
    game::{Game, PushedCrate},
};

/// Draws the terrain of a game, with whatever of it is moving.
pub fn draw_terrain_in_play(
    canvas: &mut Canvas,
    scenery: &Scenery,
    game: &Game,
    effects: &TerrainEffects,
    camera: &Camera,
) {
    draw_ground(canvas, scenery, camera);
    if let Some(fall) = effects.crumbling() {
        draw_crumbling(canvas, fall, camera);
    }
    draw_plates(canvas, scenery.grid, camera, |plate| {
        plate_depth(game, plate)
    });
    let gates = effects.gates(game);
    draw_gates(canvas, scenery.grid, camera, |gate| gates.lowering(gate));
    let pushed = PushedCrate::ahead_of(game.player());
    draw_standing_crates(canvas, scenery, pushed, camera);
    draw_moving_crates(canvas, pushed, effects.sinking(), camera);
}

/// Draws the terrain of a grid that is not being played. No plate is held, and no gate is open.
/// The `underlay` goes over pits, cracks and ice, and under all that stands on the ground.
pub fn draw_terrain_at_rest(
    canvas: &mut Canvas,
    scenery: &Scenery,
    camera: &Camera,
    underlay: impl FnOnce(&mut Canvas),
) {
    draw_ground(canvas, scenery, camera);
    underlay(canvas);
    draw_plates(canvas, scenery.grid, camera, |_| Lowering::UP);
    draw_gates(canvas, scenery.grid, camera, |_| Lowering::UP);
    draw_standing_crates(canvas, scenery, None, camera);
}
