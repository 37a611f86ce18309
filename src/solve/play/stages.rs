//! The searches that are run in turn: first for any win, in haste, and then ever more patiently
//! for one with fewer moves. Only the last tries everything.

/// How a search weighs its choices; it tries the lightest first. A tick weighs 1.
#[derive(Clone, Copy)]
pub(super) struct Weights {
    /// The weight of a move, made or still to make.
    pub per_move: u64,
    /// The further weight of a move still to make, which pulls the search onward.
    pub per_move_left: u64,
}

/// One search.
#[derive(Clone, Copy)]
pub(super) struct SearchStage {
    pub weights: Weights,
    /// How many ticks the search waits at a time.
    pub wait_ticks: u8,
    /// The share of the remaining budget that the search may use.
    pub budget_share: f64,
}

/// Steps, jumps and rests all last a multiple of four ticks, so most waits can too.
const COARSE_WAIT_TICKS: u8 = 4;

/// A move outweighs everything else that a search can meet, so choices come up in order of moves.
pub(super) const WEIGHT_OF_A_MOVE: u64 = 1 << 36;

const FEWEST_MOVES: Weights = Weights {
    per_move: WEIGHT_OF_A_MOVE,
    per_move_left: 64,
};

const ONWARD: Weights = Weights {
    per_move: 64,
    per_move_left: 512,
};

/// This finds when to make the moves of a plan.
pub(super) const ON_RAILS: SearchStage = SearchStage {
    weights: ONWARD,
    wait_ticks: COARSE_WAIT_TICKS,
    budget_share: 0.3,
};

pub(super) const HASTY: SearchStage = SearchStage {
    weights: ONWARD,
    wait_ticks: COARSE_WAIT_TICKS,
    budget_share: 0.4,
};

pub(super) const CAREFUL: SearchStage = SearchStage {
    weights: Weights {
        per_move: 1024,
        per_move_left: 256,
    },
    wait_ticks: COARSE_WAIT_TICKS,
    budget_share: 0.5,
};

pub(super) const PATIENT: SearchStage = SearchStage {
    weights: FEWEST_MOVES,
    wait_ticks: COARSE_WAIT_TICKS,
    budget_share: 0.3,
};

pub(super) const TICK_BY_TICK: SearchStage = SearchStage {
    weights: FEWEST_MOVES,
    wait_ticks: 1,
    budget_share: 1.0,
};
