//! How a chaser finds its way. Start reading at [`Navigator`].
//!
//! The rule is simple: a chaser takes the first direction, in the order of `Direction::ALL`, that
//! begins a shortest way to the player. Every file here gives that same answer, and they differ
//! only in what it costs.

mod navigator;
mod scout;
mod searches;
#[cfg(test)]
mod tests;
mod tracker;
mod way_table;
mod way_tree;

pub(super) use navigator::Navigator;
pub(super) use searches::Pursuer;
