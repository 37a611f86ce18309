//! A line for each finding: for editors, and for GitHub's workflow annotations.

use super::verdict::Verdict;
use crate::{check::Finding, map::Place};

/// Editors jump only to a line with a place, so a finding about a whole file points at its start.
const START: Place = Place { line: 1, column: 1 };

/// Lines of the form `path:line:column: code: message`.
pub(super) fn short(verdict: &Verdict) -> String {
    let mut text = String::new();
    for finding in verdict.findings() {
        text += &short_line(&verdict.name(), &finding);
        text += "\n";
    }
    text
}

fn short_line(name: &str, finding: &Finding) -> String {
    let place = finding.place.unwrap_or(START);
    format!("{name}:{place}: {}: {}", finding.code, finding.message)
}

/// An `::error` or `::warning` command for each finding. GitHub annotates only the first ten of a
/// step, and its log shows just the message, so each message names its own file and place.
pub(super) fn github(verdict: &Verdict) -> String {
    let mut text = String::new();
    for finding in verdict.findings() {
        let name = verdict.name();
        // GitHub matches paths from the repository's root, with nothing in front.
        let name = name.trim_start_matches("./");
        let mut message = short_line(name, &finding);
        if let Some(hint) = &finding.hint {
            message += "\n";
            message += hint;
        }
        let Place { line, column } = finding.place.unwrap_or(START);
        let properties = [
            ("file", name),
            ("line", &line.to_string()),
            ("col", &column.to_string()),
            ("title", finding.code),
        ];
        text += &annotation(finding.severity.name(), &properties, &message);
    }
    text
}

/// One workflow command, such as `::error title=a::b`.
pub(super) fn annotation(level: &str, properties: &[(&str, &str)], message: &str) -> String {
    let mut pairs = Vec::new();
    for (name, value) in properties {
        pairs.push(format!("{name}={}", escape_property(value)));
    }
    let message = escape_message(message);
    format!("::{level} {}::{message}\n", pairs.join(","))
}

/// Escapes as the runner unescapes, so that no text can end the command or start another.
fn escape_message(text: &str) -> String {
    text.replace('%', "%25")
        .replace('\r', "%0D")
        .replace('\n', "%0A")
}

/// A property's value must not hold the signs that separate properties, either.
fn escape_property(text: &str) -> String {
    escape_message(text).replace(':', "%3A").replace(',', "%2C")
}
