//! The shortest walk to a cell that enters no tile that would change something. It may leap pits.

use crate::{
    game::{Fingerprint, Game},
    map::{Cell, Direction, Ground, Search, Tile, Walker},
};

/// The search gives up after this many cells, so that no frame is held up on a huge map.
const MAX_CELLS_SEARCHED: usize = 250_000;

#[derive(Default)]
pub(super) struct Wayfinder {
    /// The search runs from the goal, so it holds while the player walks. It is made on first use.
    search: Option<Search>,
    searched_for: Option<WalkSetting>,
    cells_searched: usize,
}

/// All that a search depends on. It starts over when any of this changes.
#[derive(Clone, Copy, PartialEq, Eq)]
struct WalkSetting {
    goal: Cell,
    is_exit_open: bool,
    /// The state of the board, on a map where that can block a walk.
    board: Option<Fingerprint>,
    /// The player's cell, if it has terrain. A walk may leave it, but never enter it.
    terrain_underfoot: Option<Cell>,
}

impl WalkSetting {
    fn new(goal: Cell, game: &Game) -> Self {
        let here = game.player().cell();
        let has_terrain = game.map().has_terrain();
        Self {
            goal,
            is_exit_open: game.is_exit_open(),
            board: has_terrain.then_some(game.board().fingerprint()),
            terrain_underfoot: (!game.terrain().is_plain(here)).then_some(here),
        }
    }
}

/// The cells that a walk may pass through. The open exit is not one, as it would end the game.
struct WalkableGround<'a> {
    game: &'a Game,
    /// Whether crates hold every plate. Gates that anything else holds open could shut on the way.
    are_gates_propped: bool,
}

impl<'a> WalkableGround<'a> {
    fn new(game: &'a Game) -> Self {
        let board = game.board();
        let has_crate = |&plate: &Cell| board.crates().contains(plate);
        Self {
            game,
            are_gates_propped: board.plates().iter().all(has_crate),
        }
    }

    /// Whether `walker` can step into `cell` and leave the terrain as it is.
    fn is_harmless(&self, cell: Cell, walker: Walker) -> bool {
        let map = self.game.map();
        let is_open_gate = self.are_gates_propped && map.holds(Tile::Gate, cell);
        map.is_passable(cell, walker) && (self.game.terrain().is_plain(cell) || is_open_gate)
    }

    fn is_pit(&self, cell: Cell) -> bool {
        self.game.board().terrain_at(cell) == Some(Tile::Pit)
    }

    /// The way from `cell` to a joined neighbour that is nearer to the origin of `search`.
    fn way_on(&self, cell: Cell, search: &Search) -> Option<Direction> {
        let nearer = search.known(cell)?.checked_sub(1)?;
        Direction::ALL
            .into_iter()
            .find(|&way| search.known(cell.step(way)) == Some(nearer) && self.is_joined(cell, way))
    }
}

impl Ground for WalkableGround<'_> {
    fn size(&self) -> (u32, u32) {
        (self.game.map().width(), self.game.map().height())
    }

    fn is_passable(&self, cell: Cell, walker: Walker) -> bool {
        let ends_the_game = self.game.is_exit_open() && cell == self.game.map().exit();
        let is_start = cell == self.game.player().cell();
        (is_start || self.is_pit(cell) || self.is_harmless(cell, walker)) && !ends_the_game
    }

    /// A pit is joined only to plain floor on its left and right, so a way through it is a leap.
    fn is_joined(&self, cell: Cell, way: Direction) -> bool {
        let next = cell.step(way);
        if !self.is_pit(cell) && !self.is_pit(next) {
            return true;
        }
        let terrain = self.game.terrain();
        !way.is_vertical() && (terrain.is_plain(cell) || terrain.is_plain(next))
    }
}

impl Wayfinder {
    /// The first step of the walk from the player to `goal`, if there is one.
    pub fn first_step(&mut self, goal: Cell, game: &Game) -> Option<Direction> {
        let search = self.search_to(goal, game)?;
        WalkableGround::new(game).way_on(game.player().cell(), search)
    }

    /// Adds to `route` the cells of the walk from the player to `goal`, if there is one.
    pub fn trace(&mut self, goal: Cell, game: &Game, route: &mut Vec<Cell>) {
        let Some(search) = self.search_to(goal, game) else {
            return;
        };
        let ground = WalkableGround::new(game);
        let mut cell = game.player().cell();
        while let Some(way) = ground.way_on(cell, search) {
            cell = cell.step(way);
            route.push(cell);
        }
    }

    /// A search from `goal` that has reached the player, unless there is no way or it is too far.
    fn search_to(&mut self, goal: Cell, game: &Game) -> Option<&Search> {
        let walker = if game.is_exit_open() {
            Walker::Leaving
        } else {
            Walker::Collecting
        };
        let ground = WalkableGround::new(game);
        if !ground.is_harmless(goal, walker) {
            return None;
        }
        let search = self
            .search
            .get_or_insert_with(|| Search::new(&ground, Walker::Collecting));
        let setting = Some(WalkSetting::new(goal, game));
        if self.searched_for != setting {
            self.searched_for = setting;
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
