//! Where the player was last.

/// A built-in level, by names that stay the same when levels are added or put in another order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub pack: String,
    pub level: String,
}
