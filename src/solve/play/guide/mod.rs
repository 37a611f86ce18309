//! Three ways to estimate the moves that a game still needs.

mod coin_table;
#[expect(clippy::module_inception, reason = "the file is named for its type")]
mod guide;
mod rails;
mod route;

pub(super) use coin_table::CoinTable;
pub(super) use guide::Guide;
pub(super) use rails::Rails;
pub(super) use route::RouteGuide;
