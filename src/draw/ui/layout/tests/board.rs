//! The size and the place of the board, and the marker that points off it.

use super::samples::*;
use crate::{
    draw::{
        raster::{Point, Rect, Size, Viewport},
        ui::layout::{GameLayout, MarkerLayout, bar::above_bar, window_size},
        view::View,
    },
    game::{CELL, Game, Input},
    map::Direction,
};

/// The pixels of the board, less its outer wall.
fn floor(layout: &GameLayout) -> Rect {
    layout.board.camera.map.inset(layout.board.camera.cell)
}

#[test]
fn only_a_map_that_scrolls_passes_below_the_prompt() {
    let view = View {
        prompt: Some("Walk".into()),
        ..View::default()
    };
    let fitting = GameLayout::new(ORDINARY, &font(), &Game::new(room(9, 5)), &view, None);
    assert_eq!(fitting.board.window, fitting.background);
    assert_eq!(
        fitting.board.camera.map.centre(),
        fitting.background.centre()
    );

    let scrolling = GameLayout::new(ORDINARY, &font(), &Game::new(room(90, 50)), &view, None);
    let parts = [
        scrolling.zoom.pixels(scrolling.notice.unwrap().rect),
        scrolling.board.window,
        scrolling.zoom.pixels(scrolling.status.bar.body),
    ];
    assert_apart_within(ORDINARY.size.into(), &parts);
    assert_apart_within(scrolling.board.camera.map, &[scrolling.board.window]);
}

#[test]
fn a_maps_own_window_shows_all_of_it_at_the_rules_size() {
    let font = font();
    let view = View::default();
    for width in [5, 9, 10, 11, 20, 29, 30, 45, 60] {
        for height in [3, 6, 7, 11, 14, 15, 16, 22, 33] {
            let game = Game::new(room(width, height));
            let wanted = window_size(game.map().grid());
            for display_scale in [1, 2] {
                let size = Size::new(wanted.width * display_scale, wanted.height * display_scale);
                let layout = GameLayout::new(
                    Viewport {
                        size,
                        display_scale,
                        thumb: None,
                    },
                    &font,
                    &game,
                    &view,
                    None,
                );
                assert_eq!(
                    layout.board.camera.cell,
                    CELL * display_scale,
                    "{width}x{height}"
                );
                assert_apart_within(layout.background, &[layout.board.camera.map]);
            }
        }
    }
}

#[test]
fn a_legible_board_is_whole_and_as_large_as_whole_steps_allow_and_tab_gives_the_other_view() {
    let font = font();
    let usual = View::default();
    let other = View {
        other_zoom: true,
        ..View::default()
    };
    for (width, height) in [(13, 5), (19, 9), (41, 18), (200, 200)] {
        let game = Game::new(room(width as usize, height as usize));
        for screen in all_screens() {
            let layout = GameLayout::new(screen, &font, &game, &usual, None);
            let area = layout.background;
            let fits = |cell| width * cell <= area.width && height * cell <= area.height;
            let camera = layout.board.camera;
            let other_camera = GameLayout::new(screen, &font, &game, &other, None)
                .board
                .camera;
            assert_eq!(camera.cell % 16, 0);
            assert!(camera.cell >= 32 * screen.display_scale);
            if fits(32 * screen.display_scale) {
                assert!(area.holds(camera.map) && !fits(camera.cell + 16));
                assert!(other_camera.cell > camera.cell);
            } else {
                assert!(!area.holds(camera.map) && area.holds(other_camera.map));
            }
        }
    }
}

#[test]
fn no_tip_notice_or_slim_panel_hides_floor() {
    let font = font();
    let pause = pause();
    let view = View {
        prompt: Some(
            "The nearest coin is not always the right one. H gives a hint, if you ask.".into(),
        ),
        notice: Some("Sound off".into()),
        ..View::default()
    };
    let tip_alone = View {
        prompt: view.prompt.clone(),
        ..View::default()
    };
    for game in [room(13, 7), room(19, 9), room(39, 21), room(200, 200)].map(Game::new) {
        for screen in all_screens() {
            for view in [&view, &tip_alone] {
                let playing = GameLayout::new(screen, &font, &game, view, None);
                let paused = GameLayout::new(screen, &font, &game, view, Some(&pause));
                let parts = [
                    paused.zoom.pixels(paused.notice.as_ref().unwrap().rect),
                    paused.panel.as_ref().unwrap().pixels(),
                    floor(&paused).intersect(paused.board.window),
                ];
                assert_apart_within(paused.background, &parts);
                assert!(
                    paused
                        .board
                        .window
                        .holds(paused.board.camera.square(game.player().position()))
                );
                if playing.board.window.holds(floor(&playing)) {
                    assert!(paused.board.window.holds(floor(&paused)), "{screen:?}");
                }
            }
        }
    }
}

#[test]
fn a_walk_moves_the_same_distance_on_screen_at_every_tick() {
    let font = font();
    let view = View::default();
    for screen in USUAL_SCREENS {
        let mut game = Game::new(room(9, 300));
        let mut last_y = None;
        for _ in 0..100 {
            game.tick(Input::walk(Direction::Down), &mut Vec::new());
            let camera = GameLayout::new(screen, &font, &game, &view, None)
                .board
                .camera;
            let y = camera.place(game.player().position()).y - camera.map.y;
            if let Some(last_y) = last_y {
                assert_eq!(y - last_y, camera.cell / 16);
            }
            last_y = Some(y);
        }
    }
}

#[test]
fn the_whole_map_fits_however_large_it_is() {
    let view = View {
        other_zoom: true,
        ..View::default()
    };
    for map in [room(190, 50), room(5000, 4), room(5, 5000)] {
        let game = Game::new(map);
        for screen in USUAL_SCREENS {
            let layout = GameLayout::new(screen, &font(), &game, &view, None);
            assert_apart_within(layout.board.window, &[layout.board.camera.map]);
        }
    }
}

#[test]
fn the_marker_stays_in_sight_and_points_at_a_goal_that_is_not() {
    let area = above_bar(ORDINARY.dots());
    let player = area.centre();
    for y in -1..=1 {
        for x in -1..=1 {
            let goal = player.offset(x * 5000, y * 5000);
            let Some(marker) = MarkerLayout::new(area, player, goal) else {
                assert_eq!(goal, player);
                continue;
            };
            assert_eq!(marker.heading, Point::new(x, y));
            assert_apart_within(area, &[marker.rect]);
            assert!(area.contains(marker.arrow.centre()));
        }
    }
    assert!(MarkerLayout::new(area, player, area.corner()).is_none());
}
