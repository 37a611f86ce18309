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
pub(super) struct Status {
    state: char,
    parent: Pid,
    session: Pid,
    pub group: Pid,
    pub resident_pages: u64,
}

impl Status {
    fn of(pid: Pid) -> Option<Self> {
        Self::read(&format!("/proc/{pid}/stat"))
    }

    fn read(path: &str) -> Option<Self> {
        let bytes = fs::read(path).ok()?;
        // The name is in brackets, and can itself hold brackets and spaces.
        let text = String::from_utf8_lossy(&bytes);
        let fields: Vec<&str> = text.rsplit_once(") ")?.1.split(' ').collect();
        Some(Self {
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
    pub fn families(&mut self) -> BTreeMap<Pid, Vec<(Pid, Status)>> {
        let mut everyone = numbers_in("/proc");
        everyone.remove(&self.ourselves);
        self.strangers.retain(|pid| everyone.contains(pid));
        let mut newcomers = BTreeMap::new();
        for &pid in everyone.difference(&self.strangers) {
            newcomers.extend(Status::of(pid).map(|status| (pid, status)));
        }

        let mut families: BTreeMap<Pid, Vec<_>> = BTreeMap::new();
        for (&pid, &status) in &newcomers {
            let mut eldest = pid;
            for _ in 0..MOST_ANCESTORS {
                match newcomers[&eldest].parent {
                    parent if newcomers.contains_key(&parent) => eldest = parent,
                    _ => break,
                }
            }
            let Status {
                parent, session, ..
            } = newcomers[&eldest];
            // Every run has a session of its own, so an orphan in ours is someone else's.
            if parent == self.ourselves && session != self.session {
                families.entry(eldest).or_default().push((pid, status));
            } else if parent == 0 || self.strangers.contains(&parent) {
                self.strangers.insert(pid);
            }
        }
        families
    }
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
        match Status::of(pid) {
            Some(status) => pid = status.parent,
            None => break,
        }
    }
    false
}

/// Whether any thread of a process is running, or would be but for a busy processor or disk.
pub(super) fn wants_to_run(pid: Pid) -> bool {
    let folder = format!("/proc/{pid}/task");
    numbers_in(&folder).into_iter().any(|thread| {
        let status = Status::read(&format!("{folder}/{thread}/stat"));
        status.is_some_and(|status| matches!(status.state, 'R' | 'D'))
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
