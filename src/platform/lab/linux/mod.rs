//! The lab on Linux, which needs its `/proc`, and an X server.

mod display;
mod lab;
mod own_clock;
mod processes;
mod requirements;
mod run;
mod scratch;
mod spawn;
mod stop;
mod supervisor;
mod terminal;
mod windows;
mod xvfb;

pub use lab::ProcessLab;
