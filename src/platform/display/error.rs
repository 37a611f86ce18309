//! Why a window could not be opened, or had to close.

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("cannot open a window: DISPLAY is not set (so_long check needs no display)")]
    NoDisplay,
    #[error("cannot open a window: the library libxcb is not installed")]
    NoLibrary,
    #[error("cannot open a window: the X display {0} does not answer, or refuses us")]
    Unreachable(String),
    #[error("cannot open a window: the display has {0}-bit colour, and so_long needs 24")]
    Depth(u8),
    #[error("cannot open a window: the display lacks the XKEYBOARD extension")]
    NoKeyboard,
    #[error("cannot open a window: {}", reason(.0))]
    Minifb(#[from] minifb::Error),
    #[error("the display or the window went away")]
    Lost,
}

/// The cause that minifb gives, which its own message leaves out.
fn reason(error: &minifb::Error) -> &str {
    match error {
        minifb::Error::WindowCreate(why) | minifb::Error::UpdateFailed(why) => why,
        _ => "minifb failed",
    }
}
