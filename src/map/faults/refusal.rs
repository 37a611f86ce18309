//! All of one file's faults.

use super::{code::Code, fault::Fault, obstacle::Obstacle};
use crate::map::grid::Grid;

/// How many faults of one kind are kept. The rest are only counted.
pub const FAULTS_PER_KIND: usize = 20;

/// Why a text is not a map: at least one fault, the headline first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(Box<Faults>);

impl Refusal {
    /// The refusal of the map with this `grid`, on which `obstacle` allows no win.
    pub fn unwinnable(grid: &Grid, obstacle: Obstacle) -> Self {
        let suspects = obstacle.suspects(grid);
        let mut faults = Faults::default();
        faults.add(Code::Unwinnable, || Fault::Unwinnable {
            obstacle,
            suspects,
        });
        faults.refuse(Some(grid.clone()))
    }

    /// The fault that matters most.
    pub fn headline(&self) -> &Fault {
        &self.0.kept[0]
    }

    /// The faults that were kept, by kind and then in the order of the file.
    pub fn faults(&self) -> &[Fault] {
        &self.0.kept
    }

    /// How many faults of this kind `faults` leaves out.
    pub fn omitted(&self, code: Code) -> usize {
        self.0.counts[code as usize].saturating_sub(FAULTS_PER_KIND)
    }

    /// How many faults of any kind `faults` leaves out.
    pub fn all_omitted(&self) -> usize {
        Code::ALL.iter().map(|&(code, _)| self.omitted(code)).sum()
    }

    /// The tiles, when the text is a rectangle of known letters and so can be drawn.
    pub fn grid(&self) -> Option<&Grid> {
        self.0.grid.as_ref()
    }

    /// Frees the memory that the tiles take.
    pub fn forget_grid(&mut self) {
        self.0.grid = None;
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        let mut faults = Faults::default();
        faults.add(fault.code(), || fault);
        faults.refuse(None)
    }
}

/// Faults as they are found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::map) struct Faults {
    kept: Vec<Fault>,
    /// How many of each kind were found, whether kept or not.
    counts: [usize; Code::ALL.len()],
    grid: Option<Grid>,
}

impl Faults {
    /// Counts a fault, and builds it only if it will be kept: a file can hold 64 million.
    #[inline]
    pub fn add(&mut self, code: Code, fault: impl FnOnce() -> Fault) {
        self.counts[code as usize] += 1;
        if self.counts[code as usize] <= FAULTS_PER_KIND {
            self.kept.push(fault());
        }
    }

    /// Adds `count` faults of one kind, of which only the first few are built.
    pub fn add_all(&mut self, code: Code, count: usize, faults: impl Iterator<Item = Fault>) {
        self.counts[code as usize] = count;
        self.kept.extend(faults.take(count.min(FAULTS_PER_KIND)));
    }

    pub fn is_empty(&self) -> bool {
        self.kept.is_empty()
    }

    /// Whether a fault of this kind has been found.
    pub fn has(&self, code: Code) -> bool {
        self.counts[code as usize] > 0
    }

    /// Sorts the faults, of which there must be one, into a refusal that can show `grid`.
    pub fn refuse(mut self, grid: Option<Grid>) -> Refusal {
        self.kept.sort_by_key(|fault| (fault.code(), fault.place()));
        Refusal(Box::new(Self { grid, ..self }))
    }
}
