//! A game's inputs as keys, as text and as a replay file, and playing them back.

mod playback;
mod replay;
mod script;
mod script_key;

pub use playback::{Playback, PlaybackPosition};
pub use replay::{Replay, ReplayError, ReplayFault};
pub use script::{MAX_KEYS, Script, ScriptError, ScriptFault};
pub use script_key::ScriptKey;
