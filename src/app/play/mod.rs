//! What the screens are built from.

pub mod announce;
mod attempt;
mod controls;
mod hints;
pub mod panels;
mod reel;
mod scene;
mod stage;
mod steering;
mod wayfinder;

pub use attempt::Attempt;
pub use reel::Reel;
pub use scene::Scene;
pub use stage::Stage;
