//! What stands where, whether or not that makes a valid map.

use std::sync::atomic::{AtomicU64, Ordering};

use super::{Cell, CellSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Wall,
    Coin,
    Exit,
    Player,
    Patroller,
    Chaser,
    Floor,
}

impl Tile {
    /// Everything but the floor, which is what remains.
    const LAYERED: [Self; 6] = [
        Self::Wall,
        Self::Coin,
        Self::Exit,
        Self::Player,
        Self::Patroller,
        Self::Chaser,
    ];

    /// What a letter in lower case, or a Cyrillic one of the same shape, was meant to be.
    pub(super) fn meant_by(letter: char, bonus: bool) -> Option<Self> {
        match letter {
            'x' | '\u{425}' if bonus => Some(Self::Patroller),
            'm' | '\u{41c}' if bonus => Some(Self::Chaser),
            'c' | '\u{421}' => Some(Self::Coin),
            'e' | '\u{415}' => Some(Self::Exit),
            'p' | '\u{420}' => Some(Self::Player),
            _ => None,
        }
    }

    pub const fn letter(self) -> char {
        b"1CEPXM0"[self as usize] as char
    }
}

/// A rectangle of tiles.
#[derive(Clone, Debug, Eq)]
pub struct Grid {
    serial: u64,
    pub(super) layers: [CellSet; Tile::LAYERED.len()],
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.layers == other.layers
    }
}

impl Grid {
    pub(super) fn new(width: u32, height: u32) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Self {
            serial: MADE.fetch_add(1, Ordering::Relaxed),
            layers: Tile::LAYERED.map(|_| CellSet::new(width, height)),
        }
    }

    /// A free key for caches: two grids with the same serial are the same.
    pub fn serial(&self) -> u64 {
        self.serial
    }

    pub fn width(&self) -> u32 {
        self.walls().width()
    }

    pub fn height(&self) -> u32 {
        self.walls().height()
    }

    #[inline]
    pub fn walls(&self) -> &CellSet {
        self.all(Tile::Wall)
    }

    /// The cells that hold `tile`, which must not be the floor.
    #[inline]
    pub fn all(&self, tile: Tile) -> &CellSet {
        &self.layers[tile as usize]
    }

    /// The grid as a clean `.ber` file.
    pub fn to_text(&self) -> String {
        let stride = self.width() as usize + 1;
        let mut row = vec![b'0'; stride];
        row[stride - 1] = b'\n';
        let mut text = row.repeat(self.height() as usize);
        for tile in Tile::LAYERED {
            self.all(tile).iter().for_each(|Cell { x, y }| {
                text[y as usize * stride + x as usize] = tile.letter() as u8
            });
        }
        String::from_utf8(text).expect("tile letters are ASCII")
    }
}
