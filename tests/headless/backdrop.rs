//! The world round the board, and the thumbnails of levels.

use std::{collections::HashSet, rc::Rc};

use image::{Rgba, RgbaImage};
use so_long::{
    draw::{
        Art, Canvas, Frame, Rect, Size, Texture, Theme, View,
        maze::{self, Camera},
        ui,
    },
    game::Game,
};

use crate::common::*;

/// These two maps are the same size, and have their thick walls at opposite corners.
const STAIRS: &str = "1111111111 1111110001 1111000111 1PCE011111 1111111111";
const OTHER_STAIRS: &str = "1111111111 1PCE011111 1111000111 1111110001 1111111111";
/// This window is so tall that its top rows show nothing but the backdrop.
const WINDOW: Size = Size::new(400, 600);
const SKY: Rect = Rect::new(0, 0, 400, 160);

fn draw_game(canvas: &mut Canvas, size: Size, rows: &str, theme: Theme) -> Frame {
    let game = Game::new(map(rows));
    let view = View {
        theme,
        ..View::default()
    };
    canvas.draw(size, |canvas| ui::game_screen(canvas, &game, &view, None));
    canvas.frame().clone()
}

fn colours(frame: &Frame, rect: Rect) -> HashSet<u32> {
    frame.rows(rect).flatten().copied().collect()
}

/// The built-in art, with these textures all in one colour.
fn pack(textures: &[Texture]) -> Art {
    let mut art = Art::default();
    for &texture in textures {
        let image = RgbaImage::from_pixel(4, 4, Rgba([255, 0, 255, 255]));
        art.replace(texture, Rc::new(image));
    }
    art
}

/// A pixel's brightness, from 0 to 255.
fn grey(pixel: u32) -> u32 {
    let [_, red, green, blue] = pixel.to_be_bytes().map(u32::from);
    (3 * red + 6 * green + blue) / 10
}

#[test]
fn every_theme_is_found_by_its_name() {
    for theme in Theme::ALL {
        assert_eq!(Theme::named(theme.name()), Some(theme));
    }
    assert_eq!(Theme::named("moon"), None);
}

#[test]
fn each_theme_has_its_own_dark_backdrop() {
    let mut seen = Vec::new();
    for theme in Theme::ALL {
        let frame = draw_game(&mut Canvas::new(Art::default()), WINDOW, STAIRS, theme);
        let sky = colours(&frame, SKY);
        assert!(sky.len() > 8, "{theme:?}");
        assert!(sky.iter().all(|&pixel| grey(pixel) < 128), "{theme:?}");
        assert!(!seen.contains(&sky), "{theme:?}");
        seen.push(sky);
    }
}

#[test]
fn built_in_scenery_is_never_mixed_with_a_packs() {
    for texture in [Texture::GardenFloor, Texture::GardenBackdrop] {
        let mut canvas = Canvas::new(pack(&[texture]));
        let frame = draw_game(&mut canvas, WINDOW, STAIRS, Theme::Garden);
        assert_eq!(colours(&frame, SKY).len(), 1, "{texture:?}");
    }
    let sky = |art| {
        colours(
            &draw_game(&mut Canvas::new(art), WINDOW, STAIRS, Theme::Garden),
            SKY,
        )
    };
    assert!(sky(pack(&[Texture::GardenWall])).is_disjoint(&sky(Art::default())));
    assert_eq!(sky(pack(&[Texture::Coin])), sky(Art::default()));
}

#[test]
fn another_map_or_theme_leaves_no_stale_pixel() {
    for size in [WINDOW, Size::new(333, 181), Size::new(130, 110)] {
        let mut kept = Canvas::new(Art::default());
        for theme in Theme::ALL {
            for rows in [OTHER_STAIRS, STAIRS] {
                let fresh = draw_game(&mut Canvas::new(Art::default()), size, rows, theme);
                assert!(
                    draw_game(&mut kept, size, rows, theme) == fresh,
                    "{theme:?}"
                );
            }
        }
    }
}

#[test]
fn a_backdrop_at_rest_is_not_painted_again() {
    let game = Game::new(map(STAIRS));
    let mut canvas = Canvas::new(Art::default());
    for _ in 0..2 {
        canvas.draw(WINDOW, |canvas| {
            ui::game_screen(canvas, &game, &View::default(), None);
        });
    }
    assert!(canvas.changes().is_empty());
}

#[test]
fn a_thumbnail_tells_every_tile_apart_without_colour() {
    let mut canvas = Canvas::new(Art::default());
    let level = map("11111111111111 10_%~$+|CEPXM1 10000000000001 11111111111111");
    for theme in Theme::ALL {
        for cell in 5..=16 {
            let size = Size::new(14 * cell, 4 * cell);
            let camera = Camera::fitting(level.grid(), size.into(), cell);
            canvas.draw(size, |canvas| {
                maze::draw_thumbnail(canvas, level.grid(), theme, &camera);
            });
            let mut looks = HashSet::new();
            for x in 0..13 {
                let square = Rect::new(x * cell, cell, cell, cell);
                let pixels = canvas.frame().rows(square).flatten();
                // Only a few levels of grey count, so that a slight tint is no difference.
                let look: Vec<u32> = pixels.map(|&pixel| grey(pixel) / 32).collect();
                assert!(looks.insert(look), "{theme:?}, {cell} px, column {x}");
            }
        }
    }
}
