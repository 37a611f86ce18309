//! Random keys, clicks, drags, resizes and focus changes in a real window. `STORM_SECONDS=600` makes
//! each storm long.

use std::{
    fs,
    thread::sleep,
    time::{Duration, Instant},
};

use so_long::draw::{Point, Size};
use x11rb::protocol::xproto::ConnectionExt;

use crate::{common::*, desktop, display::*, launch};

const HELD_KEYS: [&str; 13] = [
    "Up", "Down", "Left", "Right", "Up", "Down", "Left", "Right", "w", "a", "s", "d", "space",
];
const PLAY_KEYS: &str = "Up Down Left Right space u y r h Tab p F1 Return Return";
const EDITOR_KEYS: &str = "p l b f e s x v n 1 3 0 plus minus ctrl+z ctrl+y ctrl+s ctrl+s ctrl+c \
                           ctrl+v Return Return";
const SCREEN: Size = Size::new(1280, 720);
const TERRAIN: &str = "111111111 1P~~0C$01 10_0%0+01 1000X0|E1 111111111";

/// A program under a storm. If a click makes it leave, it is started again.
struct Storm<'a> {
    display: &'a Display,
    args: &'a str,
    game: Process,
    window: u32,
    dice: Dice,
    has_filled_the_screen: bool,
    /// The megabytes in use after each event.
    memory: Vec<f64>,
}

impl<'a> Storm<'a> {
    fn on(display: &'a Display, args: &'a str) -> Self {
        let (game, window) = launch(display, args);
        Self {
            display,
            args,
            game,
            window,
            dice: Dice::new(1),
            has_filled_the_screen: false,
            memory: Vec::new(),
        }
    }

    /// Storms for its time, and until it has been in full screen and the files show that it
    /// `has_arrived`. Then it lets go of everything.
    fn rage(&mut self, keys: &str, has_arrived: impl Fn(&Sandbox) -> bool) {
        let seconds = std::env::var("STORM_SECONDS").map_or(3, |text| text.parse().unwrap());
        let keys: Vec<&str> = keys.split(' ').collect();
        let start = Instant::now();
        let mut arrived = false;
        let mut overtime = 0;
        while start.elapsed().as_secs() < seconds || !arrived || !self.has_filled_the_screen {
            overtime += usize::from(start.elapsed().as_secs() >= seconds);
            assert!(
                overtime < 1000,
                "it never arrived, or never filled the screen"
            );
            self.act(&keys);
            self.look();
            arrived |= has_arrived(&self.display.home);
        }
        self.xdotool("mouseup 1 mouseup 2 mouseup 3");
        self.xdotool(&format!(
            "windowactivate {} sleep 0.3 keyup {}",
            self.window,
            HELD_KEYS.join(" ")
        ));
        // Any key ends a walk that a click began.
        self.xdotool("key j sleep 2");
        self.look();
    }

    /// Runs xdotool, which fails if the window has just gone.
    fn xdotool(&self, line: &str) -> String {
        Ran::of(self.display.command("xdotool").args(line.split(' '))).out
    }

    fn act(&mut self, keys: &[&str]) {
        let (dice, window) = (&mut self.dice, self.window);
        let point = Point::new(dice.below(900) as i32, dice.below(600) as i32);
        let go = format!("mousemove --window {window} {} {}", point.x, point.y);
        let line = match dice.below(100) {
            0..3 => format!(
                "windowsize {window} {} {}",
                1 + dice.below(1200),
                1 + dice.below(640)
            ),
            3..6 => format!("windowsize {window} 900 600"),
            6 => format!("windowminimize {window} sleep 0.05 keyup Right windowactivate {window}"),
            7..19 => format!("keydown {}", dice.pick(&HELD_KEYS)),
            19..45 => format!("keyup {}", dice.pick(&HELD_KEYS)),
            45..55 => format!("{go} click {}", dice.pick(&[1, 1, 1, 3, 4, 5])),
            55..60 => format!("{go} mousedown {}", dice.pick(&[1, 1, 2, 3])),
            60..67 => go,
            67..72 => format!("{go} mouseup 1 mouseup 2 mouseup 3"),
            72..78 => "key F11".into(),
            _ => format!("key {}", dice.pick(keys)),
        };
        self.xdotool(&line);
    }

    /// Notes the window's size and the memory in use, or starts the program again if it has left.
    fn look(&mut self) {
        let shape = self.xdotool(&format!("getwindowgeometry {}", self.window));
        self.has_filled_the_screen |=
            shape.contains(&format!("{}x{}", SCREEN.width, SCREEN.height));
        if shape.is_empty() {
            assert_eq!((self.game.status(), self.errors().as_str()), (Some(0), ""));
            (self.game, self.window) = launch(self.display, self.args);
        }
        // Unlike `status`, this file can be read even if the program has only just ended.
        let sizes = fs::read_to_string(format!("/proc/{}/statm", self.game.child.id())).unwrap();
        let pages: f64 = sizes.split(' ').nth(1).unwrap().parse().unwrap();
        self.memory.push(pages * 4096.0 / 1e6);
    }

    fn errors(&self) -> String {
        self.display.home.read("stderr")
    }

    /// What the window shows, if that does not change for a second.
    fn still_picture(&self) -> Option<(Size, Vec<u32>)> {
        let picture = self.display.picture(self.window)?;
        for _ in 0..10 {
            sleep(Duration::from_millis(100));
            if self.display.picture(self.window)? != picture {
                return None;
            }
        }
        Some(picture)
    }

    /// Checks that no key is stuck and that memory has not grown, and closes the window.
    fn finish(mut self) {
        self.game.lines_so_far();
        sleep(Duration::from_secs(1));
        let lines = self.game.lines_so_far();
        let is_still = lines.iter().all(|line| line.starts_with("You lose"));
        assert!(is_still, "a key is stuck: {lines:?}");

        let (early, late) = self.memory.split_at(self.memory.len() / 2);
        let [early, late] = [early, late].map(|half| half.iter().copied().fold(0.0, f64::max));
        let events = self.memory.len();
        println!(
            "{events} events; at most {early:.1} MB in the first half, and {late:.1} MB in the second"
        );
        assert!(late < early + 32.0);
        self.display.tool(&format!("wmctrl -i -c {}", self.window));
        assert_eq!((self.game.status(), self.errors().as_str()), (Some(0), ""));
    }
}

fn has_a_game_under_way(home: &Sandbox) -> bool {
    !home.saves().unfinished_games().is_empty()
}

#[test]
fn no_storm_crashes_the_game_sticks_a_key_or_grows_its_memory() {
    let display = Display::managed(Sandbox::new());
    let generate =
        "generate --size 60x40 --style caves --coins 40 --patrollers 12 --seed 1 -o a.ber";
    display.home.run(generate).ok();
    let mut storm = Storm::on(&display, "a.ber --bonus --record a.replay");
    storm.rage(PLAY_KEYS, |_| true);
    storm.finish();
    assert_eq!(display.home.run("verify a.ber a.replay").status, 1);
}

#[test]
fn the_editor_stands_a_storm_with_no_stale_pixel() {
    let display = desktop(TERRAIN);
    let mut storm = Storm::on(&display, "edit a.ber --bonus");
    let still = (0..10).find_map(|_| {
        storm.rage(EDITOR_KEYS, |home| home.read("a.ber") != text(TERRAIN));
        // Any notice has gone by then.
        sleep(Duration::from_secs(5));
        storm.still_picture()
    });
    let still = still.expect("the editor was never still");
    // A window that has been uncovered is sent its whole frame again.
    let uncover = display
        .connection
        .clear_area(true, storm.window, 0, 0, 0, 0);
    uncover.unwrap().check().unwrap();
    sleep(Duration::from_secs(1));
    assert!(storm.still_picture() == Some(still));
    storm.finish();
}

#[test]
fn a_pack_with_terrain_its_own_art_and_a_bad_map_stands_a_storm() {
    let display = desktop(TERRAIN);
    let brick = include_str!("../samples/pack-v2/art/brick.xpm");
    display
        .home
        .write("brick.xpm", brick)
        .write("b.ber", text("10101 0P001 10101"));
    display
        .home
        .write("pack.toml", "textures.wall = 'brick.xpm'");
    let mut storm = Storm::on(&display, "play pack.toml");
    storm.rage(PLAY_KEYS, has_a_game_under_way);
    storm.finish();
}

#[test]
fn a_shared_level_stands_a_storm() {
    let display = desktop(TERRAIN);
    let args = format!("play {}", display.home.run("share a.ber").ok().trim());
    let mut storm = Storm::on(&display, &args);
    storm.rage(PLAY_KEYS, has_a_game_under_way);
    storm.finish();
}

#[test]
fn the_daily_puzzle_stands_a_storm() {
    let display = Display::managed(Sandbox::new());
    let today = chrono::Local::now().date_naive();
    let generate = format!("generate --style puzzle --date {today}");
    let puzzle = map(&display.home.run(&generate).ok().trim().replace('\n', " "));
    let is_under_way = |home: &Sandbox| {
        let games = home.saves().unfinished_games();
        games.iter().any(|game| game.is_on(&puzzle))
    };
    let mut storm = Storm::on(&display, "play");
    storm.xdotool("key End Left Left Return");
    // The puzzle takes a moment to make, and a storm could leave it before then.
    eventually("a move in the puzzle", || {
        storm.xdotool(&format!("key {}", HELD_KEYS[storm.memory.len() % 4]));
        storm.look();
        is_under_way(&display.home).then_some(())
    });
    storm.rage(PLAY_KEYS, is_under_way);
    storm.finish();
}
