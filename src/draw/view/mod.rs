//! Plain data: all that is shown besides the game itself. The app fills it in.

mod departure;
mod effects;
mod ending;
mod game;
mod hint;
mod key_label;
mod menu;
mod panel;

pub(crate) use departure::Departure;
pub use effects::Effects;
pub use ending::EndingView;
pub use game::View;
pub use hint::{HintKind, HintStep};
pub use key_label::{ButtonId, KeyLabel};
pub use menu::{Award, Card, MenuView};
pub use panel::{Panel, Tone};
