//! What a click on a cell does, and the route that shows it beforehand.

use super::{no_walk::why_no_walk, wayfinder::Wayfinder};
use crate::{
    game::{Fingerprint, Gait, Game, History, Script, ScriptKey},
    map::{Cell, Direction, Tile},
};

/// A slide is shown for at most this many cells, so that no frame is held up on a huge map.
const MAX_CELLS_FORESEEN: usize = 256;

/// One move that a click makes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ClickMove {
    Step(Direction),
    Leap(Direction),
}

impl ClickMove {
    /// The move that a click on `goal` asks for by itself: a step into the terrain next to the
    /// player, or a leap over it. A click on any other cell asks for a walk.
    fn deliberate(goal: Cell, game: &Game) -> Option<Self> {
        if game.board().terrain_at(goal) == Some(Tile::Pit) {
            return None;
        }
        let terrain = game.terrain();
        for way in Direction::ALL {
            let next = game.player().cell().step(way);
            if next == goal && !terrain.is_plain(goal) {
                return Some(Self::Step(way));
            }
            if next.step(way) == goal && terrain.can_leap(way) {
                return Some(Self::Leap(way));
            }
        }
        None
    }

    fn keys(self) -> Script {
        match self {
            Self::Step(way) => Script::from_iter([ScriptKey::Step(way)]),
            Self::Leap(way) => Script::from_iter([ScriptKey::Jump, ScriptKey::Step(way)]),
        }
    }
}

/// All that decides where a deliberate move ends, but for an enemy that gets in its way.
#[derive(Clone, Copy, PartialEq, Eq)]
struct MoveSetting {
    click_move: ClickMove,
    from: Cell,
    board: Fingerprint,
    are_gates_open: bool,
}

#[derive(Default)]
pub(super) struct Pointing {
    /// The cell that the pointer is over.
    pub hovered: Option<Cell>,
    /// The cell that was clicked, until the player gets there or a key takes over.
    destination: Option<Cell>,
    /// Whether the click has turned out to be a walk. A walk never ends in a deliberate move.
    is_walking: bool,
    wayfinder: Wayfinder,
    /// Why the last click led nowhere, until the user has been told.
    pub complaint: Option<String>,
    /// The cells that a deliberate move enters, and the setting in which they were worked out.
    foreseen: Vec<Cell>,
    foreseen_in: Option<MoveSetting>,
}

impl Pointing {
    pub fn click(&mut self, cell: Cell) {
        self.destination = Some(cell);
        self.is_walking = false;
    }

    /// Forgets the last click.
    pub fn stop(&mut self) {
        self.destination = None;
        self.is_walking = false;
    }

    pub fn has_destination(&self) -> bool {
        self.destination.is_some()
    }

    /// The next move towards the destination. The click is forgotten when there is none.
    pub fn next_move(&mut self, game: &Game) -> Option<ClickMove> {
        let goal = self.destination?;
        if game.map().has_terrain() && !game.player().is_settled() {
            // What the terrain allows is known only on the ground.
            return None;
        }
        if let Some(click_move) = self.deliberate_move(goal, game) {
            self.stop();
            return Some(click_move);
        }
        self.is_walking = true;
        match self.wayfinder.first_step(goal, game) {
            // The only gap that a walk leads into is a pit.
            Some(way) if game.terrain().can_leap(way) => Some(ClickMove::Leap(way)),
            Some(way) => Some(ClickMove::Step(way)),
            None => {
                if goal != game.player().cell() {
                    self.complaint = Some(why_no_walk(goal, game));
                }
                self.stop();
                None
            }
        }
    }

    /// Adds to `route` the cells still to walk or, with no walk under way, those that a click would
    /// enter. It leaves `history` as it was.
    pub fn trace(&mut self, history: &mut History, route: &mut Vec<Cell>) {
        let game = history.game();
        let Some(goal) = self.destination.or(self.hovered) else {
            return;
        };
        let step = game.player().step();
        if step.is_some_and(|step| step.gait != Gait::Walk) {
            // A route would start from wherever the slide, leap or push ends.
            return;
        }
        match self.deliberate_move(goal, game) {
            None => self.wayfinder.trace(goal, game, route),
            Some(click_move) if game.player().is_settled() => {
                route.extend(self.foresee(click_move, history));
            }
            Some(_) => {}
        }
    }

    fn deliberate_move(&self, goal: Cell, game: &Game) -> Option<ClickMove> {
        if self.is_walking {
            return None;
        }
        ClickMove::deliberate(goal, game)
    }

    /// The cells that `click_move` would enter, with any slide that follows from it.
    fn foresee(&mut self, click_move: ClickMove, history: &mut History) -> &[Cell] {
        let game = history.game();
        let setting = Some(MoveSetting {
            click_move,
            from: game.player().cell(),
            board: game.board().fingerprint(),
            are_gates_open: game.terrain().are_gates_open(),
        });
        if self.foreseen_in != setting {
            self.foreseen_in = setting;
            self.foreseen = history.foresee(click_move.keys(), MAX_CELLS_FORESEEN);
        }
        &self.foreseen
    }
}
