//! The editor's layout, at every size from a phone to a 4K display.

use so_long::draw::{Rect, Viewport};

use super::*;

fn viewports() -> Vec<Viewport> {
    let mut viewports = Vec::new();
    for long in (640..=3840).step_by(57).chain([1280, 1920, 3840]) {
        for short in (360..=long.min(2160)).step_by(43).chain([long.min(2160)]) {
            for display_scale in (1..=3).filter(|scale| long >= 640 * scale && short >= 360 * scale)
            {
                for size in [Size::new(long, short), Size::new(short, long)] {
                    viewports.push(Viewport {
                        size,
                        display_scale,
                        thumb: None,
                    });
                }
            }
        }
    }
    viewports
}

#[test]
fn every_button_is_there_and_fits_a_thumb_and_nothing_overlaps() {
    let on_desktop = editor_rooms(Viewport {
        size: DESKTOP,
        display_scale: 1,
        thumb: None,
    })
    .buttons;
    for viewport in viewports() {
        let rooms = editor_rooms(viewport);
        assert_eq!(rooms.buttons.len(), on_desktop.len(), "{viewport:?}");
        let mut parts = vec![
            rooms.board,
            rooms.title,
            rooms.headline,
            rooms.report,
            rooms.explanation,
        ];
        for &(control, _) in &on_desktop {
            let (_, rect) = *rooms
                .buttons
                .iter()
                .find(|(other, _)| *other == control)
                .unwrap();
            let side = rect.width.min(rect.height) * rooms.zoom.factor();
            assert!(side >= 40 * viewport.display_scale, "{viewport:?}");
            parts.push(rect);
        }
        for (index, &part) in parts.iter().enumerate() {
            assert!(
                !part.is_empty() && rooms.screen.holds(part),
                "{viewport:?} {part:?}"
            );
            let other = parts[..index].iter().find(|other| other.overlaps(part));
            assert_eq!(other, None, "{viewport:?} {part:?}");
        }
        let share = rooms.board.size().area() * 100 / rooms.screen.size().area();
        assert!(share >= 40, "{viewport:?} {share}");
    }
}

#[test]
fn every_page_of_keys_fits_the_smallest_windows_at_full_size() {
    for size in [PHONE, Size::new(640, 360), DESKTOP] {
        let mut author = Author::on(ROOM, size);
        author.push(Control::Help);
        for page in [1, 2, 3, 1] {
            let panel = author.app.panel().unwrap();
            assert_eq!(panel.title, format!("Keys, page {page} of 3"));
            let rooms = editor_rooms(author.canvas.viewport());
            let layout = rooms.panel(author.canvas.font(), &panel);
            assert!(Rect::from(size).holds(layout.pixels()), "{size:?}");
            assert_eq!(layout.zoom, rooms.zoom, "{size:?} {page}");
            let more = &layout.keys[panel.table.len()];
            let point = layout.zoom.pixels(more.cap).centre();
            author.wait(40);
            author.touch(point);
        }
        assert_eq!(author.tap(Key::F1).screen(), "editor");
    }
}

#[test]
fn pointing_at_each_button_says_something_of_its_own_in_full_size() {
    for size in [PHONE, Size::new(640, 360)] {
        let mut author = Author::on(ROOM, size);
        let rooms = editor_rooms(author.canvas.viewport());
        let foot = rooms.zoom.pixels(rooms.explanation);
        let mut seen: Vec<Vec<u32>> = Vec::new();
        author.send(InputEvent::PointerMoved(Point::default()));
        for &(control, rect) in &rooms.buttons {
            author.send(InputEvent::PointerMoved(rooms.zoom.pixels(rect).centre()));
            let rows: Vec<&[u32]> = author.look().canvas.frame().rows(foot).collect();
            // Text that had to shrink has dots of one pixel.
            assert!(
                rows.chunks(2).all(|pair| pair[0] == pair[1]),
                "{size:?} {control:?}"
            );
            assert!(!seen.contains(&rows.concat()), "{control:?}");
            seen.push(rows.concat());
        }
    }
}

#[test]
fn a_tap_on_the_report_shows_all_of_it_and_another_goes_back() {
    let mut author = Author::on(ROOM, PHONE);
    let rooms = editor_rooms(author.canvas.viewport());
    let report = rooms.zoom.pixels(rooms.report).centre();
    let said = author.touch(report).panel_text();
    assert!(
        said.starts_with("Par 7") && said.ends_with("graders accept."),
        "{said}"
    );
    assert_eq!(author.touch(report).screen(), "editor");
}

#[test]
fn the_route_can_be_switched_off_and_on() {
    let mut author = Author::on(ROOM, DESKTOP);
    let board = editor_rooms(author.canvas.viewport()).board_room().area;
    let picture = |author: &Author| {
        author
            .canvas
            .frame()
            .rows(board)
            .collect::<Vec<_>>()
            .concat()
    };
    let with_route = picture(author.look());
    assert!(picture(author.push(Control::ShowRoute)) != with_route);
    assert!(picture(author.push(Control::ShowRoute)) == with_route);
}
