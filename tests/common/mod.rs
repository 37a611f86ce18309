//! What the tests and the benchmark share.

#![allow(dead_code, reason = "each test program uses its own part")]

use std::{
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::Arc,
};

use rand_pcg::{Pcg32, rand_core::Rng};
use so_long::{
    game::{Game, Script},
    map::{Map, Rules},
    store::{Bests, Saves},
};

mod player;
pub mod seal;

pub use player::*;

pub const SO_LONG: &str = env!("CARGO_BIN_EXE_so_long");
pub const SO_LONG_BONUS: &str = env!("CARGO_BIN_EXE_so_long_bonus");

/// Rows are written on one line, with spaces between them.
pub fn text(rows: &str) -> String {
    rows.split(' ').flat_map(|row| [row, "\n"]).collect()
}

pub fn map(rows: &str) -> Arc<Map> {
    Arc::new(Map::parse(&text(rows), Rules::BONUS).unwrap())
}

pub fn play(rows: &str, keys: &str) -> Game {
    play_on(&map(rows), &keys.parse().unwrap())
}

pub fn play_on(map: &Arc<Map>, keys: &Script) -> Game {
    let mut game = Game::new(map.clone());
    keys.play(&mut game);
    game
}

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 7))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

/// A walled rectangle whose inside is given by `wall`, with `things` dropped on distinct cells.
pub fn scatter(
    width: usize,
    height: usize,
    things: &str,
    dice: &mut Dice,
    mut wall: impl FnMut(usize, usize, &mut Dice) -> bool,
) -> String {
    let mut cells = Vec::with_capacity((width + 1) * height);
    for y in 0..height {
        let border = |x| x == 0 || y == 0 || x == width - 1 || y == height - 1;
        cells.extend(
            (0..width)
                .map(|x| {
                    if border(x) || wall(x, y, dice) {
                        b'1'
                    } else {
                        b'0'
                    }
                })
                .chain([b'\n']),
        );
    }
    for thing in things.bytes().take((width - 2) * (height - 2)) {
        loop {
            let cell =
                &mut cells[(1 + dice.below(height - 2)) * (width + 1) + 1 + dice.below(width - 2)];
            if cell.is_ascii_digit() {
                *cell = thing;
                break;
            }
        }
    }
    String::from_utf8(cells).unwrap()
}

/// The writing end of a pipe that nobody reads any more.
pub fn closed_pipe() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

/// A folder to work in, which is also the home of any program run there.
pub struct Sandbox(tempfile::TempDir);

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let (out, err) = (
            String::from_utf8(output.stdout).unwrap(),
            String::from_utf8(output.stderr).unwrap(),
        );
        Self {
            status: output.status.code().expect("killed by a signal"),
            out,
            err,
        }
    }

    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{}{}", self.out, self.err);
        self.out
    }

    #[track_caller]
    pub fn fails_with(&self, words: &str) {
        assert!(
            self.status == 2 && self.err.contains(words),
            "status {}: {}",
            self.status,
            self.err
        );
    }
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn with_map(rows: &str) -> Self {
        let sandbox = Self::new();
        sandbox.write("a.ber", text(rows));
        sandbox
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// With no display, no sound server and no way to the user's own files.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .stdin(Stdio::null())
            .env_clear();
        command
            .env("HOME", self.0.path())
            .env("PATH", std::env::var_os("PATH").unwrap_or_default());
        command
    }

    /// Arguments are split at spaces.
    pub fn run(&self, args: &str) -> Ran {
        Ran::of(
            self.command(SO_LONG)
                .args(args.split(' ').filter(|arg| !arg.is_empty())),
        )
    }

    pub fn bests(&self) -> Bests {
        self.saves().bests()
    }

    pub fn saves(&self) -> Saves {
        Saves::in_folder(self.path(".local/share/so_long"))
    }
}
