//! The winner's way out: a cheer, a few strides into the doorway, and gone.

const CHEER_TICKS: u32 = 24;
const STRIDE_TICKS: u32 = 8;
const STRIDES: u32 = 4;
const RUN_FRAME_TICKS: u32 = 4;
/// How long it all takes. A single map's window stays open for 90 ticks after the win.
pub(super) const DEPARTURE_TICKS: u32 = CHEER_TICKS + STRIDES * STRIDE_TICKS;

/// How far the player has got in leaving by the exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Departure {
    NotBegun,
    /// The player has taken this many whole strides, and is at this frame of the run.
    Leaving {
        strides: i32,
        frame: u32,
    },
    Gone,
}

impl Departure {
    /// The stage after the winner has stood in the exit for this many ticks.
    pub(super) fn after(ticks: u32) -> Self {
        if ticks < CHEER_TICKS {
            Self::NotBegun
        } else if ticks < DEPARTURE_TICKS {
            Self::Leaving {
                strides: ((ticks - CHEER_TICKS) / STRIDE_TICKS) as i32,
                frame: ticks / RUN_FRAME_TICKS,
            }
        } else {
            Self::Gone
        }
    }
}
