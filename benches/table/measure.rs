//! Timing, peak memory, and the table's rows.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    process::{Command, Stdio},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Instant,
};

use crate::common::{Ran, Sandbox};

pub const PEAK: &str = "peak-memory";

#[derive(Clone, Copy)]
pub enum Value {
    Seconds(f64),
    Percent(f64),
    Megabytes(f64),
    Count(f64),
}

impl Value {
    fn number(self) -> f64 {
        let (Self::Seconds(number)
        | Self::Percent(number)
        | Self::Megabytes(number)
        | Self::Count(number)) = self;
        number
    }

    fn text(self) -> String {
        let digits = |number: f64| {
            format!(
                "{number:.*}",
                usize::from(number < 100.0) + usize::from(number < 10.0)
            )
        };
        match self {
            Self::Seconds(s) if s < 1e-6 => digits(s * 1e9) + " ns",
            Self::Seconds(s) if s < 1e-3 => digits(s * 1e6) + " µs",
            Self::Seconds(s) if s < 1.0 => digits(s * 1e3) + " ms",
            Self::Seconds(s) => digits(s) + " s",
            Self::Percent(percent) => digits(percent) + "%",
            Self::Megabytes(megabytes) => digits(megabytes) + " MB",
            Self::Count(count) => format!("{}", (count * 100.0).round() / 100.0),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Target {
    None,
    Ratio(f64),
    AtMost(Value),
    AtLeast(Value),
}

pub fn row(
    job: &str,
    value: Value,
    baseline: Option<(&str, Value)>,
    memory: Option<f64>,
    target: Target,
) {
    let ratio = baseline.map(|(_, baseline)| value.number() / baseline.number());
    let (goal, met) = match target {
        Target::None => (String::new(), None),
        Target::Ratio(most) => (format!("{most}×"), ratio.map(|ratio| ratio <= most)),
        Target::AtMost(most) => (most.text(), Some(value.number() <= most.number())),
        Target::AtLeast(least) => (least.text(), Some(value.number() >= least.number())),
    };
    println!(
        "| {job:<46} | {:>10} | {:<24} | {:>6} | {:>7} | {goal:>8} | {:<6} |",
        value.text(),
        baseline
            .map(|(name, value)| format!("{name} {}", value.text()))
            .unwrap_or_default(),
        ratio
            .map(|ratio| format!("{ratio:.*}×", if ratio < 10.0 { 2 } else { 0 }))
            .unwrap_or_default(),
        memory
            .map(|megabytes| Value::Megabytes(megabytes).text())
            .unwrap_or_default(),
        met.map_or("", |met| if met { "met" } else { "MISSED" }),
    );
}

pub fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The median times of two commands, run in turn for about a second.
pub fn race(home: &Sandbox, lines: [&[&str]; 2]) -> [f64; 2] {
    let (mut times, start) = ([Vec::new(), Vec::new()], Instant::now());
    while times[0].len() < 3 || start.elapsed().as_secs_f64() < 1.0 {
        for (line, times) in lines.iter().zip(&mut times) {
            let mut command = home.command(line[0]);
            command
                .args(&line[1..])
                .stdout(Stdio::null())
                .stderr(Stdio::null());
            times.push(seconds(|| _ = command.status().unwrap()));
        }
    }
    times.map(median)
}

/// The median of the times that `measure` gives, when it is run for about a second.
pub fn repeat(mut measure: impl FnMut() -> f64) -> f64 {
    let mut times = Vec::new();
    let start = Instant::now();
    while times.len() < 3 || start.elapsed().as_secs_f64() < 1.0 {
        times.push(measure());
    }
    median(times)
}

/// In megabytes. A child's peak counts from its parent's size, so a small go-between starts it.
pub fn peak_memory(home: &Sandbox, line: &[&str]) -> f64 {
    Ran::of(
        home.command(std::env::current_exe().unwrap())
            .arg(PEAK)
            .args(line),
    )
    .ok()
    .trim()
    .parse()
    .unwrap()
}

pub fn report_peak(line: &[String]) {
    Command::new(&line[0])
        .args(&line[1..])
        .stdout(Stdio::null())
        .status()
        .unwrap();
    // SAFETY: all zeros is a valid `rusage`, which the call then fills.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    println!("{}", usage.ru_maxrss as f64 * 1024.0 / 1e6);
}

pub static ALLOCATIONS: AtomicUsize = AtomicUsize::new(0);
pub static BYTES_HELD: AtomicUsize = AtomicUsize::new(0);

struct Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.fetch_add(1, Relaxed);
        BYTES_HELD.fetch_add(layout.size(), Relaxed);
        // SAFETY: the caller's promises are the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.fetch_add(1, Relaxed);
        BYTES_HELD.fetch_add(layout.size(), Relaxed);
        // SAFETY: the caller's promises are the same.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        BYTES_HELD.fetch_sub(layout.size(), Relaxed);
        // SAFETY: the caller's promises are the same.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;
