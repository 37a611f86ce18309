//! The editor's screen. Its rooms and buttons follow from the viewport alone, so the board stays
//! still whatever is said about it.

mod arrange;
mod board;
mod rooms;
mod words;

pub use arrange::editor_rooms;
pub use board::BoardRoom;
pub use rooms::EditorRooms;
pub use words::{EditorWords, TextBlock};
