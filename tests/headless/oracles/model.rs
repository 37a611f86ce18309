//! The rules of terrain, cell by cell, with no ticks and none of the game's code.

use std::collections::BTreeSet;

use pathfinding::prelude::dijkstra;
use so_long::map::{Direction, ExitRule};

/// A game at rest. Cells are offsets into the map's text.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Model {
    /// The map's text as it stands, without the player and the crates.
    ground: Vec<u8>,
    crates: BTreeSet<usize>,
    player: usize,
    can_cross_exit: bool,
    /// The offset from a cell to the one below it.
    row: isize,
}

/// The fewest moves that win a map without enemies, if any do.
pub fn fewest_moves(text: &str, exit: ExitRule) -> Option<u32> {
    Model::new(text, exit).fewest_moves()
}

fn next(cell: usize, way: isize) -> usize {
    cell.checked_add_signed(way).unwrap()
}

impl Model {
    pub fn new(text: &str, exit: ExitRule) -> Self {
        Self {
            ground: text.replace(['P', '$'], "0").into_bytes(),
            crates: text.match_indices('$').map(|(cell, _)| cell).collect(),
            player: text.find('P').unwrap(),
            can_cross_exit: exit == ExitRule::Walkable,
            row: text.find('\n').unwrap() as isize + 1,
        }
    }

    /// The fewest moves that win from here, if any do.
    pub fn fewest_moves(&self) -> Option<u32> {
        let onward = |model: &Self| {
            let steps = [-self.row, self.row, -1, 1].map(|way| model.after_step(way));
            let leaps = [-1, 1].map(|way| model.after_leap(way));
            steps.into_iter().chain(leaps).flatten()
        };
        let (_, moves) = dijkstra(self, onward, Self::is_won)?;
        Some(moves)
    }

    /// The game after a step or a leap this way, and its cost, unless it is refused.
    pub fn after(&self, direction: Direction, leaps: bool) -> Option<(Self, u32)> {
        let (dx, dy) = direction.offset();
        let way = dx as isize + dy as isize * self.row;
        match leaps {
            true if direction.is_vertical() => None,
            true => self.after_leap(way),
            false => self.after_step(way),
        }
    }

    pub fn is_won(&self) -> bool {
        self.ground[self.player] == b'E' && !self.ground.contains(&b'C')
    }

    fn is_every_plate_held(&self) -> bool {
        let mut plates = (0..self.ground.len()).filter(|&cell| self.ground[cell] == b'+');
        plates.all(|plate| plate == self.player || self.crates.contains(&plate))
    }

    /// Whether the player could walk into `cell` without pushing.
    fn is_open(&self, cell: usize) -> bool {
        match self.ground[cell] {
            b'1' | b'_' => false,
            b'E' => self.can_cross_exit || !self.ground.contains(&b'C'),
            b'|' => self.is_every_plate_held(),
            _ => !self.crates.contains(&cell),
        }
    }

    fn enter(&mut self, cell: usize) {
        if self.ground[self.player] == b'%' {
            self.ground[self.player] = b'_';
        }
        self.player = cell;
        if self.ground[cell] == b'C' {
            self.ground[cell] = b'0';
        }
    }

    /// Carries the player over any ice underfoot, and returns the moves that this took.
    fn slide(&mut self, way: isize) -> u32 {
        let mut moves = 0;
        while self.ground[self.player] == b'~' && self.is_open(next(self.player, way)) {
            self.enter(next(self.player, way));
            moves += 1;
        }
        moves
    }

    /// The game after a step or a push, and its cost, unless it is refused.
    fn after_step(&self, way: isize) -> Option<(Self, u32)> {
        let mut after = self.clone();
        let ahead = next(self.player, way);
        if self.crates.contains(&ahead) {
            let beyond = next(ahead, way);
            if b"1E|C".contains(&self.ground[beyond]) || self.crates.contains(&beyond) {
                return None;
            }
            after.crates.remove(&ahead);
            if self.ground[beyond] == b'_' {
                after.ground[beyond] = b'0';
            } else {
                after.crates.insert(beyond);
            }
        } else if !self.is_open(ahead) {
            return None;
        }
        after.enter(ahead);
        let slid = after.slide(way);
        Some((after, 1 + slid))
    }

    /// The game after a leap, and its cost, unless it is refused.
    fn after_leap(&self, way: isize) -> Option<(Self, u32)> {
        let over = next(self.player, way);
        let is_gap = b"_%".contains(&self.ground[over]) && !self.crates.contains(&over);
        if !is_gap || self.ground[self.player] == b'~' {
            return None;
        }
        let landing = next(over, way);
        if !self.is_open(landing) || self.ground[landing] == b'|' {
            return None;
        }
        let mut after = self.clone();
        after.enter(landing);
        let slid = after.slide(way);
        Some((after, 2 + slid))
    }
}
