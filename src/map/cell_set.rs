//! A set of cells at one bit each.

use std::ops::RangeInclusive;

use super::cell::Cell;

/// The side of a block: 8×8 cells fill one `u64`, as on a chess bitboard.
pub(super) const BLOCK: u32 = 8;
/// The cells of a block's first row.
pub(super) const TOP_ROW: u64 = u64::from_le_bytes([1; 8]);

/// Square blocks, unlike rows of bits, cost the same for wide and for tall maps, and let the
/// flood fill move as fast down as across. Bit `8 * column + row` of a block is that cell, so
/// eight characters of a row of text line up with the block's eight bytes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CellSet {
    width: u32,
    height: u32,
    pub(super) blocks_across: usize,
    pub(super) blocks: Vec<u64>,
}

impl CellSet {
    /// A set that takes no memory. It can be read as any empty set, but no cell can be added.
    pub(super) const NO_SIZE: Self = Self {
        width: 0,
        height: 0,
        blocks_across: 0,
        blocks: Vec::new(),
    };

    /// An empty set for a grid of this size.
    pub fn new(width: u32, height: u32) -> Self {
        let blocks_across = width.div_ceil(BLOCK) as usize;
        let blocks = vec![0; blocks_across * height.div_ceil(BLOCK) as usize];
        Self {
            width,
            height,
            blocks_across,
            blocks,
        }
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    /// The index of a cell's block, and its bit there.
    #[inline]
    pub(super) fn locate(&self, cell: Cell) -> (usize, u64) {
        let block = (cell.y / BLOCK) as usize * self.blocks_across + (cell.x / BLOCK) as usize;
        (block, 1 << (cell.x % BLOCK * BLOCK + cell.y % BLOCK))
    }

    /// False for a cell outside the grid.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        let (block, bit) = self.locate(cell);
        cell.x < self.width && cell.y < self.height && self.blocks[block] & bit != 0
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        let (block, bit) = self.locate(cell);
        self.blocks[block] |= bit;
    }

    /// Returns whether the cell was there.
    #[inline]
    pub fn remove(&mut self, cell: Cell) -> bool {
        let (block, bit) = self.locate(cell);
        let present = self.blocks[block] & bit != 0;
        self.blocks[block] &= !bit;
        present
    }

    /// Adds the cell or removes it, and returns whether it is there afterward.
    #[inline]
    pub fn flip(&mut self, cell: Cell) -> bool {
        let (block, bit) = self.locate(cell);
        self.blocks[block] ^= bit;
        self.blocks[block] & bit != 0
    }

    /// Adds cells of one row, from a column that is a multiple of eight. Each word holds eight, as
    /// in a block's first row.
    #[inline]
    pub(super) fn insert_run(&mut self, first: Cell, words: &[u64]) {
        let (block, _) = self.locate(first);
        let blocks = &mut self.blocks[block..][..words.len()];
        for (block, word) in blocks.iter_mut().zip(words) {
            *block |= word << (first.y % BLOCK);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.blocks.iter().all(|&block| block == 0)
    }

    pub fn count(&self) -> usize {
        // Most blocks are empty, and skipping one is quicker than counting its bits.
        let occupied = self.blocks.iter().filter(|&&block| block != 0);
        occupied.map(|block| block.count_ones() as usize).sum()
    }

    /// Swaps the cells that are in the set for those that are not.
    pub(super) fn invert(&mut self) {
        for block in &mut self.blocks {
            *block = !*block;
        }
    }

    /// The cells that are not in `other`, if there are any.
    pub(super) fn without(&self, other: &Self) -> Option<Self> {
        let rest = self
            .blocks
            .iter()
            .zip(&other.blocks)
            .map(|(block, other)| block & !other);
        // Looking first saves building a large set that would be empty.
        if rest.clone().all(|block| block == 0) {
            return None;
        }
        Some(Self {
            blocks: rest.collect(),
            ..*self
        })
    }

    /// The cells in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + '_ {
        self.within(Cell::new(0, 0), Cell::new(self.width, self.height))
    }

    /// The cells from `min` up to but not including `max`, in reading order.
    pub fn within(&self, min: Cell, max: Cell) -> impl Iterator<Item = Cell> + '_ {
        let max = Cell::new(max.x.min(self.width), max.y.min(self.height));
        Members {
            set: self,
            min,
            max,
            y: if min.x < max.x { min.y } else { max.y },
            next_column: min.x / BLOCK,
            found: 0,
        }
    }

    /// The block in this column and band of blocks. A band is eight rows of cells.
    #[inline]
    fn block(&self, column: u32, band: u32) -> u64 {
        self.blocks[band as usize * self.blocks_across + column as usize]
    }

    /// The member with the fewest steps to `from`, walls aside.
    pub fn nearest(&self, from: Cell) -> Option<Cell> {
        if self.blocks.is_empty() {
            return None;
        }
        let mut nearest = Nearest {
            from,
            cell: None,
            distance: u32::MAX,
        };
        // Each round looks at four times the area, so the cost follows the distance found.
        let mut reach = 2 * BLOCK;
        loop {
            for band in blocks_around(from.y, reach, self.height) {
                for column in blocks_around(from.x, reach, self.width) {
                    let corner = Cell::new(column * BLOCK, band * BLOCK);
                    nearest.look_in(self.block(column, band), corner);
                }
            }
            if nearest.distance <= reach || reach >= self.width.max(self.height) {
                return nearest.cell;
            }
            reach *= 2;
        }
    }
}

/// Along an axis of `size` cells, the blocks that come within `reach` of `middle`.
fn blocks_around(middle: u32, reach: u32, size: u32) -> RangeInclusive<u32> {
    let first = middle.saturating_sub(reach);
    let last = (middle + reach).min(size - 1);
    first / BLOCK..=last / BLOCK
}

/// The nearest cell to `from` that has been found so far.
struct Nearest {
    from: Cell,
    cell: Option<Cell>,
    distance: u32,
}

impl Nearest {
    /// Tries each member of the block whose top left cell is `corner`.
    fn look_in(&mut self, mut block: u64, corner: Cell) {
        // No cell of a block is as much as two sides nearer than its corner.
        while block != 0 && corner.manhattan(self.from) < self.distance.saturating_add(2 * BLOCK) {
            let bit = take_lowest_bit(&mut block);
            let cell = Cell::new(corner.x + bit / BLOCK, corner.y + bit % BLOCK);
            if cell.manhattan(self.from) < self.distance {
                self.cell = Some(cell);
                self.distance = cell.manhattan(self.from);
            }
        }
    }
}

/// Clears the lowest bit that is set, and returns its number.
#[inline]
fn take_lowest_bit(bits: &mut u64) -> u32 {
    let lowest = bits.trailing_zeros();
    *bits &= *bits - 1;
    lowest
}

/// Reads the members of a set from `min` up to but not including `max`, a row at a time.
struct Members<'a> {
    set: &'a CellSet,
    min: Cell,
    max: Cell,
    /// The row of cells that is being read.
    y: u32,
    /// The column of blocks to read next in that row.
    next_column: u32,
    /// The members still to give from the block before that column, as in a block's first row.
    found: u64,
}

impl Members<'_> {
    /// The blocks of the current row, from `column` to the right edge of the area.
    #[inline]
    fn blocks_from(&self, column: u32) -> &[u64] {
        let band_start = (self.y / BLOCK) as usize * self.set.blocks_across;
        let end = self.max.x.div_ceil(BLOCK) as usize;
        &self.set.blocks[band_start..][column as usize..end]
    }

    /// Moves on to the next block that has members in the row being read. Returns false at the end.
    #[inline]
    fn find_more(&mut self) -> bool {
        while self.y < self.max.y {
            let row_in_block = self.y % BLOCK;
            let row_mask = TOP_ROW << row_in_block;
            let blocks = self.blocks_from(self.next_column);
            if let Some(skipped) = blocks.iter().position(|block| block & row_mask != 0) {
                self.found = (blocks[skipped] & row_mask) >> row_in_block;
                self.next_column += skipped as u32 + 1;
                return true;
            }
            self.next_column = self.min.x / BLOCK;
            self.y += 1;
            self.skip_empty_bands();
        }
        false
    }

    /// At the top of a band that has no members, passes over all eight of its rows at once.
    fn skip_empty_bands(&mut self) {
        while self.y.is_multiple_of(BLOCK)
            && self.y < self.max.y
            && self
                .blocks_from(self.next_column)
                .iter()
                .all(|&block| block == 0)
        {
            self.y += BLOCK;
        }
    }
}

impl Iterator for Members<'_> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        loop {
            if self.found == 0 && !self.find_more() {
                return None;
            }
            let block_left = (self.next_column - 1) * BLOCK;
            let x = block_left + take_lowest_bit(&mut self.found) / BLOCK;
            if (self.min.x..self.max.x).contains(&x) {
                return Some(Cell::new(x, self.y));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    const WIDTH: u32 = 43;
    const HEIGHT: u32 = 70;

    /// Any cell of a grid of this size.
    fn any_cell(width: u32, height: u32) -> impl Strategy<Value = Cell> {
        (0..width, 0..height).prop_map(|(x, y)| Cell::new(x, y))
    }

    #[test]
    fn a_set_of_no_size_reads_as_empty() {
        let set = CellSet::NO_SIZE;
        let cell = Cell::new(3, 4);
        assert!(set.is_empty() && !set.contains(cell));
        assert_eq!(set.iter().next(), None);
        assert_eq!(set.nearest(cell), None);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_set_agrees_with_a_plain_list(
            mut cells in prop::collection::vec(any_cell(WIDTH, HEIGHT), 0..60),
            min in any_cell(WIDTH, HEIGHT),
            max in any_cell(2 * WIDTH, 2 * HEIGHT),
        ) {
            let mut set = CellSet::new(WIDTH, HEIGHT);
            for &cell in &cells {
                set.insert(cell);
            }
            cells.sort_by_key(|cell| (cell.y, cell.x));
            cells.dedup();
            prop_assert_eq!(&set.iter().collect::<Vec<_>>(), &cells);

            let least = cells.iter().map(|cell| cell.manhattan(min)).min();
            prop_assert_eq!(set.nearest(min).map(|cell| cell.manhattan(min)), least);

            cells.retain(|cell| (min.x..max.x).contains(&cell.x) && (min.y..max.y).contains(&cell.y));
            prop_assert_eq!(set.within(min, max).collect::<Vec<_>>(), cells);
        }
    }
}
