//! An X server of our own, the programs on it, and what they cost.

use std::{
    fs,
    process::Command,
    thread::sleep,
    time::{Duration, Instant},
};

use so_long::draw::{Point, Rect, Size};

use crate::{
    common::{Dice, SO_LONG, Sandbox, scatter},
    display::{Display, Process},
    measure::{Target, Value::Percent, median, row, seconds},
};

pub const PLAIN_LOOP: &str = "plain-loop";
pub const FULL_HD: Size = Size::new(1920, 1080);
/// The window of a 20×11 map, less its bar.
pub const SMALL_WINDOW: Size = Size::new(1280, 704);
pub const FRAME_SECONDS: f64 = 1.0 / 60.0;
/// What a process costs swings twofold with the cores that it and the server land on.
pub const ROUNDS: usize = 5;
/// X's codes for keys.
pub const RIGHT_KEY: u8 = 114;
pub const TAB_KEY: u8 = 23;
pub const P_KEY: u8 = 33;

const SAMPLE: Duration = Duration::from_secs(2);
/// A walk that lasts for a sample makes at least this many moves.
const FEWEST_MOVES: usize = 6;
/// Every window here covers the pixel that lies this far below the screen's middle, near its foot.
const FOOT: i32 = 300;

/// The baseline: minifb presenting a filled buffer 60 times a second.
pub fn plain_loop(size: &[String]) {
    let (width, height) = (size[0].parse().unwrap(), size[1].parse().unwrap());
    let mut window =
        minifb::Window::new("plain", width, height, minifb::WindowOptions::default()).unwrap();
    window.set_target_fps(0);
    let mut buffer = vec![0; width * height];
    loop {
        buffer.fill(0x33_6699);
        let frame = seconds(|| window.update_with_buffer(&buffer, width, height).unwrap());
        sleep(Duration::from_secs_f64((FRAME_SECONDS - frame).max(0.0)));
    }
}

pub struct Rig {
    pub display: Display,
    foot: Point,
}

impl Rig {
    /// A screen of this size, with no window manager.
    pub fn new(screen: Size) -> Self {
        let name = format!("{}x{}x24", screen.width, screen.height);
        Self {
            display: Display::bare(&name, Sandbox::new()),
            foot: Rect::from(screen).centre().offset(0, FOOT),
        }
    }

    pub fn with_manager(mut self) -> Self {
        self.display = self.display.with_manager();
        self
    }

    /// Writes a map with a free run of floor to the player's right.
    pub fn write_runway(&self, name: &str, width: usize, height: usize, dice: &mut Dice) {
        let runway = height / 2;
        let is_pillar = |x: usize, y: usize, dice: &mut Dice| {
            x.is_multiple_of(2) && y.is_multiple_of(2) && y != runway && dice.below(2) == 0
        };
        let mut cells = scatter(width, height, "", dice, is_pillar).into_bytes();
        let mut put = |x: usize, y: usize, letter: u8| cells[y * (width + 1) + x] = letter;
        for coin in 0..8 {
            put(3 + 2 * coin, 1 + 2 * dice.below(height / 2 - 1), b'C');
        }
        put((width / 2).saturating_sub(10).max(1), runway, b'P');
        put(1, 1, b'E');
        self.display.home.write(name, cells);
    }

    /// Starts the game with arguments that are split at spaces, and times its first frame.
    pub fn game(&self, args: &str) -> (Process, f64) {
        self.start(self.display.command(SO_LONG).args(args.split(' ')))
    }

    /// Starts the plain loop, and times its first frame.
    pub fn plain(&self, size: Size) -> (Process, f64) {
        let bench = std::env::current_exe().unwrap();
        let mut command = self.display.command(bench.to_str().unwrap());
        command.args([
            PLAIN_LOOP,
            &size.width.to_string(),
            &size.height.to_string(),
        ]);
        self.start(&mut command)
    }

    /// Starts a program, and returns the seconds until its first frame reaches the window's foot.
    fn start(&self, command: &mut Command) -> (Process, f64) {
        let is_lit = || self.pixels(Rect::square(self.foot, 1)) != [0];
        while is_lit() {
            sleep(Duration::from_millis(5));
        }
        let begun = Instant::now();
        let process = Process::start(command);
        while !is_lit() {
            sleep(Duration::from_micros(200));
        }
        (process, begun.elapsed().as_secs_f64())
    }

    /// A part of the screen.
    pub fn pixels(&self, rect: Rect) -> Vec<u32> {
        self.display.pixels(self.display.root(), rect).unwrap()
    }

    /// The percentage of one core that the process and the X server use together.
    pub fn cpu(&self, process: &Process) -> f64 {
        let used = || seconds_run(process) + seconds_run(&self.display.server);
        let before = used();
        let time = seconds(|| sleep(SAMPLE));
        (used() - before) / time * 100.0
    }

    /// The same, while the player walks to the right.
    pub fn cpu_of_walk(&self, game: &Process) -> f64 {
        game.lines_so_far();
        self.display.press(RIGHT_KEY);
        let percent = self.cpu(game);
        self.display.release(RIGHT_KEY);
        assert!(game.lines_so_far().len() >= FEWEST_MOVES, "it did not walk");
        percent
    }
}

/// The processor's time that a process has had, counting threads that have ended.
pub fn seconds_run(process: &Process) -> f64 {
    let mut clock = 0;
    let mut time = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    // SAFETY: each call writes only to the value that it is lent.
    unsafe {
        assert_eq!(
            libc::clock_getcpuclockid(process.child.id() as i32, &mut clock),
            0
        );
        assert_eq!(libc::clock_gettime(clock, &mut time), 0);
    }
    time.tv_sec as f64 + time.tv_nsec as f64 / 1e9
}

/// Waits until the game has stopped working out par, which would count as the window's cost.
pub fn wait_for_solver(game: &Process) {
    const LOOK: Duration = Duration::from_millis(200);
    let busy_threads = || {
        let threads = fs::read_dir(format!("/proc/{}/task", game.child.id())).unwrap();
        let states = threads.filter_map(|it| fs::read_to_string(it.ok()?.path().join("stat")).ok());
        states.filter(|state| state.contains(") R ")).count()
    };
    sleep(LOOK);
    while busy_threads() > 0 {
        sleep(LOOK);
    }
}

/// The median of each figure that `round` gives.
pub fn medians<const N: usize>(rounds: usize, mut round: impl FnMut() -> [f64; N]) -> [f64; N] {
    let rounds: Vec<[f64; N]> = (0..rounds).map(|_| round()).collect();
    std::array::from_fn(|figure| median(rounds.iter().map(|round| round[figure]).collect()))
}

pub fn cpu_row(job: &str, percent: f64, plain: f64, target: Target) {
    let baseline = Some(("plain loop", Percent(plain)));
    row(
        &format!("CPU, {job}"),
        Percent(percent),
        baseline,
        None,
        target,
    );
}
