//! One run of the program, watched a few milliseconds at a time.

use std::{
    ffi::CStr,
    fs,
    os::unix::process::ExitStatusExt,
    path::{Path, PathBuf},
    process::{Child, ExitStatus},
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use tempfile::TempDir;
use x11rb::protocol::xproto::Window;

use super::{
    census::{self, Pid},
    terminal::Terminal,
    warden::{self, Warden},
    windows::Windows,
};
use crate::grade::{Ending, Key, Program, Pulse, Stop};

/// The first look comes soon, as most runs are over at once. The gap then doubles up to the second.
const FIRST_GAP: Duration = Duration::from_millis(1);
const LONGEST_GAP: Duration = Duration::from_millis(8);
/// No more of the program's time is counted for one look, even if we were held up for longer.
const LONGEST_PULSE: Duration = Duration::from_millis(50);
/// A run that has had this many looks, which takes minutes, is getting no time of its own.
const MOST_LOOKS: u32 = 40_000;

pub(super) struct Run<'a> {
    pub warden: &'a Warden,
    pub interrupted: &'a AtomicBool,
    pub program: &'a Path,
    pub child: Child,
    pub terminal: Terminal,
    pub windows: Windows,
    /// The run's home, which holds its map and valgrind's report.
    pub folder: TempDir,
    pub clock: OwnClock,
}

/// Measures the time in which a program ran, or slept by its own choice.
#[derive(Default)]
pub(super) struct OwnClock {
    looks: u32,
    processor_time: Duration,
    was_asleep: bool,
    /// Time that is not yet reported, being under a millisecond.
    remainder: Duration,
}

impl OwnClock {
    fn gap(&self) -> Duration {
        FIRST_GAP
            .saturating_mul(1 << (self.looks / 2).min(8))
            .min(LONGEST_GAP)
    }

    /// Looks at the processes after `gap` was waited for and `elapsed` really passed, and gives
    /// their milliseconds, and whether they were idle.
    fn look(&mut self, processes: &[Pid], gap: Duration, elapsed: Duration) -> (u32, bool) {
        self.looks += 1;
        let is_asleep = !processes.iter().any(|pid| census::wants_to_run(*pid));
        let total: Duration = processes
            .iter()
            .map(|pid| census::processor_time(*pid))
            .sum();
        let used = total.saturating_sub(self.processor_time);
        self.processor_time = total;

        let slept = if is_asleep { gap } else { Duration::ZERO };
        self.remainder += used.max(slept).min(elapsed).min(LONGEST_PULSE);
        let millis = self.remainder.as_millis() as u32;
        self.remainder -= Duration::from_millis(millis.into());

        let is_idle = is_asleep
            && self.was_asleep
            && used.is_zero()
            && !processes.iter().any(|pid| census::is_napping(*pid));
        self.was_asleep = is_asleep;
        (millis, is_idle)
    }
}

impl Run<'_> {
    /// Where valgrind writes its report for the run that has this folder.
    pub fn leak_file(folder: &Path) -> PathBuf {
        folder.join("leaks.xml")
    }

    fn pid(&self) -> Pid {
        self.child.id() as Pid
    }

    fn window(&mut self) -> Option<Window> {
        self.windows.shown(self.pid()).ok()?
    }

    fn send_key(&mut self, key: Key, is_down: bool) {
        if let Some(window) = self.window() {
            // If the window or the display has gone, the next look says so.
            _ = self.windows.send_key(window, key, is_down);
        }
    }

    /// Reads the program's output for `time`, and returns early if it ends.
    fn listen(&mut self, time: Duration, printed: &mut Vec<u8>) -> Result<bool, Stop> {
        let deadline = Instant::now() + time;
        loop {
            self.terminal
                .wait(deadline.saturating_duration_since(Instant::now()));
            // The end is asked for first, so that the last words are read after it.
            let has_ended = warden::has_ended(&self.child, false);
            self.terminal
                .read_into(printed)
                .map_err(cannot("read its output"))?;
            if has_ended || Instant::now() >= deadline {
                return Ok(has_ended);
            }
        }
    }
}

impl Program for Run<'_> {
    fn watch(&mut self) -> Result<Pulse, Stop> {
        let start = Instant::now();
        let gap = self.clock.gap();
        let mut pulse = Pulse::default();
        let has_ended = self.listen(gap, &mut pulse.printed)?;
        let inmate = self.warden.visit(&self.child);
        if self.interrupted.load(Ordering::Relaxed) {
            return Err(Stop::Interrupted);
        }
        if has_ended {
            let status = self
                .warden
                .release(&mut self.child)
                .map_err(cannot("wait for it"))?;
            pulse.ending = Some(
                inmate
                    .offence
                    .map_or_else(|| ending(status), Ending::RanAway),
            );
            return Ok(pulse);
        }
        if self.clock.looks > MOST_LOOKS {
            return Err(Stop::CannotGrade(
                "the machine is too busy to run it".into(),
            ));
        }

        let window = self
            .windows
            .shown(self.pid())
            .map_err(cannot("reach the display"))?;
        pulse.has_window = window.is_some();
        let mut processes = inmate.offspring;
        processes.push(self.pid());
        (pulse.own_time, pulse.is_idle) = self.clock.look(&processes, gap, start.elapsed());
        Ok(pulse)
    }

    fn press(&mut self, key: Key) {
        self.send_key(key, true);
    }

    fn release(&mut self, key: Key) {
        self.send_key(key, false);
    }

    fn ask_to_close(&mut self) -> bool {
        self.window()
            .is_some_and(|window| self.windows.ask_to_close(window).unwrap_or(false))
    }

    fn picture(&mut self) -> Option<u64> {
        let window = self.window()?;
        self.windows.picture(window).ok()
    }

    fn leak_report(&mut self) -> Option<(String, String)> {
        let xml = fs::read(Self::leak_file(self.folder.path())).ok()?;
        let program = self.program.canonicalize().ok()?;
        Some((
            String::from_utf8_lossy(&xml).into(),
            program.to_string_lossy().into(),
        ))
    }
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        _ = self.warden.release(&mut self.child);
    }
}

fn ending(status: ExitStatus) -> Ending {
    let Some(signal) = status.signal() else {
        return Ending::Exited(status.code().unwrap_or_default());
    };
    // SAFETY: `strsignal` gives a C string for any number, which lasts until this thread's next call.
    let name = unsafe { CStr::from_ptr(libc::strsignal(signal)) };
    Ending::Signalled(name.to_string_lossy().into())
}

/// Makes an error into the reason why grading stops.
pub(super) fn cannot<E: std::fmt::Display>(action: &str) -> impl FnOnce(E) -> Stop {
    move |error| Stop::CannotGrade(format!("cannot {action}: {error}"))
}
