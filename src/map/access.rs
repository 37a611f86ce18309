//! Who may enter a tile.

use serde::{Deserialize, Serialize};

/// Who wants to enter a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walker {
    /// The player, while coins remain.
    Collecting,
    /// The player, once the exit is open.
    Leaving,
    Enemy,
}

/// What the exit is while it is locked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ExitRule {
    #[default]
    Solid,
    Walkable,
}

impl ExitRule {
    pub fn other(self) -> Self {
        match self {
            Self::Solid => Self::Walkable,
            Self::Walkable => Self::Solid,
        }
    }

    pub const ALL: [Self; 2] = [Self::Solid, Self::Walkable];

    /// The word for this rule on the command line and in a replay.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Solid => "solid",
            Self::Walkable => "walkable",
        }
    }

    /// The rule that has this name, if any has.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| rule.name() == name)
    }
}

/// The walkers that a tile lets in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Access {
    Everyone,
    Nobody,
    /// Enemies keep out. Whether the player gets in depends on the state of play.
    PlayerOnly,
    /// The player may enter with every coin, or sooner if the locked exit is walkable.
    PlayerOnceUnlocked,
}

impl Access {
    /// Whether `walker` is let in.
    #[inline]
    pub fn admits(self, walker: Walker, exit_rule: ExitRule) -> bool {
        match self {
            Self::Everyone => true,
            Self::Nobody => false,
            Self::PlayerOnly => walker != Walker::Enemy,
            Self::PlayerOnceUnlocked => match walker {
                Walker::Collecting => exit_rule == ExitRule::Walkable,
                Walker::Leaving => true,
                Walker::Enemy => false,
            },
        }
    }
}
