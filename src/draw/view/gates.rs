//! How far the gates have sunk into the floor. The rules open and shut them at once, and their
//! pictures follow over a few ticks.

use crate::{
    game::{Actor, Game, Position},
    map::{Cell, Tile},
};

/// How far a gate or a plate has gone down, in ticks of travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Lowering(u32);

impl Lowering {
    pub const UP: Self = Self(0);
    pub const HALF: Self = Self(Self::DOWN.0 / 2);
    pub const DOWN: Self = Self(8);

    /// The frame to show of a strip that runs from up to down. Only `DOWN` shows the last.
    pub fn frame(self, frame_count: u32) -> u32 {
        self.0 * (frame_count - 1) / Self::DOWN.0
    }

    /// Where the rules would have every gate.
    fn of_gates(game: &Game) -> Self {
        if game.terrain().are_gates_open() {
            Self::DOWN
        } else {
            Self::UP
        }
    }

    /// One tick further on the way to `goal`.
    fn towards(self, goal: Self) -> Self {
        Self(goal.0.clamp(self.0.saturating_sub(1), self.0 + 1))
    }
}

/// A gate that the player has kept open, and that rises later than the rest.
struct LateGate {
    cell: Cell,
    lowering: Lowering,
}

/// What is remembered of the gates from tick to tick.
#[derive(Default)]
pub(super) struct GateMotion {
    /// Before the first tick there is nothing to move from, and the gates are as the rules say.
    all: Option<Lowering>,
    late: Vec<LateGate>,
}

impl GateMotion {
    /// Moves every gate one tick towards where it belongs.
    pub fn tick(&mut self, game: &Game) {
        let goal = Lowering::of_gates(game);
        self.all = Some(self.all.unwrap_or(goal).towards(goal));
        for gate in &mut self.late {
            gate.lowering = gate.lowering.towards(Lowering::UP);
        }
        self.late.retain(|gate| gate.lowering != Lowering::UP);
        for cell in cells_under(game.player()) {
            if game.map().holds(Tile::Gate, cell) {
                self.late.retain(|gate| gate.cell != cell);
                let lowering = Lowering::DOWN;
                self.late.push(LateGate { cell, lowering });
            }
        }
    }

    /// The gates as they are to be drawn with `game`.
    pub fn showing(&self, game: &Game) -> GatesView<'_> {
        GatesView {
            all: self.all.unwrap_or_else(|| Lowering::of_gates(game)),
            late: &self.late,
            under_player: cells_under(game.player()),
        }
    }
}

/// The gates in one frame.
pub(crate) struct GatesView<'a> {
    all: Lowering,
    late: &'a [LateGate],
    under_player: [Cell; 2],
}

impl GatesView<'_> {
    /// How far down the gate in `cell` is. One that the player is in, or is entering, is open.
    pub fn lowering(&self, cell: Cell) -> Lowering {
        if self.under_player.contains(&cell) {
            return Lowering::DOWN;
        }
        match self.late.iter().find(|gate| gate.cell == cell) {
            Some(gate) => self.all.max(gate.lowering),
            None => self.all,
        }
    }
}

/// The two cells of the step under way. Between steps, both are the player's own.
fn cells_under(player: &Actor) -> [Cell; 2] {
    let cell = player.cell();
    let Some(step) = player.step() else {
        return [cell; 2];
    };
    let (dx, dy) = step.direction.offset();
    let corner = Position::from(cell);
    let position = player.position();
    let past_corner = (position.x - corner.x) * dx + (position.y - corner.y) * dy;
    // Late in a step, the player already counts as being in the cell where it ends.
    if past_corner < 0 {
        [cell.step(step.direction.opposite()), cell]
    } else {
        [cell, cell.step(step.direction)]
    }
}
