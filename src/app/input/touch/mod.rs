//! From fingers to actions. `fingers` is the place to start reading.

mod event;
mod finger;
mod fingers;
mod pinch;
mod swipe;
pub(super) mod words;

pub use event::{FingerCommand, FingerEvent, FingerPhase, Surface};
pub use fingers::Fingers;
