use image::{AnimationDecoder, RgbImage, codecs::gif::GifDecoder};

use crate::common::*;

const ROOM: &str = "111111111 1P000C001 101110X01 1C01M00E1 111111111";
/// With these keys the player fills a pit, breaks a crack, and leaves a crate on a plate.
pub const TERRAIN: &str =
    "1111111111111 1P$_%0$+~~~C1 100000_0~~1|1 1%%0___0$0|01 1C_00_000+1E1 1111111111111";
pub const TERRAIN_KEYS: &str = "5R20.";

pub fn render(sandbox: &Sandbox, args: &str) -> RgbImage {
    sandbox.run(&format!("render a.ber -o a.png {args}")).ok();
    image::open(sandbox.path("a.png")).unwrap().into_rgb8()
}

/// `UPDATE_GOLDEN=1 cargo test` rewrites the images after a change to the art.
pub fn assert_golden(name: &str, image: &RgbImage) {
    let path = format!("tests/golden/{name}.png");
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        image.save(&path).unwrap();
    }
    assert!(
        image::open(&path).unwrap().into_rgb8() == *image,
        "{path} differs"
    );
}

#[test]
fn pictures_match_the_golden_ones() {
    let sandbox = Sandbox::with_map(ROOM);
    assert_golden("start", &render(&sandbox, "--bonus"));
    assert_golden(
        "leap",
        &render(
            &sandbox,
            "--bonus --keys 2RJ2R --tick 58 --cell 32 --theme frost",
        ),
    );
    sandbox.write("a.ber", text("111101111 1P0C010C1 100E01001 111111111"));
    assert_golden("faults", &render(&sandbox, "--faults --cell 32"));
    sandbox
        .run("render a.ber -o b.png")
        .fails_with("a.ber:1:5: the top wall has a gap");
    sandbox
        .write("a.ber", text("111 1?1 111"))
        .run("render a.ber -o b.png --faults")
        .fails_with("a.ber:2:2:");
}

#[test]
fn a_map_has_its_levels_theme_or_its_packs_unless_a_flag_names_another() {
    let home = Sandbox::with_map("11111 1PCE1 11111");
    let [garden, tomb, frost] =
        ["garden", "tomb", "frost"].map(|theme| render(&home, &format!("--theme {theme}")));
    assert!(garden != tomb && tomb != frost);
    assert!(render(&home, "") == garden);
    for (listed, expected) in [("b.ber", &tomb), ("a.ber", &frost)] {
        let pack = format!("theme = 'tomb'\n[[level]]\nfile = '{listed}'\ntheme = 'frost'");
        home.write("pack.toml", pack);
        assert!(render(&home, "") == *expected);
        assert!(render(&home, "--theme garden") == garden);
    }
}

#[test]
fn terrain_matches_the_golden_picture() {
    let sandbox = Sandbox::with_map(TERRAIN);
    let args = format!("--bonus --cell 32 --keys {TERRAIN_KEYS}");
    assert_golden("terrain", &render(&sandbox, &args));
}

#[test]
fn the_player_is_4_px_further_in_each_frame_and_has_four_looks() {
    let sandbox = Sandbox::with_map("11111111 10000001 1P000CE1 11111111");
    let mut looks = Vec::new();
    for tick in 1..=32 {
        let image = render(&sandbox, &format!("--keys 2R --tick {tick}"));
        let fur: Vec<_> = image
            .enumerate_pixels()
            .filter(|&(x, _, pixel)| x < 300 && pixel.0 == [0xf5, 0x86, 0x2e])
            .collect();
        let left = 64 + 4 * tick;
        assert_eq!(
            fur.iter().map(|&(x, ..)| x).max(),
            Some(left + 59),
            "the tip of the snout, on tick {tick}"
        );
        looks.push(
            fur.iter()
                .map(|&(x, y, _)| (x - left, y))
                .collect::<Vec<_>>(),
        );
    }
    for (a, b) in (0..32).flat_map(|a| (0..32).map(move |b| (a, b))) {
        assert_eq!(
            looks[a] == looks[b],
            a / 4 % 4 == b / 4 % 4,
            "ticks {a} and {b}"
        );
    }
}

#[test]
fn a_gif_holds_the_same_pictures_at_the_speed_of_play() {
    let sandbox = Sandbox::with_map("1111111 1P0C0E1 1111111");
    sandbox
        .run("render a.ber -o a.gif --keys 4R --cell 32")
        .ok();
    let file = std::io::BufReader::new(std::fs::File::open(sandbox.path("a.gif")).unwrap());
    let frames = GifDecoder::new(file)
        .unwrap()
        .into_frames()
        .collect_frames()
        .unwrap();
    assert_eq!(
        frames[..30]
            .iter()
            .map(|frame| frame.delay().numer_denom_ms().0)
            .sum::<u32>(),
        1000
    );
    for index in [0, 1, 15, 32] {
        let frame = image::DynamicImage::from(frames[index].buffer().clone()).into_rgb8();
        assert!(
            frame
                == render(
                    &sandbox,
                    &format!("--keys 4R --cell 32 --tick {}", 2 * index)
                ),
            "frame {index}"
        );
    }
}

#[test]
fn a_gif_of_figures_that_are_far_apart_holds_the_same_pictures() {
    let sandbox = Sandbox::new();
    let generate = "generate --size 40x20 --style caves --coins 30 --patrollers 12 --seed 3";
    sandbox.write("a.ber", sandbox.run(generate).ok());
    let flags = "--bonus --keys 20. --cell 16";
    sandbox.run(&format!("render a.ber -o a.gif {flags}")).ok();
    let file = std::io::Cursor::new(std::fs::read(sandbox.path("a.gif")).unwrap());
    let mut frames = GifDecoder::new(file).unwrap().into_frames();
    for tick in [0, 2, 4, 6, 8, 10] {
        let frame = frames.next().unwrap().unwrap().into_buffer();
        let frame = image::DynamicImage::from(frame).into_rgb8();
        let still = render(&sandbox, &format!("{flags} --tick {tick}"));
        assert!(frame == still, "tick {tick}");
    }
}

#[test]
fn every_small_cell_size_gives_a_picture_of_that_size() {
    let sandbox = Sandbox::with_map(ROOM);
    for cell in [1, 2, 5, 6, 7, 15, 17, 100] {
        assert_eq!(
            render(&sandbox, &format!("--bonus --cell {cell}")).dimensions(),
            (9 * cell, 5 * cell)
        );
    }
}

#[test]
fn limits_are_named_with_what_would_fit() {
    let sandbox = Sandbox::new();
    sandbox
        .run("generate --size 1000x1000 --seed 1 -o a.ber")
        .ok();
    sandbox
        .run("render a.ber -o a.png --cell 9")
        .fails_with("--cell 8 would fit");
    sandbox
        .run("render a.ber -o a.gif")
        .fails_with("--cell 2 would fit");
    sandbox
        .run("render a.ber -o a.gif --cell 1 --keys 36001.")
        .fails_with("36000 ticks");
    sandbox
        .run("render a.ber -o a.png --cell 1 --keys 5. --tick 6")
        .fails_with("which is tick 5");
    sandbox
        .run("render a.ber -o a.jpg")
        .fails_with(".png or .gif");
}

#[test]
fn no_command_overwrites_a_map() {
    let sandbox = Sandbox::with_map("11111 1PCE1 11111");
    sandbox.write("copy.txt", sandbox.read("a.ber"));
    std::os::unix::fs::symlink("a.ber", sandbox.path("link.png")).unwrap();
    for args in [
        "generate -o a.ber",
        "solve a.ber -o a.ber",
        "solve a.ber -o copy.txt",
        "render a.ber -o a.ber",
        "render a.ber -o link.png",
    ] {
        sandbox.run(args).fails_with("never overwrites");
    }
    assert_eq!(
        [sandbox.read("a.ber"), sandbox.read("copy.txt")],
        [(); 2].map(|()| text("11111 1PCE1 11111"))
    );
}

#[test]
fn a_write_that_fails_halfway_leaves_the_old_file_and_nothing_else() {
    let sandbox = Sandbox::with_map(ROOM);
    let old = render(&sandbox, "--bonus --cell 8");
    let script = format!("ulimit -f 1; exec '{SO_LONG_BONUS}' render a.ber -o a.png");
    Ran::of(sandbox.command("sh").args(["-c", &script])).fails_with("a.png: cannot write");
    assert!(image::open(sandbox.path("a.png")).unwrap().into_rgb8() == old);
    assert_eq!(sandbox.path("").read_dir().unwrap().count(), 2);
}
