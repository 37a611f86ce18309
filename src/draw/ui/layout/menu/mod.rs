//! The menu's pages, and the cards on them.

mod bad_map;
mod card;
mod gallery;
mod home;
mod page;
mod poster;
mod shape;

pub use bad_map::BadMapLayout;
pub use card::{CardLayout, FaceLayout};
pub use gallery::{GalleryLayout, ScrollBarLayout};
pub use home::{ExtraLayout, HomeLayout, NextUpLayout};
pub use page::Fitted;
pub use poster::PosterLayout;
pub use shape::{GalleryShape, HomeShape, MENU_VIEWPORT};
