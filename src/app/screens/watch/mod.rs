//! What `--watch` shows while the map's file has faults.

mod faulty_save;
mod unfinished;
mod watching;

pub(super) use faulty_save::FaultsScreen;
pub use unfinished::UnfinishedScreen;
pub(super) use watching::check_map_now_and_then;
