//! What the screens are built from.

pub mod announce;
mod attempt;
mod banner;
mod coach;
mod hints;
pub mod panels;
mod par_search;
mod reel;
mod scene;
mod stage;
mod steer;
mod terrain_sounds;

pub use attempt::Attempt;
pub use par_search::ParSearch;
pub use reel::Reel;
pub use scene::Scene;
pub use stage::Stage;
pub use terrain_sounds::TerrainSounds;
