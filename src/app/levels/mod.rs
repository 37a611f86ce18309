//! The levels that the menu offers, and how well each has been won.

mod assumed;
mod bookmark;
mod catalogue;
mod endless;
mod level;
mod loading;
mod overview;
mod own;
mod pack;
mod progress;
mod saved_games;
mod unfinished;

pub use assumed::Assumed;
pub use bookmark::Bookmark;
pub use catalogue::Catalogue;
pub use endless::{EndlessRound, endless_maze};
pub use level::{Level, LevelState, ParWin, Playable};
pub use loading::{LevelId, LoadedLevel, OwnPack, Wanted};
pub use overview::Overview;
pub use own::{HomelessDraft, OWN_PACK_NAME, OwnLevels};
pub use pack::Pack;
pub use progress::Progress;
pub use saved_games::SavedGames;
pub use unfinished::UnfinishedGame;
