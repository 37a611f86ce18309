//! The searches past the enemies that are run in turn: first for any win, in haste, and then ever
//! more patiently for one with fewer moves.

/// How a search weighs its choices; it tries the lightest first. A tick weighs 1.
#[derive(Clone, Copy)]
pub(super) struct Weights {
    /// The weight of a move, made or still to make.
    pub per_move: u64,
    /// The further weight of a move still to make, which pulls the search onward.
    pub per_move_left: u64,
}

/// One search past the enemies.
#[derive(Clone, Copy)]
pub(super) struct SearchStage {
    pub weights: Weights,
    /// How many ticks the search waits at a time.
    pub wait_ticks: u32,
    /// The share of the remaining budget that the search may use.
    pub budget_share: f64,
}

impl SearchStage {
    /// Whether the search tries every way of playing, so that finding no win proves that there is none.
    pub fn is_complete(&self) -> bool {
        self.wait_ticks == 1
    }
}

/// Steps, jumps and rests all last a multiple of four ticks, so most waits can too.
const COARSE_WAIT_TICKS: u32 = 4;

/// A move outweighs hours of waiting.
const FEWEST_MOVES: Weights = Weights {
    per_move: 1 << 20,
    per_move_left: 64,
};

const HASTY: SearchStage = SearchStage {
    weights: Weights {
        per_move: 64,
        per_move_left: 512,
    },
    wait_ticks: COARSE_WAIT_TICKS,
    budget_share: 0.9,
};

const CAREFUL: SearchStage = SearchStage {
    weights: Weights {
        per_move: 1024,
        per_move_left: 256,
    },
    wait_ticks: COARSE_WAIT_TICKS,
    budget_share: 0.3,
};

const PATIENT: SearchStage = SearchStage {
    weights: FEWEST_MOVES,
    wait_ticks: COARSE_WAIT_TICKS,
    budget_share: 0.6,
};

const TICK_BY_TICK: SearchStage = SearchStage {
    weights: FEWEST_MOVES,
    wait_ticks: 1,
    budget_share: 1.0,
};

pub(super) const STAGES: [SearchStage; 4] = [HASTY, CAREFUL, PATIENT, TICK_BY_TICK];
