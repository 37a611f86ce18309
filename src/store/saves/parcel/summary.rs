//! What an export or an import did, in words.

use std::fmt;

/// How many saves there are of each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub wins: usize,
    pub games: usize,
    pub days: usize,
    pub runs: usize,
    pub levels: usize,
    pub drafts: usize,
}

impl Counts {
    /// The sentence that follows an export of these.
    pub fn exported(self) -> String {
        format!("Exported {self}.")
    }
}

/// This is such as "3 wins, 1 daily puzzle and 2 levels".
impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = Vec::new();
        for (count, noun) in [
            (self.wins, "win"),
            (self.games, "unfinished game"),
            (self.days, "daily puzzle"),
            (self.runs, "endless run"),
            (self.levels, "level"),
            (self.drafts, "draft"),
        ] {
            match count {
                0 => {}
                1 => parts.push(format!("1 {noun}")),
                _ => parts.push(format!("{count} {noun}s")),
            }
        }
        match parts.split_last() {
            None => f.write_str("no wins, games or levels"),
            Some((only, [])) => f.write_str(only),
            Some((last, others)) => write!(f, "{} and {last}", others.join(", ")),
        }
    }
}

#[derive(Debug, Default)]
pub struct Imported {
    /// What was new, or better than what was here.
    pub added: Counts,
    /// What was here already, or as good a one in its place.
    pub kept: Counts,
    /// What the user should hear of, such as a win that does not win.
    pub notes: Vec<String>,
    /// Why each part that could not be saved was not.
    pub failures: Vec<String>,
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.added == Counts::default() {
            f.write_str("Imported nothing new.")?;
        } else {
            write!(f, "Imported {}.", self.added)?;
        }
        if self.kept != Counts::default() {
            write!(f, " Kept your own {}.", self.kept)?;
        }
        if !self.failures.is_empty() {
            f.write_str(" The rest could not be saved, so keep the file.")?;
        }
        Ok(())
    }
}
