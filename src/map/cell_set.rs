//! A set of cells at one bit each.

use super::Cell;

/// The side of a block: 8×8 cells fill one `u64`, as on a chess bitboard.
pub(super) const BLOCK: u32 = 8;
/// The cells of a block's first row.
pub(super) const TOP_ROW: u64 = u64::from_le_bytes([1; 8]);

/// Square blocks, unlike rows of bits, cost the same for wide and for tall maps, and let the
/// flood fill move as fast down as across. Bit `8 * column + row` of a block is that cell, so
/// eight characters of a row of text line up with the block's eight bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellSet {
    width: u32,
    height: u32,
    pub(super) blocks_across: usize,
    pub(super) blocks: Vec<u64>,
}

impl CellSet {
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

    /// Adds cells of one row, from a column that is a multiple of eight. Each word holds eight, as
    /// in a block's first row.
    #[inline]
    pub(super) fn insert_run(&mut self, first: Cell, words: &[u64]) {
        let (block, _) = self.locate(first);
        let blocks = &mut self.blocks[block..][..words.len()];
        blocks
            .iter_mut()
            .zip(words)
            .for_each(|(block, word)| *block |= word << (first.y % BLOCK));
    }

    pub fn count(&self) -> usize {
        self.blocks
            .iter()
            .filter(|&&b| b != 0)
            .map(|b| b.count_ones() as usize)
            .sum()
    }

    /// The cells that are not in `other`, if there are any.
    pub(super) fn without(&self, other: &Self) -> Option<Self> {
        let rest = self
            .blocks
            .iter()
            .zip(&other.blocks)
            .map(|(block, other)| block & !other);
        rest.clone().any(|block| block != 0).then(|| Self {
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
        let columns = (min.x / BLOCK) as usize..max.x.div_ceil(BLOCK) as usize;
        let bands = if min.x < max.x {
            min.y / BLOCK..max.y.div_ceil(BLOCK)
        } else {
            0..0
        };
        bands
            .map(move |band| {
                (
                    band,
                    &self.blocks[band as usize * self.blocks_across..][columns.clone()],
                )
            })
            .filter(|(_, blocks)| blocks.iter().any(|&block| block != 0))
            .flat_map(move |(band, blocks)| {
                let rows = (band * BLOCK).max(min.y)..((band + 1) * BLOCK).min(max.y);
                rows.flat_map(move |y| row_cells(blocks, min.x / BLOCK * BLOCK, y))
            })
            .filter(move |cell| (min.x..max.x).contains(&cell.x))
    }

    /// The member with the fewest steps to `from`, walls aside.
    pub fn nearest(&self, from: Cell) -> Option<Cell> {
        let (mut nearest, mut distance) = (None, u32::MAX);
        // Each round looks at four times the area, so the cost follows the distance found.
        for reach in (4..).map(|round| 1u32 << round) {
            let span = |at: u32, size: u32| {
                at.saturating_sub(reach) / BLOCK..=(at + reach).min(size - 1) / BLOCK
            };
            for band in span(from.y, self.height) {
                for column in span(from.x, self.width) {
                    let mut block =
                        self.blocks[band as usize * self.blocks_across + column as usize];
                    let corner = Cell::new(column * BLOCK, band * BLOCK);
                    while block != 0 && corner.manhattan(from) < distance.saturating_add(2 * BLOCK)
                    {
                        let bit = block.trailing_zeros();
                        let cell = Cell::new(corner.x + bit / BLOCK, corner.y + bit % BLOCK);
                        if cell.manhattan(from) < distance {
                            (nearest, distance) = (Some(cell), cell.manhattan(from));
                        }
                        block &= block - 1;
                    }
                }
            }
            if distance <= reach || reach >= self.width.max(self.height) {
                break;
            }
        }
        nearest
    }
}

/// The members in row `y` of some adjacent blocks, the first of which starts at column `left`.
fn row_cells(blocks: &[u64], left: u32, y: u32) -> impl Iterator<Item = Cell> + '_ {
    let rows = blocks
        .iter()
        .map(move |block| block >> (y % BLOCK) & TOP_ROW);
    rows.enumerate()
        .filter(|&(_, row)| row != 0)
        .flat_map(move |(index, row)| {
            (0..BLOCK)
                .filter(move |column| row >> (column * BLOCK) & 1 != 0)
                .map(move |column| Cell::new(left + index as u32 * BLOCK + column, y))
        })
}
