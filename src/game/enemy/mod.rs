//! The two kinds of enemy: patrollers, which walk to and fro, and chasers, which follow the player.

mod chaser;
mod chasers;
mod daze;
mod enemies;
mod patrol;
mod patrol_line;
mod patroller;
mod pursuit;
mod spawn;

pub use chaser::Chaser;
pub(super) use chaser::ChaserKey;
pub(super) use daze::Daze;
pub(super) use enemies::Enemies;
pub use patrol_line::PatrolLine;
pub use patroller::Patroller;
