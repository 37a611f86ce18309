//! Each stated limit, just under and just over, with memory and processor time capped.

use serde_json::{Value, json};

use crate::{
    LINE,
    common::{seal::seal, *},
};

fn capped(home: &Sandbox, megabytes: u32, args: &str) -> Ran {
    let script = format!(
        "ulimit -d {}; ulimit -t 120; exec '{SO_LONG}' {args}",
        megabytes << 10
    );
    Ran::of(home.command("sh").args(["-c", &script]))
}

/// Enough to start, and too little for any job that should have been refused.
const SMALL: u32 = 48;

fn room(width: usize, height: usize) -> String {
    scatter(width, height, "PEC", &mut Dice::new(1), |_, _, _| false)
}

#[test]
fn the_size_of_a_map() {
    let (home, map) = (Sandbox::new(), room(8191, 8192));
    assert!(
        capped(home.write("a.ber", &map), 192, "check a.ber")
            .ok()
            .contains("1 valid")
    );
    capped(home.write("a.ber", map + " "), SMALL, "a.ber").fails_with("limit of 64 MiB");
    capped(&home, 2048, "generate --size 8191x8192 --seed 1 -o b.ber").ok();
    capped(&home, SMALL, "generate --size 8192x8192").fails_with("limit of 64 MiB");
}

#[test]
fn the_count_of_keys() {
    let home = Sandbox::with_map(LINE);
    capped(&home, SMALL, "verify a.ber --keys 9999996.4R").ok();
    capped(&home, SMALL, "verify a.ber --keys 9999997.4R").fails_with("limit of 10000000 keys");
}

#[test]
fn the_cells_that_the_solver_takes() {
    let home = Sandbox::new();
    capped(home.write("a.ber", room(2048, 2048)), 500, "solve a.ber").ok();
    capped(home.write("a.ber", room(2049, 2048)), SMALL, "solve a.ber")
        .fails_with("limit is 4194304");
}

#[test]
fn the_size_and_length_of_a_picture() {
    let home = Sandbox::with_map(LINE);
    home.write("under.ber", room(128, 128))
        .write("over.ber", room(129, 128));
    capped(&home, 600, "render under.ber -o a.png").ok();
    capped(&home, SMALL, "render over.ber -o a.png").fails_with("--cell 63 would fit");
    capped(&home, 600, "render under.ber --cell 16 --keys J -o a.gif").ok();
    capped(&home, SMALL, "render over.ber --cell 16 -o a.gif").fails_with("--cell 15 would fit");
    capped(&home, 600, "render a.ber --cell 8 --keys 36000. -o a.gif").ok();
    capped(&home, SMALL, "render a.ber --keys 36001. -o a.gif").fails_with("36000 ticks");
}

#[test]
fn the_size_of_a_texture() {
    let home = Sandbox::with_map(LINE);
    let with_coin = |width, height, megabytes| {
        image::GrayImage::new(width, height)
            .save(home.path("coin.png"))
            .unwrap();
        capped(&home, megabytes, "render a.ber --textures . -o a.png")
    };
    assert!(!with_coin(4096, 4096, SMALL).err.contains("left out"));
    with_coin(4096, 4096, SMALL).ok();
    assert!(with_coin(4097, 4097, SMALL).err.contains("over the limit"));
    with_coin(64 * 8, 8, SMALL).ok();
    assert!(
        with_coin(65 * 8, 8, SMALL)
            .err
            .contains("limit of 64 squares")
    );
}

#[test]
fn the_side_of_a_gif_a_cell_and_a_texture() {
    let home = Sandbox::with_map(LINE);
    home.write("under.ber", room(65535, 5))
        .write("over.ber", room(65536, 5));
    capped(&home, 200, "render under.ber --cell 1 -o a.gif").ok();
    capped(&home, SMALL, "render over.ber --cell 1 -o a.gif").fails_with("65535");
    capped(&home, 200, "render a.ber --cell 512 -o a.png").ok();
    capped(&home, SMALL, "render a.ber --cell 513 -o a.png").fails_with("512");
    for (width, is_over) in [(32768, false), (32769, true)] {
        let wall = image::GrayImage::new(width, 1);
        wall.save(home.path("wall.png")).unwrap();
        let ran = capped(&home, SMALL, "render a.ber --textures . -o a.png");
        assert_eq!(ran.err.contains("32768 a side"), is_over, "{}", ran.err);
    }
}

#[test]
fn what_a_code_holds() {
    let home = Sandbox::with_map(LINE);
    let share = |args: &str| capped(&home, SMALL, &format!("share {args}"));
    home.write("under.ber", room(128, 128))
        .write("over.ber", room(129, 128));
    share("under.ber").ok();
    share("over.ber").fails_with("at most 16384");
    share(&format!("a.ber --title {}", "é".repeat(80))).ok();
    share(&format!("a.ber --title {}", "é".repeat(81))).fails_with("at most 80");

    let contents = |title: &str, keys| format!("\0\0{title}\n{keys}\n{}", text(LINE));
    let code = |title: &str, keys| seal(contents(title, keys).as_bytes());
    share(&code("", "215900.4R")).ok();
    share(&code("", "216000.4R")).fails_with("at most an hour");
    let room_left = (128 << 10) - contents("", "").len();
    share(&code(&"a".repeat(room_left), "")).ok();
    share(&code(&"a".repeat(room_left + 1), "")).fails_with("limit of 128 KiB");

    // No compression shortens a title of random letters by much.
    let mut dice = Dice::new(1);
    let noise: String = (0..20_000)
        .map(|_| char::from(b'a' + dice.below(26) as u8))
        .collect();
    let lengths: Vec<usize> = (0..noise.len()).collect();
    let over = lengths.partition_point(|&length| code(&noise[..length], "").len() <= 16_000);
    share(&code(&noise[..over - 1], "")).ok();
    share(&code(&noise[..over], "")).fails_with("the limit is 16000");
}

#[test]
fn what_a_pack_file_holds() {
    let home = Sandbox::with_map(LINE);
    image::GrayImage::new(8, 8)
        .save(home.path("c.png"))
        .unwrap();
    let name = |length| format!("name = '{}'", "é".repeat(length));
    let frames = |count| format!("textures.coin = [{}]", "'c.png',".repeat(count));
    for (under, over, words) in [
        (
            "#".repeat(1 << 20),
            "#".repeat((1 << 20) + 1),
            "limit of 1 MiB",
        ),
        (name(400), name(401), "limit of 400"),
        (frames(64), frames(65), "1 to 64 files"),
    ] {
        let render = "render a.ber -o a.png";
        capped(home.write("pack.toml", under), SMALL, render).ok();
        capped(home.write("pack.toml", over), SMALL, render).fails_with(words);
    }
}

#[test]
fn what_the_editor_opens() {
    let home = Sandbox::new();
    let padded = |length: usize| text(LINE) + &" ".repeat(length - text(LINE).len());
    for (under, over, words) in [
        (room(2000, 2000), room(2001, 2000), "4 million cells"),
        (room(20_000, 3), room(20_001, 3), "20000 columns"),
        (room(3, 20_000), room(3, 20_001), "20000 rows"),
        (padded(8 << 20), padded((8 << 20) + 1), "limit of 8 MiB"),
    ] {
        // There is no display, so a map that is taken gets as far as the window.
        capped(home.write("a.ber", under), 400, "edit a.ber").fails_with("cannot open a window");
        capped(home.write("a.ber", over), 200, "edit a.ber").fails_with(words);
    }
}

#[test]
fn what_a_file_of_saves_holds() {
    let sample: Value =
        serde_json::from_str(include_str!("../samples/exported-saves-v1.json")).unwrap();
    let import = |kind: &str, parts: Vec<Value>| {
        let mut file = sample.clone();
        for list in [
            "bests",
            "unfinished",
            "daily",
            "endless",
            "levels",
            "drafts",
        ] {
            file[list] = json!([]);
        }
        file[kind] = parts.into();
        let home = Sandbox::new();
        capped(
            home.write("in.json", file.to_string()),
            SMALL,
            "saves import in.json",
        )
    };
    // The parts are alike, so that the test does not wait for thousands of files to be written.
    for (kind, limit, words) in [
        ("levels", 5000, "5000 levels"),
        ("daily", 50_000, "50000 wins"),
    ] {
        let part = &sample[kind][0];
        import(kind, vec![part.clone(); limit]).ok();
        import(kind, vec![part.clone(); limit + 1]).fails_with(words);
    }
    let game = |runs: Vec<&str>| json!({"map": "1", "exit": "solid", "runs": runs, "present_run": 0, "present_key": 0});
    let mut games = vec![game(vec!["10000000."]); 3];
    import("unfinished", games.clone()).ok();
    games.push(game(vec!["R"]));
    import("unfinished", games).fails_with("limit of 30000000 keys");
    import("unfinished", vec![game(vec!["R"; 100_000])]).ok();
    import("unfinished", vec![game(vec!["R"; 100_001])]).fails_with("limit of 100000 tries");
}

#[test]
fn an_export_that_no_import_would_take_is_refused() {
    let home = Sandbox::new();
    let level = include_str!("../samples/editor-v1/levels/1.json");
    let path = |number| format!(".local/share/so_long/levels/{number}.json");
    for number in 1..=5000 {
        home.write(&path(number), level);
    }
    capped(&home, SMALL, "saves export under.json").ok();
    home.write(&path(5001), level);
    capped(&home, SMALL, "saves export over.json").fails_with("limit of 5000 levels");
    assert!(!home.path("over.json").exists());
}

#[test]
fn the_depth_of_a_search_for_textures() {
    let home = Sandbox::with_map(LINE);
    let brick = include_str!("../samples/pack-v2/art/brick.xpm");
    home.write("under/2/3/4/5/6/7/8/wall.xpm", brick)
        .write("over/2/3/4/5/6/7/8/9/wall.xpm", brick);
    capped(&home, SMALL, "render a.ber --textures under -o a.png").ok();
    capped(&home, SMALL, "render a.ber --textures over -o a.png").fails_with("limit of 8 levels");
}
