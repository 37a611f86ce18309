use image::{RgbImage, Rgba, RgbaImage};
use so_long::{
    draw::{Art, Texture},
    store::read_textures,
};

use crate::{
    common::*,
    render::{TERRAIN, TERRAIN_KEYS, render},
};

pub const LINE: &str = "11111 1PCE1 11111";
pub const MAGENTA: [u8; 3] = [255, 0, 255];

pub fn save(sandbox: &Sandbox, name: &str, image: &RgbaImage) {
    image.save(sandbox.write(name, "").path(name)).unwrap();
}

/// An image in one shade of red, by which it can be told in a picture.
pub fn plain(width: u32, height: u32, shade: u8) -> RgbaImage {
    RgbaImage::from_pixel(width, height, Rgba([shade, 1, 2, 255]))
}

/// The shade in the middle of a cell of the second row, if a [`plain`] image is there.
pub fn shade_at(picture: &RgbImage, column: u32) -> Option<u8> {
    match picture[(64 * column + 32, 96)].0 {
        [shade, 1, 2] => Some(shade),
        _ => None,
    }
}

/// The art in the sandbox's folder `pack`, and what is said of it.
pub fn load(sandbox: &Sandbox) -> (Art, String) {
    let pack = read_textures(&sandbox.path("pack"), 64).unwrap();
    let notes: Vec<String> = pack.notes.iter().map(ToString::to_string).collect();
    (pack.art, notes.join("\n"))
}

/// The shade of each frame of a texture that is made of [`plain`] images.
pub fn shades(art: &Art, texture: Texture) -> Vec<u8> {
    let image = art.image(texture);
    let side = image.height();
    let frames = 0..image.width() / side;
    frames
        .map(|frame| image[(frame * side + side / 2, side - 1)][0])
        .collect()
}

#[test]
fn one_image_of_any_size_is_enough_and_is_not_blurred() {
    for side in [2, 10, 50, 128] {
        let sandbox = Sandbox::with_map(LINE);
        save(
            &sandbox,
            "pack/Wall.png",
            &RgbaImage::from_fn(side, side, |x, _| {
                if x < side / 2 {
                    Rgba([255, 0, 255, 255])
                } else {
                    Rgba([0, 0, 0, 255])
                }
            }),
        );
        let image = render(&sandbox, "--textures pack");
        assert!(
            (0..320).all(|x| image[(x, 5)].0 == if x % 64 < 32 { MAGENTA } else { [0; 3] }),
            "side {side}"
        );
    }
}

#[test]
fn a_single_player_image_serves_every_pose() {
    let sandbox = Sandbox::with_map("111111 1P0CE1 111111");
    save(
        &sandbox,
        "pack/player.png",
        &RgbaImage::from_pixel(8, 8, Rgba([255, 0, 255, 255])),
    );
    for keys in ["", "--keys R --tick 7", "--keys J --tick 3"] {
        assert_eq!(
            render(&sandbox, &format!("--textures pack {keys}"))
                .pixels()
                .filter(|pixel| pixel.0 == MAGENTA)
                .count(),
            64 * 64
        );
    }
}

#[test]
fn a_pack_can_replace_each_image_of_terrain() {
    const SHAFT: &str = "111111 1P0CE1 1$~111 10~111 100111 111111";
    let played = format!("--keys {TERRAIN_KEYS}");
    for (name, rows, keys) in [
        ("pit", TERRAIN, ""),
        ("garden/pit", TERRAIN, ""),
        ("leap_mark", TERRAIN, ""),
        ("crack", TERRAIN, ""),
        ("ice", TERRAIN, ""),
        ("crate", TERRAIN, ""),
        ("plate", TERRAIN, ""),
        ("gate", TERRAIN, ""),
        ("gate_side", TERRAIN, ""),
        ("pit_filled", TERRAIN, &played),
        ("crate_on_plate", TERRAIN, &played),
        ("crumble", TERRAIN, "--keys 4R"),
        ("player_push", TERRAIN, "--keys R"),
        ("player_push_down", SHAFT, "--keys D"),
        ("player_slide_down", SHAFT, "--keys RD --tick 40"),
        ("player_slide", SHAFT, "--keys RD --tick 40"),
    ] {
        let sandbox = Sandbox::with_map(rows);
        let image = RgbaImage::from_pixel(8, 8, Rgba([255, 0, 255, 255]));
        save(&sandbox, &format!("pack/{name}.png"), &image);
        let picture = render(&sandbox, &format!("--bonus --textures pack {keys}"));
        let replaced = picture.pixels().filter(|pixel| pixel.0 == MAGENTA);
        assert!(replaced.count() > 64 * 64 / 2, "{name}");
    }
}

#[test]
fn our_own_textures_are_a_pack() {
    let sandbox = Sandbox::with_map(LINE);
    std::os::unix::fs::symlink(
        concat!(env!("CARGO_MANIFEST_DIR"), "/textures"),
        sandbox.path("pack"),
    )
    .unwrap();
    assert!(render(&sandbox, "--textures pack") == render(&sandbox, ""));
}

#[test]
fn xpm_reads_the_same_however_it_was_saved() {
    const XPM: &str = "/* XPM */\nstatic char *coin[] = {\n/* \"size\" */\n\"2 2 2 1 \",\n\"/ c #FF00FF\",\n\"  c None\",\n\"/ \",\n\" /\"\n};\n";
    let sandbox = Sandbox::with_map(LINE);
    let picture = |xpm: &str| render(sandbox.write("pack/coin.xpm", xpm), "--textures pack");
    let plain = picture(XPM);
    assert_eq!(
        plain.pixels().filter(|pixel| pixel.0 == MAGENTA).count(),
        2 * 32 * 32
    );
    for variant in [
        XPM.replace('\n', "\r\n"),
        XPM.replace("2 1 ", "2 1 0 0 XPMEXT"),
        format!("\u{feff}/* a header */\n// and more\n{XPM}"),
        XPM.replace("#FF00FF", "#FF00FFFF")
            .replace("None", "#00000000"),
        XPM.replace("char *coin[]", "char ** 1-coin")
            .replace("\"\n};", "\",\n}"),
    ] {
        assert!(picture(&variant) == plain, "{variant}");
    }
}

#[test]
fn a_side_view_serves_for_up_and_down_and_for_the_dazed() {
    const SHAFTS: &str = "11111111 10101011 1P1X1011 10101011 10101011 1C111011 1E111M11 11111111";
    const LANE: &str = "111111111 1ECP000X1 111111111";
    const DEN: &str = "11111111 1ECP00M1 11111111";
    let cases = [
        ("player_idle", SHAFTS, "--keys U1."),
        ("player_idle", SHAFTS, "--keys D1."),
        ("player_run", SHAFTS, "--keys U --tick 7"),
        ("player_run", SHAFTS, "--keys D --tick 7"),
        ("player_jump", SHAFTS, "--keys UJ --tick 18"),
        ("player_jump", SHAFTS, "--keys DJ --tick 18"),
        ("patroller", SHAFTS, "--keys 8."),
        ("patroller", SHAFTS, "--keys 40."),
        ("patroller", LANE, "--keys J --tick 39"),
        ("chaser", DEN, "--keys J32.L"),
    ];
    for (name, rows, keys) in cases {
        let sandbox = Sandbox::with_map(rows);
        let image = RgbaImage::from_pixel(8, 8, Rgba([255, 0, 255, 255]));
        save(&sandbox, &format!("pack/{name}.png"), &image);
        let picture = render(&sandbox, &format!("--bonus --textures pack {keys}"));
        let replaced = picture.pixels().filter(|pixel| pixel.0 == MAGENTA);
        // Another figure or a cloud of dust may hide a part of it.
        assert!(replaced.count() > 64 * 64 / 2, "{name} {keys}");
    }
}
