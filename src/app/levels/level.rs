//! One level: a map, and all that is known about it.

use std::sync::Arc;

use crate::{draw::Theme, game::Script, map::Map};

#[derive(Clone, Debug)]
pub struct Level {
    pub name: String,
    /// One line that introduces something new. It names keys by placeholders such as `{undo}`.
    pub tip: Option<String>,
    pub theme: Theme,
    pub map: Arc<Map>,
    /// The fewest moves that win, and the keys of such a win.
    pub par: u32,
    pub par_keys: Script,
}
