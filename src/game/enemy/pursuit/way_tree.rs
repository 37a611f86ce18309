//! A search outward from a chaser, which stays good while both it and the player move.

use crate::map::{Cell, Direction, Map, Walker};

/// The order in which a cell was found, from 1 for the root.
type Rank = u32;
const NOT_FOUND: Rank = 0;

/// The ways that a chaser would take from one cell, the root, to every other.
///
/// A breadth-first search that tries directions in the order that breaks ties first finds each
/// cell by just that way. Any later part of such a way is also the way that a chaser would take
/// from there. So the tree holds for as long as the chaser is on the *branch* that leads from the
/// root to the player, and it grows only as far as the player goes.
#[derive(Debug, Default)]
pub(super) struct WayTree {
    width: usize,
    /// Each cell's rank, in reading order.
    ranks: Vec<Rank>,
    /// The cells found, by rank. Those before `next` have had their neighbours found too.
    found: Vec<Cell>,
    next: usize,
    /// The ranks along the latest branch, from the root. They only rise.
    branch: Vec<Rank>,
}

pub(super) enum TreeAnswer {
    /// The first step to the player, or that there is no way at all.
    Known(Option<Direction>),
    /// The chaser is not on the way from the root to the player.
    Unknown,
}

impl WayTree {
    /// Forgets every cell, and keeps the memory for the next tree.
    pub fn fell(&mut self) {
        while let Some(cell) = self.found.pop() {
            let index = self.index(cell);
            self.ranks[index] = NOT_FOUND;
        }
        self.next = 0;
        self.branch.clear();
    }

    /// Begins a tree at `root`. Any earlier one must have been felled.
    pub fn plant(&mut self, map: &Map, root: Cell) {
        if self.ranks.is_empty() {
            self.width = map.width() as usize;
            self.ranks = vec![NOT_FOUND; self.width * map.height() as usize];
        }
        self.add(root);
        self.branch.push(self.rank(root));
    }

    /// What the tree knows of the way from `cell` to the player, who is in another cell.
    pub fn way(&mut self, map: &Map, cell: Cell, player: Cell) -> TreeAnswer {
        if self.found.is_empty() || self.rank(cell) == NOT_FOUND {
            return TreeAnswer::Unknown;
        }
        // The branch ends beside the player, whose own cell may be one that no enemy can enter.
        let Some(tip) = self.grow_until_beside(map, player) else {
            return TreeAnswer::Known(None);
        };
        self.bend_branch_to(tip);
        let Ok(place) = self.branch.binary_search(&self.rank(cell)) else {
            return TreeAnswer::Unknown;
        };
        let ahead = match self.branch.get(place + 1) {
            Some(&rank) => self.cell(rank),
            None => player,
        };
        let mut directions = Direction::ALL.into_iter();
        TreeAnswer::Known(directions.find(|&direction| cell.step(direction) == ahead))
    }

    /// Grows until a neighbour of `goal` is found, and gives its rank, unless none can be reached.
    fn grow_until_beside(&mut self, map: &Map, goal: Cell) -> Option<Rank> {
        let mut is_beside = self.first_neighbour(goal).is_some();
        while !is_beside {
            let cell = *self.found.get(self.next)?;
            self.next += 1;
            for direction in Direction::ALL {
                let neighbour = cell.step(direction);
                if self.rank(neighbour) == NOT_FOUND && map.is_passable(neighbour, Walker::Enemy) {
                    self.add(neighbour);
                    is_beside |= neighbour.manhattan(goal) == 1;
                }
            }
        }
        self.first_neighbour(goal)
    }

    /// Makes the branch end at `tip`. It walks back from there only until it meets the old branch.
    fn bend_branch_to(&mut self, tip: Rank) {
        let mut new_part = Vec::new();
        let mut rank = tip;
        while let Some(&last) = self.branch.last()
            && last != rank
        {
            if last > rank {
                self.branch.pop();
            } else {
                new_part.push(rank);
                let parent = self.first_neighbour(self.cell(rank));
                rank = parent.expect("every cell but the root was found from a neighbour");
            }
        }
        self.branch.extend(new_part.iter().rev());
    }

    /// The rank of the neighbour that was found first, which is the one that `cell` is reached from.
    fn first_neighbour(&self, cell: Cell) -> Option<Rank> {
        let ranks = Direction::ALL.map(|direction| self.rank(cell.step(direction)));
        ranks.into_iter().filter(|&rank| rank != NOT_FOUND).min()
    }

    #[inline]
    fn add(&mut self, cell: Cell) {
        self.found.push(cell);
        let index = self.index(cell);
        self.ranks[index] = self.found.len() as Rank;
    }

    #[inline]
    fn rank(&self, cell: Cell) -> Rank {
        self.ranks[self.index(cell)]
    }

    fn cell(&self, rank: Rank) -> Cell {
        self.found[rank as usize - 1]
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        cell.y as usize * self.width + cell.x as usize
    }
}
