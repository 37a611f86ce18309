//! Everything that can be wrong with a map, and how to say it.

mod advice;
mod code;
mod fault;
mod obstacle;
mod place;
mod refusal;

pub use code::Code;
pub use fault::{Fault, MAX_BYTES};
pub use obstacle::Obstacle;
pub use place::Place;
pub(super) use refusal::Faults;
pub use refusal::{FAULTS_PER_KIND, Refusal};
