//! How good a win is: par, and the medal for coming near it.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Near par is within a tenth of it, or within two moves on a short map.
const PAR_MOVES_PER_SPARE_MOVE: u32 = 10;
const FEWEST_SPARE_MOVES: u32 = 2;

/// The fewest moves in which a map is known to be winnable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Par {
    pub moves: u32,
    /// Whether no win can have fewer moves.
    pub proven: bool,
}

impl fmt::Display for Par {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.proven { "" } else { "≤" };
        write!(f, "{sign}{}", self.moves)
    }
}

/// What a win earns, from the least to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Finished,
    NearPar,
    Par,
}

impl Medal {
    pub fn name(self) -> &'static str {
        match self {
            Self::Finished => "bronze",
            Self::NearPar => "silver",
            Self::Par => "gold",
        }
    }

    /// The medal for a win in `moves`.
    pub fn for_win(moves: u32, par: u32) -> Self {
        let allowance = (par / PAR_MOVES_PER_SPARE_MOVE).max(FEWEST_SPARE_MOVES);
        if moves <= par {
            Self::Par
        } else if moves - par <= allowance {
            Self::NearPar
        } else {
            Self::Finished
        }
    }
}
