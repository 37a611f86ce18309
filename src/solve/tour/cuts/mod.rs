//! Branch and cut: an exact method for roomy maps.
//!
//! A tour uses each link wholly or not at all. The *relaxation* lets it use a fraction of a link,
//! which makes a linear programme that is quick to solve, and whose optimum is a bound. A *cut* is
//! a rule that every real tour obeys but the fractional solution breaks, so adding it raises the
//! bound. When cuts stop helping, the search *branches*: it tries one link both in and out.
//!
//! `branch` is the place to start reading.

mod branch;
mod half_cuts;
mod link;
mod pricing;
mod relaxation;
mod subtours;

pub(super) use branch::branch_and_cut;
