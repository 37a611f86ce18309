//! The terrain that lies flat: pits, cracked floor and ice.

use crate::{
    draw::{
        maze::{camera::Camera, joins::draw_joined, rhythm::scatter, scenery::Scenery},
        raster::Canvas,
        texture::{Look, Texture},
        view::Fall,
    },
    map::{Cell, Direction, Tile},
};

/// Draws the ground in sight. The floor under it already stands for the map as written, its theme
/// and the camera, so only the few cells that play has changed need describing.
pub fn draw_ground(canvas: &mut Canvas, scenery: &Scenery, camera: &Camera) {
    mention_changed_cells(canvas, scenery, camera);
    canvas.undescribed(camera.map, |canvas| {
        let (first, end) = camera.cells_in(canvas.clip());
        for y in first.y..end.y {
            for x in first.x..end.x {
                draw_cell(canvas, scenery, Cell::new(x, y), camera);
            }
        }
    });
}

/// Tells the canvas of each broken crack and filled pit. Either changes its neighbours' edges too,
/// so one that is just out of sight counts.
fn mention_changed_cells(canvas: &mut Canvas, scenery: &Scenery, camera: &Camera) {
    let (first, end) = camera.cells_in(canvas.clip().inset(-camera.cell));
    for written in [Tile::Pit, Tile::Crack] {
        for cell in scenery.grid.all(written).within(first, end) {
            let shown = scenery.terrain_at(cell);
            if shown != Some(written) {
                let with_neighbours = camera.square(cell).inset(-camera.cell);
                canvas.mention(with_neighbours, shown == Some(Tile::Pit));
            }
        }
    }
}

fn draw_cell(canvas: &mut Canvas, scenery: &Scenery, cell: Cell, camera: &Camera) {
    let square = camera.square(cell);
    match scenery.terrain_at(cell) {
        Some(Tile::Pit) => {
            let is_pit = |other| scenery.terrain_at(other) == Some(Tile::Pit);
            draw_joined(canvas, scenery.theme.pit(), cell, square, is_pit);
            if could_be_leapt(scenery, cell) {
                canvas.sprite(Texture::LeapMark.frame(0), square);
            }
        }
        Some(Tile::Ice) => {
            let is_ice = |other| scenery.is_written(Tile::Ice, other);
            draw_joined(canvas, Texture::Ice, cell, square, is_ice);
        }
        Some(Tile::Crack) => {
            canvas.sprite(crack_look(cell), square);
            if could_be_leapt(scenery, cell) {
                canvas.sprite(Texture::CrackLeapMark.frame(0), square);
            }
        }
        None if scenery.is_filled_pit(cell) => canvas.sprite(Texture::PitFilled.frame(0), square),
        _ => {}
    }
}

/// One of the frames of cracked floor, which belongs to the cell.
fn crack_look(cell: Cell) -> Look {
    Texture::Crack.frame(scatter(cell) as u32)
}

/// Whether the ground on the left and the right of a pit or crack allows a leap, at least one way.
/// Crates and the exit's lock come and go, so they do not count.
fn could_be_leapt(scenery: &Scenery, gap: Cell) -> bool {
    let left = gap.step(Direction::Left);
    let right = gap.step(Direction::Right);
    let has_footing =
        |cell| !scenery.is_written(Tile::Wall, cell) && scenery.terrain_at(cell) != Some(Tile::Pit);
    let can_cross = |from, to| {
        !scenery.is_written(Tile::Ice, from)
            && !scenery.is_written(Tile::Exit, from)
            && !scenery.is_written(Tile::Gate, to)
    };
    has_footing(left) && has_footing(right) && (can_cross(left, right) || can_cross(right, left))
}

/// Draws the pieces of a broken crack as they drop into the new pit.
pub fn draw_crumbling(canvas: &mut Canvas, fall: Fall, camera: &Camera) {
    let frame = fall.share_of(canvas.art().frames(Texture::Crumble));
    canvas.sprite(Texture::Crumble.frame(frame), camera.square(fall.cell));
}
