//! A map seen from so far away that cells are plain colours.

use std::hash::BuildHasher;

use image::imageops;
use rustc_hash::FxBuildHasher;

use super::{
    Canvas, Frame, Point, Rect, Texture,
    camera::Camera,
    colour::{Colour, GOLD},
    terrain::Board,
};
use crate::map::Cell;

/// Up to this many coins each get a dot that is large enough to find.
const MAX_DOTS: usize = 20_000;

/// The last one drawn. It changes only when a coin is taken.
#[derive(Default)]
pub(super) struct Plan {
    of: Option<u64>,
    picture: Frame,
}

impl Canvas {
    pub(super) fn plan(&mut self, board: &Board) {
        let key = FxBuildHasher.hash_one((
            board.grid.serial(),
            board.camera,
            board.theme,
            board.changes,
        ));
        let Some(visible) = self.claim(board.camera.map, key) else {
            return;
        };
        if self.terrain.plan.of.replace(key) != Some(key) {
            let average = |texture: Texture| {
                Colour::from(imageops::thumbnail(self.art.image(texture), 1, 1)[(0, 0)])
            };
            let (floor, wall) = board.theme.floor_and_wall();
            paint(
                &mut self.terrain.plan.picture,
                board,
                average(floor),
                average(wall),
            );
        }
        self.frame.copy(
            &self.terrain.plan.picture,
            board.camera.map.corner(),
            visible,
        );
    }
}

fn paint(picture: &mut Frame, board: &Board, floor: Colour, wall: Colour) {
    let camera = Camera {
        map: board.camera.map.size().into(),
        ..board.camera
    };
    let (walls, side, shrink) = (
        board.grid.walls(),
        camera.cell as usize,
        camera.shrink as u32,
    );
    let shades = [0, 128, 255].map(|alpha| wall.with_alpha(alpha).over(floor.pixel()));
    let dense = board.coin_count > MAX_DOTS;
    picture.resize(camera.map.size());
    for (y, row) in picture.rows_mut(camera.map).enumerate() {
        for (x, pixels) in (0..).zip(row.chunks_mut(side)) {
            // Where cells share a pixel, two are sampled: one alone could hit a maze's walls every time.
            let cell = Cell::new(x * shrink, (y / side) as u32 * shrink);
            let next = Cell::new(
                cell.x + u32::from(shrink > 1),
                cell.y + u32::from(shrink > 1),
            );
            let shade =
                shades[usize::from(walls.contains(cell)) + usize::from(walls.contains(next))];
            pixels.fill(if dense && board.coins.contains(next) {
                GOLD.pixel()
            } else {
                shade
            });
        }
    }
    if !dense {
        let dot = |corner: Point| Rect::square(corner, if shrink > 1 { 2 } else { camera.cell });
        board
            .coins
            .iter()
            .for_each(|coin| picture.fill(dot(camera.place(coin)).intersect(camera.map), GOLD));
    }
}
