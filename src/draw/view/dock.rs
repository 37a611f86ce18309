//! The buttons beside a game that is played by touch.

use super::key_label::ButtonId;

/// These are the frames of [`Texture::DockIcons`](crate::draw::Texture::DockIcons), in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DockIcon {
    Leave,
    Zoom,
    Undo,
    Redo,
    Play,
    Pause,
    Restart,
    Hint,
    Wait,
    Jump,
    StepBack,
    StepOn,
    Slower,
    Faster,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DockButton {
    pub icon: DockIcon,
    pub word: &'static str,
    pub button: Option<ButtonId>,
}

/// Two ranks of buttons: rows under the board, or a column on each side of it.
pub type Dock = [Vec<DockButton>; 2];
