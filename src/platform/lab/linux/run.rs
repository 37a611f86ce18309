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
    own_clock::OwnClock,
    processes::Pid,
    stop::cannot,
    supervisor::{self, Supervisor},
    terminal::Terminal,
    windows::Windows,
};
use crate::grade::{Ending, LeakReport, Program, Pulse, Stop, TestKey};

/// A shell reports a death by signal as this and the signal's number.
const SIGNAL_STATUS: i32 = 128;

pub(super) struct Run<'a> {
    pub supervisor: &'a Supervisor,
    pub interrupted: &'a AtomicBool,
    pub program: &'a Path,
    pub child: Child,
    pub is_released: bool,
    pub terminal: Terminal,
    pub windows: Windows,
    /// The run's home, which holds its map and valgrind's report.
    pub folder: TempDir,
    pub clock: OwnClock,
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

    fn send_key(&mut self, key: TestKey, is_down: bool) {
        if let Some(window) = self.window() {
            // If the window or the display has gone, the next look says so.
            _ = self.windows.send_key(window, key, is_down);
        }
    }

    /// Time that the window manager takes to show a window is not the program's own.
    fn is_waiting_for_the_manager(&mut self) -> Result<bool, Stop> {
        let is_behind = self.windows.is_manager_behind();
        is_behind.map_err(cannot("reach the display"))
    }

    /// Reads the program's output for `time`, or until it ends. Returns whether it has ended.
    fn listen(&mut self, time: Duration, printed: &mut Vec<u8>) -> Result<bool, Stop> {
        let deadline = Instant::now() + time;
        loop {
            self.terminal
                .wait(deadline.saturating_duration_since(Instant::now()));
            // The end is asked for first, so that the last words are read after it.
            let has_ended = supervisor::has_ended(&self.child);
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
        let run = self.supervisor.visit(&self.child);
        if self.interrupted.load(Ordering::Relaxed) {
            return Err(Stop::Interrupted);
        }
        if has_ended {
            self.is_released = true;
            let status = self.supervisor.release(&mut self.child);
            let status = status.map_err(cannot("wait for it"))?;
            pulse.ending = Some(match run.breach {
                Some(deed) => Ending::RanAway(deed),
                None => ending(status),
            });
            return Ok(pulse);
        }
        if self.clock.is_starved() {
            return Err(Stop::cannot_grade("the machine is too busy to run it"));
        }

        let window = self.windows.shown(self.pid());
        pulse.has_window = window.map_err(cannot("reach the display"))?.is_some();
        let mut processes = run.offspring;
        processes.push(self.pid());
        let reading = self.clock.look(&processes, gap, start.elapsed());
        pulse.is_idle = reading.is_idle;
        if pulse.has_window || !self.is_waiting_for_the_manager()? {
            pulse.own_time = reading.own_millis;
        }
        Ok(pulse)
    }

    fn press(&mut self, key: TestKey) {
        self.send_key(key, true);
    }

    fn release(&mut self, key: TestKey) {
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

    fn leak_report(&mut self) -> Option<LeakReport> {
        let xml = fs::read(Self::leak_file(self.folder.path())).ok()?;
        let program = self.program.canonicalize().ok()?;
        Some(LeakReport {
            xml: String::from_utf8_lossy(&xml).into(),
            program: program.to_string_lossy().into(),
        })
    }
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        if !self.is_released {
            _ = self.supervisor.release(&mut self.child);
        }
    }
}

fn ending(status: ExitStatus) -> Ending {
    let Some(signal) = status.signal() else {
        return Ending::Exited(status.code().unwrap_or_default());
    };
    // A program that stops its music by signalling its whole group has not crashed.
    if matches!(signal, libc::SIGTERM | libc::SIGINT) {
        return Ending::Exited(SIGNAL_STATUS + signal);
    }
    // SAFETY: `strsignal` gives a C string for any number, which lasts until this thread's next call.
    let name = unsafe { CStr::from_ptr(libc::strsignal(signal)) };
    Ending::Signalled(name.to_string_lossy().into())
}
