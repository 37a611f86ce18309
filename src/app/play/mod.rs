//! What the screens that show a game are built from.

pub mod announce;
mod attempt;
mod controls;
mod hints;
pub mod panels;
mod reel;
mod stage;
mod steering;
mod wayfinder;

pub use attempt::Attempt;
pub use reel::Reel;
pub use stage::Stage;
