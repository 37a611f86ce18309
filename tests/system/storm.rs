//! Random keys, resizes and focus changes in a real window. `STORM_SECONDS=600` makes it long.

use std::time::{Duration, Instant};

use crate::{common::*, display::*, launch};

const KEYS: [&str; 22] = [
    "Up", "Down", "Left", "Right", "Up", "Down", "Left", "Right", "w", "a", "s", "d", "space", "u",
    "y", "r", "h", "Tab", "p", "F1", "Return", "Return",
];

#[test]
fn no_storm_crashes_the_game_sticks_a_key_or_grows_its_memory() {
    let length = Duration::from_secs(
        std::env::var("STORM_SECONDS").map_or(5, |seconds| seconds.parse().unwrap()),
    );
    let display = Display::managed(Sandbox::new());
    display
        .home
        .run("generate --size 60x40 --style caves --coins 40 --patrollers 12 --seed 1 -o a.ber")
        .ok();
    let (mut game, window) = launch(&display, "a.ber --bonus --record a.replay");
    let (mut dice, start, mut events, mut memory) = (Dice::new(1), Instant::now(), 0, Vec::new());
    while start.elapsed() < length {
        match dice.below(100) {
            0..3 => display.tool(&format!(
                "xdotool windowsize {window} {} {}",
                1 + dice.below(1200),
                1 + dice.below(640)
            )),
            3 => display.tool(&format!(
                "xdotool windowminimize {window} sleep 0.05 keyup Right windowactivate {window}"
            )),
            4..25 => display.tool(&format!("xdotool keydown {}", dice.pick(&KEYS[..13]))),
            25..75 => display.tool(&format!("xdotool keyup {}", dice.pick(&KEYS[..13]))),
            _ => display.tool(&format!("xdotool key {}", dice.pick(&KEYS))),
        };
        events += 1;
        memory.push(game.megabytes("VmRSS"));
    }
    display.tool(&format!(
        "xdotool windowactivate --sync {window} keyup {}",
        KEYS[..13].join(" ")
    ));
    std::thread::sleep(Duration::from_secs(3));
    let moves = game.lines_so_far().len();
    std::thread::sleep(Duration::from_secs(1));
    assert!(
        game.lines_so_far()
            .iter()
            .all(|line| line.starts_with("You lose")),
        "a key is stuck"
    );

    let (early, late) = memory.split_at(memory.len() / 2);
    let [early, late] = [early, late].map(|half| half.iter().copied().fold(0.0, f64::max));
    println!(
        "{events} events, {moves} lines; at most {early:.1} MB in the first half, and {late:.1} MB in the second"
    );
    assert!(late < early + 16.0);
    display.tool(&format!("wmctrl -i -c {window}"));
    assert_eq!(
        (game.status(), display.home.read("stderr").as_str()),
        (Some(0), "")
    );
    assert_eq!(display.home.run("verify a.ber a.replay").status, 1);
}
