//! The browser's host. It runs the same `App` as the desktop's, and carries out its requests with
//! the help of the scripts in `web/site/`. Knows no screen or rule.
//!
//! `host.rs` is the place to start reading.

mod check;
mod clock;
mod gamepad;
mod host;
mod input;
mod keyboard;
mod opening;
mod page;
mod picture;
mod saves;
mod services;
mod solver;
mod storage;
mod verify;
