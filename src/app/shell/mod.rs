//! The app as a host sees it. `app` has its state and what it shows, `actions` takes the user's
//! input, `touch` their fingers, `replies` takes the host's answers, and `narration` puts what it
//! shows into words.

mod actions;
mod app;
mod narration;
mod replies;
mod touch;

pub use app::App;
pub use narration::Narration;
