//! Panels and notices over a game.

use super::samples::*;
use crate::{
    draw::{
        raster::{Rect, TextSize, Zoom},
        ui::layout::{
            GameLayout, NoticeLayout,
            bar::above_bar,
            panel::{Avoid, boxed_panel},
        },
        view::{KeyLabel, Panel, ReviewedTrail, View},
    },
    game::{Game, Medal},
    map::Cell,
};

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
fn a_reviewed_win_has_a_heading_and_a_row_of_keys_and_leaves_the_board_in_sight() {
    let win = Panel {
        medal: Some(Medal::Finished),
        title: "You win bronze!".into(),
        lines: vec!["The cross marks move 1, which lost gold.".into(); 3],
        keys: labels(5),
        keeps_clear: true,
        ..Panel::default()
    };
    let view = View {
        review: Some(ReviewedTrail::new(&[Cell::new(1, 1)], 0..0)),
        ..View::default()
    };
    let font = font();
    let game = Game::new(room(13, 9));
    for screen in all_screens() {
        let layout = GameLayout::new(screen, &font, &game, &view, Some(&win));
        let placed = layout.panel.unwrap();
        assert_eq!(placed.title.rect.height, TextSize::MEDIUM.height());
        let text_end = placed.lines.last().unwrap().rect.bottom();
        assert!(placed.keys.iter().all(|key| key.cap.y > text_end));
        let camera = layout.board.camera;
        let floor = camera.map.inset(camera.cell);
        assert_apart_within(layout.background, &[placed.pixels(), floor]);
        if screen.size == ORDINARY.size && screen.display_scale == 1 {
            assert_apart_within(layout.background, &[placed.pixels(), camera.map]);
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
            let layout = boxed_panel(area, screen.zoom(), None, &font, &panel, avoid);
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
