//! Whether a map is a plain one, which any so_long and its graders accept.

use crate::map::{ExitRule, Map, unreachable};

/// Something that a map needs beyond the plain rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NonPlainFeature {
    Enemies,
    Terrain,
    /// It has a coin that can be reached only across the locked exit.
    WalkableExit,
}

/// All that keeps a map from being plain. An option that is on, but not needed, does not count.
pub fn non_plain_features(map: &Map) -> Vec<NonPlainFeature> {
    let mut features = Vec::new();
    if map.has_enemies() {
        features.push(NonPlainFeature::Enemies);
    }
    if map.has_terrain() {
        features.push(NonPlainFeature::Terrain);
    }
    if map.rules().exit == ExitRule::Walkable {
        let shut_off = unreachable(map.grid(), ExitRule::Solid);
        if map.coins().iter().any(|coin| shut_off.contains(coin)) {
            features.push(NonPlainFeature::WalkableExit);
        }
    }
    features
}
