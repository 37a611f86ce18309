//! An exact method for mazes and Pac-Man boards, on which branch and cut is at its weakest.
//!
//! A *door* is the step between two cells, and a shortest route crosses each door at most twice. A
//! *region* is a part of the floor, and a route may pass through it in several separate *pieces*.
//! All that matters outside a region is how often each of its doors is crossed, and which doors
//! belong to the same piece. So this keeps only the cheapest route for each such use of the doors,
//! and joins regions two at a time until one is left: a dynamic programme.
//!
//! `solve` is the place to start reading.

mod door_use;
mod floor;
mod join_order;
mod region;
mod seam;
mod solve;
mod trace;

pub(super) use solve::solve_corridors;
