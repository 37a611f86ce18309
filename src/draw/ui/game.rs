//! Painting the screen of a game that is being played or watched.

use super::{
    bar::draw_status,
    dock::draw_dock,
    layout::{GameLayout, MarkerLayout},
    panel::{draw_notice, draw_panel},
};
use crate::{
    draw::{
        maze::{Pins, draw_around_board, draw_scene},
        palette::{EDGE, INK},
        raster::Canvas,
        texture::Texture,
        view::{Panel, View},
    },
    game::Game,
};

const MARKER_BORDER: i32 = 2;
/// The pointer's frame for each heading, laid out as a compass. Its strip runs clockwise from up.
const ARROW_FRAMES: [[u32; 3]; 3] = [[7, 0, 1], [6, 0, 2], [5, 4, 3]];

/// Fills the canvas with the maze, the status bar, and whatever lies over them.
pub fn game_screen(canvas: &mut Canvas, game: &Game, view: &View, panel: Option<&Panel>) {
    canvas.with_art(view.art, |canvas| draw_game(canvas, game, view, panel));
}

fn draw_game(canvas: &mut Canvas, game: &Game, view: &View, panel: Option<&Panel>) {
    let layout = GameLayout::new(canvas.viewport(), canvas.font(), game, view, panel);
    let board = &layout.board;
    for strip in layout.background.around(board.window) {
        canvas.fill(strip, INK);
    }
    canvas.clipped(board.window, |canvas| {
        let shape = draw_around_board(canvas, game.map().grid(), view.theme, &board.camera);
        draw_scene(
            canvas,
            game,
            view,
            &shape,
            &board.camera,
            Pins::OnSmallCells,
        );
    });
    canvas.zoomed(layout.zoom, |canvas| {
        if let Some(marker) = &layout.marker {
            draw_marker(canvas, marker, game);
        }
        draw_dock(canvas, &layout.dock, view.hovered);
        draw_status(canvas, &layout.status, view.hovered);
        if let Some(notice) = &layout.notice {
            draw_notice(canvas, notice);
        }
    });
    if let (Some(panel), Some(panel_layout)) = (panel, &layout.panel) {
        canvas.zoomed(panel_layout.zoom, |canvas| {
            draw_panel(canvas, panel, panel_layout, view.hovered);
        });
    }
}

/// Draws a box that shows the goal, a coin or the open exit, and an arrow that points to it.
fn draw_marker(canvas: &mut Canvas, marker: &MarkerLayout, game: &Game) {
    let goal = if game.is_exit_open() {
        Texture::ExitOpen
    } else {
        Texture::Coin
    };
    let row = (marker.heading.y + 1) as usize;
    let column = (marker.heading.x + 1) as usize;
    canvas.card(marker.rect, MARKER_BORDER, EDGE, INK);
    canvas.sprite(goal.frame(0), marker.icon);
    canvas.sprite(
        Texture::Pointer.frame(ARROW_FRAMES[row][column]),
        marker.arrow,
    );
}
