//! The window, the frame clock, the speaker, the clipboard, the standard streams and the lab that
//! runs other programs. The only place for `minifb` and for what differs between systems. Knows nothing of the rules.

mod clipboard;
mod clock;
mod display;
pub mod input;
mod lab;
#[cfg(target_os = "linux")]
mod memory;
pub mod process;
mod sound;
mod worker;

#[cfg(not(target_os = "linux"))]
pub use std::alloc::System as Allocator;

pub use clipboard::Clipboard;
pub use clock::Clock;
pub use display::{Window, WindowError};
pub use lab::ProcessLab;
#[cfg(target_os = "linux")]
pub use memory::HugePages as Allocator;
pub use sound::Speaker;
pub use worker::Worker;
