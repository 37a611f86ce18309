//! A thread that keeps every run within its limits, and ends whatever a run leaves behind.

use std::{
    collections::BTreeMap,
    io,
    process::{Child, Command},
    sync::{
        Arc, Mutex, MutexGuard, RwLock,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use super::{
    processes::{Pid, Process, ProcessTable},
    spawn,
};

/// The time from one look at all the processes to the next.
const ROUND: Duration = Duration::from_millis(20);
/// Once grading is over, the rounds come quicker.
const LAST_ROUND: Duration = Duration::from_millis(5);
const MOST_PROCESSES: usize = 64;
const MOST_MEMORY_MIB: u64 = 1024;
/// A run that is not looked at for this many rounds has its watcher waiting for the X server,
/// which a program can seize.
const MOST_UNWATCHED_ROUNDS: u32 = 500;
/// A process that the kernel cannot end is given up on after this many rounds.
const MOST_LAST_ROUNDS: u32 = 250;

/// What is known of one run.
#[derive(Clone, Default)]
pub(super) struct RunState {
    /// The processes that the program has started.
    pub offspring: Vec<Pid>,
    /// What it did, if it has been ended for that.
    pub breach: Option<String>,
    unwatched_rounds: u32,
}

/// What the supervisor's thread shares with those that start and watch the runs.
#[derive(Default)]
struct Registry {
    /// Each run, by the program's process. One that is listed has not been reaped, so its number
    /// cannot have passed to another process.
    runs: Mutex<BTreeMap<Pid, RunState>>,
    /// This keeps a round from seeing a child that is started but not yet listed.
    gate: RwLock<()>,
    is_closing: AtomicBool,
}

pub(super) struct Supervisor {
    registry: Arc<Registry>,
    thread: Option<JoinHandle<()>>,
}

impl Supervisor {
    /// Takes charge of every child that is started from now on.
    pub fn start(interrupted: Arc<AtomicBool>) -> io::Result<Self> {
        spawn::adopt_orphans();
        // SAFETY: this sets no handler. If our parent had it ignored, no child could be waited for.
        unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
        let mut table = ProcessTable::new();
        let registry = Arc::new(Registry::default());
        let watched = registry.clone();
        let thread = thread::Builder::new().spawn(move || {
            watched.watch_until_closed(&mut table, &interrupted);
            watched.end_everything(&mut table);
        })?;
        Ok(Self {
            registry,
            thread: Some(thread),
        })
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        spawn::set_apart(command, libc::SIGKILL);
        spawn::confine(command);
        let _gate = self.registry.gate.read().expect("no round panics");
        let child = command.spawn()?;
        self.registry
            .runs()
            .insert(child.id() as Pid, RunState::default());
        Ok(child)
    }

    /// What is known of a run, which this also marks as being watched.
    pub fn visit(&self, child: &Child) -> RunState {
        let mut runs = self.registry.runs();
        let Some(run) = runs.get_mut(&(child.id() as Pid)) else {
            return RunState::default();
        };
        run.unwatched_rounds = 0;
        run.clone()
    }

    /// Ends a run's process group and reaps the program. Any that left the group become our
    /// children, and the next round ends those. Call this only once for a run.
    pub fn release(&self, child: &mut Child) -> io::Result<std::process::ExitStatus> {
        let pid = child.id() as Pid;
        kill(-pid);
        // The wait can be long, so it comes before the gate is taken.
        look_for_end(child, 0);
        let _gate = self.registry.gate.read().expect("no round panics");
        self.registry.runs().remove(&pid);
        child.wait()
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.registry.is_closing.store(true, Ordering::Relaxed);
        if let Some(thread) = self.thread.take() {
            thread.thread().unpark();
            _ = thread.join();
        }
    }
}

impl Registry {
    fn runs(&self) -> MutexGuard<'_, BTreeMap<Pid, RunState>> {
        self.runs.lock().expect("no round panics")
    }

    fn watch_until_closed(&self, table: &mut ProcessTable, interrupted: &AtomicBool) {
        while !self.is_closing.load(Ordering::Relaxed) {
            thread::park_timeout(ROUND);
            self.make_round(table, interrupted.load(Ordering::Relaxed));
        }
    }

    fn end_everything(&self, table: &mut ProcessTable) {
        for _ in 0..MOST_LAST_ROUNDS {
            // One round can miss a process whose parent dies during it, so two must find nothing.
            let has_found_any = self.make_round(table, true) || self.make_round(table, true);
            if !has_found_any {
                return;
            }
            thread::sleep(LAST_ROUND);
        }
    }

    /// Looks at every process of ours once, and returns whether there were any. It ends those that
    /// have no run or have passed a limit, or all of them if `ends_all`.
    fn make_round(&self, table: &mut ProcessTable, ends_all: bool) -> bool {
        let _gate = self.gate.write().expect("no run panics");
        let families = table.families();
        let mut runs = self.runs();
        for (&eldest, family) in &families {
            let Some(run) = runs.get_mut(&eldest) else {
                kill_family(eldest, family);
                // SAFETY: this reaps only that child, which nothing else waits for.
                unsafe { libc::waitpid(eldest, std::ptr::null_mut(), libc::WNOHANG) };
                continue;
            };
            run.offspring = family.iter().map(|member| member.pid).collect();
            run.offspring.retain(|&pid| pid != eldest);
            run.unwatched_rounds += 1;
            if run.breach.is_none() {
                run.breach = breach(run, family);
            }
            if ends_all || run.breach.is_some() {
                kill_family(eldest, family);
            }
        }
        !families.is_empty()
    }
}

fn breach(run: &RunState, family: &[Process]) -> Option<String> {
    // SAFETY: this only reads a constant of the system.
    let page_bytes = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as u64;
    let pages: u64 = family.iter().map(|member| member.resident_pages).sum();
    if family.len() > MOST_PROCESSES {
        Some(format!("started more than {MOST_PROCESSES} processes"))
    } else if pages * page_bytes > MOST_MEMORY_MIB << 20 {
        Some(format!("took more than {MOST_MEMORY_MIB} MiB of memory"))
    } else if run.unwatched_rounds > MOST_UNWATCHED_ROUNDS {
        Some("kept the display from answering".into())
    } else {
        None
    }
}

fn kill_family(eldest: Pid, family: &[Process]) {
    kill(-eldest);
    for member in family {
        // A whole group dies at once, however fast it forks.
        kill(-member.group);
        kill(member.pid);
    }
}

/// Ends a process or, given the negative of its number, a process group.
fn kill(target: Pid) {
    // A process that is being reaped shows 0 or -1 for its group, which would mean others here.
    if target.abs() > 1 {
        // SAFETY: sending a signal touches no memory of ours.
        unsafe { libc::kill(target, libc::SIGKILL) };
    }
}

pub(super) fn has_ended(child: &Child) -> bool {
    look_for_end(child, libc::WNOHANG)
}

/// Whether a child has ended, which this waits for unless `flags` say otherwise. The child is left
/// unreaped, so that its process group is still its own.
fn look_for_end(child: &Child, flags: libc::c_int) -> bool {
    let flags = flags | libc::WEXITED | libc::WNOWAIT;
    // SAFETY: all zeros is a valid `siginfo_t`, and the call writes only to that.
    unsafe {
        let mut info: libc::siginfo_t = std::mem::zeroed();
        libc::waitid(libc::P_PID, child.id(), &mut info, flags) == 0 && info.si_pid() != 0
    }
}
