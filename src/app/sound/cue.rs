//! Each sound of the game, and the notes that make it.

use super::{
    note::{Note, Tune, Voice},
    terrain,
};
use crate::game::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Coin,
    Bump,
    Jump,
    ExitOpens,
    Caught,
    Win,
    Leap,
    Push,
    Slide,
    /// The player has stepped on cracked floor.
    Creak,
    /// Cracked floor has become a pit.
    Crumble,
    /// A crate has filled a pit.
    Fill,
    Plate,
    GateOpens,
    GateShuts,
}

const COIN: Tune = Tune {
    start_ms: 0,
    interval_ms: 55,
    note_ms: 170,
    pitches_hz: &[1047.0, 1568.0],
};
/// This one starts late, to follow the last coin's sound.
const EXIT_OPENS: Tune = Tune {
    start_ms: 160,
    interval_ms: 70,
    note_ms: 320,
    pitches_hz: &[392.0, 523.0, 659.0, 784.0],
};
const WIN: Tune = Tune {
    start_ms: 0,
    interval_ms: 105,
    note_ms: 420,
    pitches_hz: &[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0, 1319.0],
};
const BUMP: Note = Note {
    start_ms: 0,
    length_ms: 90,
    from_hz: 150.0,
    to_hz: 60.0,
};
const JUMP: Note = Note {
    start_ms: 60,
    length_ms: 200,
    from_hz: 260.0,
    to_hz: 700.0,
};
const CAUGHT: [Note; 3] = [
    Note {
        start_ms: 0,
        length_ms: 160,
        from_hz: 440.0,
        to_hz: 330.0,
    },
    Note {
        start_ms: 140,
        length_ms: 160,
        from_hz: 349.0,
        to_hz: 262.0,
    },
    Note {
        start_ms: 280,
        length_ms: 340,
        from_hz: 262.0,
        to_hz: 98.0,
    },
];

impl Cue {
    pub const ALL: [Self; 15] = [
        Self::Coin,
        Self::Bump,
        Self::Jump,
        Self::ExitOpens,
        Self::Caught,
        Self::Win,
        Self::Leap,
        Self::Push,
        Self::Slide,
        Self::Creak,
        Self::Crumble,
        Self::Fill,
        Self::Plate,
        Self::GateOpens,
        Self::GateShuts,
    ];

    /// The sound for something that happened in a game, if it has one.
    pub(in crate::app) fn of(event: Event) -> Option<Self> {
        match event {
            Event::TookCoin(_) => Some(Self::Coin),
            Event::Bumped => Some(Self::Bump),
            Event::Jumped => Some(Self::Jump),
            Event::ExitOpened => Some(Self::ExitOpens),
            Event::Caught => Some(Self::Caught),
            Event::Won => Some(Self::Win),
            Event::Leapt => Some(Self::Leap),
            Event::Pushed => Some(Self::Push),
            Event::Slid => Some(Self::Slide),
            Event::BrokeCrack(_) => Some(Self::Crumble),
            Event::FilledPit(_) => Some(Self::Fill),
            Event::Moved { .. } | Event::Landed => None,
        }
    }

    /// The notes of the sound that have a clear pitch.
    fn tones(self) -> Vec<Note> {
        match self {
            Self::Coin => COIN.notes(),
            Self::Bump => vec![BUMP],
            Self::Jump => vec![JUMP],
            Self::ExitOpens => EXIT_OPENS.notes(),
            Self::Caught => CAUGHT.into(),
            Self::Win => WIN.notes(),
            Self::Leap => vec![terrain::LEAP_ARC],
            Self::Push => vec![terrain::PUSH_GROAN],
            Self::Slide => terrain::SLIDE_GLINT.notes(),
            Self::Creak => Vec::new(),
            Self::Crumble => vec![terrain::CRUMBLE_FALL],
            Self::Fill => vec![terrain::FILL_THUD],
            Self::Plate => terrain::PLATE_CLICK.notes(),
            Self::GateOpens => terrain::GATE_RATCHET.notes(),
            Self::GateShuts => terrain::GATE_DROP.notes(),
        }
    }

    /// The notes of the sound that hiss, scrape or rumble.
    fn noises(self) -> Vec<Note> {
        match self {
            Self::Push => vec![terrain::PUSH_SCRAPE],
            Self::Slide => vec![terrain::SLIDE_HISS],
            Self::Creak => terrain::CREAK_TICKS.notes(),
            Self::Crumble => terrain::CRUMBLE_RUBBLE.notes(),
            Self::Fill => vec![terrain::FILL_DUST],
            Self::GateShuts => vec![terrain::GATE_CLANG],
            _ => Vec::new(),
        }
    }

    /// The sound as one channel of samples, at [`SAMPLE_RATE`].
    pub fn samples(self) -> Vec<i16> {
        let mut samples = Vec::new();
        for note in self.tones() {
            note.add_to(&mut samples, Voice::Tone);
        }
        for note in self.noises() {
            note.add_to(&mut samples, Voice::Noise);
        }
        samples
    }
}
