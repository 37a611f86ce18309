//! A grid that is not being played, such as a thumbnail or a faulty map.

use super::{
    backdrop::{Silhouette, draw_around_board},
    camera::Camera,
    figures::Figure,
    items::{draw_coins, draw_exit},
    scenery::Scenery,
    terrain::draw_terrain_at_rest,
    walls_and_floor::{draw_dark_margins, draw_walls_and_floor},
};
use crate::{
    draw::{
        palette::{ORANGE, RED, TEAL},
        raster::{Canvas, Colour},
        texture::Texture,
        theme::Theme,
    },
    map::{Grid, Tile},
};

/// How the tile on which an actor starts is shown.
struct StartLook {
    tile: Tile,
    texture: Texture,
    minimap_colour: Colour,
}

const START_LOOKS: [StartLook; 3] = [
    StartLook {
        tile: Tile::Patroller,
        texture: Texture::Patroller,
        minimap_colour: RED,
    },
    StartLook {
        tile: Tile::Chaser,
        texture: Texture::ChaserAsleep,
        minimap_colour: RED,
    },
    StartLook {
        tile: Tile::Player,
        texture: Texture::PlayerIdle,
        minimap_colour: ORANGE,
    },
];

/// Covers the canvas's clip with a grid, which may have any number of players and exits.
pub(super) fn draw_still(canvas: &mut Canvas, grid: &Grid, theme: Theme, camera: &Camera) {
    draw_still_over(canvas, grid, theme, camera, |_| {});
}

/// Draws as [`draw_still`] does, with `underlay` on the ground, below all that stands there.
pub(crate) fn draw_still_over(
    canvas: &mut Canvas,
    grid: &Grid,
    theme: Theme,
    camera: &Camera,
    underlay: impl FnOnce(&mut Canvas),
) {
    draw_dark_margins(canvas, camera);
    draw_ground(
        canvas,
        grid,
        &Silhouette::whole(grid),
        theme,
        camera,
        underlay,
    );
    draw_pieces(canvas, grid, camera);
}

/// Covers the canvas's clip with a grid that stands in its theme's backdrop, as in a game.
pub(crate) fn draw_vista(canvas: &mut Canvas, grid: &Grid, theme: Theme, camera: &Camera) {
    let board = draw_around_board(canvas, grid, theme, camera);
    draw_board_at_rest(canvas, grid, &board, theme, camera);
}

/// Draws those cells of a grid that are part of the `board`, with everything in its first place.
pub(super) fn draw_board_at_rest(
    canvas: &mut Canvas,
    grid: &Grid,
    board: &Silhouette,
    theme: Theme,
    camera: &Camera,
) {
    draw_ground(canvas, grid, board, theme, camera, |_| {});
    draw_pieces(canvas, grid, camera);
}

fn draw_ground(
    canvas: &mut Canvas,
    grid: &Grid,
    board: &Silhouette,
    theme: Theme,
    camera: &Camera,
    underlay: impl FnOnce(&mut Canvas),
) {
    let scenery = Scenery::of_grid(grid, theme);
    draw_walls_and_floor(canvas, &scenery, board, camera);
    if camera.shows_tiles() && scenery.has_terrain {
        draw_terrain_at_rest(canvas, &scenery, camera, underlay);
    } else {
        underlay(canvas);
    }
}

fn draw_pieces(canvas: &mut Canvas, grid: &Grid, camera: &Camera) {
    if camera.shows_tiles() {
        draw_coins(canvas, grid.all(Tile::Coin), 0, camera);
        draw_exits_and_actors(canvas, grid, camera);
    } else {
        colour_exits_and_actors(canvas, grid, camera);
    }
}

fn draw_exits_and_actors(canvas: &mut Canvas, grid: &Grid, camera: &Camera) {
    for cell in grid.all(Tile::Exit).iter() {
        draw_exit(canvas, cell, false, 0, camera);
    }
    for start in START_LOOKS {
        for cell in grid.all(start.tile).iter() {
            let figure = Figure {
                look: start.texture.frame(0),
                at: cell.into(),
                height: 0,
            };
            let standing = figure.standing(camera, false);
            canvas.sprite(standing.shadow, standing.shadow_rect);
            canvas.sprite(standing.look, standing.rect);
        }
    }
}

/// Marks each exit and actor on a minimap by filling its cell.
fn colour_exits_and_actors(canvas: &mut Canvas, grid: &Grid, camera: &Camera) {
    for cell in grid.all(Tile::Exit).iter() {
        canvas.fill(camera.square(cell), TEAL);
    }
    for start in START_LOOKS {
        for cell in grid.all(start.tile).iter() {
            canvas.fill(camera.square(cell), start.minimap_colour);
        }
    }
}
