//! Finding short tours, with no proof that they are the shortest.
//!
//! `chains` shortens one tour a few links at a time, and is quick. `breeder` crosses many tours
//! with each other, which takes longer, but nearly always ends at the shortest.

mod breeder;
mod chains;
mod child;
mod dice;
mod founder;
mod genes;
mod ring;
mod swaps;

pub(super) use breeder::Breeder;
pub(super) use chains::Improver;
