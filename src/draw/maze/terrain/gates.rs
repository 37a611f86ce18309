//! Gates, and the plates that open them. Each has a strip that runs from up to down.

use crate::{
    draw::{maze::camera::Camera, raster::Canvas, texture::Texture, view::Lowering},
    game::{CELL, Game, Position},
    map::{Cell, Direction, Grid, Tile},
};

/// A plate that is not held gives a little under a player who is this near to its middle.
const PLATE_REACH: i32 = CELL * 5 / 8;

/// Draws the plates in sight, each as far down as `lowering` says.
pub fn draw_plates(
    canvas: &mut Canvas,
    grid: &Grid,
    camera: &Camera,
    lowering: impl Fn(Cell) -> Lowering,
) {
    let (first, end) = camera.cells_in(canvas.clip());
    for plate in grid.all(Tile::Plate).within(first, end) {
        let frame = lowering(plate).frame(canvas.art().frames(Texture::Plate));
        canvas.sprite(Texture::Plate.frame(frame), camera.square(plate));
    }
}

/// How far down a plate is. It is all the way down exactly when the rules count it as held.
pub fn plate_depth(game: &Game, plate: Cell) -> Lowering {
    let player = game.player().position();
    let corner = Position::from(plate);
    let distance = (player.x - corner.x).abs() + (player.y - corner.y).abs();
    if game.terrain().is_held(plate) {
        Lowering::DOWN
    } else if distance <= PLATE_REACH && game.player().is_grounded() {
        Lowering::HALF
    } else {
        Lowering::UP
    }
}

/// Draws the gates in sight, each as far down as `lowering` says.
pub fn draw_gates(
    canvas: &mut Canvas,
    grid: &Grid,
    camera: &Camera,
    lowering: impl Fn(Cell) -> Lowering,
) {
    let (first, end) = camera.cells_in(canvas.clip());
    for gate in grid.all(Tile::Gate).within(first, end) {
        let texture = gate_texture(grid, gate);
        let frame_count = canvas.art().frames(texture);
        let lowering = lowering(gate);
        // A pack's only frame is the shut gate, and must not bar an open way.
        if frame_count > 1 || lowering != Lowering::DOWN {
            canvas.sprite(
                texture.frame(lowering.frame(frame_count)),
                camera.square(gate),
            );
        }
    }
}

/// The gate from the front or from the side, so that it runs between the walls that it joins.
fn gate_texture(grid: &Grid, gate: Cell) -> Texture {
    let holds = |way| {
        let neighbour = gate.step(way);
        u32::from(grid.walls().contains(neighbour) || grid.all(Tile::Gate).contains(neighbour))
    };
    let in_column = holds(Direction::Up) + holds(Direction::Down);
    let in_row = holds(Direction::Left) + holds(Direction::Right);
    if in_column > in_row {
        Texture::GateSide
    } else {
        Texture::Gate
    }
}
