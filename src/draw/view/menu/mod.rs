//! What the menu's pages and the endings show.

mod ending;
mod pages;
mod shown_page;
mod tally;

pub use ending::EndingView;
pub use pages::{
    BadMapView, Card, CardFace, Emblem, Extra, GalleryView, HomeView, MarkedMap, NextUp, Poster,
};
pub use shown_page::ShownPage;
pub use tally::Tally;
