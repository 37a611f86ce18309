//! The floor and the walls.

use super::{
    backdrop::Silhouette, camera::Camera, joins::quarter_frames, minimap::draw_minimap,
    rhythm::scatter, scenery::Scenery,
};
use crate::{
    draw::{
        palette::INK,
        raster::{Canvas, Colour, Frame, Rect, TileSheet, TileStyle},
    },
    map::{Cell, CellSet, Direction},
};

const WALL_SHADOW: Colour = INK.with_alpha(72);
/// A wall's shadow falls this far down the cell below it.
const WALL_SHADOW_EIGHTHS: i32 = 1;

/// Draws the floor and walls of the `board` or, if cells are too small for that, all the minimap.
pub(super) fn draw_walls_and_floor(
    canvas: &mut Canvas,
    scenery: &Scenery,
    board: &Silhouette,
    camera: &Camera,
) {
    if !camera.shows_tiles() {
        draw_minimap(canvas, scenery, camera);
        return;
    }
    let style = TileStyle {
        base: scenery.theme.floor(),
        overlay: scenery.theme.wall(),
        side: camera.cell,
    };
    // Pits, cracks and ice rely on this description too.
    let what = (scenery.grid.serial(), board.is_trimmed(), camera);
    canvas.tiles(camera.map, style, what, |sheet, frame, clip| {
        let walls = scenery.grid.walls();
        Tiler {
            sheet,
            frame,
            walls,
            board,
            camera,
            clip,
        }
        .draw();
    });
}

/// Chooses a tile for each quarter of each cell within `clip`, and draws it.
struct Tiler<'a> {
    sheet: &'a mut TileSheet,
    frame: &'a mut Frame,
    walls: &'a CellSet,
    board: &'a Silhouette<'a>,
    camera: &'a Camera,
    clip: Rect,
}

impl Tiler<'_> {
    fn draw(&mut self) {
        let (first, end) = self.camera.cells_in(self.clip);
        for y in first.y..end.y {
            let mut start = Cell::new(first.x, y);
            while start.x < end.x {
                let run_end = self.end_of_run(start, end.x);
                if run_end > start.x {
                    self.draw_half_row(start, run_end, Direction::Up);
                    self.draw_half_row(start, run_end, Direction::Down);
                }
                start.x = run_end + 1;
            }
            // Under a wall that the floor shows through, such as a tree, a shadow would be a stray bar.
            if self.sheet.has_solid_overlay() {
                for x in first.x..end.x {
                    self.draw_wall_shadow(Cell::new(x, y));
                }
            }
        }
    }

    /// The first column from `start` whose cell is not part of the board, or else `end`.
    fn end_of_run(&self, start: Cell, end: u32) -> u32 {
        (start.x..end)
            .find(|&x| !self.board.contains(Cell::new(x, start.y)))
            .unwrap_or(end)
    }

    /// Draws the upper or the lower `half` of the cells from `start` up to the column `end`.
    fn draw_half_row(&mut self, start: Cell, end: u32, half: Direction) {
        let side = self.camera.cell;
        let corner = self.camera.place(start);
        let mut cell_left = corner.x;
        for x in start.x..end {
            let [left, right] = self.quarter_tiles(Cell::new(x, start.y), half);
            // One wide slice is quicker to copy than two narrow ones.
            let split = if left == right { side } else { side / 2 };
            let first_column = (self.clip.x - cell_left).max(0);
            let end_column = (self.clip.right() - cell_left).min(side);
            self.sheet
                .add_to_band(left, first_column..split.min(end_column));
            self.sheet
                .add_to_band(right, split.max(first_column)..end_column);
            cell_left += side;
        }
        let rows = if half == Direction::Up {
            0..side / 2
        } else {
            side / 2..side
        };
        let band = Rect::new(
            corner.x,
            corner.y + rows.start,
            cell_left - corner.x,
            rows.end - rows.start,
        );
        self.sheet
            .draw_band(self.frame, band.intersect(self.clip), corner.y);
    }

    /// Darkens the top of a floor cell that lies below a wall.
    fn draw_wall_shadow(&mut self, cell: Cell) {
        if !self.walls.contains(cell) && self.walls.contains(cell.step(Direction::Up)) {
            let height = self.camera.cell * WALL_SHADOW_EIGHTHS / 8;
            let shadow = Rect {
                height,
                ..self.camera.square(cell)
            };
            self.frame.fill(shadow.intersect(self.clip), WALL_SHADOW);
        }
    }

    /// The tiles for the left and the right quarter of a cell's upper or lower `half`.
    fn quarter_tiles(&self, cell: Cell, half: Direction) -> [usize; 2] {
        let floor_count = self.sheet.base_count();
        if !self.walls.contains(cell) {
            // Even frames and odd frames are the two shades of the checker.
            let shade = (cell.x + cell.y) as usize % 2;
            return [(2 * scatter(cell) + shade) % floor_count; 2];
        }
        let is_wall = |other| self.walls.contains(other) && self.board.contains(other);
        let [left, right] = quarter_frames(cell, half, self.sheet.overlay_count(), is_wall);
        [floor_count + left, floor_count + right]
    }
}

/// Darkens all of the canvas's clip that the map does not cover.
pub(super) fn draw_dark_margins(canvas: &mut Canvas, camera: &Camera) {
    for margin in canvas.clip().around(camera.map) {
        canvas.fill(margin, INK);
    }
}
