//! The colours of reports for people.

/// ANSI codes for the styles of text.
pub(super) const BOLD_RED: &str = "1;31";
pub(super) const BOLD_GREEN: &str = "1;32";
pub(super) const BOLD_YELLOW: &str = "1;33";
pub(super) const BOLD_BLUE: &str = "1;34";
pub(super) const BOLD: &str = "1";

pub(super) fn styled(in_colour: bool, style: &str, text: &str) -> String {
    if in_colour {
        format!("\x1b[{style}m{text}\x1b[0m")
    } else {
        text.into()
    }
}
