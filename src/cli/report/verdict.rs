//! What `check` found out about one file.

use std::path::Path;

use crate::{
    cli::{failure::Status, terminal::printable},
    map::{Map, Place, Refusal},
};

/// All that is known about one file.
pub(in crate::cli) struct Verdict<'a> {
    pub path: &'a Path,
    pub text: &'a str,
    pub result: &'a Result<Map, Refusal>,
    pub status: Status,
    /// How it differs from what `--expect` asked for.
    pub surprise: Option<String>,
}

/// One line of a report.
pub(super) struct Finding {
    pub place: Option<Place>,
    pub code: &'static str,
    pub message: String,
    pub hint: Option<&'static str>,
}

impl Finding {
    /// A finding about the file as a whole.
    fn note(code: &'static str, message: String) -> Self {
        Self {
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

    /// The lines to report, which are none for a file that passed. Any surprise comes first, and
    /// then the faults, each kind closed by a count of those left out.
    pub(super) fn findings(&self) -> Vec<Finding> {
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
