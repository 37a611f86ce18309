//! The rules of play. Knows no window, clock or file, and uses no floats or chance: the same map
//! and inputs give the same game everywhere. Start reading at [`Game::tick`].

mod board;
mod changes;
mod enemy;
mod event;
#[expect(clippy::module_inception, reason = "the file is named for its type")]
mod game;
mod history;
mod input;
mod movement;
mod outcome;
mod recording;
mod score;
mod snapshot;
mod terrain;
mod units;

pub use board::Board;
pub use changes::{BoardChange, Fingerprint};
pub use enemy::{Chaser, PatrolLine, Patroller};
pub use event::Event;
pub use game::Game;
pub use history::{History, Timeline};
pub use input::Input;
pub use movement::{Actor, Gait, IDLE_FRAME_TICKS, Pose, STEP_TICKS, Step};
pub use outcome::Outcome;
pub use recording::{
    MAX_KEYS, Playback, PlaybackPosition, Replay, ReplayError, ReplayFault, Script, ScriptError,
    ScriptFault, ScriptKey,
};
pub use score::{Medal, Par};
pub use snapshot::{SearchKey, Snapshot};
pub use terrain::{PushedCrate, TerrainRules};
pub use units::{CELL, Position, TICKS_PER_SECOND, Ticks};
