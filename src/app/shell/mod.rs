//! The app as a host sees it. `app` has its state and what it shows, `actions` takes the user's
//! input, and `replies` takes the host's answers.

mod actions;
mod app;
mod replies;

pub use app::App;
