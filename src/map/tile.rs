//! The table of tiles. The parser, the advice, the legend and passability all read it, so a new
//! tile needs one variant and one row here.

use super::access::{Access, ExitRule, Walker};

/// What one character of a map stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    Coin,
    Exit,
    Player,
    Patroller,
    Chaser,
    Pit,
    Crack,
    Ice,
    Crate,
    Plate,
    Gate,
}

/// A group of tiles that bonus rules add.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum BonusFeature {
    Enemies,
    Terrain,
}

/// One row of the table.
struct TileRow {
    tile: Tile,
    /// The ASCII character that stands for the tile in a map.
    letter: char,
    /// The characters that people write by mistake for `letter`. Those given by number are Cyrillic.
    look_alikes: &'static [char],
    /// What the legend calls the tile.
    name: &'static str,
    /// What the tile is part of, if it needs bonus rules.
    bonus_feature: Option<BonusFeature>,
    access: Access,
}

/// The rows are in the order of [`Tile`]'s variants, which is also the order of the legend.
const TABLE: &[TileRow] = &[
    TileRow {
        tile: Tile::Floor,
        letter: '0',
        look_alikes: &['O', 'o'],
        name: "floor",
        bonus_feature: None,
        access: Access::Everyone,
    },
    TileRow {
        tile: Tile::Wall,
        letter: '1',
        look_alikes: &['l', 'I'],
        name: "wall",
        bonus_feature: None,
        access: Access::Nobody,
    },
    TileRow {
        tile: Tile::Coin,
        letter: 'C',
        look_alikes: &['c', '\u{421}'],
        name: "coin",
        bonus_feature: None,
        access: Access::Everyone,
    },
    TileRow {
        tile: Tile::Exit,
        letter: 'E',
        look_alikes: &['e', '\u{415}'],
        name: "exit",
        bonus_feature: None,
        access: Access::PlayerOnceUnlocked,
    },
    TileRow {
        tile: Tile::Player,
        letter: 'P',
        look_alikes: &['p', '\u{420}'],
        name: "player",
        bonus_feature: None,
        access: Access::Everyone,
    },
    TileRow {
        tile: Tile::Patroller,
        letter: 'X',
        look_alikes: &['x', '\u{425}'],
        name: "patroller",
        bonus_feature: Some(BonusFeature::Enemies),
        access: Access::Everyone,
    },
    TileRow {
        tile: Tile::Chaser,
        letter: 'M',
        look_alikes: &['m', '\u{41c}'],
        name: "chaser",
        bonus_feature: Some(BonusFeature::Enemies),
        access: Access::Everyone,
    },
    TileRow {
        tile: Tile::Pit,
        letter: '_',
        look_alikes: &[],
        name: "pit",
        bonus_feature: Some(BonusFeature::Terrain),
        access: Access::PlayerOnly,
    },
    TileRow {
        tile: Tile::Crack,
        letter: '%',
        look_alikes: &[],
        name: "cracked floor",
        bonus_feature: Some(BonusFeature::Terrain),
        access: Access::PlayerOnly,
    },
    TileRow {
        tile: Tile::Ice,
        letter: '~',
        look_alikes: &[],
        name: "ice",
        bonus_feature: Some(BonusFeature::Terrain),
        access: Access::Everyone,
    },
    TileRow {
        tile: Tile::Crate,
        letter: '$',
        look_alikes: &[],
        name: "crate",
        bonus_feature: Some(BonusFeature::Terrain),
        access: Access::Everyone,
    },
    TileRow {
        tile: Tile::Plate,
        letter: '+',
        look_alikes: &[],
        name: "plate",
        bonus_feature: Some(BonusFeature::Terrain),
        access: Access::Everyone,
    },
    TileRow {
        tile: Tile::Gate,
        letter: '|',
        look_alikes: &[],
        name: "gate",
        bonus_feature: Some(BonusFeature::Terrain),
        access: Access::PlayerOnly,
    },
];

/// The tile for each ASCII character, so that reading a cell costs the same however many tiles exist.
const BY_LETTER: [Option<Tile>; 128] = {
    let mut tiles = [None; 128];
    // A constant cannot be worked out with a `for` loop.
    let mut index = 0;
    while index < TABLE.len() {
        tiles[TABLE[index].letter as usize] = Some(TABLE[index].tile);
        index += 1;
    }
    tiles
};

impl Tile {
    /// How many kinds of tile there are.
    pub(super) const COUNT: usize = TABLE.len();

    /// Every kind of tile, in the order of the legend.
    #[inline]
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.tile)
    }

    /// The tiles that a map may hold with or without bonus rules.
    #[inline]
    pub(super) fn allowed(bonus: bool) -> impl Iterator<Item = Self> {
        Self::all().filter(move |tile| bonus || !tile.needs_bonus())
    }

    /// The tile that has this letter, whether or not the rules allow it.
    #[inline]
    pub(super) fn with_letter(letter: char) -> Option<Self> {
        *BY_LETTER.get(letter as usize)?
    }

    /// The allowed tile that a wrong character was probably meant to be.
    #[inline]
    pub fn meant_by(wrong: char, bonus: bool) -> Option<Self> {
        Self::allowed(bonus).find(|tile| tile.row().look_alikes.contains(&wrong))
    }

    #[inline]
    const fn row(self) -> &'static TileRow {
        &TABLE[self as usize]
    }

    #[inline]
    pub const fn letter(self) -> char {
        self.row().letter
    }

    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// Whether this is one of the six tiles that let a move change the board, or change the move.
    #[inline]
    pub const fn is_terrain(self) -> bool {
        matches!(self.row().bonus_feature, Some(BonusFeature::Terrain))
    }

    #[inline]
    pub const fn needs_bonus(self) -> bool {
        self.row().bonus_feature.is_some()
    }

    /// Whether there is anyone whom this tile keeps out.
    #[inline]
    pub(super) fn can_block(self) -> bool {
        self.row().access != Access::Everyone
    }

    /// Whether `walker` may enter a cell that holds this tile.
    #[inline]
    pub fn admits(self, walker: Walker, exit_rule: ExitRule) -> bool {
        self.row().access.admits(walker, exit_rule)
    }
}

/// Lists the allowed tiles' letters, as in "0, 1, C, E or P".
pub(super) fn list_letters(bonus: bool, conjunction: &str) -> String {
    let letters = Tile::allowed(bonus).map(|tile| tile.letter().to_string());
    list(letters.collect(), conjunction)
}

/// Lists the allowed tiles' letters and names, as in "0 floor, 1 wall and C coin".
pub(super) fn list_letters_and_names(bonus: bool) -> String {
    let entries = Tile::allowed(bonus).map(|tile| format!("{} {}", tile.letter(), tile.name()));
    list(entries.collect(), "and")
}

/// Joins two or more items with commas, and the last with `conjunction`.
fn list(mut items: Vec<String>, conjunction: &str) -> String {
    let last = items.pop().unwrap_or_default();
    format!("{} {conjunction} {last}", items.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_row_is_at_its_tiles_index() {
        for (index, row) in TABLE.iter().enumerate() {
            assert_eq!(row.tile as usize, index);
        }
    }

    #[test]
    fn no_character_has_two_meanings() {
        let mut seen = std::collections::HashSet::new();
        for row in TABLE {
            assert!(row.letter.is_ascii_graphic());
            assert!(seen.insert(row.letter));
            for &look_alike in row.look_alikes {
                assert!(seen.insert(look_alike), "{look_alike:?}");
            }
        }
    }

    #[test]
    fn the_lists_leave_out_bonus_tiles_without_bonus_rules() {
        assert_eq!(list_letters(false, "or"), "0, 1, C, E or P");
        assert_eq!(
            list_letters(true, "and"),
            "0, 1, C, E, P, X, M, _, %, ~, $, + and |"
        );
    }
}
