//! What is drawn on the maze to help the player, and is no part of its world.

mod hint;
mod label;
mod pins;
mod review;
mod route;
mod trail;
mod verdict;

pub(super) use hint::{draw_hint_arrows, draw_hint_notes};
pub(crate) use pins::Pins;
pub(super) use pins::{draw_pins, point_at_player};
pub(super) use review::{draw_reviewed_trail, draw_trail_cross};
pub(super) use route::{draw_destination, draw_route};
pub(super) use trail::draw_trail;
pub use verdict::{draw_board_marks, draw_par_route};
