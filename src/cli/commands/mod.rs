//! One file for each command.

pub mod check;
pub mod edit;
mod film;
pub mod generate;
pub mod grade;
pub mod play;
pub mod render;
pub mod saves;
pub mod share;
pub mod solve;
mod subjects;
pub mod verify;
mod window;
