//! A small solver of linear programmes. It knows nothing of tours or maps.
//!
//! `programme` is the whole interface, and defines the terms. `simplex` is the method behind it.

mod basis;
mod elimination;
mod inverse;
mod matrix;
mod programme;
mod ratio_test;
mod renumbering;
mod simplex;
#[cfg(test)]
mod tests;
mod variables;
mod vector;

pub(super) use matrix::Term;
pub(super) use programme::{LinearProgramme, LpCheckpoint};
pub(super) use simplex::LpStatus;
