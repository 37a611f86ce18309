//! What the screens that show a game are built from.

pub mod announce;
mod attempt;
mod hints;
pub mod panels;
mod stage;
mod steering;

pub use attempt::Attempt;
pub use stage::Stage;
