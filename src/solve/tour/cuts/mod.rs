//! Branch and cut: an exact method for roomy maps, which works on the links of a tour.
//!
//! A tour uses each link wholly or not at all. The *relaxation* lets it use a fraction of a link,
//! which makes a linear programme that is quick to solve, and whose optimum is a bound. A *cut* is
//! a rule that every real tour obeys but the fractional solution breaks, so adding it raises the
//! bound. When cuts stop helping, the search *branches*: it tries one link both in and out.
//!
//! `prover` is the place to start reading.

mod cut;
mod half_cuts;
mod parts;
mod pricing;
mod prover;
mod relaxation;
mod subtours;
#[cfg(test)]
mod tests;

pub(super) use prover::Prover;
