//! Crates that stand, glide and sink.

use crate::{
    draw::{
        maze::{camera::Camera, scenery::Scenery},
        raster::Canvas,
        texture::Texture,
        view::Fall,
    },
    game::PushedCrate,
    map::Tile,
};

/// How far a crate drops into a pit, in the rules' pixels.
const SINKING_DEPTH: u32 = 28;
/// The pit's near rim, which hides the sinking crate, is this thick in the rules' pixels.
const NEAR_RIM: i32 = 4;

/// Draws the crates in sight, but for one that is being `pushed`. A crate hides the plate under it,
/// so it shows that plate's sign.
pub fn draw_standing_crates(
    canvas: &mut Canvas,
    scenery: &Scenery,
    pushed: Option<PushedCrate>,
    camera: &Camera,
) {
    let (first, end) = camera.cells_in(canvas.clip());
    for cell in scenery.crates.within(first, end) {
        if pushed.is_some_and(|pushed| pushed.cell == cell) {
            continue;
        }
        let texture = if scenery.is_written(Tile::Plate, cell) {
            Texture::CrateOnPlate
        } else {
            Texture::Crate
        };
        canvas.sprite(texture.frame(0), camera.square(cell));
    }
}

/// Draws the crate that is being `pushed`, and one that is `sinking` once it has come to its pit.
pub fn draw_moving_crates(
    canvas: &mut Canvas,
    pushed: Option<PushedCrate>,
    sinking: Option<Fall>,
    camera: &Camera,
) {
    if let Some(fall) = sinking
        && pushed.is_none_or(|pushed| pushed.cell != fall.cell)
    {
        let pit = camera.square(fall.cell);
        let drop = camera.scale(fall.share_of(SINKING_DEPTH) as i32);
        canvas.clipped(pit.above(pit.bottom() - camera.scale(NEAR_RIM)), |canvas| {
            canvas.sprite(Texture::Crate.frame(0), pit.offset(0, drop));
        });
    }
    if let Some(pushed) = pushed {
        canvas.sprite(Texture::Crate.frame(0), camera.square(pushed.position));
    }
}
