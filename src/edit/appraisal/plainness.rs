//! Whether a map is a plain one, which any so_long and its graders accept.

use crate::map::{ExitRule, Map, unreachable};

/// Something that a map needs beyond the plain rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    Enemies,
    Terrain,
    /// It has a coin that can be reached only across the locked exit.
    WalkableExit,
}

/// All that keeps a map from being plain. An option that is on, but not needed, does not count.
pub fn extras(map: &Map) -> Vec<Extra> {
    let mut extras = Vec::new();
    if map.has_enemies() {
        extras.push(Extra::Enemies);
    }
    if map.has_terrain() {
        extras.push(Extra::Terrain);
    }
    if map.rules().exit == ExitRule::Walkable {
        let shut_off = unreachable(map.grid(), ExitRule::Solid);
        if map.coins().iter().any(|coin| shut_off.contains(coin)) {
            extras.push(Extra::WalkableExit);
        }
    }
    extras
}
