//! A theme's endless land or sea, and the props that stand about on it.

use std::ops::RangeInclusive;

use crate::{
    draw::{
        maze::{camera::ART_CELL, rhythm::scatter},
        raster::{Canvas, Point, Rect},
        texture::{BACKDROP_CELLS, PROP_CELLS},
        theme::Theme,
    },
    map::Cell,
};

/// The land is divided into square plots of this many cells each way, with one prop at most.
/// Plots are out of step with the image, which hides that it repeats.
const PLOT_CELLS: i32 = 3;
/// One plot in this many stays empty.
const PLOTS_TO_AN_EMPTY_ONE: usize = 5;
/// Each row of plots starts this much further along the strip, so no neighbours are alike.
const FRAMES_TO_A_ROW: u32 = 3;

#[derive(Clone, Copy, Hash)]
pub(super) struct Landscape {
    pub theme: Theme,
    /// Where one of its cells has its top left corner on screen.
    pub origin: Point,
    /// The side of a cell, in pixels.
    pub cell: i32,
}

impl Landscape {
    /// Covers the canvas's clip. A prop is drawn only in a square that `has_room` accepts.
    pub fn draw(&self, canvas: &mut Canvas, has_room: impl Fn(Rect) -> bool) {
        if canvas.clip().is_empty() {
            return;
        }
        let backdrop = self.theme.backdrop();
        for (place, square) in self.squares_in(canvas.clip(), BACKDROP_CELLS) {
            canvas.stretched(backdrop.frame(scatter(place) as u32), square);
        }
        if !canvas.art().goes_with(self.theme.props(), backdrop) {
            return;
        }
        for (place, plot) in self.squares_in(canvas.clip(), PLOT_CELLS) {
            let luck = scatter(place);
            if luck.is_multiple_of(PLOTS_TO_AN_EMPTY_ONE) {
                continue;
            }
            let spots = self.spots_on(plot, luck as i32);
            if let Some(&square) = spots.iter().find(|&&square| has_room(square)) {
                let frame = place.x.wrapping_add(place.y.wrapping_mul(FRAMES_TO_A_ROW));
                canvas.stretched(self.theme.props().frame(frame), square);
            }
        }
    }

    /// The squares that a plot's prop may fill: one that `luck` picks, and then each corner.
    fn spots_on(&self, plot: Rect, luck: i32) -> [Rect; 5] {
        // A prop is moved about its plot by whole pixels of the art.
        let slack = (PLOT_CELLS - PROP_CELLS) * ART_CELL;
        let in_pixels = |length: i32| length * self.cell / ART_CELL;
        let spot = |across: i32, down: i32| {
            let corner = plot.corner().offset(in_pixels(across), in_pixels(down));
            Rect::square(corner, PROP_CELLS * self.cell)
        };
        [
            spot(luck % slack, luck / slack % slack),
            spot(0, 0),
            spot(slack, 0),
            spot(0, slack),
            spot(slack, slack),
        ]
    }

    /// Divides the land into squares of this many cells each way, and lists those that touch
    /// `area`. Each comes with its column and row, which wrap round below 0.
    fn squares_in(&self, area: Rect, cells: i32) -> impl Iterator<Item = (Cell, Rect)> {
        let origin = self.origin;
        let side = cells * self.cell;
        let columns = squares_along(area.x - origin.x, area.width, side);
        let rows = squares_along(area.y - origin.y, area.height, side);
        rows.flat_map(move |row| {
            columns.clone().map(move |column| {
                let square = Rect::square(origin.offset(column * side, row * side), side);
                (Cell::new(column as u32, row as u32), square)
            })
        })
    }
}

/// The numbers of the squares of this side that cover `length` pixels from `start`.
pub(super) fn squares_along(start: i32, length: i32, side: i32) -> RangeInclusive<i32> {
    start.div_euclid(side)..=(start + length - 1).div_euclid(side)
}
