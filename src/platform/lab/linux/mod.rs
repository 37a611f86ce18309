//! The lab on Linux, which needs its `/proc`, and an X server.

mod census;
mod display;
mod lab;
mod own_clock;
mod run;
mod spawn;
mod terminal;
mod warden;
mod windows;

pub use lab::ProcessLab;
