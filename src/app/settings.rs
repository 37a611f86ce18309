//! What the user has switched on, which is remembered from one run to the next.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub mute: bool,
    /// Whether enemies move only while the player does.
    pub assist: bool,
    pub full_screen: bool,
}

/// The name of one of the [`Settings`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Mute,
    Assist,
    FullScreen,
}

impl Settings {
    pub fn get_mut(&mut self, setting: Setting) -> &mut bool {
        match setting {
            Setting::Mute => &mut self.mute,
            Setting::Assist => &mut self.assist,
            Setting::FullScreen => &mut self.full_screen,
        }
    }
}
