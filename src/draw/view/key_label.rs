//! How a key is shown. The app owns the bindings, so every name comes from there.

/// A key's name, and what pressing it does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyLabel {
    pub key: String,
    pub job: String,
}

impl KeyLabel {
    pub fn new(key: impl Into<String>, job: impl Into<String>) -> Self {
        Self {
            key: key.into(),
            job: job.into(),
        }
    }
}
