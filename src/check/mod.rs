//! What a check says of maps, in the words that the command and the site both use. Knows no
//! terminal, page or format of a report.

mod finding;
mod given;
mod totals;

pub use finding::{Finding, Severity, faults_of, warning_of};
pub use given::{GivenFiles, GivenMap, given_maps};
pub use totals::{NO_MAPS, Totals};
