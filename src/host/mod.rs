//! The desktop host: it runs the app in a window, and carries out its requests. Knows no screen
//! or rule, and no command line. A browser uses only the `Disk` and the `Loader`.

#[cfg(not(target_family = "wasm"))]
mod clipboard;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod disk;
#[cfg(not(target_family = "wasm"))]
mod disk_thread;
#[cfg(not(target_family = "wasm"))]
mod error;
mod loader;
#[cfg(not(target_family = "wasm"))]
mod loader_thread;
#[cfg(not(target_family = "wasm"))]
mod services;
#[cfg(not(target_family = "wasm"))]
mod solver;
#[cfg(not(target_family = "wasm"))]
mod stillness;
mod workshop;

#[cfg(not(target_family = "wasm"))]
pub use desktop::{Exit, run};
pub use disk::{Disk, load_puzzles};
#[cfg(not(target_family = "wasm"))]
pub use error::HostError;
pub use loader::Loader;
