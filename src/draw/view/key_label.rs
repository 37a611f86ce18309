//! How a key is shown. The app owns the bindings, so every name comes from there.

/// The app's own number for something that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ButtonId(pub usize);

/// A key's name, and what pressing it does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyLabel {
    pub key: String,
    pub job: String,
    /// A label that has a button can be clicked.
    pub button: Option<ButtonId>,
    /// Whether it is the usual way on. As a button for a thumb, it then stands out.
    pub is_main: bool,
}

impl KeyLabel {
    pub fn new(key: impl Into<String>, job: impl Into<String>) -> Self {
        Self {
            key: key.into(),
            job: job.into(),
            button: None,
            is_main: false,
        }
    }
}
