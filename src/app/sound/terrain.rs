//! The notes of the sounds that terrain makes.

use super::note::{Note, Tune};

/// This one carries on upward from the jump's sound.
pub const LEAP_ARC: Note = Note {
    start_ms: 0,
    length_ms: 380,
    from_hz: 520.0,
    to_hz: 1240.0,
};

pub const PUSH_GROAN: Note = Note {
    start_ms: 0,
    length_ms: 260,
    from_hz: 82.0,
    to_hz: 98.0,
};
pub const PUSH_SCRAPE: Note = Note {
    start_ms: 0,
    length_ms: 300,
    from_hz: 700.0,
    to_hz: 1100.0,
};

pub const SLIDE_HISS: Note = Note {
    start_ms: 0,
    length_ms: 520,
    from_hz: 12000.0,
    to_hz: 6000.0,
};
pub const SLIDE_GLINT: Tune = Tune {
    start_ms: 0,
    interval_ms: 70,
    note_ms: 110,
    pitches_hz: &[2093.0, 1760.0],
};

pub const CREAK_TICKS: Tune = Tune {
    start_ms: 0,
    interval_ms: 45,
    note_ms: 40,
    pitches_hz: &[3200.0, 2100.0, 2700.0],
};

pub const CRUMBLE_RUBBLE: Tune = Tune {
    start_ms: 0,
    interval_ms: 75,
    note_ms: 170,
    pitches_hz: &[2400.0, 1500.0, 900.0, 520.0],
};
pub const CRUMBLE_FALL: Note = Note {
    start_ms: 60,
    length_ms: 380,
    from_hz: 330.0,
    to_hz: 70.0,
};

/// This one starts late, when the crate has dropped.
pub const FILL_THUD: Note = Note {
    start_ms: 80,
    length_ms: 260,
    from_hz: 130.0,
    to_hz: 45.0,
};
pub const FILL_DUST: Note = Note {
    start_ms: 80,
    length_ms: 220,
    from_hz: 900.0,
    to_hz: 250.0,
};

pub const PLATE_CLICK: Tune = Tune {
    start_ms: 0,
    interval_ms: 40,
    note_ms: 50,
    pitches_hz: &[880.0, 587.0],
};
/// The gate's sounds start late, to follow the plate's.
pub const GATE_RATCHET: Tune = Tune {
    start_ms: 90,
    interval_ms: 45,
    note_ms: 70,
    pitches_hz: &[196.0, 247.0, 294.0, 392.0],
};
pub const GATE_DROP: Tune = Tune {
    start_ms: 40,
    interval_ms: 45,
    note_ms: 90,
    pitches_hz: &[294.0, 220.0, 147.0],
};
pub const GATE_CLANG: Note = Note {
    start_ms: 130,
    length_ms: 140,
    from_hz: 2600.0,
    to_hz: 800.0,
};
