//! What a view lays over the maze: a click's route, a replay's trail and the player's pointer.

use so_long::{
    draw::{Art, Canvas, Frame, HintStep, Rect, Size, View, maze, ui},
    game::Game,
    map::{Cell, Direction},
};

use crate::common::*;

const HALL: &str = "1111111111 1P00000001 1000000001 1C000000E1 1111111111";

pub fn picture(game: &Game, view: &View, cell: i32) -> Frame {
    let grid = game.map().grid();
    let size = Size::new(grid.width() as i32 * cell, grid.height() as i32 * cell);
    let mut canvas = Canvas::new(Art::default());
    canvas.draw(size, |canvas| maze::picture(canvas, game, view, cell));
    canvas.frame().clone()
}

/// How many pixels within `rect` differ between two pictures.
fn differences(a: &Frame, b: &Frame, rect: Rect) -> usize {
    let pairs = a.rows(rect).flatten().zip(b.rows(rect).flatten());
    pairs.filter(|(a, b)| a != b).count()
}

fn along_the_top(columns: impl IntoIterator<Item = u32>) -> Vec<Cell> {
    columns.into_iter().map(|x| Cell::new(x, 1)).collect()
}

#[test]
fn a_route_marks_each_of_its_cells_at_every_size() {
    let game = Game::new(map(HALL));
    let view = View {
        route: along_the_top(2..=8),
        ..View::default()
    };
    for cell in [5, 6, 16, 48, 64, 160] {
        let plain = picture(&game, &View::default(), cell);
        let marked = picture(&game, &view, cell);
        // On a minimap the player's pin covers the first cell.
        for x in 3..=8 {
            let square = Rect::new(x * cell, cell, cell, cell);
            assert!(differences(&plain, &marked, square) > 0, "{x} at {cell} px");
        }
    }
}

#[test]
fn the_mark_for_a_wait_keeps_off_the_player() {
    let game = Game::new(map(HALL));
    let hinted = |waits_first, cell| {
        let view = View {
            hint: vec![HintStep {
                waits_first,
                ..HintStep::walk(Cell::new(1, 1), Direction::Right)
            }],
            ..View::default()
        };
        picture(&game, &view, cell)
    };
    for cell in [48, 64, 96] {
        let plain = hinted(false, cell);
        let waiting = hinted(true, cell);
        let player = Rect::new(cell, cell, cell, cell);
        assert_eq!(differences(&plain, &waiting, player), 0);
        assert!(differences(&plain, &waiting, player.offset(0, -cell)) > 0);
    }
}

#[test]
fn a_trail_that_doubles_back_runs_beside_itself() {
    let game = Game::new(map(HALL));
    let plain = picture(&game, &View::default(), 64);
    let inked = |trail| {
        let view = View {
            trail,
            ..View::default()
        };
        let fourth_cell = Rect::new(4 * 64, 64, 64, 64);
        differences(&plain, &picture(&game, &view, 64), fourth_cell)
    };
    assert_eq!(inked(along_the_top([1])), 0);
    assert_eq!(inked(along_the_top(1..=5)), 64 * 4);
    assert_eq!(inked(along_the_top([1, 2, 3, 4, 5, 4, 3])), 2 * 64 * 4);
}

#[test]
fn the_oldest_part_of_a_long_trail_fades_away() {
    let game = Game::new(map(HALL));
    let mut view = View {
        trail: along_the_top(1..=6),
        ..View::default()
    };
    view.trail.extend(along_the_top([7, 8].repeat(1000)));
    let plain = picture(&game, &View::default(), 16);
    let marked = picture(&game, &view, 16);
    assert_eq!(differences(&plain, &marked, Rect::new(0, 16, 112, 16)), 0);
    assert!(differences(&plain, &marked, Rect::new(112, 16, 32, 16)) > 0);
}

#[test]
fn the_whole_map_view_points_at_the_player_at_every_size() {
    /// This colour fills the pointer, which is the largest thing to have it.
    const IVORY: u32 = 0xff_fde8;
    let view = View {
        other_zoom: true,
        ..View::default()
    };
    for (width, height) in [(640, 360), (1280, 720), (720, 1280), (3840, 2160)] {
        for columns in [130, 500, 5000] {
            let wall = "1".repeat(columns);
            let floor = "0".repeat(columns / 2 - 3);
            let game = Game::new(map(&format!("{wall} 1E{floor}P0{floor}C1 {wall}")));
            let mut canvas = Canvas::new(Art::default());
            canvas.draw(Size::new(width, height), |canvas| {
                ui::game_screen(canvas, &game, &view, None);
            });
            let middle = Rect::new(width / 2 - 100, 0, 200, height);
            let pixels = canvas.frame().rows(middle).flatten();
            let ivory = pixels.filter(|&&pixel| pixel == IVORY).count() as i32;
            assert!(
                ivory >= height / 10,
                "{ivory} at {width} px, {columns} wide"
            );
        }
    }
}
