//! The windows, maps and checks that the tests of every layout use.

use std::sync::Arc;

use crate::{
    draw::{
        art::Art,
        raster::{Font, Rect, Size, Viewport},
        ui::layout::{KeyLayout, SMALLEST_WINDOW},
        view::{KeyLabel, Panel},
    },
    map::{Map, Rules},
};

pub const SMALL: Viewport = ordinary_display(640, 448);
pub const ORDINARY: Viewport = ordinary_display(1280, 720);
const PORTRAIT: Viewport = ordinary_display(1080, 1920);
pub const LARGE: Viewport = ordinary_display(3840, 2160);
pub const USUAL_SCREENS: [Viewport; 4] = [SMALL, ORDINARY, PORTRAIT, LARGE];

pub const fn ordinary_display(width: i32, height: i32) -> Viewport {
    Viewport {
        size: Size::new(width, height),
        display_scale: 1,
        thumb: None,
    }
}

/// Windows of many shapes, from the smallest up, on an ordinary display and on a dense one.
pub fn all_screens() -> Vec<Viewport> {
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
                        thumb: None,
                    });
                }
            }
        }
    }
    screens
}

/// The dots that lie wholly on the screen.
pub fn visible_dots(screen: Viewport) -> Rect {
    screen.zoom().dots_within(screen.size.into())
}

pub fn pause() -> Panel {
    Panel {
        title: "Paused".into(),
        keys: labels(3),
        keeps_clear: true,
        ..Panel::default()
    }
}

pub fn font() -> Font {
    Font::new(&Art::default())
}

/// An empty room, with the player, a coin and the exit in its top left corner.
pub fn room(width: usize, height: usize) -> Arc<Map> {
    let wall = "1".repeat(width);
    let first = format!("1PCE{}1\n", "0".repeat(width - 5));
    let rest = format!("1{}1\n", "0".repeat(width - 2)).repeat(height - 3);
    let text = format!("{wall}\n{first}{rest}{wall}\n");
    Arc::new(Map::parse(&text, Rules::BONUS).unwrap())
}

pub fn labels(count: usize) -> Vec<KeyLabel> {
    (1..=count)
        .map(|length| KeyLabel::new("k".repeat(length), "a job"))
        .collect()
}

pub fn key_rects(keys: &[KeyLayout]) -> Vec<Rect> {
    keys.iter().map(KeyLayout::rect).collect()
}

#[track_caller]
pub fn assert_apart_within(outer: Rect, rects: &[Rect]) {
    for (index, &rect) in rects.iter().enumerate() {
        assert!(!rect.is_empty(), "{rect:?} is empty");
        assert_eq!(rect.intersect(outer), rect, "it leaves {outer:?}");
        for &other in &rects[..index] {
            assert!(!rect.overlaps(other), "{rect:?} overlaps {other:?}");
        }
    }
}
