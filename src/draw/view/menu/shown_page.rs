//! Any of the screens that show no game.

use super::{
    ending::EndingView,
    pages::{BadMapView, GalleryView, HomeView},
};

pub enum ShownPage {
    Home(HomeView),
    Gallery(GalleryView),
    BadMap(BadMapView),
    Ending(EndingView),
}
