//! The layouts are checked as rectangles, with no pixel drawn.

use std::sync::Arc;

use super::{
    bar::above_bar,
    card::CardFace,
    ending::EndingLayout,
    game::GameLayout,
    key_row::{KeyLayout, KeyRowLayout},
    marker::MarkerLayout,
    menu::MenuLayout,
    notice::NoticeLayout,
    panel::PanelLayout,
    status::{ObjectiveLayout, StatusLayout},
};
use crate::{
    draw::{
        art::Art,
        raster::{Font, Point, Rect, Size},
        theme::Theme,
        view::{Award, Card, EndingView, KeyLabel, MenuView, Panel, View},
    },
    game::{Game, Medal, Par},
    map::{Map, Rules},
};

const SMALL: Size = Size::new(640, 448);
const ORDINARY: Size = Size::new(1280, 720);
const PORTRAIT: Size = Size::new(1080, 1920);
const LARGE: Size = Size::new(3840, 2160);
const USUAL_SCREENS: [Size; 4] = [SMALL, ORDINARY, PORTRAIT, LARGE];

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

/// Twenty levels, of which the first three have been won at par.
fn menu() -> MenuView {
    let map = room(19, 9);
    let best = Award {
        moves: 120,
        medal: Medal::Par,
    };
    let card = |index| Card {
        name: "A Level".into(),
        map: map.clone(),
        theme: Theme::default(),
        par: 120,
        best: (index < 3).then_some(best),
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
    for screen in USUAL_SCREENS {
        let layout = MenuLayout::new(screen, &font(), &Art::default(), &menu);
        assert_eq!(layout.cards.len(), menu.cards.len());
        let mut rects = vec![layout.mascot, layout.logo, layout.endless];
        rects.extend(layout.cards.iter().map(|card| card.rect));
        rects.extend(layout.tagline.map(|text| text.rect));
        for column in layout.tally.iter().flat_map(|tally| &tally.columns) {
            rects.extend([column.icon, column.count.rect]);
        }
        assert_apart_within(layout.background, &rects);

        let mut in_bar = key_rects(&layout.bar.row.keys);
        in_bar.push(layout.caption.unwrap().rect);
        assert_apart_within(layout.bar.body, &in_bar);
    }
}

#[test]
fn a_card_has_a_thumbnail_only_where_there_is_room() {
    let menu = menu();
    for card in MenuLayout::new(SMALL, &font(), &Art::default(), &menu).cards {
        assert!(matches!(card.face, CardFace::Brief(_)));
    }
    for card in MenuLayout::new(ORDINARY, &font(), &Art::default(), &menu).cards {
        let CardFace::Full(face) = card.face else {
            panic!("{card:?} is brief");
        };
        assert_apart_within(
            card.rect,
            &[face.thumbnail, face.number.rect, face.name.rect],
        );
        assert_apart_within(face.thumbnail, &[face.camera.map]);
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
    for screen in [ORDINARY, PORTRAIT, LARGE] {
        let layout = EndingLayout::new(screen, &font(), &Art::default(), &ending);
        assert_eq!(
            layout.tally.columns.map(|column| column.count.content),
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
            layout.summary.rect,
            layout.invitation.rect,
        ];
        assert_apart_within(layout.background, &parts);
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
        keys: labels(3),
        ..View::default()
    };
    for screen in USUAL_SCREENS {
        let status = StatusLayout::new(screen, &font(), &game, &view);
        let par = status.par.unwrap();
        let ObjectiveLayout::Coins { icon, left } = status.objective else {
            panic!("a coin is left");
        };
        let mut rects = key_rects(&status.bar.row.keys);
        rects.extend([status.moves.word.rect, status.moves.number.rect]);
        rects.extend([par.word.rect, par.number.rect]);
        rects.extend([icon, left.word.rect, left.number.rect]);
        rects.extend(status.title.map(|title| title.rect));
        assert_apart_within(status.bar.body, &rects);
        assert_eq!(status.title.is_some(), screen != SMALL);
        assert!(!status.bar.row.keys.is_empty());
    }
}

#[test]
fn a_panel_holds_its_parts_and_fits_the_screen() {
    let win = Panel {
        medal: Some(Medal::Par),
        title: "You win gold!".into(),
        lines: vec!["A line that is long enough to wrap. ".repeat(4)],
        keys: labels(3),
        ..Panel::default()
    };
    let help = Panel {
        title: "Keys".into(),
        table: labels(10),
        keys: labels(1),
        ..Panel::default()
    };
    for screen in USUAL_SCREENS {
        for panel in [&win, &help] {
            let layout = PanelLayout::new(above_bar(screen), &font(), panel, Rect::default());
            let mut rects = vec![layout.title.rect];
            rects.extend(layout.medal);
            rects.extend(layout.lines.iter().map(|line| line.rect));
            rects.extend(key_rects(&layout.table));
            rects.extend(key_rects(&layout.foot.keys));
            assert_apart_within(layout.rect, &rects);
            assert_apart_within(above_bar(screen), &[layout.rect]);
        }
    }
}

#[test]
fn a_short_panel_never_hides_the_player() {
    let font = font();
    let panel = Panel {
        title: "Caught!".into(),
        keys: labels(2),
        ..Panel::default()
    };
    for area in USUAL_SCREENS.map(above_bar) {
        for y in 0..area.height - 64 {
            let player = Rect::new(area.centre().x, y, 64, 64);
            let layout = PanelLayout::new(area, &font, &panel, player);
            assert_apart_within(area, &[layout.rect, player]);
        }
    }
}

#[test]
fn a_notice_wraps_between_words_and_loses_none() {
    let text = "Tab shows the whole map. With no coin in sight, follow the marker.";
    for width in [320, 640, 1280] {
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
    assert_eq!(fitting.maze, above_bar(ORDINARY));
    assert_eq!(fitting.camera.map.centre(), fitting.maze.centre());

    let scrolling = GameLayout::new(ORDINARY, &font(), &Game::new(room(90, 50)), &view, None);
    let parts = [
        scrolling.notice.unwrap().rect,
        scrolling.maze,
        scrolling.status.bar.body,
    ];
    assert_apart_within(ORDINARY.into(), &parts);
    assert_apart_within(scrolling.camera.map, &[scrolling.maze]);
}

#[test]
fn the_whole_map_fits_however_large_it_is() {
    let view = View {
        whole_map: true,
        ..View::default()
    };
    for map in [room(9, 5), room(90, 50), room(5000, 4)] {
        let game = Game::new(map);
        for screen in USUAL_SCREENS {
            let layout = GameLayout::new(screen, &font(), &game, &view, None);
            assert_apart_within(layout.maze, &[layout.camera.map]);
        }
    }
}

#[test]
fn the_marker_stays_in_sight_and_points_at_a_goal_that_is_not() {
    let area = above_bar(ORDINARY);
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
