//! How the player and the enemies move, and how they look while they do.

mod actor;
mod animator;
mod gait;
mod jump;
mod motion;

pub use actor::Actor;
pub(super) use actor::ActorReport;
pub(super) use animator::IDLE_CYCLE;
pub use animator::{IDLE_FRAME_TICKS, Pose};
pub use gait::Gait;
pub(super) use jump::LANDING_TICKS;
pub(super) use motion::Motion;
pub use motion::{STEP_TICKS, Step};
