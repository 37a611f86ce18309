//! How many levels have been won, and how well.

use crate::game::Medal;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub levels: usize,
    /// This counts a win that has no medal because its level has no par, too.
    pub won: usize,
    /// The count of each medal, in the order in which [`Medal`] lists them.
    medals: [usize; 3],
}

impl Tally {
    /// Counts a level that has been won, with any medal that it has earned.
    pub fn add_win(&mut self, medal: Option<Medal>) {
        self.won += 1;
        if let Some(medal) = medal {
            self.medals[medal as usize] += 1;
        }
    }

    /// Counts the levels and the wins of another tally as well.
    pub fn add_all(&mut self, other: &Self) {
        self.levels += other.levels;
        self.won += other.won;
        for (count, more) in self.medals.iter_mut().zip(other.medals) {
            *count += more;
        }
    }

    pub fn count(&self, medal: Medal) -> usize {
        self.medals[medal as usize]
    }
}
