//! How a route uses the doors of a region, packed into one number so that it is quick to look up.
//!
//! A *region* is a patch of floor, and its *doors* are the steps that lead out of it. Within a
//! region a route falls into *pieces*, which join only outside it.
//!
//! A door is known here by its *slot*: its index in the region's list of doors.

/// The most doors that a region may have. The work grows about fivefold with each.
pub(super) const MAX_DOORS: usize = 9;

pub(super) const CROSSING_BITS: usize = 2;
const PIECE_BITS: usize = 4;
const BITS_PER_DOOR: usize = CROSSING_BITS + PIECE_BITS;
/// Every piece's number is below this.
pub(super) const PIECE_NUMBERS: usize = 1 << PIECE_BITS;

const _: () = assert!(MAX_DOORS < PIECE_NUMBERS && MAX_DOORS * BITS_PER_DOOR <= 64);

/// For each door: how often the route crosses it, and which separate piece of the route does.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct DoorUse(u64);

impl DoorUse {
    /// How often the door is crossed: 0, 1 or 2 times.
    pub fn crossings(self, slot: usize) -> u32 {
        let bits = self.0 >> (BITS_PER_DOOR * slot);
        bits as u32 % (1 << CROSSING_BITS)
    }

    /// The number of the piece that crosses the door, from 1, or 0 if the door is not used.
    pub fn piece(self, slot: usize) -> usize {
        let bits = self.0 >> (BITS_PER_DOOR * slot + CROSSING_BITS);
        bits as usize % PIECE_NUMBERS
    }

    /// Fills in a door that was not used so far.
    pub fn set(&mut self, slot: usize, crossings: u32, piece: u8) {
        let bits = u64::from(crossings) | u64::from(piece) << CROSSING_BITS;
        self.0 |= bits << (BITS_PER_DOOR * slot);
    }
}
