//! Where everything goes. A layout is a plain value, worked out from the screen's size, the font's
//! measures and a view. It needs no canvas, so it can also tell what lies under a point.

mod bar;
mod card;
mod ending;
mod game;
mod key_row;
mod marker;
mod menu;
mod notice;
mod panel;
mod status;
mod tally;
#[cfg(test)]
mod tests;

pub use bar::{BAR_HEIGHT, BarLayout};
pub use card::{BriefFace, CardFace, CardLayout, FullFace, ScoreLayout};
pub use ending::EndingLayout;
pub use game::{GameLayout, SMALLEST_WINDOW, window_size};
pub use key_row::{KeyLayout, KeyRowLayout};
pub use marker::MarkerLayout;
pub use menu::{MENU_COLUMNS, MenuLayout};
pub use notice::NoticeLayout;
pub use panel::PanelLayout;
pub use status::{Counter, ObjectiveLayout, StatusLayout};
pub use tally::{MedalCount, TallyLayout};
