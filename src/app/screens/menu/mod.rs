//! The menu: its first page, its pages of cards, and the ways from a card into a level.

mod bad_map;
mod cards;
mod first;
mod gallery;
mod home;
mod home_view;
mod listing;
mod opening;
mod own;
mod packs;
mod pasting;
mod scroll;

pub use first::first_screen;
