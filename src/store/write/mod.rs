//! Writing files whole or not at all, and never over anything that a user would miss.

mod aside;
mod destination;
mod export;
mod kind;
mod lock;
mod map_file;
mod recorder;
mod scratch;

pub use aside::KeptAside;
pub use destination::{Destination, Protection};
pub use export::ExportFolder;
pub use kind::FileKind;
pub(super) use kind::{SAVES_FORMAT, starts_as_saves};
pub use lock::Lock;
pub use map_file::MapFile;
pub use recorder::Recorder;
pub(super) use scratch::Scratch;
