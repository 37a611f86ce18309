//! Which steps the terrain allows, and which it makes by itself.

use crate::{
    game::{
        board::Board,
        enemy::Enemies,
        movement::{Actor, Gait, Step},
        units::Ticks,
    },
    map::{Cell, Direction, Tile},
};

/// Answers what the terrain would do to the player on one tick. It changes nothing.
#[derive(Clone, Copy)]
pub struct TerrainRules<'a> {
    pub(in crate::game) board: &'a Board,
    pub(in crate::game) enemies: &'a Enemies,
    pub(in crate::game) player: &'a Actor,
    pub(in crate::game) now: Ticks,
}

impl TerrainRules<'_> {
    /// How a step this way would be made on the next tick, unless it is refused or has to wait.
    #[inline]
    pub fn gait(&self, direction: Direction) -> Option<Gait> {
        let here = self.player.cell();
        let ahead = here.step(direction);
        if !self.board.allows_step(here, direction) {
            None
        } else if self.is_plain(ahead) {
            Some(Gait::Walk)
        } else if self.player.motion().is_jumping() {
            self.leaps_now(direction).then_some(Gait::LeapUp)
        } else if self.board.crates().contains(ahead) {
            self.takes_crate(ahead.step(direction))
                .then_some(Gait::Push)
        } else {
            self.can_walk(here, direction).then_some(Gait::Walk)
        }
    }

    /// Whether a step this way would go into terrain in the air, and is no leap.
    #[inline]
    pub fn waits_for_landing(&self, direction: Direction) -> bool {
        self.player.motion().is_jumping()
            && !self.is_plain(self.player.cell().step(direction))
            && !self.leaps_now(direction)
    }

    /// Whether a jump could start on the next tick.
    #[inline]
    pub fn can_jump(&self) -> bool {
        self.player.is_settled() && !self.is_on_ice()
    }

    /// Whether a jump on the next tick, and then a step this way at take-off, would be a leap.
    pub fn can_leap(&self, direction: Direction) -> bool {
        self.can_jump() && self.has_room_to_leap(direction)
    }

    /// Whether the player, a crate or an enemy is on this plate.
    pub fn is_held(&self, plate: Cell) -> bool {
        self.board.crates().contains(plate)
            || self.player.cell() == plate
            || self.enemies.is_any_in(plate, self.now)
    }

    /// Whether every plate is held, so that any gate can be entered.
    pub fn are_gates_open(&self) -> bool {
        self.board.plates().iter().all(|&plate| self.is_held(plate))
    }

    /// The step that follows by itself from the one that has just ended, if any does.
    pub(in crate::game) fn step_after(&self, ended: Step) -> Option<Step> {
        let direction = ended.direction;
        let gait = if ended.gait == Gait::LeapUp {
            Gait::LeapDown
        } else if self.is_on_ice() && self.can_walk(self.player.cell(), direction) {
            Gait::Slide
        } else {
            return None;
        };
        Some(Step { direction, gait })
    }

    #[inline]
    pub(in crate::game) fn is_on_ice(&self) -> bool {
        self.board.map().holds(Tile::Ice, self.player.cell())
    }

    /// Whether `cell` has neither terrain nor a crate.
    #[inline]
    pub fn is_plain(&self, cell: Cell) -> bool {
        !self.board.map().has_terrain()
            || (self.board.terrain_at(cell).is_none() && !self.board.crates().contains(cell))
    }

    /// Whether a step this way from `from` could be made on the ground without pushing.
    fn can_walk(&self, from: Cell, direction: Direction) -> bool {
        let to = from.step(direction);
        if !self.board.allows_step(from, direction) || self.board.crates().contains(to) {
            return false;
        }
        match self.board.terrain_at(to) {
            Some(Tile::Pit) => false,
            Some(Tile::Gate) => self.are_gates_open(),
            _ => true,
        }
    }

    /// Whether a crate can be pushed into `cell`.
    fn takes_crate(&self, cell: Cell) -> bool {
        let map = self.board.map();
        let is_built_on = [Tile::Wall, Tile::Exit, Tile::Gate]
            .into_iter()
            .any(|tile| map.holds(tile, cell));
        !is_built_on && !self.board.coins().contains(cell) && !self.board.crates().contains(cell)
    }

    /// Whether a step this way on the next tick would turn the jump under way into a leap.
    fn leaps_now(&self, direction: Direction) -> bool {
        self.player.motion().is_taking_off() && self.has_room_to_leap(direction)
    }

    /// Whether the next cell this way can be leapt, and the one beyond it landed on. A jump is too
    /// slow up and down to cross a cell.
    fn has_room_to_leap(&self, direction: Direction) -> bool {
        let gap = self.player.cell().step(direction);
        let is_gap = matches!(self.board.terrain_at(gap), Some(Tile::Pit | Tile::Crack))
            && !self.board.crates().contains(gap);
        !direction.is_vertical()
            && is_gap
            && self.board.terrain_at(gap.step(direction)) != Some(Tile::Gate)
            && self.can_walk(gap, direction)
    }
}
