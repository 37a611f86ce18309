//! The desktop host: it runs the app in a window, and carries out its requests. Knows no screen
//! or rule, and no command line.

mod desktop;
mod disk;
mod disk_thread;
mod loader;
mod loader_thread;
mod solver;
mod workshop;

pub use desktop::{Exit, HostError, run};
pub use disk::{Disk, load_puzzles};
pub use loader::Loader;
