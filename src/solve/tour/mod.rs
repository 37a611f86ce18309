//! The shortest route through every coin, enemies aside.
//!
//! This is the travelling salesman's problem. The start, the exit and the coins are *points*, and
//! a *link* is a shortest way between two of them. A *tour* is a loop of links that passes each
//! point once; its *closing link*, from the exit back to the start, is free. A *bound* is a length
//! that no tour is under, so a tour as short as a bound is *proven* to be the shortest.
//!
//! `route` is the place to start reading, and `schedule` decides which method runs when.

mod best_tour;
mod branch;
mod cuts;
mod distances;
mod improve;
mod link;
mod lp;
mod neighbours;
mod ranking;
mod ripple;
mod route;
#[cfg(test)]
mod samples;
mod schedule;
mod spanning_tree;
mod streets;
#[cfg(test)]
mod tests;
mod walk;

pub use route::{MAX_CELLS, MAX_TABLE_COINS, Route, TooLarge, shortest_route};
pub use walk::Walk;
