//! The `[textures]` table of a `pack.toml`.

use std::{collections::BTreeSet, os::unix::fs::symlink};

use so_long::{
    app::Key,
    draw::{Canvas, Size, Texture},
    map::RuleOptions,
    store::{Manifest, Shelf, pack_textures},
};

use crate::{common::*, render::render, textures::*};

#[test]
fn the_sample_of_format_2_is_read() {
    let map = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/samples/pack-v2/line.ber"
    );
    let pack = pack_textures(map.as_ref(), 64).unwrap();
    assert!(pack.notes.is_empty());
    assert_eq!(shades(&pack.art, Texture::FrostWall), [10]);
    assert_eq!(shades(&pack.art, Texture::Coin), [20, 30]);
}

#[test]
fn render_takes_the_packs_art_unless_a_folder_is_given() {
    let sandbox = Sandbox::with_map("1111111 10P0CE1 1111111");
    for (shade, name) in [(1, "art/a"), (2, "art/b"), (3, "art/c"), (4, "other/wall")] {
        save(&sandbox, &format!("{name}.png"), &plain(8, 8, shade));
    }
    let table = "wall = 'art/a.png'\nplayer = ['./art/b.png']\nplayer_left = 'art/c.png'";
    sandbox.write("pack.toml", format!("[textures]\n{table}"));
    let picture = render(&sandbox, "");
    assert_eq!(
        [0, 2, 4].map(|column| shade_at(&picture, column)),
        [Some(1), Some(2), None]
    );
    assert_eq!(shade_at(&render(&sandbox, "--keys L"), 1), Some(3));
    assert_eq!(shade_at(&render(&sandbox, "--textures other"), 0), Some(4));
    sandbox
        .run("render a.ber -o art/a.png --force")
        .fails_with("art/a.png");
}

#[test]
fn each_mistake_is_reported_with_its_place() {
    let many = format!("coin = [{}]", "'a.png',".repeat(65));
    for (line, place, words) in [
        ("walls = 'a.png'", "2:1", "did you mean \"wall\"?"),
        ("font = 'a.png'", "2:1", "there is no texture \"font\""),
        ("theme = 'tomb'", "2:1", "belongs at the top"),
        ("wall = 3", "2:8", "a file's name in quotes"),
        ("wall = ['a.png', 3]", "2:18", "text in quotes"),
        ("wall = []", "2:8", "from 1 to 64 files"),
        (&many, "2:8", "from 1 to 64 files"),
        ("wall = 'a.jpg'", "2:8", "is not an image"),
        (
            "wall = 'art/../../a.png'",
            "2:8",
            "within the pack's folder",
        ),
        ("wall = '/a.png'", "2:8", "within the pack's folder"),
        ("wall = '..\\a.png'", "2:8", "within the pack's folder"),
        ("wall = 'C:a.png'", "2:8", "within the pack's folder"),
    ] {
        let text = format!("[textures]\n{line}");
        let error = Manifest::parse(text.as_bytes(), &|_| true)
            .unwrap_err()
            .to_string();
        assert!(
            error.starts_with(&format!("{place}: ")) && error.contains(words),
            "{error}"
        );
    }
}

#[test]
fn a_missing_file_or_a_link_out_of_the_folder_costs_its_image() {
    let home = Sandbox::new();
    save(&home, "private/a.png", &plain(8, 8, 1));
    save(&home, "p/own.png", &plain(8, 8, 2));
    symlink("../private", home.path("p/art")).unwrap();
    symlink("own.png", home.path("p/link.png")).unwrap();
    let table = "wall = 'art/a.png'\ncoin = ['link.png', 'gone.png']";
    home.write("p/a.ber", text(LINE));
    home.write("p/pack.toml", format!("[textures]\n{table}"));

    let ran = home.run("render p/a.ber -o a.png");
    assert!(
        ran.err
            .contains("p/pack.toml:2:8: \"art/a.png\" leads out of the pack's folder")
    );
    assert!(
        ran.err
            .contains("p/pack.toml:3:21: cannot read \"gone.png\"")
    );
    let picture = image::open(home.path("a.png")).unwrap().into_rgb8();
    assert_eq!(
        [0, 2].map(|column| shade_at(&picture, column)),
        [None, Some(2)]
    );
    let checked = home.run("check p --format short");
    assert!(
        checked.status != 0 && checked.out.contains("pack.toml:2:8"),
        "{}",
        checked.out
    );
}

#[test]
fn each_pack_in_a_menu_keeps_its_own_art() {
    let home = Sandbox::new();
    for (shade, pack) in [(1, "a"), (2, "b")] {
        home.write(
            &format!("packs/{pack}/pack.toml"),
            "textures.wall = 'w.png'",
        );
        save(&home, &format!("packs/{pack}/w.png"), &plain(8, 8, shade));
    }
    for pack in ["a", "b", "c"] {
        home.write(&format!("packs/{pack}/level.ber"), text(LINE));
    }
    let mut shelf = Shelf::of_paths(&[home.path("packs")], RuleOptions::default()).unwrap();
    let art = shelf.read_art().art;
    let mut player = Player::menu_of(shelf, home.saves(), 0);
    player.canvas = Canvas::new(art);
    let shades_shown = |player: &mut Player| -> Vec<u32> {
        let pixels = player.wait(60).frame(Size::new(960, 600)).pixels();
        let ours = pixels.iter().filter(|&&pixel| pixel & 0xffff == 0x0102);
        BTreeSet::from_iter(ours.map(|pixel| pixel >> 16))
            .into_iter()
            .collect()
    };
    assert_eq!(shades_shown(&mut player), [1, 2]);
    player
        .tap(Key::Arrow(so_long::map::Direction::Right))
        .tap(Key::Enter);
    assert_eq!(shades_shown(&mut player), [2]);
    player.tap(Key::Enter);
    assert_eq!(shades_shown(&mut player), [2]);
    assert_eq!(player.place(), (1, 1));
}
