//! What `--watch` shows while the map's file has faults.

mod faulty_save;
mod never_valid;
mod watching;

pub(super) use faulty_save::FaultySaveScreen;
pub use never_valid::NeverValidScreen;
pub(super) use watching::check_map_now_and_then;
