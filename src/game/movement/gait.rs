//! The kinds of step.

/// How a step from one cell to the next is made. Each kind takes as long as a walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gait {
    Walk,
    /// A crate goes ahead of the player.
    Push,
    /// The first half of a leap, which ends above a pit or cracked floor.
    LeapUp,
    /// The second half of a leap, which takes no key.
    LeapDown,
    /// A step off a cell of ice, which takes no key.
    Slide,
}
