//! Where `grade` runs someone else's program: on a display, with a terminal, and within limits.

#[cfg(not(target_os = "linux"))]
mod elsewhere;
#[cfg(target_os = "linux")]
mod linux;

#[cfg(not(target_os = "linux"))]
pub use elsewhere::ProcessLab;
#[cfg(target_os = "linux")]
pub use linux::ProcessLab;
