//! What `check` found out about one file.

use std::path::Path;

use crate::{
    cli::{failure::Status, terminal::printable},
    map::{Code, Place, Refusal},
    solve::MAX_CELLS,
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

/// Whether a finding counts against its file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Severity {
    Error,
    Warning,
}

impl Severity {
    /// The word for it, which people and GitHub both read.
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
        }
    }
}

/// One line of a report.
pub(super) struct Finding {
    pub severity: Severity,
    pub place: Option<Place>,
    pub code: &'static str,
    pub message: String,
    pub hint: Option<String>,
}

impl Finding {
    /// An error about the file as a whole.
    fn note(code: &'static str, message: String) -> Self {
        Self {
            severity: Severity::Error,
            place: None,
            code,
            message,
            hint: None,
        }
    }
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

    /// Whether the file is a `pack.toml` with a mistake, and so no map.
    pub(super) fn is_broken_pack(&self) -> bool {
        matches!(self.result, Err(refusal) if refusal.headline().code() == Code::BadPack)
    }

    /// The lines to report: the errors, and then a warning if the map is undecided.
    pub(super) fn findings(&self) -> Vec<Finding> {
        let mut findings = self.errors();
        if let Ok(vetted) = self.result
            && vetted.is_undecided
        {
            findings.push(Finding {
                severity: Severity::Warning,
                place: None,
                code: "undecided",
                message: format!(
                    "no win was found or ruled out: {}",
                    self.why_undecided(vetted)
                ),
                hint: None,
            });
        }
        findings
    }

    /// Says what stopped the search, and advises `--time` only where that can help.
    fn why_undecided(&self, vetted: &VettedMap) -> String {
        let map = &vetted.map;
        if u64::from(map.width()) * u64::from(map.height()) > MAX_CELLS {
            format!("the solver takes maps of at most {MAX_CELLS} cells")
        } else if vetted.ran_out_of_memory {
            "the search ran out of memory, so more time would not help".into()
        } else if self.had_extra_time {
            "the search ran out of time, so try a longer --time".into()
        } else {
            "check --time SECONDS searches longer".into()
        }
    }

    /// The errors, which are none for a file that passed. Any surprise comes first, and then the
    /// faults, each kind closed by a count of those left out.
    pub(super) fn errors(&self) -> Vec<Finding> {
        let mut findings = Vec::new();
        if self.status == Status::Yes {
            return findings;
        }
        if let Some(surprise) = &self.surprise {
            findings.push(Finding::note("unexpected", surprise.clone()));
        }
        let Err(refusal) = self.result else {
            return findings;
        };
        for same_kind in refusal.faults().chunk_by(|a, b| a.code() == b.code()) {
            let code = same_kind[0].code();
            for fault in same_kind {
                findings.push(Finding {
                    severity: Severity::Error,
                    place: fault.place(),
                    code: code.name(),
                    message: fault.to_string(),
                    hint: Some(fault.hint()),
                });
            }
            let omitted = refusal.omitted(code);
            if omitted > 0 {
                findings.push(Finding::note(
                    code.name(),
                    format!("and {omitted} more of this kind"),
                ));
            }
        }
        findings
    }
}
