//! What `/proc` says of processes: whose they are, and what they are doing.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    time::Duration,
};

pub(super) type Pid = libc::pid_t;

/// The fields of `stat` that are read, counted from the one after the process's name.
const STATE: usize = 0;
const PARENT: usize = 1;
const GROUP: usize = 2;
const SESSION: usize = 3;
const RESIDENT_PAGES: usize = 21;
/// No line of ancestors is followed further, in case numbers that are used again make it a loop.
const MOST_ANCESTORS: usize = 4096;

#[derive(Clone, Copy)]
pub(super) struct Process {
    pub pid: Pid,
    state: char,
    parent: Pid,
    session: Pid,
    pub group: Pid,
    pub resident_pages: u64,
}

impl Process {
    fn of(pid: Pid) -> Option<Self> {
        Self::listed_in("/proc", pid)
    }

    /// Reads a process or a thread in the folder that lists it.
    fn listed_in(folder: &str, pid: Pid) -> Option<Self> {
        let bytes = fs::read(format!("{folder}/{pid}/stat")).ok()?;
        // The name is in brackets, and can itself hold brackets and spaces.
        let text = String::from_utf8_lossy(&bytes);
        let fields: Vec<&str> = text.rsplit_once(") ")?.1.split(' ').collect();
        Some(Self {
            pid,
            state: fields.get(STATE)?.chars().next()?,
            parent: fields.get(PARENT)?.parse().ok()?,
            group: fields.get(GROUP)?.parse().ok()?,
            session: fields.get(SESSION)?.parse().ok()?,
            resident_pages: fields.get(RESIDENT_PAGES)?.parse().ok()?,
        })
    }
}

/// Finds the processes that descend from this one and were started after the table was made.
pub(super) struct ProcessTable {
    ourselves: Pid,
    session: Pid,
    /// A process that is not ours never becomes ours, so it is read only once.
    strangers: BTreeSet<Pid>,
}

impl ProcessTable {
    pub fn new() -> Self {
        // SAFETY: these calls cannot fail, and change nothing.
        let (ourselves, session) = unsafe { (libc::getpid(), libc::getsid(0)) };
        let mut strangers = numbers_in("/proc");
        strangers.remove(&ourselves);
        Self {
            ourselves,
            session,
            strangers,
        }
    }

    /// Each child of ours, with all that descend from it and itself among them.
    pub fn families(&mut self) -> BTreeMap<Pid, Vec<Process>> {
        let mut everyone = numbers_in("/proc");
        everyone.remove(&self.ourselves);
        self.strangers.retain(|pid| everyone.contains(pid));
        let mut newcomers = BTreeMap::new();
        for &pid in everyone.difference(&self.strangers) {
            if let Some(process) = Process::of(pid) {
                newcomers.insert(pid, process);
            }
        }

        let mut families: BTreeMap<Pid, Vec<_>> = BTreeMap::new();
        for &process in newcomers.values() {
            let eldest = eldest_ancestor(process, &newcomers);
            // Every run has a session of its own, so an orphan in ours is someone else's.
            if eldest.parent == self.ourselves && eldest.session != self.session {
                families.entry(eldest.pid).or_default().push(process);
            } else if eldest.parent == 0 || self.strangers.contains(&eldest.parent) {
                self.strangers.insert(process.pid);
            }
        }
        families
    }
}

/// The first of a line of ancestors that are all `known`, which can be `process` itself.
fn eldest_ancestor(process: Process, known: &BTreeMap<Pid, Process>) -> Process {
    let mut eldest = process;
    for _ in 0..MOST_ANCESTORS {
        match known.get(&eldest.parent) {
            Some(&parent) => eldest = parent,
            None => break,
        }
    }
    eldest
}

fn numbers_in(folder: &str) -> BTreeSet<Pid> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
        .collect()
}

/// Whether `pid` is `ancestor` or descends from it.
pub(super) fn descends_from(mut pid: Pid, ancestor: Pid) -> bool {
    for _ in 0..MOST_ANCESTORS {
        if pid == ancestor {
            return true;
        }
        match Process::of(pid) {
            Some(process) => pid = process.parent,
            None => break,
        }
    }
    false
}

/// Whether any thread of a process is running, or would be but for a busy processor or disk.
pub(super) fn wants_to_run(pid: Pid) -> bool {
    let folder = format!("/proc/{pid}/task");
    numbers_in(&folder).into_iter().any(|thread| {
        let thread = Process::listed_in(&folder, thread);
        thread.is_some_and(|thread| matches!(thread.state, 'R' | 'D'))
    })
}

/// Whether a process is in `sleep` or its kin, and so will go on without any input.
pub(super) fn is_napping(pid: Pid) -> bool {
    fs::read_to_string(format!("/proc/{pid}/wchan")).is_ok_and(|call| call.contains("nanosleep"))
}

/// How long a process has had a processor.
pub(super) fn processor_time(pid: Pid) -> Duration {
    let mut clock = 0;
    // SAFETY: all zeros is a valid time, and both calls write only to the places given.
    let time = unsafe {
        let mut time: libc::timespec = std::mem::zeroed();
        if libc::clock_getcpuclockid(pid, &mut clock) == 0 {
            libc::clock_gettime(clock, &mut time);
        }
        time
    };
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}
