//! A game at one tick: all of it, to return to, or only what the rules read, to compare.

use super::{
    changes::{Bookmark, Fingerprint},
    enemy::{Chaser, ChaserKey, Daze},
    movement::{Actor, Motion},
    outcome::Outcome,
    units::Ticks,
};

/// All that a game needs in order to return to one tick. Its size does not depend on the map's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub(super) player: Actor,
    /// The other enemies' places follow from the map and the time.
    pub(super) awake_chasers: Box<[Chaser]>,
    pub(super) daze: Daze,
    pub(super) board: Bookmark,
    pub(super) moves: u32,
    pub(super) ticks: Ticks,
    pub(super) outcome: Outcome,
}

impl Snapshot {
    /// The memory that it points to, with what an allocator adds to each block.
    pub fn boxed_bytes(&self) -> usize {
        const BYTES_PER_BLOCK: usize = 24;
        let chasers = size_of_val(&*self.awake_chasers);
        let blocks = self.daze.block_sizes().into_iter().chain([chasers]);
        let used = blocks.filter(|&size| size > 0);
        used.map(|size| size + BYTES_PER_BLOCK).sum()
    }
}

/// What decides a game's future. From two ticks with equal keys, the same inputs have the same
/// results, so a search need go on from only one of them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SearchKey {
    pub(super) player: Motion,
    pub(super) awake_chasers: Box<[ChaserKey]>,
    pub(super) daze: Daze,
    pub(super) board: Fingerprint,
    /// The time since the patrollers were last all as they began.
    pub(super) patrol_time: Ticks,
    pub(super) outcome: Outcome,
}
