//! The sound effects, synthesised from a few notes each.

use crate::game::Event;

pub const SAMPLE_RATE: u32 = 44_100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Coin,
    Bump,
    Jump,
    ExitOpens,
    Caught,
    Win,
}

/// One tone of a sound, whose pitch may slide.
struct Note {
    start_ms: u32,
    length_ms: u32,
    from_hz: f32,
    to_hz: f32,
}

/// Steady notes of one length, which start at even intervals.
struct Tune {
    start_ms: u32,
    interval_ms: u32,
    note_ms: u32,
    pitches_hz: &'static [f32],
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

/// The peak of one note, of a possible 32,767, which leaves room for several at once.
const VOLUME: f32 = 6000.0;
/// The wave is made this much too tall, and then cut to size.
const OVERDRIVE: f32 = 1.5;
/// A note swells for this long, which keeps it from clicking.
const RISE_MS: u32 = 4;

impl Cue {
    pub const ALL: [Self; 6] = [
        Self::Coin,
        Self::Bump,
        Self::Jump,
        Self::ExitOpens,
        Self::Caught,
        Self::Win,
    ];

    /// The sound for something that happened in a game, if it has one.
    pub(super) fn of(event: Event) -> Option<Self> {
        match event {
            Event::TookCoin(_) => Some(Self::Coin),
            Event::Bumped => Some(Self::Bump),
            Event::Jumped => Some(Self::Jump),
            Event::ExitOpened => Some(Self::ExitOpens),
            Event::Caught => Some(Self::Caught),
            Event::Won => Some(Self::Win),
            _ => None,
        }
    }

    fn notes(self) -> Vec<Note> {
        match self {
            Self::Coin => COIN.notes(),
            Self::Bump => vec![BUMP],
            Self::Jump => vec![JUMP],
            Self::ExitOpens => EXIT_OPENS.notes(),
            Self::Caught => CAUGHT.into(),
            Self::Win => WIN.notes(),
        }
    }

    /// The sound as one channel of samples, at [`SAMPLE_RATE`].
    pub fn samples(self) -> Vec<i16> {
        let mut samples = Vec::new();
        for note in self.notes() {
            let start = sample_count(note.start_ms);
            let end = start + sample_count(note.length_ms);
            if samples.len() < end {
                samples.resize(end, 0);
            }
            note.add_to(&mut samples[start..end]);
        }
        samples
    }
}

impl Tune {
    fn notes(&self) -> Vec<Note> {
        let mut notes = Vec::new();
        for (index, &pitch) in (0..).zip(self.pitches_hz) {
            notes.push(Note {
                start_ms: self.start_ms + index * self.interval_ms,
                length_ms: self.note_ms,
                from_hz: pitch,
                to_hz: pitch,
            });
        }
        notes
    }
}

impl Note {
    /// Mixes this note into `samples`, which are exactly as long as it is.
    fn add_to(&self, samples: &mut [i16]) {
        let length = samples.len() as f32;
        // The phase is how far the wave is through its cycle, from 0 to 1.
        let mut phase = 0.0f32;
        for (index, sample) in samples.iter_mut().enumerate() {
            let elapsed = index as f32 / length;
            let pitch = self.from_hz + (self.to_hz - self.from_hz) * elapsed;
            phase = (phase + pitch / SAMPLE_RATE as f32).fract();
            // A triangle with its tips cut off is brighter than a sine, and kinder than a square.
            let triangle = (phase - 0.5).abs() * 4.0 - 1.0;
            let wave = (triangle * OVERDRIVE).clamp(-1.0, 1.0);
            let rise = (index as f32 / sample_count(RISE_MS) as f32).min(1.0);
            let loudness = rise * (1.0 - elapsed).powi(2);
            *sample += (wave * loudness * VOLUME) as i16;
        }
    }
}

fn sample_count(milliseconds: u32) -> usize {
    (milliseconds * SAMPLE_RATE / 1000) as usize
}
