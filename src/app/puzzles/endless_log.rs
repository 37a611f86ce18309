//! How deep each endless run has gone.

use crate::app::levels::EndlessRound;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EndlessLog {
    /// The round at which each run stands. The run that was played last comes last.
    pub runs: Vec<EndlessRound>,
}

impl EndlessLog {
    /// Notes that a run has come to `round`. A run that is already further on stays there.
    pub fn note_reached(&mut self, mut round: EndlessRound) {
        if let Some(index) = self.runs.iter().position(|run| run.seed == round.seed) {
            let known = self.runs.remove(index);
            round.number = round.number.max(known.number);
        }
        self.runs.push(round);
    }

    /// The round at which the run with this seed stands.
    pub fn round_of(&self, seed: u64) -> EndlessRound {
        let known = self.runs.iter().find(|run| run.seed == seed);
        known.copied().unwrap_or(EndlessRound { seed, number: 1 })
    }

    /// The deepest round that any run has won, or 0 if none has won any.
    pub fn deepest_won(&self) -> u32 {
        let deepest_reached = self.runs.iter().map(|run| run.number).max();
        deepest_reached.unwrap_or(0).saturating_sub(1)
    }
}
