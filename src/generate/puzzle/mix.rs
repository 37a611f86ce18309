//! The kinds of terrain that go together in one puzzle.

use crate::map::Tile;

/// A kind of tile that a puzzle may hold, and how many of it.
#[derive(Clone, Copy)]
pub(super) struct Ration {
    pub tile: Tile,
    /// How many are scattered over a new room.
    pub at_first: usize,
    pub most: usize,
}

const fn ration(tile: Tile, at_first: usize, most: usize) -> Ration {
    Ration {
        tile,
        at_first,
        most,
    }
}

const RINK: Ration = ration(Tile::Ice, 5, usize::MAX);
const ICE: Ration = ration(Tile::Ice, 2, usize::MAX);
const CRACKS: Ration = ration(Tile::Crack, 3, 5);
const CRATE: Ration = ration(Tile::Crate, 1, 1);
const CRATES: Ration = ration(Tile::Crate, 2, 2);
const PITS: Ration = ration(Tile::Pit, 3, 5);
const PLATES: Ration = ration(Tile::Plate, 1, 2);
const GATES: Ration = ration(Tile::Gate, 1, 2);

/// There are eight, so each comes round to every day of the week. Every second one has ice.
const MIXES: [&[Ration]; 8] = [
    &[CRATES, PITS],
    &[RINK],
    &[CRATES, PLATES, GATES],
    &[ICE, CRACKS],
    &[CRATES, CRACKS],
    &[RINK, PITS],
    &[CRATES, PLATES, GATES, PITS],
    &[RINK, CRATE],
];

/// The terrain to try when a seed's own has led to no puzzle, and so many spare climbs have not
/// either. Crates and pits seldom fail, and a rink hardly ever does.
pub(super) fn spare_mix(failures: u32) -> &'static [Ration] {
    if failures == 0 {
        &[CRATES, PITS]
    } else {
        &[RINK]
    }
}

/// The terrain for the puzzle with this seed.
pub(super) fn mix_for(seed: u64) -> &'static [Ration] {
    MIXES[(seed % MIXES.len() as u64) as usize]
}
