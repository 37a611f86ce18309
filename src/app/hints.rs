//! The next few steps of the best route from where the player stands.

use super::job::Job;
use crate::{
    draw::View,
    game::Game,
    map::{Cell, Direction},
    solve::{Budget, TooLarge, shortest_route},
};

const SHOWN: usize = 8;
/// About a quarter of a second.
const STEPS: u64 = 250_000_000;

#[derive(Default)]
pub(super) struct Hints {
    job: Job<Result<Vec<(Cell, Direction)>, TooLarge>>,
    /// The count of moves when the hint was asked for, while it is still of use.
    asked_at: Option<u32>,
    steps: Vec<(Cell, Direction)>,
}

impl Hints {
    pub fn ask(&mut self, game: &Game) {
        if self.job.is_running() {
            return;
        }
        let (map, mut cell, coins) = (
            game.map().clone(),
            game.player().cell(),
            game.coins().clone(),
        );
        (self.asked_at, self.steps) = (Some(game.moves()), Vec::new());
        self.job = Job::start(move |cancelled| {
            let route = shortest_route(&map, cell, &coins, &mut Budget::steps(STEPS, cancelled))?;
            let from = |&way: &Direction| {
                let next = cell.step(way);
                (std::mem::replace(&mut cell, next), way)
            };
            Ok(route.walk.steps.iter().take(SHOWN).map(from).collect())
        });
    }

    pub fn forget(&mut self) {
        self.asked_at = None;
    }

    /// Shows the steps that are still ahead, as long as the player keeps to them.
    pub fn tick(&mut self, game: &Game, view: &mut View) -> Result<(), TooLarge> {
        view.hint.clear();
        if let Some(steps) = self.job.poll() {
            self.steps = steps?;
        }
        let done = self
            .asked_at
            .and_then(|moves| game.moves().checked_sub(moves));
        match done.and_then(|done| self.steps.get(done as usize..)) {
            Some(ahead @ [(cell, _), ..]) if *cell == game.player().cell() => {
                // Only as far as the next about-turn, whose arrow would lie on the one before it.
                let until_turn = ahead
                    .windows(2)
                    .take_while(|pair| pair[1].1 != pair[0].1.opposite())
                    .count();
                view.hint.extend(&ahead[..=until_turn]);
            }
            _ if self.job.is_running() => {}
            _ => self.forget(),
        }
        Ok(())
    }
}
