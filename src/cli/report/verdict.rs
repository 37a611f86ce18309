//! What `check` found out about one file.

use std::path::Path;

use crate::{
    check::{Finding, faults_of, warning_of},
    cli::{failure::Status, terminal::printable},
    map::Refusal,
    store::VettedMap,
};

/// All that is known about one file.
pub(in crate::cli) struct Verdict<'a> {
    pub path: &'a Path,
    pub text: &'a str,
    pub result: &'a Result<VettedMap, Refusal>,
    pub status: Status,
    /// How it differs from what `--expect` asked for.
    pub surprise: Option<String>,
    /// Whether `--time` was given.
    pub had_extra_time: bool,
}

impl Verdict<'_> {
    /// The file's path, safe to print.
    pub(super) fn name(&self) -> String {
        printable(self.path.display())
    }

    /// Whether the map is valid only because the search could not tell if it can be won.
    pub(super) fn is_undecided(&self) -> bool {
        self.result.as_ref().is_ok_and(|vetted| vetted.is_undecided)
    }

    /// The lines to report: the errors, and then a warning if the map is undecided.
    pub(super) fn findings(&self) -> Vec<Finding> {
        let mut findings = self.errors();
        if let Ok(vetted) = self.result {
            findings.extend(warning_of(vetted, self.had_extra_time));
        }
        findings
    }

    /// The errors, which are none for a file that passed. Any surprise comes before the faults.
    pub(super) fn errors(&self) -> Vec<Finding> {
        let mut findings = Vec::new();
        if self.status == Status::Yes {
            return findings;
        }
        if let Some(surprise) = &self.surprise {
            findings.push(Finding::unplaced_error("unexpected", surprise.clone()));
        }
        if let Err(refusal) = self.result {
            findings.extend(faults_of(refusal));
        }
        findings
    }
}
