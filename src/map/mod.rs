//! The `.ber` format: text to a valid [`Map`] or a list of faults. Knows no ticks, pixels or files.

mod access;
mod cell;
mod cell_set;
mod faults;
mod flood;
mod grid;
#[expect(clippy::module_inception, reason = "the file is named for its type")]
mod map;
mod parse;
mod rules;
mod search;
mod text;
mod tile;

pub use access::{ExitRule, Walker};
pub use cell::{Cell, Direction};
pub use cell_set::CellSet;
pub use faults::{Code, FAULTS_PER_KIND, Fault, MAX_BYTES, Obstacle, Place, Refusal};
pub use flood::unreachable;
pub use grid::Grid;
pub use map::{Map, MapId, MapKey};
pub use rules::{BadEnemyLetter, BonusVeto, EnemyLetters, RuleOptions, Rules};
pub use search::{Ground, Search};
pub use text::{decode, rows};
pub use tile::Tile;
