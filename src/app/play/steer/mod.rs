//! From keys and clicks to what the player does on each tick. Start reading at [`Controls`].

mod controls;
mod intent;
mod leap_aid;
mod no_walk;
mod pointing;
mod steering;
mod wayfinder;

pub(super) use controls::Controls;
pub(super) use intent::{Intent, Turn};
