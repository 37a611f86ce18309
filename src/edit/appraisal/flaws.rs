//! Where a drawing's faults lie, and what its player cannot reach.

use crate::{
    edit::{area::Area, document::Document},
    map::{Cell, CellSet, Code, ExitRule, Fault, Grid, Place, Refusal, Tile, unreachable},
};

/// A file that is no map yet.
#[derive(Clone, Debug)]
pub struct FaultyDrawing {
    pub refusal: Refusal,
    /// There is none if the file could not be read, or is too large to edit.
    pub document: Option<Document>,
}

impl FaultyDrawing {
    /// Whether the faults lie in what the file holds, and not in its name or in reading it.
    pub fn was_read(&self) -> bool {
        let code = self.refusal.headline().code();
        !matches!(code, Code::BadExtension | Code::Unreadable | Code::TooLarge)
    }
}

/// The cells that an author should look at.
#[derive(Clone, Debug)]
pub struct Flaws {
    pub at_fault: CellSet,
    /// The open cells that walls or the locked exit shut off. With no player there are none.
    pub unreachable: CellSet,
}

impl Flaws {
    /// Finds the cells of all of a refusal's faults, also of those that it only counts.
    pub fn of(grid: &Grid, exit_rule: ExitRule, refusal: Option<&Refusal>) -> Self {
        let mut flaws = Self {
            at_fault: CellSet::new(grid.width(), grid.height()),
            unreachable: CellSet::new(grid.width(), grid.height()),
        };
        if !grid.all(Tile::Player).is_empty() {
            flaws.unreachable = unreachable(grid, exit_rule);
        }
        if let Some(refusal) = refusal {
            flaws.add_faults(grid, refusal);
        }
        flaws
    }

    fn add_faults(&mut self, grid: &Grid, refusal: &Refusal) {
        let places = refusal.faults().iter().filter_map(Fault::place);
        for cell in places.map(Place::cell) {
            self.at_fault.insert(cell);
        }
        for &tile in refusal.faults().iter().flat_map(Fault::suspects) {
            for cell in grid.all(tile).iter() {
                self.at_fault.insert(cell);
            }
        }
        for (code, _) in Code::ALL {
            if refusal.omitted(code) > 0 {
                for cell in self.all_with(code, grid, refusal) {
                    self.at_fault.insert(cell);
                }
            }
        }
    }

    /// Every cell that has this kind of fault, where the tiles alone can tell.
    fn all_with(&self, code: Code, grid: &Grid, refusal: &Refusal) -> Vec<Cell> {
        match code {
            // Only a rectangle of known letters has a border to go by.
            Code::OpenWall if refusal.grid().is_some() => {
                let border = Area::of(grid.width(), grid.height()).border();
                border
                    .filter(|&cell| !grid.walls().contains(cell))
                    .collect()
            }
            Code::ExtraPlayer => grid.all(Tile::Player).iter().skip(1).collect(),
            Code::ExtraExit => grid.all(Tile::Exit).iter().skip(1).collect(),
            Code::NoPlate => grid.all(Tile::Gate).iter().collect(),
            Code::CoinUnreachable | Code::CoinBehindExit => {
                let coins = grid.all(Tile::Coin).iter();
                coins
                    .filter(|&coin| self.unreachable.contains(coin))
                    .collect()
            }
            _ => Vec::new(),
        }
    }
}
