//! The real window under Xvfb, against the plainest minifb loop.

use std::{
    fs,
    process::Command,
    thread::sleep,
    time::{Duration, Instant},
};

use so_long::draw::Rect;

use crate::{
    common::*,
    display::{Display, Process},
    measure::{Target, Value::*, median, row, seconds},
};

pub const PLAIN_LOOP: &str = "plain-loop";
const SAMPLE: Duration = Duration::from_secs(3);

pub fn plain_loop(size: &[String]) {
    let (width, height) = (size[0].parse().unwrap(), size[1].parse().unwrap());
    let mut window =
        minifb::Window::new("plain", width, height, minifb::WindowOptions::default()).unwrap();
    let mut buffer = vec![0; width * height];
    loop {
        buffer.fill(0x33_6699);
        window.set_target_fps(0);
        let frame = seconds(|| window.update_with_buffer(&buffer, width, height).unwrap());
        sleep(Duration::from_secs_f64((1.0 / 60.0 - frame).max(0.0)));
    }
}

/// Starts it, and returns the seconds until its first frame reaches the bottom of the window.
fn start(display: &Display, command: &mut Command) -> (Process, f64) {
    let lit = || {
        display
            .pixels(display.root(), Rect::new(960, 880, 1, 1))
            .unwrap()
            != [0]
    };
    while lit() {
        sleep(Duration::from_millis(5));
    }
    let (begun, process) = (Instant::now(), Process::start(command));
    while !lit() {
        sleep(Duration::from_micros(200));
    }
    (process, begun.elapsed().as_secs_f64())
}

/// The share of one core that the process and the X server use together.
fn cpu(display: &Display, process: &Process) -> f64 {
    let used = || -> f64 {
        let threads = [process, &display.server]
            .into_iter()
            .flat_map(|p| fs::read_dir(format!("/proc/{}/task", p.child.id())).unwrap());
        threads
            .filter_map(|thread| {
                fs::read_to_string(thread.ok()?.path().join("schedstat"))
                    .ok()?
                    .split(' ')
                    .next()?
                    .parse::<f64>()
                    .ok()
            })
            .sum()
    };
    let before = used();
    sleep(SAMPLE);
    (used() - before) / SAMPLE.as_nanos() as f64 * 100.0
}

/// The same while the player walks to the right.
fn walk(display: &Display, game: &Process) -> f64 {
    game.lines_so_far();
    display.tool("xdotool keydown Right");
    let share = cpu(display, game);
    display.tool("xdotool keyup Right");
    assert!(game.lines_so_far().len() >= 10, "it did not walk");
    share
}

fn medians<const N: usize>(rounds: usize, mut round: impl FnMut() -> [f64; N]) -> [f64; N] {
    let rounds: Vec<[f64; N]> = (0..rounds).map(|_| round()).collect();
    std::array::from_fn(|figure| median(rounds.iter().map(|round| round[figure]).collect()))
}

/// A map with a free run of floor to the player's right.
fn runway(width: usize, height: usize, dice: &mut Dice) -> Vec<u8> {
    let line = height / 2;
    let mut cells = scatter(width, height, "", dice, |x, y, dice| {
        x % 2 == 0 && y % 2 == 0 && y != line && dice.below(2) == 0
    })
    .into_bytes();
    (0..8).for_each(|coin| {
        cells[(1 + 2 * dice.below(height / 2 - 1)) * (width + 1) + 3 + 2 * coin] = b'C'
    });
    (
        cells[line * (width + 1) + (width / 2).saturating_sub(10).max(1)],
        cells[width + 2],
    ) = (b'P', b'E');
    cells
}

pub fn run(dice: &mut Dice) {
    let display = Display::bare("1920x1080x24", Sandbox::new());
    display
        .home
        .write("small.ber", runway(20, 11, dice))
        .write("huge.ber", runway(4000, 4000, dice));
    for number in 0..1000 {
        let side = if number % 100 == 0 { 1000 } else { 20 };
        let name = format!("thousand/{number}.ber");
        display.home.write(&name, runway(side, side, dice));
    }
    let launch =
        |program: &str, args: &[&str]| start(&display, display.command(program).args(args));
    let bench = std::env::current_exe().unwrap();
    let plain = |width, height| launch(bench.to_str().unwrap(), &[PLAIN_LOOP, width, height]);

    let [base, small, menu, thousand] = medians(21, || {
        let base = plain("1280", "704").1;
        let small = launch(SO_LONG, &["small.ber"]).1;
        let menu = launch(SO_LONG, &["play"]).1;
        [base, small, menu, launch(SO_LONG, &["play", "thousand"]).1]
    })
    .map(Seconds);
    row(
        "First frame, 20×11",
        small,
        Some(("plain loop", base)),
        None,
        Target::Ratio(1.25),
    );
    row(
        "First frame, the menu",
        menu,
        Some(("plain loop", base)),
        None,
        Target::Ratio(1.5),
    );
    row(
        "First frame, the menu of 1000 maps",
        thousand,
        Some(("plain loop", base)),
        None,
        Target::Ratio(1.5),
    );

    // What a process costs swings twofold with the cores that it and the server land on.
    let [base, idle, walking, memory] = medians(5, || {
        let base = cpu(&display, &plain("1280", "704").0);
        let (game, _) = launch(SO_LONG, &["small.ber"]);
        sleep(Duration::from_millis(300));
        let idle = cpu(&display, &game);
        [base, idle, walk(&display, &game), game.megabytes("VmHWM")]
    });
    let base = Some(("plain loop", Percent(base)));
    row("CPU, idle", Percent(idle), base, None, Target::Ratio(0.1));
    row(
        "CPU, walking",
        Percent(walking),
        base,
        None,
        Target::Ratio(0.2),
    );
    row(
        "Memory, 20×11",
        Megabytes(memory),
        None,
        None,
        Target::AtMost(Megabytes(16.0)),
    );

    let [base, first, scrolling, whole, memory] = medians(5, || {
        let base = cpu(&display, &plain("1872", "1000").0);
        let (game, first) = launch(SO_LONG, &["huge.ber"]);
        let scrolling = walk(&display, &game);
        display.tool("xdotool key Tab");
        [
            base,
            first,
            scrolling,
            walk(&display, &game),
            game.megabytes("VmHWM"),
        ]
    });
    let base = Some(("plain loop", Percent(base)));
    row(
        "First frame, 4000×4000",
        Seconds(first),
        None,
        Some(memory),
        Target::None,
    );
    row(
        "CPU, scrolling 4000×4000 at 1872×1000",
        Percent(scrolling),
        base,
        None,
        Target::Ratio(1.1),
    );
    row(
        "CPU, walking in its whole-map view",
        Percent(whole),
        base,
        None,
        Target::Ratio(1.1),
    );

    let (game, _) = launch(SO_LONG, &["huge.ber"]);
    display.tool("xdotool keydown Right");
    game.line();
    let (mut frames, mut last, begun) = (0, None, Instant::now());
    while begun.elapsed() < SAMPLE {
        let now = display.pixels(display.root(), Rect::new(100, 300, 600, 1));
        frames += usize::from(std::mem::replace(&mut last, now) != last);
        sleep(Duration::from_millis(2));
    }
    row(
        "Frames a second on screen, scrolling 4000×4000",
        Count((frames - 1) as f64 / SAMPLE.as_secs_f64()),
        None,
        None,
        Target::AtLeast(Count(59.5)),
    );
    display.tool("xdotool key Tab");
    game.lines_so_far();
    game.line();
    let time = seconds(|| (0..30).for_each(|_| _ = game.line()));
    row(
        "Ticks a second, in its whole-map view",
        Count(30.0 * 16.0 / time),
        None,
        None,
        Target::AtLeast(Count(59.94)),
    );
    display.tool("xdotool keyup Right");
}
