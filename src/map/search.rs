//! Distances by path: the one breadth-first search that chasers, the solver and the generator share.

use super::{
    access::Walker,
    cell::{Cell, Direction},
};

/// What can be searched: a map, or one that is still being made. Its border must be impassable.
pub trait Ground {
    /// The width and the height, in cells.
    fn size(&self) -> (u32, u32);
    /// Whether `walker` may enter `cell`.
    fn is_passable(&self, cell: Cell, walker: Walker) -> bool;
    /// Whether `cell` is joined to its neighbour this way. The answer must hold both ways.
    #[inline]
    fn is_joined(&self, _cell: Cell, _direction: Direction) -> bool {
        true
    }
}

/// A search outward from one cell that goes only as far as it is asked to, and resumes from
/// there. Its cost follows the cells it visits, not the size of the map.
#[derive(Clone, Debug)]
pub struct Search {
    walker: Walker,
    width: usize,
    /// Each cell's distance plus one, or 0 while unseen: fresh zeroed memory costs nothing.
    marks: Vec<u32>,
    /// The cells seen, nearest first. Those before `next` have had their neighbours seen too.
    seen: Vec<Cell>,
    next: usize,
}

impl Search {
    /// A search that has no origin until it is started.
    pub fn new(map: &impl Ground, walker: Walker) -> Self {
        let (width, height) = map.size();
        let width = width as usize;
        Self {
            walker,
            width,
            marks: vec![0; width * height as usize],
            seen: Vec::new(),
            next: 0,
        }
    }

    /// Starts over from `origin`, which need not be passable itself.
    pub fn start(&mut self, origin: Cell) {
        for cell in self.seen.drain(..) {
            self.marks[cell.y as usize * self.width + cell.x as usize] = 0;
        }
        self.next = 0;
        self.see(origin, 1);
    }

    /// Starts over only if it is not already searching from `origin`.
    #[inline]
    pub fn resume_from(&mut self, origin: Cell) {
        if self.seen.first() != Some(&origin) {
            self.start(origin);
        }
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        cell.y as usize * self.width + cell.x as usize
    }

    /// Records a cell's distance plus one, and queues the cell to be visited.
    #[inline]
    fn see(&mut self, cell: Cell, mark: u32) {
        let index = self.index(cell);
        self.marks[index] = mark;
        self.seen.push(cell);
    }

    /// The next nearest cell and its distance, beginning with the origin.
    #[inline]
    pub fn visit(&mut self, map: &impl Ground) -> Option<(Cell, u32)> {
        let cell = *self.seen.get(self.next)?;
        self.next += 1;
        let mark = self.marks[self.index(cell)];
        for direction in Direction::ALL {
            let neighbour = cell.step(direction);
            if self.marks[self.index(neighbour)] == 0
                && map.is_passable(neighbour, self.walker)
                && map.is_joined(cell, direction)
            {
                self.see(neighbour, mark + 1);
            }
        }
        Some((cell, mark - 1))
    }

    /// Runs the search to its end, and gives every cell that it reached, nearest first.
    pub fn exhaust(&mut self, map: &impl Ground) -> &[Cell] {
        while self.visit(map).is_some() {}
        &self.seen
    }

    /// A cell's distance, if the search has got that far.
    #[inline]
    pub fn known(&self, cell: Cell) -> Option<u32> {
        self.marks[self.index(cell)].checked_sub(1)
    }

    /// The steps from the origin to `cell`, unless there is no way in at most `limit`.
    pub fn distance(&mut self, map: &impl Ground, cell: Cell, limit: u32) -> Option<u32> {
        while self.known(cell).is_none() {
            let &next = self.seen.get(self.next)?;
            if self.known(next)? >= limit {
                return None;
            }
            self.visit(map);
        }
        self.known(cell).filter(|&distance| distance <= limit)
    }

    /// The first step of a shortest way from a cell already seen back to the origin, on ground
    /// where all neighbours are joined.
    pub fn way_back(&self, cell: Cell) -> Option<Direction> {
        let nearer = self.known(cell)?.checked_sub(1)?;
        Direction::ALL
            .into_iter()
            .find(|&direction| self.known(cell.step(direction)) == Some(nearer))
    }
}
