//! Which files of a folder of art are used for what, and what the user is told.

use image::Rgba;
use so_long::draw::{Art, Texture, Texture::*};

use crate::{common::*, render::render, textures::*};

/// A folder in which the first file has the shade 1, the second 2, and so on.
fn folder(names: &str) -> Sandbox {
    let sandbox = Sandbox::with_map("1111111 10P0CE1 1111111");
    for (shade, name) in (1..).zip(names.split(' ')) {
        save(&sandbox, &format!("pack/{name}.png"), &plain(8, 8, shade));
    }
    sandbox
}

#[test]
fn common_names_and_folders_give_a_whole_look() {
    for names in [
        "env/wall env/ground hero collect door",
        "1 0 P C E",
        "Walls/a Floors/a Player/a Collectibles/star_00 Exit/a",
        "a/b/c/tree grass cat key_on_grass chest_closed",
        "wall_1 floor-01 playerright coin0 exitClosed",
    ] {
        let (art, notes) = load(&folder(names));
        let textures = [TombWall, GardenFloor, PlayerRun, Coin, ExitLocked];
        let found = textures.map(|texture| shades(&art, texture));
        assert_eq!(found, [[1], [2], [3], [4], [5]], "{names}");
        assert!(
            !notes.contains("ignored") && !notes.contains("built-in"),
            "{notes}"
        );
    }
}

#[test]
fn each_texture_gets_the_files_that_suit_it_best() {
    let cases: &[(&str, Texture, &[u8])] = &[
        ("coin10 coin2 coin1", Coin, &[3, 2, 1]),
        ("gem gem2", Coin, &[1, 2]),
        ("gem gem0 gem1", Coin, &[2, 3]),
        ("gem_2_64 gem_1_64", Coin, &[2, 1]),
        ("coin coin2", Coin, &[1]),
        ("key item", Coin, &[2]),
        ("wall_corner env/wall", GardenWall, &[2]),
        ("wall1 wall2", GardenWall, &[1, 2]),
        ("wall1 wall2 wall3 wall4 wall5", GardenWall, &[1]),
        ("exit0 exit1", ExitLocked, &[1]),
        ("exit0 exit1", ExitOpen, &[2]),
        ("exit exit_closed", ExitLocked, &[2]),
        ("exit exit_closed", ExitOpen, &[1]),
        ("hero/up/1 hero/down/1 hero/right/1", PlayerRunUp, &[1]),
        ("hero_back hero_front hero_r", PlayerIdleDown, &[2]),
        ("idle walkRight_1 walkRight_2 dead", PlayerIdle, &[1]),
        ("idle walkRight_1 walkRight_2 dead", PlayerRun, &[2, 3]),
        ("idle walkRight_1 walkRight_2 dead", PlayerCaught, &[4]),
        ("hero_run1 hero_run2", PlayerIdle, &[1]),
        ("player old/player_run", PlayerRun, &[1]),
        ("ghosts/r/a_up ghosts/r/a_right hero", PatrollerUp, &[1]),
        ("slime", PlayerIdle, &[1]),
    ];
    for &(names, texture, expected) in cases {
        let (art, _) = load(&folder(names));
        assert_eq!(shades(&art, texture), expected, "{names}: {texture:?}");
    }
}

#[test]
fn what_is_no_tile_and_what_an_exact_name_leaves_stay_built_in() {
    for (names, texture) in [
        ("coin 1 2 3", GardenWall),
        ("coin numbers/0 menu/background", GardenFloor),
        ("coin wall_sheet .old/wall", GardenWall),
        ("player_run", PlayerIdle),
        ("exit_open", ExitLocked),
        ("frost/wall", GardenWall),
    ] {
        let (art, _) = load(&folder(names));
        assert!(
            art.image(texture) == Art::default().image(texture),
            "{names}"
        );
    }
}

#[test]
fn a_figure_that_goes_left_has_its_own_picture_the_right_way_round() {
    let sandbox = folder("player_right");
    let mut left = plain(8, 8, 2);
    left.put_pixel(0, 4, Rgba([255, 0, 255, 255]));
    save(&sandbox, "pack/player_left.png", &left);
    let going_left = render(&sandbox, "--textures pack --keys L");
    assert_eq!(shade_at(&going_left, 1), Some(2));
    assert_eq!(going_left[(64 + 4, 88)].0, MAGENTA);
    assert_eq!(
        shade_at(&render(&sandbox, "--textures pack --keys R"), 3),
        Some(1)
    );

    std::fs::remove_file(sandbox.path("pack/player_right.png")).unwrap();
    let mirrored = render(&sandbox, "--textures pack");
    assert_eq!(mirrored[(3 * 64 - 4, 88)].0, MAGENTA);
}

#[test]
fn the_report_is_on_stderr_and_names_near_misses() {
    let sandbox = folder("coin walls hero1 hero2 tileset odd\u{1b}[2J");
    sandbox
        .write("pack/Coin.xpm", "")
        .write("pack/exit.jpg", "");
    let ran = sandbox.run("render a.ber -o a.png --textures pack");
    let expected = [
        "player: hero1.png (2 frames)",
        "coin: coin.png",
        "ignored walls.png: did you mean wall.png?",
        "ignored Coin.xpm: coin.png goes first",
        "ignored exit.jpg: only PNG and XPM are read",
        "ignored tileset.png: such a name means a sheet of many pictures, so save each as a file of its own",
        "ignored odd\\u{1b}[2J.png",
        "built-in art stays for wall, floor, exit",
    ];
    assert_eq!(
        ran.err,
        expected
            .map(|line| format!("so_long: pack: {line}\n"))
            .concat()
    );
    assert_eq!(ran.ok(), "");
}

#[test]
fn a_folder_with_nothing_to_use_is_refused() {
    let sandbox = folder("walls");
    let run = |folder| sandbox.run(&format!("render a.ber -o a.png --textures {folder}"));
    run("pack").fails_with("exit, enemy; ignored walls.png: did you mean wall.png?");
    run("missing").fails_with("missing: cannot read the textures");
}
