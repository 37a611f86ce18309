//! A tour that is changed only by reversing stretches of it, and can undo those changes.
//!
//! Reversing a stretch breaks the links at its two ends, and joins the ends the other way round.
//! Every change to a tour can be made of such reversals.

/// Some points in a row, which may run past the end of the list and on from its beginning.
#[derive(Clone, Copy)]
struct Stretch {
    first: usize,
    count: usize,
}

pub(super) struct Ring {
    points: Vec<usize>,
    /// Each point's index in `points`.
    indices: Vec<usize>,
    /// The reversals that can be undone, oldest first.
    journal: Vec<Stretch>,
    /// How many points were moved since the count was last taken.
    moved: usize,
}

impl Ring {
    pub fn new(points: Vec<usize>) -> Self {
        let mut indices = vec![0; points.len()];
        for (index, &point) in points.iter().enumerate() {
            indices[point] = index;
        }
        Self {
            points,
            indices,
            journal: Vec::new(),
            moved: 0,
        }
    }

    pub fn points(&self) -> &[usize] {
        &self.points
    }

    pub fn index_of(&self, point: usize) -> usize {
        self.indices[point]
    }

    /// The point at `index`, and the one after it.
    pub fn link_at(&self, index: usize) -> (usize, usize) {
        (self.points[index], self.points[self.wrap(index + 1)])
    }

    /// The point after `point` or, if not `forward`, the one before it.
    pub fn beside(&self, point: usize, forward: bool) -> usize {
        let offset = if forward { 1 } else { self.points.len() - 1 };
        self.points[self.wrap(self.indices[point] + offset)]
    }

    /// Reverses `count` points, from the index `first` on.
    pub fn reverse(&mut self, first: usize, count: usize) {
        let stretch = Stretch { first, count };
        self.journal.push(stretch);
        self.flip(stretch);
    }

    /// Reverses the stretch from point `a` forward to point `b`. If the rest of the ring is
    /// shorter it reverses that, which gives the same links.
    pub fn reverse_between(&mut self, a: usize, b: usize) {
        let total = self.points.len();
        let count = self.wrap(self.indices[b] + total - self.indices[a]) + 1;
        if count * 2 <= total {
            self.reverse(self.indices[a], count);
        } else {
            self.reverse(self.wrap(self.indices[b] + 1), total - count);
        }
    }

    /// Undoes the last reversal.
    pub fn undo(&mut self) {
        if let Some(stretch) = self.journal.pop() {
            self.flip(stretch);
        }
    }

    /// Undoes every reversal since the last `commit`.
    pub fn roll_back(&mut self) {
        while !self.journal.is_empty() {
            self.undo();
        }
    }

    /// Keeps the reversals so far for good.
    pub fn commit(&mut self) {
        self.journal.clear();
    }

    /// How many points were moved since this was last asked, as a measure of work.
    pub fn take_moved(&mut self) -> usize {
        std::mem::take(&mut self.moved)
    }

    fn flip(&mut self, Stretch { first, count }: Stretch) {
        self.moved += count;
        for offset in 0..count / 2 {
            let left = self.wrap(first + offset);
            let right = self.wrap(first + count - 1 - offset);
            self.points.swap(left, right);
            self.indices[self.points[left]] = left;
            self.indices[self.points[right]] = right;
        }
    }

    /// Brings an index that is under one lap too high back into the list, faster than `%` would.
    fn wrap(&self, index: usize) -> usize {
        if index >= self.points.len() {
            index - self.points.len()
        } else {
            index
        }
    }
}
