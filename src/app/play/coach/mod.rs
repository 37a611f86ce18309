//! The coach: whether gold or a win is still possible, and where a win over par lost gold.
//! [`Coach`] asks and remembers, and `words.rs` says what it has learnt.

#[expect(clippy::module_inception, reason = "the file is named for its type")]
mod coach;
mod outlook;
mod reviewer;
mod words;

pub(super) use coach::Coach;
pub(super) use reviewer::Reviewer;
