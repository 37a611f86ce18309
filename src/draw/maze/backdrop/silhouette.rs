//! The outline of a board, once the thick walls round it are cut down to one cell.

use std::cell::OnceCell;

use crate::map::{Cell, Grid};

/// A row of cells is the bits of one number. A map that is wider or taller keeps all its walls.
const LONGEST_SIDE: usize = u64::BITS as usize;

/// One bit for each cell, with column 0 as a row's lowest bit.
type BitRows = [u64; LONGEST_SIDE];

/// Which of a grid's cells are shown as the board. The backdrop shows in place of the others.
pub(crate) struct Silhouette<'a> {
    grid: &'a Grid,
    is_trimmed: bool,
    /// These are found when first asked for, so a frame that paints nothing spends nothing.
    cut_cells: OnceCell<BitRows>,
}

impl<'a> Silhouette<'a> {
    /// Shows every cell.
    pub fn whole(grid: &'a Grid) -> Self {
        Self {
            grid,
            is_trimmed: false,
            cut_cells: OnceCell::new(),
        }
    }

    /// Leaves out the walls that touch no open cell, from the map's edge inwards. Those in the
    /// middle of the board stay, as a hole there would look like a pit.
    pub fn trimmed(grid: &'a Grid) -> Self {
        Self {
            is_trimmed: grid.width().max(grid.height()) as usize <= LONGEST_SIDE,
            ..Self::whole(grid)
        }
    }

    /// Whether it may leave out any cell.
    pub fn is_trimmed(&self) -> bool {
        self.is_trimmed
    }

    /// Whether `cell` is part of the board. One that lies outside the grid is not.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.x < self.grid.width() && cell.y < self.grid.height() && !self.is_cut(cell)
    }

    #[inline]
    fn is_cut(&self, cell: Cell) -> bool {
        if !self.is_trimmed {
            return false;
        }
        let rows = self.cut_cells.get_or_init(|| find_cut_cells(self.grid));
        rows[cell.y as usize] & (1 << cell.x) != 0
    }
}

/// Floods the buried walls from the grid's edge.
fn find_cut_cells(grid: &Grid) -> BitRows {
    let buried = find_buried_walls(grid);
    let last_row = grid.height() as usize - 1;
    let side_columns = 1 | (1 << (grid.width() - 1));
    let mut cut = [0; LONGEST_SIDE];
    loop {
        let before = cut;
        for y in 0..=last_row {
            let reached = if y == 0 || y == last_row {
                u64::MAX
            } else {
                side_columns | widened(cut[y]) | cut[y - 1] | cut[y + 1]
            };
            cut[y] = reached & buried[y];
        }
        if cut == before {
            return cut;
        }
    }
}

/// The walls that have no open cell beside them, not even at a corner.
fn find_buried_walls(grid: &Grid) -> BitRows {
    let height = grid.height() as usize;
    let mut buried = [u64::MAX >> (u64::BITS - grid.width()); LONGEST_SIDE];
    for y in 0..height {
        let mut open = 0;
        for x in 0..grid.width() {
            if !grid.walls().contains(Cell::new(x, y as u32)) {
                open |= 1 << x;
            }
        }
        for row in &mut buried[y.saturating_sub(1)..height.min(y + 2)] {
            *row &= !widened(open);
        }
    }
    buried
}

/// A row's cells, and those on their left and right.
fn widened(row: u64) -> u64 {
    row | (row << 1) | (row >> 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::{Map, Rules};

    /// The rows of a map's trimmed silhouette, with `#` for the board.
    fn outline(rows: &str) -> Vec<String> {
        let map = Map::parse(&rows.replace(' ', "\n"), Rules::BONUS).unwrap();
        let grid = map.grid();
        let silhouette = Silhouette::trimmed(grid);
        let sign = |x, y| {
            if silhouette.contains(Cell::new(x, y)) {
                '#'
            } else {
                '.'
            }
        };
        (0..grid.height())
            .map(|y| (0..grid.width()).map(|x| sign(x, y)).collect())
            .collect()
    }

    #[test]
    fn thick_outer_walls_are_cut_to_one_cell() {
        assert_eq!(
            outline("1111111 1111111 11PC111 111E111 1111111"),
            [".......", ".####..", ".####..", ".####..", "..###.."]
        );
    }

    #[test]
    fn a_thick_wall_in_the_middle_stays() {
        let rows = outline("1111111 1PCE001 1011101 1011101 1011101 1000001 1111111");
        assert_eq!(rows, ["#######"; 7]);
    }

    #[test]
    fn only_a_map_that_fits_the_bits_is_trimmed() {
        for (width, shown) in [(64, 5), (65, 65)] {
            let wall = "1".repeat(width);
            let rows = outline(&format!("{wall} {}PCE1 {wall}", &wall[4..]));
            assert_eq!(rows[1].matches('#').count(), shown);
        }
    }
}
