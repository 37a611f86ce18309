//! Images of every shape and size, XPM as MiniLibX takes it, and files that are broken.

use image::{DynamicImage, Rgba, RgbaImage, imageops};
use so_long::draw::{Texture, nearest};

use crate::{common::*, render::render, textures::*};

const CLEAR: Rgba<u8> = Rgba([0; 4]);

fn load_one(name: &str, image: &RgbaImage, texture: Texture) -> RgbaImage {
    let sandbox = Sandbox::new();
    save(&sandbox, &format!("pack/{name}.png"), image);
    load(&sandbox).0.image(texture).clone()
}

#[test]
fn a_tall_figure_keeps_its_shape_and_a_tall_wall_is_stretched() {
    let figure = load_one("player", &plain(16, 32, 9), Texture::PlayerIdle);
    let mut expected = RgbaImage::new(32, 32);
    imageops::replace(&mut expected, &plain(16, 32, 9), 8, 0);
    assert!(figure == expected);
    assert!(load_one("wall", &plain(16, 24, 9), Texture::GardenWall) == plain(24, 24, 9));
}

#[test]
fn strips_of_narrow_frames_and_columns_of_squares_are_frames() {
    let narrow = |height| {
        RgbaImage::from_fn(4 * 12, height, |x, _| match x % 12 {
            0 | 11 => CLEAR,
            _ => Rgba([1 + x as u8 / 12, 1, 2, 255]),
        })
    };
    let column = RgbaImage::from_fn(8, 32, |_, y| Rgba([1 + y as u8 / 8, 1, 2, 255]));
    // At a height of 16, the narrow frames could be mistaken for three squares.
    for (name, image) in [("coin", narrow(19)), ("gem", narrow(16)), ("coin", column)] {
        let sandbox = Sandbox::new();
        save(&sandbox, &format!("pack/{name}.png"), &image);
        assert_eq!(
            shades(&load(&sandbox).0, Texture::Coin),
            [1, 2, 3, 4],
            "{name}"
        );
    }
}

/// Pictures of 12 by 16 pixels with gaps between them, in shades that count up in reading order.
fn grid(columns: u32, rows: u32) -> RgbaImage {
    RgbaImage::from_fn(columns * 12, rows * 16, |x, y| match (x % 12, y % 16) {
        (0, _) | (_, 0) => CLEAR,
        _ => Rgba([(1 + x / 12 + y / 16 * columns) as u8, 1, 2, 255]),
    })
}

#[test]
fn the_first_row_of_a_sheet_is_used_and_the_user_is_told() {
    let mut ragged = grid(4, 2);
    imageops::replace(&mut ragged, &RgbaImage::new(24, 16), 24, 0);
    // A sword reaches from one picture of the last row into the next.
    let mut touching = grid(6, 2);
    touching[(36, 20)] = Rgba([9, 1, 2, 255]);
    let cases: [(&str, RgbaImage, &[u8], &str); 4] = [
        ("hero", touching, &[1, 2, 3, 4, 5, 6], "6 by 2"),
        ("player", grid(4, 3), &[1, 2, 3, 4], "4 by 3"),
        ("hero", grid(3, 4), &[1, 2, 3], "3 by 4"),
        ("hero", ragged, &[1, 2], "4 by 2"),
    ];
    for (name, image, frames, size) in cases {
        let sandbox = Sandbox::new();
        save(&sandbox, &format!("pack/{name}.png"), &image);
        let (art, notes) = load(&sandbox);
        assert_eq!(shades(&art, Texture::PlayerRun), frames);
        let note = format!("{name}.png: this is a sheet of {size} pictures");
        assert_eq!(notes.matches(&note).count(), 1, "{notes}");
    }
}

#[test]
fn a_heap_a_pattern_and_a_strip_with_shadows_are_no_sheets() {
    let floating = RgbaImage::from_fn(4 * 16, 16, |x, y| match (x % 16, y) {
        (0, _) | (_, 8) => CLEAR,
        _ => Rgba([1, 1, 2, 255]),
    });
    for (name, image) in [
        ("coin", grid(2, 2)),
        ("wall", grid(4, 3)),
        ("coin", floating),
    ] {
        let sandbox = Sandbox::new();
        save(&sandbox, &format!("pack/{name}.png"), &image);
        let (_, notes) = load(&sandbox);
        assert!(!notes.contains("sheet"), "{notes}");
    }
}

#[test]
fn a_large_image_is_kept_small_and_draws_the_same_pixels() {
    let large = RgbaImage::from_fn(701, 701, |x, y| Rgba([x as u8, y as u8, 7, 255]));
    let sandbox = Sandbox::with_map(LINE);
    save(&sandbox, "pack/wall.png", &large);
    assert_eq!(
        load(&sandbox).0.image(Texture::GardenWall).dimensions(),
        (192, 192)
    );
    let picture = render(&sandbox, "--textures pack");
    for (x, y) in (0..64).flat_map(|x| (0..64).map(move |y| (x, y))) {
        let source = large[(nearest(x, 64, 701), nearest(y, 64, 701))];
        assert_eq!(picture[(x as u32, y as u32)].0, source.0[..3]);
    }
}

#[test]
fn every_kind_of_png_gives_the_pixels_that_a_whole_decoding_does() {
    let source = RgbaImage::from_fn(9, 9, |x, y| Rgba([x as u8 * 20, y as u8 * 20, 5, 200]));
    let source = DynamicImage::from(source);
    let kinds: [DynamicImage; 4] = [
        source.to_luma8().into(),
        source.to_luma_alpha8().into(),
        source.to_rgb8().into(),
        source.to_rgba16().into(),
    ];
    let sandbox = Sandbox::new();
    let path = sandbox.write("pack/coin.png", "").path("pack/coin.png");
    let agree = || {
        let expected = image::open(&path).unwrap().into_rgba8();
        assert!(*load(&sandbox).0.image(Texture::Coin) == expected);
    };
    for kind in kinds {
        kind.save(&path).unwrap();
        agree();
    }
    sandbox.write("pack/coin.png", include_bytes!("../samples/interlaced.png"));
    agree();
}

#[test]
fn a_painted_background_is_cleared_only_in_another_games_art() {
    let floor = RgbaImage::from_fn(8, 8, |x, y| Rgba([x as u8, y as u8, 9, 255]));
    for background in [&floor, &plain(8, 8, 200)] {
        let mut coin = background.clone();
        imageops::replace(&mut coin, &plain(2, 2, 1), 3, 3);
        for (floor_name, opaque_pixels) in [("ground", 4), ("floor", 64)] {
            let sandbox = Sandbox::new();
            save(&sandbox, &format!("pack/{floor_name}.png"), &floor);
            save(&sandbox, "pack/coin.png", &coin);
            let (art, _) = load(&sandbox);
            let opaque = art
                .image(Texture::Coin)
                .pixels()
                .filter(|pixel| pixel[3] > 0);
            assert_eq!(opaque.count(), opaque_pixels);
        }
    }
}

#[test]
fn only_a_wall_with_a_solid_foot_casts_a_shadow() {
    let tree = RgbaImage::from_fn(
        8,
        8,
        |x, _| if x == 4 { Rgba([9, 9, 9, 255]) } else { CLEAR },
    );
    for (wall, has_shadow) in [(plain(8, 8, 9), true), (tree, false)] {
        let sandbox = Sandbox::with_map("1111111 1P000C1 1E11111 1111111");
        save(&sandbox, "pack/floor.png", &plain(8, 8, 200));
        save(&sandbox, "pack/wall.png", &wall);
        let below_wall = render(&sandbox, "--textures pack")[(3 * 64 + 5, 66)];
        assert_eq!(below_wall.0 != [200, 1, 2], has_shadow);
    }
}

/// The top left pixel of an XPM, and what is said of the file.
fn first_pixel(xpm: impl AsRef<[u8]>) -> (u32, String) {
    let sandbox = Sandbox::new();
    let (art, notes) = load(sandbox.write("pack/coin.xpm", xpm));
    (
        u32::from_be_bytes(art.image(Texture::Coin)[(0, 0)].0),
        notes,
    )
}

#[test]
fn xpm_colours_are_read_in_every_spelling() {
    for (colour, expected) in [
        ("c #336699", 0x336699ff),
        ("c #369", 0x336699ff),
        ("c #333366669999", 0x336699ff),
        ("c #3333666699990000", 0),
        ("c #6699", 0x006699ff),
        ("\tc\tNONE", 0),
        ("c transparent", 0),
        ("c lime", 0x00ff00ff),
        ("c silver", 0xc0c0c0ff),
        ("c gray50", 0x7f7f7fff),
        ("s sky m white c Light Blue g black", 0xadd8e6ff),
        ("c red s mask", 0xff0000ff),
    ] {
        let (pixel, notes) = first_pixel(format!("\"1 1 1 1\" \"c {colour}\" \"c\""));
        assert_eq!(pixel, expected, "{colour}");
        assert!(!notes.contains("coin.xpm:"), "{notes}");
    }
}

#[test]
fn xpm_is_read_as_loosely_as_minilibx_reads_it() {
    let utf_16 = "\u{feff}\"1 1 1 1\" \"a c red\" \"a\"".encode_utf16();
    let utf_16: Vec<u8> = utf_16.flat_map(u16::to_le_bytes).collect();
    for xpm in [
        &b"\"1px +1 1 1\" \"a c red\" \"a and more\" \"spare\""[..],
        b"\"1 1 2 1\" \"\xe9 c red\" \"\xe8 c blue\" \"\xe9\"",
        b"\"1 1 1 1\" \"\\ c red\" \"\\\"",
        b"a/b \"1 1 1 2\" /** \" **/ \"/* c red\" // \"\n\"/*\"",
        b"\"1 1 2 1\" \"a c blue\" \"a c red\" \"a\"",
        b"\"1 1 2 9\" \"123456789 c red\" \"123456789 c blue\" \"123456789\"",
        &utf_16,
    ] {
        assert_eq!(first_pixel(xpm).0, 0xff0000ff, "{}", xpm.escape_ascii());
    }
}

#[test]
fn what_minilibx_draws_black_is_black_and_has_its_place() {
    for (colour, row, note) in [
        (
            "red",
            "?a",
            "coin.xpm:3:2: the pixel \"?\" is not among the colours",
        ),
        (
            "red",
            "",
            "coin.xpm:3:2: the row ends after 0 of its 2 pixels",
        ),
        (
            "dark_red",
            "aa",
            "coin.xpm:2:2: there is no colour \"dark_red\"",
        ),
        ("M F", "aa", "coin.xpm:2:2: there is no colour \"M F\""),
        ("#", "aa", "coin.xpm:2:2: there is no colour \"#\""),
    ] {
        let xpm = format!("\"2 2 1 1\",\r\n\"a c {colour}\",\r\n\"{row}\",\r\n\"aa\"");
        let (pixel, notes) = first_pixel(xpm);
        assert_eq!(pixel, 0x000000ff);
        assert!(notes.contains(note), "{notes}");
    }
}

#[test]
fn one_bad_file_costs_one_image() {
    let cut_png = &include_bytes!("../../textures/coin.png")[..100];
    for (bytes, note) in [
        (&b"not a picture"[..], ": cannot decode the image"),
        (cut_png, ": cannot decode the image"),
        (b"\xff\xd8\xff\xe0", ": this is a JPEG"),
        (b"\n \"1 0 1 1\"", ":2:3: an XPM's first string"),
        (b"\"1 1 1 1\"\n\"a red\"", ":2:2: colour 1 of 1"),
        (
            b"\"1 2 1 1\"\n\"a c red\"\n\"a\"\n",
            ":4:1: the file ends after 1 of its 2 rows",
        ),
        (
            b"\"1 1 4000000000 4000000000\"",
            ":1:28: the file ends after 0 of",
        ),
        (
            b"\"4097 4097 1 1\"",
            ": the image is 4097x4097, over the limit",
        ),
        (
            b"\"65 1 1 1\"",
            ": the image is 65x1, over the limit of 64 squares",
        ),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("pack/exit_open.png", bytes);
        save(&sandbox, "pack/exit.png", &plain(8, 8, 1));
        let (art, notes) = load(&sandbox);
        assert_eq!(shades(&art, Texture::ExitOpen), [1]);
        assert!(notes.contains(&format!("exit_open.png{note}")), "{notes}");
    }
    let sandbox = Sandbox::new();
    sandbox.write("pack/gem2.png", "");
    save(&sandbox, "pack/gem1.png", &plain(8, 8, 1));
    save(&sandbox, "pack/gem3.png", &plain(16, 16, 3));
    assert_eq!(shades(&load(&sandbox).0, Texture::Coin), [1, 3]);
}
