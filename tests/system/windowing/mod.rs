//! The window under many keyboards, monitors and scales: first by itself, then with the game in it.

mod codes;
mod keys;
mod monitors;
mod pixels;
mod playing;
mod pointer;
mod probe;
