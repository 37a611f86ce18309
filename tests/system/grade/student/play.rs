//! The game: keys, steps, the count in the shell and the ways to end.

use std::{
    io::{self, IsTerminal, Write},
    process, thread,
    time::Duration,
};

use xkeysym::Keysym;

use crate::{
    crash, flood, has, leak,
    quirks::Quirk::*,
    read::{Cell, Rows, cells_with, letter_at},
    window::{Input, Window},
};

const FRAME: Duration = Duration::from_millis(16);
/// A held key takes a step once in this many frames.
const FRAMES_PER_STEP: usize = 4;

struct Game {
    rows: Rows,
    player: Cell,
    moves: usize,
    is_won: bool,
    held: Option<Keysym>,
    /// What C's `printf` would still hold, if the output were not a terminal.
    unwritten: String,
}

pub fn play(mut rows: Rows, window: &Window) -> ! {
    let player = cells_with(&rows, b'P')[0];
    rows[player.1][player.0] = b'0';
    let mut game = Game {
        rows,
        player,
        moves: 0,
        is_won: false,
        held: None,
        unwritten: String::new(),
    };
    if has(FloodsWhilePlaying) {
        thread::spawn(|| flood());
    }
    if has(NeedsKeyHeld) || has(CountsFrames) {
        game.run_frames(window);
    }
    loop {
        game.handle(window.wait());
        window.draw(&game.rows, game.player);
    }
}

fn direction(key: Keysym) -> Option<(isize, isize)> {
    let letters = [Keysym::w, Keysym::s, Keysym::a, Keysym::d];
    let arrows = [Keysym::Up, Keysym::Down, Keysym::Left, Keysym::Right];
    for (index, direction) in [(0, -1), (0, 1), (-1, 0), (1, 0)].into_iter().enumerate() {
        let is_letter = key == letters[index] && !has(WalksOnlyOnArrows);
        let is_arrow = key == arrows[index] && !has(WalksOnlyOnLetters);
        if is_letter || is_arrow {
            return Some(direction);
        }
    }
    None
}

impl Game {
    /// Looks at the keyboard once a frame, so it misses a key that comes up at once.
    fn run_frames(&mut self, window: &Window) -> ! {
        let mut frames_held = 0;
        let mut all_frames_held = 0;
        loop {
            while let Some(input) = window.poll() {
                if matches!(input, Input::Release(_)) {
                    frames_held = 0;
                }
                self.handle(input);
            }
            if let Some(key) = self.held {
                frames_held += 1;
                all_frames_held += 1;
                if has(CountsFrames) {
                    self.print(&format!("Moves: {all_frames_held}\n"));
                }
                if frames_held % FRAMES_PER_STEP == 0 {
                    self.step(key);
                }
            }
            window.draw(&self.rows, self.player);
            thread::sleep(FRAME);
        }
    }

    fn handle(&mut self, input: Input) {
        let key = match input {
            Input::Close if has(CrashesOnClose) => crash(),
            Input::Close if !has(IgnoresClose) => self.end(0),
            Input::Press(key) if !has(ActsOnRelease) => key,
            Input::Release(key) if has(ActsOnRelease) => key,
            Input::Release(_) => return self.held = None,
            _ => return,
        };
        match key {
            Keysym::Escape => self.escape(),
            Keysym::q if has(QuitsOnQ) => self.end(0),
            _ if has(NeedsKeyHeld) || has(CountsFrames) => {
                self.held = direction(key).and(Some(key))
            }
            _ => self.step(key),
        }
    }

    fn escape(&self) {
        if has(CrashesOnEscape) {
            crash();
        }
        if has(LeaksOnEscape) {
            leak();
        }
        if !has(IgnoresEscape) {
            self.end(has(EscapeExitsOne).into());
        }
    }

    fn step(&mut self, key: Keysym) {
        let Some((right, down)) = direction(key).filter(|_| !self.is_won) else {
            return;
        };
        let (x, y) = (
            self.player.0.wrapping_add_signed(right),
            self.player.1.wrapping_add_signed(down),
        );
        let is_open = cells_with(&self.rows, b'C').is_empty() || has(WinsWithoutCoins);
        let letter = letter_at(&self.rows, (x, y));
        let is_blocked = match letter {
            Some(b'1') => !has(WalksThroughWalls),
            Some(b'E') => !is_open && has(LockedExitIsSolid),
            Some(_) => false,
            None => true,
        };
        if is_blocked {
            if has(RepeatsCountOnBump) {
                self.print_count();
            }
            return;
        }
        self.player = (x, y);
        self.moves += 1;
        self.is_won = letter == Some(b'E') && is_open;
        if letter == Some(b'C') {
            self.rows[y][x] = b'0';
        }
        if !(self.is_won && has(SkipsLastCount)) {
            self.print_count();
        }
        if self.is_won && has(CrashesOnWin) {
            crash();
        }
        if self.is_won && !has(StaysOpenAfterWin) {
            self.end(0);
        }
    }

    fn print_count(&mut self) {
        if has(PrintsNoCount) || has(CountsFrames) {
            return;
        }
        let mut count = self.moves;
        if has(CountsFromZero) {
            count -= 1;
        }
        if has(CountSticksAtOne) {
            count = 1;
        }
        let coins = cells_with(&self.rows, b'C').len();
        self.print(&if has(CountsOnOneLine) {
            format!("\r{count} moves")
        } else if has(CountsInASentence) {
            format!("\x1b[32mWith {coins} coins to go, player 1 has moved {count} times.\x1b[0m\n")
        } else {
            format!("Moves: {count}\n")
        });
    }

    fn print(&mut self, text: &str) {
        self.unwritten += text;
        if !has(BuffersOutput) || io::stdout().is_terminal() {
            print!("{}", self.unwritten);
            io::stdout().flush().unwrap();
            self.unwritten.clear();
        }
    }

    fn end(&self, status: i32) -> ! {
        print!("{}", self.unwritten);
        process::exit(status)
    }
}
