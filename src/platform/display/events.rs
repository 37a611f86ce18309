//! What can happen to a window without minifb reporting it.

/// What has happened to the window since the last frame.
#[derive(Default)]
pub(super) struct WindowEvents {
    /// Part of the window came into view, so the whole frame must be presented again.
    pub uncovered: bool,
    pub lost_focus: bool,
}
