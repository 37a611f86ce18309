//! The options that change what a map means.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    access::ExitRule,
    tile::{Tile, list_letters},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// Whether enemies and terrain are allowed.
    pub bonus: bool,
    pub exit: ExitRule,
    /// Further letters that stand for patrollers under bonus rules.
    pub enemy_letters: EnemyLetters,
    /// What turned bonus rules off, if anything did. It changes only the advice in a fault.
    pub veto: Option<BonusVeto>,
}

/// What can turn bonus rules off. Each is shown as its user wrote it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum BonusVeto {
    #[error("--no-bonus")]
    Flag,
    #[error("bonus = false in pack.toml")]
    Pack,
}

impl Rules {
    pub const BONUS: Self = Self {
        bonus: true,
        exit: ExitRule::Solid,
        enemy_letters: EnemyLetters::NONE,
        veto: None,
    };

    /// What a character of a map stands for. An enemy letter goes before a bonus tile's own letter.
    #[inline]
    pub fn tile(&self, letter: char) -> Option<Tile> {
        match Tile::with_letter(letter) {
            Some(tile) if !tile.needs_bonus() => Some(tile),
            _ if !self.bonus => None,
            _ if self.enemy_letters.contains(letter) => Some(Tile::Patroller),
            bonus_tile => bonus_tile,
        }
    }

    /// Whether these rules read any character of `text` as an enemy or as terrain.
    pub fn finds_bonus_tiles_in(&self, text: &str) -> bool {
        let mut tiles = text.chars().filter_map(|letter| self.tile(letter));
        tiles.any(Tile::needs_bonus)
    }
}

/// What flags or a pack say of the rules. An option that is `None` is left open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleOptions {
    pub bonus: Option<bool>,
    pub exit: Option<ExitRule>,
    pub enemy_letters: Option<EnemyLetters>,
    /// What set `bonus` to false.
    pub veto: Option<BonusVeto>,
}

impl RuleOptions {
    /// What a user's flags say. Enemy letters turn bonus rules on, unless those are turned off.
    pub fn of_flags(
        bonus: Option<bool>,
        exit: Option<ExitRule>,
        enemy_letters: Option<EnemyLetters>,
    ) -> Self {
        Self {
            bonus: bonus.or(enemy_letters.and(Some(true))),
            exit,
            enemy_letters,
            veto: (bonus == Some(false)).then_some(BonusVeto::Flag),
        }
    }

    /// These options, with those of `weaker` where these are left open.
    pub fn or(self, weaker: Self) -> Self {
        Self {
            bonus: self.bonus.or(weaker.bonus),
            exit: self.exit.or(weaker.exit),
            enemy_letters: self.enemy_letters.or(weaker.enemy_letters),
            veto: self.veto.or(weaker.veto),
        }
    }

    /// The rules that these options ask for. `base` holds what applies where they are left open.
    pub fn over(self, base: Rules) -> Rules {
        let bonus = self.bonus.unwrap_or(base.bonus);
        let letters = self.enemy_letters.unwrap_or(base.enemy_letters);
        Rules {
            bonus,
            exit: self.exit.unwrap_or(base.exit),
            enemy_letters: if bonus { letters } else { EnemyLetters::NONE },
            veto: if bonus { None } else { self.veto },
        }
    }
}

/// A set of ASCII characters that have no meaning in a plain map, at one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EnemyLetters(u128);

impl EnemyLetters {
    const NONE: Self = Self(0);

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    fn contains(self, letter: char) -> bool {
        letter.is_ascii() && (self.0 >> u32::from(letter)) & 1 != 0
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{:?} cannot be an enemy: use printable ASCII other than {}", .0, list_letters(false, "and"))]
pub struct BadEnemyLetter(char);

impl FromStr for EnemyLetters {
    type Err = BadEnemyLetter;

    fn from_str(letters: &str) -> Result<Self, Self::Err> {
        let mut bits = 0;
        for letter in letters.chars() {
            let is_taken = Rules::default().tile(letter).is_some();
            if is_taken || !letter.is_ascii_graphic() {
                return Err(BadEnemyLetter(letter));
            }
            bits |= 1 << u32::from(letter);
        }
        Ok(Self(bits))
    }
}

impl fmt::Display for EnemyLetters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for letter in '!'..='~' {
            if self.contains(letter) {
                write!(f, "{letter}")?;
            }
        }
        Ok(())
    }
}
