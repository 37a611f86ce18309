//! The count of a check's results.

use crate::{
    map::{Code, Refusal},
    store::VettedMap,
};

/// Why a folder gives nothing to check.
pub const NO_MAPS: &str = "this folder holds no .ber file";

/// Whether this is the result for a `pack.toml` with a mistake, and so for no map.
fn is_broken_pack(result: &Result<VettedMap, Refusal>) -> bool {
    matches!(result, Err(refusal) if refusal.headline().code() == Code::BadPack)
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    passed: u64,
    failed: u64,
    undecided: u64,
    broken_packs: u64,
}

impl Totals {
    /// The count of one file, which `has_passed` or not.
    pub fn of(result: &Result<VettedMap, Refusal>, has_passed: bool) -> Self {
        let is_map = !is_broken_pack(result);
        let is_undecided = result.as_ref().is_ok_and(|vetted| vetted.is_undecided);
        Self {
            passed: (is_map && has_passed).into(),
            failed: (is_map && !has_passed).into(),
            undecided: is_undecided.into(),
            broken_packs: (!is_map).into(),
        }
    }

    pub fn add(&mut self, other: Self) {
        self.passed += other.passed;
        self.failed += other.failed;
        self.undecided += other.undecided;
        self.broken_packs += other.broken_packs;
    }

    /// The line that counts the maps of each kind. `has_expectation` says whether `--expect` was given.
    pub fn line(self, has_expectation: bool) -> String {
        let Self { passed, failed, .. } = self;
        let maps = match passed + failed {
            1 => "1 map".into(),
            count => format!("{count} maps"),
        };
        let mut line = if has_expectation {
            format!("Checked {maps}: {passed} as expected, {failed} not")
        } else {
            format!("Checked {maps}: {passed} valid, {failed} invalid")
        };
        if self.undecided > 0 {
            line += &format!(" ({} undecided)", self.undecided);
        }
        if self.broken_packs > 0 {
            line += &format!(", and {} broken pack.toml", self.broken_packs);
        }
        line
    }
}
