//! The bar at the foot of a game, and its row of keys.

use super::samples::*;
use crate::{
    draw::{
        raster::{Point, Rect},
        ui::layout::{KeyRowLayout, ObjectiveLayout, StatusLayout},
        view::{KeyLabel, View},
    },
    game::{Game, Par},
};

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
fn a_title_that_is_too_long_is_shortened() {
    let game = Game::new(room(9, 5));
    let view = View {
        title: "The Long Hall ".repeat(20),
        ..View::default()
    };
    let status = StatusLayout::new(ORDINARY.dots(), &font(), &game, &view);
    let title = status.title.unwrap();
    let shown = title.content.to_string();
    assert!(shown.starts_with("The Long") && shown.ends_with('…'));
    assert!(status.bar.body.holds(title.rect));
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
