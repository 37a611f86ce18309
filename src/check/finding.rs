//! The lines of the report on one map.

use crate::{
    map::{Place, Refusal},
    solve::MAX_CELLS,
    store::VettedMap,
};

/// Whether a finding counts against its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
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
#[derive(Debug)]
pub struct Finding {
    pub severity: Severity,
    pub place: Option<Place>,
    pub code: &'static str,
    pub message: String,
    pub hint: Option<String>,
}

impl Finding {
    /// An error about the file as a whole.
    pub fn unplaced_error(code: &'static str, message: String) -> Self {
        Self {
            severity: Severity::Error,
            place: None,
            code,
            message,
            hint: None,
        }
    }
}

/// A refusal's faults, each kind closed by a count of those left out.
pub fn faults_of(refusal: &Refusal) -> Vec<Finding> {
    let mut findings = Vec::new();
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
            let message = format!("and {omitted} more of this kind");
            findings.push(Finding::unplaced_error(code.name(), message));
        }
    }
    findings
}

/// The warning for a map that is valid only because the search could not tell if it can be won.
/// `had_extra_time` says whether `--time` was given.
pub fn warning_of(vetted: &VettedMap, had_extra_time: bool) -> Option<Finding> {
    if !vetted.is_undecided {
        return None;
    }
    let why = why_undecided(vetted, had_extra_time);
    Some(Finding {
        severity: Severity::Warning,
        place: None,
        code: "undecided",
        message: format!("no win was found or ruled out: {why}"),
        hint: None,
    })
}

/// Says what stopped the search, and advises `--time` only where that can help.
fn why_undecided(vetted: &VettedMap, had_extra_time: bool) -> String {
    let map = &vetted.map;
    if u64::from(map.width()) * u64::from(map.height()) > MAX_CELLS {
        format!("the solver takes maps of at most {MAX_CELLS} cells")
    } else if vetted.ran_out_of_memory {
        "the search ran out of memory, so more time would not help".into()
    } else if had_extra_time {
        "the search ran out of time, so try a longer --time".into()
    } else {
        "check --time SECONDS searches longer".into()
    }
}
