//! A breadth-first search that spreads a whole *ring* at a time: all the cells at one distance.
//!
//! A route needs a search from every coin, each of which may cover the map. Unlike `map::Search`,
//! this one first copies the map to a byte for each cell, and is then several times as fast.

use std::ops::Range;

use crate::{
    map::{Cell, CellSet, Direction, Map, Walker},
    solve::budget::Budget,
};

/// The budget's steps for one cell that a ripple passes over.
pub(super) const STEPS_PER_CELL: usize = 3;

/// The bits of a cell's mark. Those of `RING` are 0 until the cell is reached.
const FLOOR: u8 = 0b0001;
const COIN: u8 = 0b0010;
const RING: u8 = 0b1100;

/// Wiping this many marks in a row takes about as long as wiping one that is out of the way.
const MARKS_PER_WIPE: usize = 16;

/// Marks tell only three rings apart. That is enough to know a ring from those on each side of it.
fn mark_of_ring(radius: u32) -> u8 {
    [0b0100, 0b1000, 0b1100][radius as usize % 3]
}

pub(super) struct Ripple {
    width: usize,
    marks: Vec<u8>,
    /// The indices of the cells reached, nearest first. It has room for them all, and one more.
    reached: Vec<u32>,
    /// The part of `reached` that is the outermost ring.
    ring: Range<usize>,
    radius: u32,
}

impl Ripple {
    /// A search over the floor as it is while `coins` remain. It has no origin until it is started.
    pub fn new(map: &Map, coins: &CellSet) -> Self {
        let width = map.width() as usize;
        let mut marks = vec![0; width * map.height() as usize];
        for (row, y) in marks.chunks_mut(width).zip(0..) {
            for (mark, x) in row.iter_mut().zip(0..) {
                *mark = FLOOR * u8::from(map.is_passable(Cell::new(x, y), Walker::Collecting));
            }
        }
        let mut ripple = Self {
            width,
            reached: vec![0; marks.len() + 1],
            marks,
            ring: 0..0,
            radius: 0,
        };
        for coin in coins.iter() {
            *ripple.mark_mut(coin) |= COIN;
        }
        ripple
    }

    /// Lets the search into a cell that it had to keep out of.
    pub fn open(&mut self, cell: Cell) {
        *self.mark_mut(cell) |= FLOOR;
    }

    /// Starts over from `origin`, which need not be floor itself.
    pub fn start(&mut self, origin: Cell) {
        if self.ring.end * MARKS_PER_WIPE > self.marks.len() {
            for mark in &mut self.marks {
                *mark &= !RING;
            }
        } else {
            for &index in &self.reached[..self.ring.end] {
                self.marks[index as usize] &= !RING;
            }
        }
        self.reached[0] = self.index(origin) as u32;
        self.ring = 0..1;
        self.radius = 0;
        *self.mark_mut(origin) |= mark_of_ring(0);
    }

    /// Reaches the next ring, which is empty once there is no more floor.
    pub fn spread(&mut self, budget: &mut Budget) {
        budget.spend(STEPS_PER_CELL * self.ring.len());
        self.radius += 1;
        let ring_mark = mark_of_ring(self.radius);
        let marks = &mut self.marks[..];
        let reached = &mut self.reached[..];
        let mut end = self.ring.end;
        for place in self.ring.clone() {
            let index = reached[place] as usize;
            for next in [index - self.width, index + self.width, index - 1, index + 1] {
                // Every neighbour is written down, but only a new one is counted. An `if` would be
                // slower, as the processor cannot guess where the walls are.
                let is_new = marks[next] & !COIN == FLOOR;
                marks[next] |= ring_mark * u8::from(is_new);
                reached[end] = next as u32;
                end += usize::from(is_new);
            }
        }
        self.ring = self.ring.end..end;
    }

    /// The distance from the origin to the outermost ring.
    pub fn radius(&self) -> u32 {
        self.radius
    }

    /// How many cells it has reached.
    pub fn area(&self) -> usize {
        self.ring.end
    }

    /// Whether it has covered all the floor that it can get to.
    pub fn has_died_out(&self) -> bool {
        self.ring.is_empty()
    }

    pub fn has_reached(&self, cell: Cell) -> bool {
        self.marks[self.index(cell)] & RING != 0
    }

    /// The coins in the outermost ring.
    pub fn coins_in_ring(&self) -> impl Iterator<Item = Cell> {
        let width = self.width as u32;
        self.reached[self.ring.clone()]
            .iter()
            .filter(|&&index| self.marks[index as usize] & COIN != 0)
            .map(move |&index| Cell::new(index % width, index / width))
    }

    /// Adds to `steps` a shortest way from the origin to `goal`, a cell of the outermost ring.
    pub fn add_way_to(&self, goal: Cell, steps: &mut Vec<Direction>) {
        // The marks show only the way back, so the steps are found last first.
        let first_step = steps.len();
        let mut cell = goal;
        for radius in (0..self.radius).rev() {
            let is_nearer = |&back: &Direction| {
                self.marks[self.index(cell.step(back))] & RING == mark_of_ring(radius)
            };
            let back = Direction::ALL.into_iter().find(is_nearer);
            let back = back.expect("each ring lies beside the one before it");
            steps.push(back.opposite());
            cell = cell.step(back);
        }
        steps[first_step..].reverse();
    }

    fn index(&self, cell: Cell) -> usize {
        cell.y as usize * self.width + cell.x as usize
    }

    fn mark_mut(&mut self, cell: Cell) -> &mut u8 {
        let index = self.index(cell);
        &mut self.marks[index]
    }
}
