//! Keys that win under the real rules, with terrain and enemies. Start reading at `strategy.rs`.
//!
//! Nothing here knows a rule. A search plays a [`Game`](crate::game::Game), and asks it what can be
//! done next.

mod choice;
mod explorer;
mod guide;
mod memory;
mod obvious;
mod quest;
mod solution;
mod stages;
mod strategy;
mod timing;
mod waypoints;

pub use memory::MAX_MEMORY;
pub use obvious::{ObviousRoute, obvious_route};
pub use solution::{Limit, NoSolution, Solution, Winnability};
pub use strategy::{CHECK_STEPS, any_win, solve, solve_from, win_within, winnability};
