//! The layouts are checked as rectangles, with no pixel drawn.

use std::sync::Arc;

use super::{
    bar::above_bar,
    card::ScoreLayout,
    ending::EndingLayout,
    game::{GameLayout, SMALLEST_WINDOW, window_size},
    key_row::{KeyLayout, KeyRowLayout},
    marker::MarkerLayout,
    menu::MenuLayout,
    notice::NoticeLayout,
    panel::{Avoid, boxed_panel},
    status::{ObjectiveLayout, StatusLayout},
};
use crate::{
    draw::{
        art::Art,
        raster::{Font, Point, Rect, Size, Viewport, Zoom},
        theme::Theme,
        view::{Award, Card, EndingView, KeyLabel, MenuView, Panel, View},
    },
    game::{CELL, Game, Input, Medal, Par},
    map::{Direction, Map, Rules},
};

const SMALL: Viewport = ordinary_display(640, 448);
const ORDINARY: Viewport = ordinary_display(1280, 720);
const PORTRAIT: Viewport = ordinary_display(1080, 1920);
const LARGE: Viewport = ordinary_display(3840, 2160);
const USUAL_SCREENS: [Viewport; 4] = [SMALL, ORDINARY, PORTRAIT, LARGE];

const fn ordinary_display(width: i32, height: i32) -> Viewport {
    Viewport {
        size: Size::new(width, height),
        display_scale: 1,
    }
}

/// Windows of many shapes, from the smallest up, on an ordinary display and on a dense one.
fn all_screens() -> Vec<Viewport> {
    let lengths = [
        360, 401, 448, 555, 640, 641, 720, 799, 960, 1080, 1199, 1280, 1801, 1920, 2160, 2561, 3840,
    ];
    let mut screens = Vec::new();
    for display_scale in [1, 2] {
        for width in lengths {
            for height in lengths {
                if width >= SMALLEST_WINDOW.width && height >= SMALLEST_WINDOW.height {
                    let size = Size::new(width * display_scale, height * display_scale);
                    screens.push(Viewport {
                        size,
                        display_scale,
                    });
                }
            }
        }
    }
    screens
}

/// The dots that lie wholly on the screen.
fn visible_dots(screen: Viewport) -> Rect {
    screen.zoom().dots_within(screen.size.into())
}

/// The pixels of the board, less its outer wall.
fn floor(layout: &GameLayout) -> Rect {
    layout.board.camera.map.inset(layout.board.camera.cell)
}

fn pause() -> Panel {
    Panel {
        title: "Paused".into(),
        keys: labels(3),
        keeps_clear: true,
        ..Panel::default()
    }
}

fn font() -> Font {
    Font::new(&Art::default())
}

/// An empty room, with the player, a coin and the exit in its top left corner.
fn room(width: usize, height: usize) -> Arc<Map> {
    let wall = "1".repeat(width);
    let first = format!("1PCE{}1\n", "0".repeat(width - 5));
    let rest = format!("1{}1\n", "0".repeat(width - 2)).repeat(height - 3);
    let text = format!("{wall}\n{first}{rest}{wall}\n");
    Arc::new(Map::parse(&text, Rules::BONUS).unwrap())
}

fn labels(count: usize) -> Vec<KeyLabel> {
    (1..=count)
        .map(|length| KeyLabel::new("k".repeat(length), "a job"))
        .collect()
}

/// Twenty levels, of which every third has been won at par, and every second is under way.
fn menu() -> MenuView {
    let map = room(19, 9);
    let best = Award {
        moves: 120,
        medal: Medal::Par,
    };
    let card = |index| Card {
        name: "A Level With A Rather Long Name".into(),
        map: map.clone(),
        theme: Theme::default(),
        par: 120,
        best: (index % 3 == 0).then_some(best),
        is_under_way: index % 2 == 0,
    };
    MenuView {
        cards: (0..20).map(card).collect(),
        keys: labels(3),
        ..MenuView::default()
    }
}

fn key_rects(keys: &[KeyLayout]) -> Vec<Rect> {
    keys.iter().map(KeyLayout::rect).collect()
}

#[track_caller]
fn assert_apart_within(outer: Rect, rects: &[Rect]) {
    for (index, &rect) in rects.iter().enumerate() {
        assert!(!rect.is_empty(), "{rect:?} is empty");
        assert_eq!(rect.intersect(outer), rect, "it leaves {outer:?}");
        for &other in &rects[..index] {
            assert!(!rect.overlaps(other), "{rect:?} overlaps {other:?}");
        }
    }
}

#[test]
fn the_menus_parts_lie_apart_on_the_screen() {
    let menu = menu();
    for screen in all_screens() {
        let layout = MenuLayout::new(screen, &font(), &Art::default(), &menu);
        assert_eq!(layout.cards.len(), menu.cards.len());
        let mut rects = vec![layout.mascot, layout.logo, layout.endless];
        rects.extend(layout.cards.iter().map(|card| card.rect));
        rects.extend(layout.tagline.map(|text| text.rect));
        for column in layout.tally.iter().flat_map(|tally| &tally.columns) {
            rects.extend([column.icon, column.count.rect]);
        }
        assert_apart_within(layout.background.intersect(visible_dots(screen)), &rects);
        assert_apart_within(layout.endless, &[layout.endless_text.rect]);

        let mut in_bar = key_rects(&layout.bar.row.keys);
        in_bar.push(layout.caption.unwrap().rect);
        assert_apart_within(layout.bar.body, &in_bar);
    }
}

#[test]
fn a_cards_parts_lie_apart_within_it() {
    let font = font();
    let art = Art::default();
    let menu = menu();
    for screen in all_screens() {
        for card in MenuLayout::new(screen, &font, &art, &menu).cards {
            let mut rects = vec![card.number.rect];
            rects.extend(card.name.map(|name| name.rect));
            rects.extend(card.medal.map(|(_, rect)| rect));
            rects.extend(card.under_way);
            match card.score {
                Some(ScoreLayout::Won { moves }) => rects.push(moves.rect),
                Some(ScoreLayout::NotWon { word, par }) => rects.extend([word.rect, par.rect]),
                None => {}
            }
            if let Some(thumbnail) = card.thumbnail {
                assert_apart_within(
                    screen.zoom().pixels(thumbnail.rect),
                    &[thumbnail.camera.map],
                );
                rects.push(thumbnail.rect);
            }
            assert_apart_within(card.rect, &rects);
        }
    }
}

#[test]
fn a_card_has_a_name_only_where_there_is_room_and_portrait_has_fewer_columns() {
    let menu = menu();
    for (screen, has_name, columns) in [
        (SMALL, false, 5),
        (ORDINARY, true, 5),
        (PORTRAIT, true, 3),
        (LARGE, true, 5),
    ] {
        let layout = MenuLayout::new(screen, &font(), &Art::default(), &menu);
        assert_eq!(layout.columns, columns);
        for card in layout.cards {
            assert_eq!(card.name.is_some(), has_name);
            assert!(card.thumbnail.is_some());
        }
    }
}

#[test]
fn the_ending_counts_its_medals_and_keeps_stars_off_its_words() {
    let ending = EndingView {
        medals: vec![
            Some(Medal::Par),
            None,
            Some(Medal::Finished),
            Some(Medal::Par),
        ],
        ..EndingView::default()
    };
    for screen in all_screens() {
        let layout = EndingLayout::new(screen, &font(), &Art::default(), &ending);
        assert_eq!(
            layout
                .tally
                .columns
                .each_ref()
                .map(|column| column.count.content),
            [2, 0, 1]
        );
        assert_eq!(
            layout.summary.content,
            "You have finished 3 of 4 levels, 2 of them at par."
        );
        let parts = [
            layout.logo,
            layout.thanks.rect,
            layout.mascot,
            layout.door,
            layout.tally.columns[0]
                .icon
                .union(layout.tally.columns[2].count.rect),
            layout.summary.rect,
            layout.invitation.rect,
        ];
        assert_apart_within(layout.background.intersect(visible_dots(screen)), &parts);
        for star in layout.stars.into_iter().flatten() {
            assert!(parts.iter().all(|part| !part.overlaps(star)), "{star:?}");
        }
    }
}

#[test]
fn a_row_drops_only_as_many_of_its_first_keys_as_it_must() {
    let font = font();
    let labels = labels(5);
    for room in 0..800 {
        let row = KeyRowLayout::right_aligned(&font, &labels, 0, Point::new(room, 20));
        let names: Vec<&str> = row.keys.iter().map(|key| key.name.content).collect();
        let kept: Vec<&str> = labels[row.dropped..]
            .iter()
            .map(|label| label.key.as_str())
            .collect();
        assert_eq!(names, kept);
        assert_apart_within(Rect::new(0, 0, room, 60), &key_rects(&row.keys));
        if let Some(last) = row.keys.last() {
            assert_eq!(last.rect().right(), room);
        }
        if row.dropped > 0 {
            assert!(KeyRowLayout::width(&font, &labels[row.dropped - 1..]) > room);
        }
    }
}

#[test]
fn the_status_bars_parts_lie_apart_and_the_title_gives_way_first() {
    let game = Game::new(room(9, 5));
    let view = View {
        title: "17. The Long Hall".into(),
        par: Some(Par {
            moves: 1234,
            proven: false,
        }),
        keys: vec![KeyLabel::new("Tab", "zoom"); 6],
        ..View::default()
    };
    for screen in all_screens() {
        let status = StatusLayout::new(screen.dots(), &font(), &game, &view);
        let par = status.par.unwrap();
        let ObjectiveLayout::Coins { icon, left } = status.objective else {
            panic!("a coin is left");
        };
        let mut rects = key_rects(&status.bar.row.keys);
        rects.extend([status.moves.word.rect, status.moves.number.rect]);
        rects.extend([par.word.rect, par.number.rect]);
        rects.extend([icon, left.word.rect, left.number.rect]);
        rects.extend(status.title.map(|title| title.rect));
        assert_apart_within(status.bar.body.intersect(visible_dots(screen)), &rects);
        if status.title.is_some() {
            assert_eq!(status.bar.row.dropped, 0);
        }
        if [SMALL, ORDINARY, LARGE].contains(&screen) {
            assert_eq!(status.title.is_some(), screen != SMALL);
        }
        assert!(!status.bar.row.keys.is_empty());
    }
}

#[test]
fn a_panel_holds_its_parts_and_fits_between_the_notice_and_the_bar() {
    let win = Panel {
        medal: Some(Medal::Par),
        title: "You win bronze!".into(),
        lines: vec!["A line that is long enough to wrap. ".repeat(4)],
        keys: labels(6),
        ..Panel::default()
    };
    let faults = Panel {
        title: "The save has faults".into(),
        lines: vec!["Line 1000, column 1000: a long account of a fault. ".repeat(2); 5],
        keys: labels(1),
        ..Panel::default()
    };
    let help = Panel {
        title: "Take every coin, then the exit".into(),
        table: vec![KeyLabel::new("Backspace", "m".repeat(40)); 16],
        keys: labels(1),
        ..Panel::default()
    };
    let font = font();
    let game = Game::new(room(19, 9));
    let view = View {
        notice: Some("Sound off".into()),
        ..View::default()
    };
    for screen in all_screens() {
        for panel in [&win, &faults, &help, &pause()] {
            let layout = GameLayout::new(screen, &font, &game, &view, Some(panel));
            let placed = layout.panel.unwrap();
            let mut rects = vec![placed.title.rect];
            rects.extend(placed.medal);
            rects.extend(placed.lines.iter().map(|line| line.rect));
            rects.extend(key_rects(&placed.keys));
            assert_eq!(placed.keys.len(), panel.table.len() + panel.keys.len());
            assert_apart_within(placed.rect.inset(placed.border), &rects);
            let notice = layout.zoom.pixels(layout.notice.unwrap().rect);
            assert_apart_within(layout.background, &[placed.pixels(), notice]);
        }
    }
}

#[test]
fn a_help_of_fourteen_rows_keeps_its_text_size_in_a_small_maps_window() {
    let help = Panel {
        title: "Take every coin, then the exit".into(),
        table: vec![KeyLabel::new("Space", "Undo (or Backspace); hold it to rewind"); 14],
        keys: labels(1),
        ..Panel::default()
    };
    let view = View::default();
    let layout = GameLayout::new(SMALL, &font(), &Game::new(room(5, 3)), &view, Some(&help));
    assert_eq!(layout.panel.unwrap().zoom, Zoom::ORDINARY);
}

#[test]
fn a_short_panel_never_hides_the_player() {
    let font = font();
    let panel = Panel {
        title: "Caught!".into(),
        keys: labels(2),
        ..Panel::default()
    };
    for screen in USUAL_SCREENS {
        let area = screen.zoom().pixels(above_bar(screen.dots()));
        for y in 0..area.height - 64 {
            let player = Rect::new(area.centre().x, y, 64, 64);
            let avoid = Avoid {
                board: area,
                player,
            };
            let layout = boxed_panel(area, screen.zoom(), &font, &panel, avoid);
            assert_apart_within(area, &[layout.pixels(), player]);
        }
    }
}

#[test]
fn a_notice_wraps_between_words_and_loses_none() {
    let text = "Tab shows the whole map. With no coin in sight, follow the marker.";
    for width in [160, 320, 640] {
        let area = Rect::new(0, 0, width, 400);
        let notice = NoticeLayout::new(area, &font(), text);
        let lines: Vec<&str> = notice.lines.iter().map(|line| line.content).collect();
        let rects: Vec<Rect> = notice.lines.iter().map(|line| line.rect).collect();
        assert_eq!(lines.join(" "), text);
        assert_apart_within(notice.rect, &rects);
        assert_apart_within(area, &[notice.rect]);
    }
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
