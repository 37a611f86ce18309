//! Where two regions meet, and how the routes through them connect there.
//!
//! The two regions are the *halves* of the joined one. A *shared* door leads from one half to the
//! other, and an *outer* door leads out of both. A door's *slot* is its index in a half's list.

use super::{
    door_use::{CROSSING_BITS, DoorUse, PIECE_NUMBERS},
    floor::DoorId,
};

/// The two halves, as indices into a pair.
pub(super) const FIRST: usize = 0;
pub(super) const SECOND: usize = 1;

/// The pieces of both halves are numbered together, those of the second after those of the first.
const BOTH_PIECE_NUMBERS: usize = 2 * PIECE_NUMBERS;

/// All that can be seen of a route from outside its region.
#[derive(Clone, Copy)]
pub(super) struct RouteOutline {
    pub doors: DoorUse,
    /// How many separate pieces of it lie in the region.
    pub pieces: usize,
}

struct OuterDoor {
    half: usize,
    slot: usize,
}

pub(super) struct Seam {
    /// The slots of each shared door, in the first half and in the second.
    shared: Vec<[usize; 2]>,
    outer: Vec<OuterDoor>,
}

impl Seam {
    pub fn new(first: &[DoorId], second: &[DoorId]) -> Self {
        let mut shared = Vec::new();
        let mut outer = Vec::new();
        for (slot, door) in first.iter().enumerate() {
            match second.iter().position(|other| other == door) {
                Some(second_slot) => shared.push([slot, second_slot]),
                None => outer.push(OuterDoor { half: FIRST, slot }),
            }
        }
        for (slot, door) in second.iter().enumerate() {
            if !first.contains(door) {
                outer.push(OuterDoor { half: SECOND, slot });
            }
        }
        Self { shared, outer }
    }

    /// The doors of the joined region, given those of its halves.
    pub fn joined_doors(&self, halves: [&[DoorId]; 2]) -> Vec<DoorId> {
        self.outer
            .iter()
            .map(|door| halves[door.half][door.slot])
            .collect()
    }

    /// How often a route through one half crosses each shared door, as one number. Routes through
    /// the two halves fit together only if their keys are equal.
    pub fn key(&self, doors: DoorUse, half: usize) -> u64 {
        let mut key = 0;
        for slots in &self.shared {
            key = key << CROSSING_BITS | u64::from(doors.crossings(slots[half]));
        }
        key
    }

    /// The moves that a route through the first half makes across the seam.
    pub fn moves_across(&self, doors: DoorUse) -> u32 {
        self.shared
            .iter()
            .map(|slots| doors.crossings(slots[FIRST]))
            .sum()
    }

    /// The route that two fitting routes make together. There is none if a piece is left without
    /// an outer door, as it could never be joined to the rest.
    #[inline]
    pub fn connect(&self, halves: [&RouteOutline; 2]) -> Option<RouteOutline> {
        let piece_at = |half: usize, slot| half * PIECE_NUMBERS + halves[half].doors.piece(slot);

        // Pieces that meet at a shared door become one. This table says what each has become.
        let mut merged: [u8; BOTH_PIECE_NUMBERS] = std::array::from_fn(|piece| piece as u8);
        let mut pieces = halves[FIRST].pieces + halves[SECOND].pieces;
        for slots in &self.shared {
            let first_piece = piece_at(FIRST, slots[FIRST]);
            if first_piece == 0 {
                continue;
            }
            let kept = merged[first_piece];
            let lost = merged[piece_at(SECOND, slots[SECOND])];
            if kept != lost {
                pieces -= 1;
                merged = merged.map(|piece| if piece == lost { kept } else { piece });
            }
        }

        // The pieces are numbered afresh in the order of their doors, so that routes that are
        // alike from outside get the same outline.
        let mut doors = DoorUse::default();
        let mut new_numbers = [0; BOTH_PIECE_NUMBERS];
        let mut numbered = 0;
        for (new_slot, door) in self.outer.iter().enumerate() {
            let crossings = halves[door.half].doors.crossings(door.slot);
            let piece = usize::from(merged[piece_at(door.half, door.slot)]);
            if crossings > 0 && new_numbers[piece] == 0 {
                numbered += 1;
                new_numbers[piece] = numbered;
            }
            doors.set(new_slot, crossings, new_numbers[piece]);
        }
        if usize::from(numbered) != pieces {
            return None;
        }
        Some(RouteOutline { doors, pieces })
    }
}
