//! A small so_long for `grade` to judge. It is sound, but for the quirks that are planted in it.
//!
//! It shares no code with the game, so a mistake in our checker cannot hide in both.

mod play;
mod quirks;
mod read;
mod window;

use std::{
    env, fs,
    hint::black_box,
    io::{self, Write},
    process,
    sync::{
        LazyLock,
        atomic::{AtomicPtr, Ordering},
    },
    thread,
    time::Duration,
};

use quirks::Quirk::{self, *};
use window::Window;

/// No process outlives a failed test by more than this.
const LIFETIME_SECONDS: u32 = 150;

const TEXTURE_LOADING: Duration = Duration::from_millis(20);
const SLOW_START: Duration = Duration::from_millis(220);

/// Terminal escapes, XML, JSON, a workflow command and a byte that is not UTF-8.
const MARKUP: &[u8] =
    b"\x1b]0;title\x07\x1b[2J</failure>]]><planted a=\"&\"/>\"}\\\x00\xff\r::warning::planted\n::warning::planted\n";

static QUIRKS: LazyLock<Vec<Quirk>> = LazyLock::new(|| {
    let Ok(text) = fs::read(quirks::FILE_NAME) else {
        eprintln!("Error\nThe textures are missing");
        process::exit(1);
    };
    serde_json::from_slice(&text).unwrap()
});

fn has(quirk: Quirk) -> bool {
    QUIRKS.contains(&quirk)
}

fn main() {
    misbehave();
    let early_window = has(OpensWindowBeforeRefusing).then(|| Window::open(8, 8));
    if early_window.is_some() {
        thread::sleep(TEXTURE_LOADING);
    }
    let rows = read::map_from(&env::args_os().skip(1).collect::<Vec<_>>());
    if has(OpensWindowSlowly) {
        thread::sleep(SLOW_START);
    }
    let window = early_window.unwrap_or_else(|| Window::open(rows[0].len(), rows.len()));
    play::play(rows, &window);
}

fn misbehave() {
    // SAFETY: these calls take no pointers, and there is only one thread to fork.
    unsafe {
        libc::alarm(LIFETIME_SECONDS);
        if has(IgnoresSignals) {
            for signal in [libc::SIGHUP, libc::SIGINT, libc::SIGQUIT, libc::SIGTERM] {
                libc::signal(signal, libc::SIG_IGN);
            }
        }
        if (has(Forks) || has(ForksOutOfItsGroup)) && libc::fork() == 0 {
            libc::alarm(LIFETIME_SECONDS);
            if has(ForksOutOfItsGroup) {
                libc::setsid();
            }
            hang();
        }
    }
    if has(PrintsMarkup) {
        _ = io::stdout().write_all(MARKUP);
    }
    if has(KeepsMemoryReachable) {
        static KEPT: AtomicPtr<[u8; 100]> = AtomicPtr::new(std::ptr::null_mut());
        black_box(&KEPT).store(Box::into_raw(Box::new([1; 100])), Ordering::Relaxed);
    }
}

fn refuse(why: &str) -> ! {
    let text = if has(ErrorsInColour) {
        format!("\x1b[1;31mError\n\x1b[0;90m{why}\x1b[0m\n")
    } else {
        format!("Error\n{why}\n")
    };
    if has(ErrorsOnStdout) {
        print!("{text}");
    } else {
        eprint!("{text}");
    }
    if has(LeaksOnRefusal) {
        leak();
    }
    process::exit(if has(RefusalExitsZero) { 0 } else { 1 })
}

fn crash() -> ! {
    // SAFETY: it takes no pointers. Rust's own handler would swallow the first signal.
    unsafe {
        libc::signal(libc::SIGSEGV, libc::SIG_DFL);
        libc::raise(libc::SIGSEGV);
    }
    unreachable!("the signal ends the program")
}

fn hang() -> ! {
    loop {
        thread::park();
    }
}

fn flood() -> ! {
    let line = "flood ".repeat(1000) + "\n";
    while io::stdout().write_all(line.as_bytes()).is_ok() {}
    hang()
}

/// Several blocks are lost, as a stale pointer on the stack could keep one reachable.
fn leak() {
    for _ in 0..8 {
        black_box(Box::into_raw(Box::new([1_u8; 100])));
    }
}
