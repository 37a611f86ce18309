//! Why a game in a window had to end.

use std::io;

use crate::{
    platform::WindowError,
    store::{StoreError, reason},
};

#[derive(Debug, thiserror::Error)]
pub enum HostError {
    #[error(transparent)]
    Window(#[from] WindowError),
    #[error(transparent)]
    Recording(#[from] StoreError),
    #[error("cannot start a thread: {}", reason(.0))]
    NoThread(io::Error),
    #[error("the reader of stdout has gone")]
    ClosedPipe,
}
