//! Whether the program accepts good maps and refuses bad ones.

mod case;
mod catalogue;
mod first_map;
mod judge;
mod mutants;
mod remarks;
mod sketch;
mod suspect;
mod symptom;
mod topic;

pub(super) use case::Case;
pub(super) use catalogue::one_refusal_of_each_kind;
pub(super) use first_map::{find_accepted_map, time_a_refusal};
pub(super) use judge::judge;
pub(super) use sketch::{Form, Sketch};
