//! The shortest route through every coin, enemies aside.
//!
//! `route` decides what runs when, and is the place to start reading.

mod best;
mod bound;
mod corridors;
mod distances;
mod half_cuts;
mod improve;
mod regions;
mod route;
mod search;
mod simplex;
mod subtours;
mod walk;

pub use route::{MAX_CELLS, MAX_TABLE_COINS, Route, TooLarge, shortest_route};
pub use walk::Walk;
