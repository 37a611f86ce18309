//! Shortest routes, lower bounds, and inputs that win. Knows no windows or files.
//!
//! `tour` finds the shortest route as if there were no enemies, and `play` finds the keys that get
//! past them. Both stop when their `Budget` is spent.

mod budget;
mod par;
mod play;
mod tour;

pub use budget::Budget;
pub use par::par;
pub use play::{NoSolution, Solution, solve};
pub use tour::{MAX_CELLS, MAX_TABLE_COINS, Route, TooLarge, Walk, shortest_route};
