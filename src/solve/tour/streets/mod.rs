//! Branch and cut for mazes, and for maps whose coins lie in lines, as on a Pac-Man board.
//!
//! A route that doubles back along a line can take each coin on the way out or on the way home. As
//! tours those are all different, and a search over tours has to rule out every one. This method
//! asks only how often each *street* between two *junctions* is walked: once, twice, or not
//! through. The streets make a route if they join up, and each junction is left as often as it is
//! entered.
//!
//! `relaxation` is the place to start reading.

mod euler;
mod flow;
mod network;
mod parity;
mod plan;
mod relaxation;
mod rules;

pub(super) use network::Network;
pub(super) use relaxation::{all_networks, solve_streets};
