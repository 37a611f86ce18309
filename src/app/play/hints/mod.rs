//! Hints: the next few moves of a real win from the present game. Start reading at [`Hints`].

mod excuse;
mod guide;
#[expect(clippy::module_inception, reason = "the file is named for its type")]
mod hints;

pub(super) use excuse::excuse;
pub(super) use hints::Hints;
