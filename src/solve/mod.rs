//! Shortest routes, lower bounds, and inputs that win. Knows no windows or files.
//!
//! `tour` finds the shortest route as if there were no terrain or enemies, and `play` finds keys
//! that win under the real rules. Both stop when their `Budget` is spent.

mod blame;
mod budget;
mod par;
mod play;
mod tour;

pub use blame::obstacle_in;
pub use budget::Budget;
pub use par::par;
pub use play::{
    CHECK_STEPS, Limit, MAX_MEMORY, NoSolution, ObviousRoute, Solution, Winnability, any_win,
    obvious_route, solve, solve_from, win_within, winnability,
};
pub use tour::{MAX_CELLS, MAX_TABLE_COINS, Route, TooLarge, Walk, shortest_route};
