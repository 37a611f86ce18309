//! The options that change what a map means.

use std::{fmt, str::FromStr};

use super::Tile;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// Whether enemies are allowed.
    pub bonus: bool,
    pub exit: ExitRule,
    /// Further letters that stand for patrollers under bonus rules.
    pub enemy_letters: EnemyLetters,
}

impl Rules {
    pub const BONUS: Self = Self {
        bonus: true,
        exit: ExitRule::Solid,
        enemy_letters: EnemyLetters(0),
    };

    /// What a character of a map stands for.
    #[inline]
    pub fn tile(&self, letter: char) -> Option<Tile> {
        match letter {
            '0' => Some(Tile::Floor),
            '1' => Some(Tile::Wall),
            'C' => Some(Tile::Coin),
            'E' => Some(Tile::Exit),
            'P' => Some(Tile::Player),
            _ if !self.bonus => None,
            _ if self.enemy_letters.contains(letter) => Some(Tile::Patroller),
            'X' => Some(Tile::Patroller),
            'M' => Some(Tile::Chaser),
            _ => None,
        }
    }
}

/// What the exit is while it is locked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ExitRule {
    #[default]
    Solid,
    Walkable,
}

impl ExitRule {
    pub const ALL: [Self; 2] = [Self::Solid, Self::Walkable];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Solid => "solid",
            Self::Walkable => "walkable",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| rule.name() == name)
    }
}

/// A set of ASCII characters that have no other meaning in a map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EnemyLetters(u128);

impl EnemyLetters {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    fn contains(self, letter: char) -> bool {
        letter.is_ascii() && self.0 >> u32::from(letter) & 1 != 0
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} cannot be an enemy: use printable ASCII other than 0, 1, C, E and P")]
pub struct BadEnemyLetter(char);

impl FromStr for EnemyLetters {
    type Err = BadEnemyLetter;

    fn from_str(letters: &str) -> Result<Self, Self::Err> {
        letters.chars().try_fold(Self(0), |set, letter| {
            if letter.is_ascii_graphic() && Rules::default().tile(letter).is_none() {
                Ok(Self(set.0 | 1 << u32::from(letter)))
            } else {
                Err(BadEnemyLetter(letter))
            }
        })
    }
}

impl fmt::Display for EnemyLetters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ('!'..='~')
            .filter(|&letter| self.contains(letter))
            .try_for_each(|letter| write!(f, "{letter}"))
    }
}
