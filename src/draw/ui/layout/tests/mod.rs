//! The layouts are checked as rectangles, with no pixel drawn.

mod bar;
mod board;
mod ending;
mod menu;
mod panel;
mod samples;
