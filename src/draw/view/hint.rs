//! One step of a hint.

use serde::{Deserialize, Serialize};

use crate::map::{Cell, Direction};

/// A move from one cell to the next, and what the player must do to make it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HintStep {
    /// The cell that the step leaves.
    pub cell: Cell,
    pub way: Direction,
    /// Whether the player must let time pass in `cell` first.
    pub waits_first: bool,
    pub kind: HintKind,
}

/// How a hint's step is set going.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HintKind {
    /// The key for the way is enough, as in a walk or a push.
    Walk,
    /// A jump comes before the key for the way, as in the first half of a leap.
    Jump,
    /// The step needs no key, as in a slide or the second half of a leap.
    Carried,
}

impl HintStep {
    /// A plain step, with no wait before it.
    pub fn walk(cell: Cell, way: Direction) -> Self {
        Self {
            cell,
            way,
            waits_first: false,
            kind: HintKind::Walk,
        }
    }
}
