//! A short name for the state of a board, by Zobrist hashing as in chess programs.

use crate::map::{Cell, Tile};

/// Stands for how a board differs from its map, whatever the order of the changes.
///
/// Each pair of a tile and a cell has a scrambled 128-bit number, and the fingerprint is the XOR
/// of those that have come or gone. Among a billion different boards, the chance that any two
/// share one is under 1 in 10^20. It is kept as two words because a `u128` would need padding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fingerprint {
    high: u64,
    low: u64,
}

impl Fingerprint {
    /// Notes that `tile` came to `cell` or left it. A second flip cancels the first.
    pub(super) fn flip(&mut self, tile: Tile, cell: Cell) {
        // The 1 keeps the pair from being zero, which would stay zero when scrambled.
        let tile_number = tile as u128 + 1;
        let cell_number = u128::from(cell.y) << u32::BITS | u128::from(cell.x);
        let pair = tile_number << u64::BITS | cell_number;
        let number = scramble(pair);
        self.high ^= (number >> 64) as u64;
        self.low ^= number as u64;
    }
}

/// Makes each bit of the result depend on every bit of `bits`. No two inputs give the same result.
fn scramble(mut bits: u128) -> u128 {
    /// This is 2^128 divided by the golden ratio, rounded to an odd number.
    const MULTIPLIER: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
    const ROUNDS: u32 = 3;
    for _ in 0..ROUNDS {
        // Multiplying spreads bits upward, and the shift brings them down again.
        bits = bits.wrapping_mul(MULTIPLIER);
        bits ^= bits >> 64;
    }
    bits
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gaussian elimination reduces a number to zero only if it is the XOR of earlier ones.
    #[test]
    fn no_two_sets_of_coins_in_a_ten_by_ten_room_share_a_fingerprint() {
        let mut reduced: Vec<u128> = Vec::new();
        for index in 0..100 {
            let mut print = Fingerprint::default();
            print.flip(Tile::Coin, Cell::new(1 + index % 10, 1 + index / 10));
            let mut number = u128::from(print.high) << 64 | u128::from(print.low);
            for &earlier in &reduced {
                number = number.min(number ^ earlier);
            }
            assert_ne!(number, 0);
            reduced.push(number);
        }
    }
}
