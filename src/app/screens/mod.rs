//! The screens, one to a file, and the stack that they lie on.

mod campaign;
mod ending;
mod faults;
pub mod game_keys;
mod help;
mod level;
mod menu;
mod pack_level;
mod pause;
mod puzzles;
mod replay;
mod screen;
mod shared_level;
mod single;
mod stack;
mod watch;

pub use campaign::{Campaign, SharedCampaign};
pub use help::HelpScreen;
pub use menu::first_screen;
pub use replay::ReplayScreen;
pub use screen::{Screen, Signal, Transition};
pub use shared_level::open_shared_level;
pub use single::{SingleOptions, SingleScreen};
pub use stack::ScreenStack;
pub use watch::NeverValidScreen;
