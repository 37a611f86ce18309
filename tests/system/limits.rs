//! Each stated limit, just under and just over, with memory and processor time capped.

use crate::{LINE, common::*};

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
