//! The shortest way to the cell that the pointer is over, and walking it after a click.

use crate::{
    game::Game,
    map::{Cell, Direction, Ground, Map, Search, Walker},
};

/// The search gives up after this many cells, so that no frame is held up on a huge map.
const MAX_CELLS_SEARCHED: usize = 250_000;

#[derive(Default)]
pub(super) struct Wayfinder {
    /// The cell that the pointer is over.
    pub hovered: Option<Cell>,
    /// The cell that was clicked, until the player gets there or a key takes over.
    pub destination: Option<Cell>,
    /// The search runs from the goal, so it holds while the player walks. It is made on first use.
    search: Option<Search>,
    /// The search's goal, and whether the exit was open when it began.
    searched_for: Option<(Cell, bool)>,
    cells_searched: usize,
}

/// The cells that a walk may pass through. The open exit is not one, as it would end the game.
struct Thoroughfare<'a> {
    map: &'a Map,
    is_exit_open: bool,
}

impl Ground for Thoroughfare<'_> {
    fn size(&self) -> (u32, u32) {
        (self.map.width(), self.map.height())
    }

    fn is_passable(&self, cell: Cell, walker: Walker) -> bool {
        let ends_the_game = self.is_exit_open && cell == self.map.exit();
        self.map.is_passable(cell, walker) && !ends_the_game
    }
}

impl Wayfinder {
    /// The next step towards the destination. The walk ends when there is none.
    pub fn next_step(&mut self, game: &Game) -> Option<Direction> {
        let search = self.search_to(self.destination?, game);
        let step = search.and_then(|search| search.way_back(game.player().cell()));
        if step.is_none() {
            self.destination = None;
        }
        step
    }

    /// Adds to `route` the cells still to walk or, with no walk under way, those that a click would.
    pub fn trace(&mut self, game: &Game, route: &mut Vec<Cell>) {
        let Some(goal) = self.destination.or(self.hovered) else {
            return;
        };
        let Some(search) = self.search_to(goal, game) else {
            return;
        };
        let mut cell = game.player().cell();
        while let Some(way) = search.way_back(cell) {
            cell = cell.step(way);
            route.push(cell);
        }
    }

    /// A search from `goal` that has reached the player, unless there is no way or it is too far.
    fn search_to(&mut self, goal: Cell, game: &Game) -> Option<&Search> {
        let map = game.map();
        let is_exit_open = game.is_exit_open();
        let walker = if is_exit_open {
            Walker::Leaving
        } else {
            Walker::Collecting
        };
        if !map.is_passable(goal, walker) {
            return None;
        }
        let ground = Thoroughfare { map, is_exit_open };
        let search = self
            .search
            .get_or_insert_with(|| Search::new(&ground, Walker::Collecting));
        if self.searched_for != Some((goal, is_exit_open)) {
            self.searched_for = Some((goal, is_exit_open));
            self.cells_searched = 0;
            search.start(goal);
        }
        while search.known(game.player().cell()).is_none() {
            if self.cells_searched == MAX_CELLS_SEARCHED {
                return None;
            }
            search.visit(&ground)?;
            self.cells_searched += 1;
        }
        Some(search)
    }
}
