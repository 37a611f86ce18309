//! A run played again, so that the solver can look at any tick that undo could go to.

use std::sync::atomic::{AtomicBool, Ordering};

use super::played_run::PlayedRun;
use crate::{
    game::{Game, Playback, Snapshot},
    map::Cell,
};

pub(super) struct Retrace {
    game: Game,
    /// Each tick at which undo would stop, from the earliest on, and then the present.
    stops: Vec<Snapshot>,
    /// The start, and then the cell that each move entered.
    pub cells: Vec<Cell>,
}

impl Retrace {
    /// Plays `run` from its start, unless `cancelled` is set before that is done.
    pub fn of(run: &PlayedRun, cancelled: &AtomicBool) -> Option<Self> {
        let mut game = Game::new(run.map.clone());
        let mut playback = Playback::new(run.keys.clone());
        let mut stops = Vec::new();
        let mut cells = vec![game.player().cell()];
        loop {
            while run.undo_stops.get(stops.len()) == Some(&game.ticks()) {
                stops.push(game.snapshot());
            }
            if cancelled.load(Ordering::Relaxed) {
                return None;
            }
            if playback.is_done(&game) {
                break;
            }
            playback.tick(&mut game, &mut Vec::new());
            if game.moves() as usize == cells.len() {
                cells.push(game.player().cell());
            }
        }
        stops.push(game.snapshot());
        Some(Self { game, stops, cells })
    }

    /// The index of the stop that is the present.
    pub fn present(&self) -> usize {
        self.stops.len() - 1
    }

    /// The game as it was at the stop with this index.
    pub fn game_at(&mut self, stop: usize) -> &Game {
        self.game.restore(&self.stops[stop]);
        &self.game
    }
}
