//! A line for each finding: for editors, and for GitHub's workflow annotations.

use super::{Finding, Verdict};

pub(super) fn short(verdict: &Verdict) -> String {
    let line = |Finding {
                    at, code, message, ..
                }| match at {
        Some(at) => format!("{}:{at}: {code}: {message}\n", verdict.name()),
        None => format!("{}: {code}: {message}\n", verdict.name()),
    };
    verdict.findings().into_iter().map(line).collect()
}

pub(super) fn github(verdict: &Verdict) -> String {
    let line = |Finding {
                    at,
                    code,
                    message,
                    hint,
                }| {
        let place = at
            .map(|at| format!(",line={},col={}", at.line, at.column))
            .unwrap_or_default();
        let hint = hint
            .map(|hint| format!("%0A{}", data(hint)))
            .unwrap_or_default();
        // GitHub matches paths from the repository's root, with nothing in front.
        let name = verdict.name();
        format!(
            "::error file={}{place},title={code}::{}{hint}\n",
            property(name.trim_start_matches("./")),
            data(&message)
        )
    };
    verdict.findings().into_iter().map(line).collect()
}

/// Escapes as the runner unescapes, so that no text can end the command or start another.
fn data(text: &str) -> String {
    text.replace('%', "%25")
        .replace('\r', "%0D")
        .replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
