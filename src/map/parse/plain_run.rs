//! The parser's fast path: reading 32 cells at once while they are all floor, wall or coin.
//!
//! Eight characters are loaded as one word. The letters 0, 1 and C are the bytes 0x30, 0x31 and
//! 0x43, so bits 0 and 6 tell them apart. Spelling the word again from those bits shows whether
//! it held anything else.

use crate::map::tile::Tile;

/// How many cells are read at once.
pub(super) const RUN_LENGTH: usize = 32;
const WORDS: usize = RUN_LENGTH / size_of::<u64>();

/// A 1 in each byte of a word.
const EACH_BYTE: u64 = u64::from_le_bytes([1; 8]);
const ALL_FLOOR: u64 = EACH_BYTE * Tile::Floor.letter() as u64;
const FLOOR_TO_COIN: u64 = Tile::Coin.letter() as u64 - Tile::Floor.letter() as u64;
/// The bit that only the coin's letter has.
const COIN_BIT: u32 = 6;

/// A run of floor, walls and coins. Each word has a byte for each cell, which is 1 or 0.
pub(super) struct PlainRun {
    pub walls: [u64; WORDS],
    /// This is `None` if the run has no coin.
    pub coins: Option<[u64; WORDS]>,
}

impl PlainRun {
    /// Reads the characters, unless one of them is not floor, wall or coin.
    #[inline]
    pub fn read(letters: &[u8; RUN_LENGTH]) -> Option<Self> {
        let (chunks, _) = letters.as_chunks();
        let words: [u64; WORDS] = std::array::from_fn(|index| u64::from_le_bytes(chunks[index]));
        if are_unchanged_by(words, spell_without_coins) {
            Some(Self {
                walls: words.map(|word| word & EACH_BYTE),
                coins: None,
            })
        } else if are_unchanged_by(words, spell_with_coins) {
            Some(Self {
                walls: words.map(wall_bits),
                coins: Some(words.map(coin_bits)),
            })
        } else {
            None
        }
    }
}

/// Whether `spell` gives back every word as it was. One test at the end is quicker than four.
#[inline]
fn are_unchanged_by(words: [u64; WORDS], spell: impl Fn(u64) -> u64) -> bool {
    let mut differences = 0;
    for word in words {
        differences |= word ^ spell(word);
    }
    differences == 0
}

/// What the word would be if it held only floor and walls.
#[inline]
fn spell_without_coins(word: u64) -> u64 {
    ALL_FLOOR | (word & EACH_BYTE)
}

/// What the word would be if it held only floor, walls and coins.
#[inline]
fn spell_with_coins(word: u64) -> u64 {
    ALL_FLOOR + wall_bits(word) + coin_bits(word) * FLOOR_TO_COIN
}

/// A 1 in each byte that is a coin, given a word of floor, walls and coins.
#[inline]
fn coin_bits(word: u64) -> u64 {
    (word >> COIN_BIT) & EACH_BYTE
}

/// A 1 in each byte that is a wall, given a word of floor, walls and coins.
#[inline]
fn wall_bits(word: u64) -> u64 {
    word & EACH_BYTE & !coin_bits(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fast_path_agrees_with_the_table_of_tiles_on_every_byte() {
        for byte in 0..=u8::MAX {
            let read = PlainRun::read(&[byte; RUN_LENGTH]).map(|run| (run.walls, run.coins));
            let expected = match Tile::with_letter(byte.into()) {
                Some(Tile::Floor) => Some(([0; WORDS], None)),
                Some(Tile::Wall) => Some(([EACH_BYTE; WORDS], None)),
                Some(Tile::Coin) => Some(([0; WORDS], Some([EACH_BYTE; WORDS]))),
                _ => None,
            };
            assert_eq!(read, expected, "{byte}");
        }
    }
}
