//! Sound effects. A `Speaker` hands each cue to the system's `Mixer`, on a thread of its own.

#[cfg(not(any(windows, target_os = "macos")))]
mod pulse;
#[cfg(any(windows, target_os = "macos"))]
mod rodio;
mod speaker;

pub use speaker::Speaker;
