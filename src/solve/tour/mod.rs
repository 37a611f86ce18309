//! The shortest route through every coin, enemies aside.
//!
//! This is the travelling salesman's problem. The start, the exit and the coins are *points*, and
//! a *link* is a shortest way between two of them. A *tour* is a loop of links that passes each
//! point once; its *closing link*, from the exit back to the start, is free. A *bound* is a length
//! that no tour is under, so a tour as short as a bound is *proven* to be the shortest.
//!
//! `route` decides what runs when, and is the place to start reading.

mod best_tour;
mod corridors;
mod cuts;
mod distances;
mod improve;
mod lp;
mod neighbours;
mod ring;
mod route;
mod spanning_tree;
mod walk;

pub use route::{MAX_CELLS, MAX_TABLE_COINS, Route, TooLarge, shortest_route};
pub(super) use walk::STEPS_PER_VISIT;
pub use walk::Walk;
