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

/// When it starts and how long it lasts, in ms; and the pitch that it slides from and to, in Hz.
struct Note(u32, u32, f32, f32);

impl Cue {
    pub const ALL: [Self; 6] = [
        Self::Coin,
        Self::Bump,
        Self::Jump,
        Self::ExitOpens,
        Self::Caught,
        Self::Win,
    ];

    pub(super) fn of(event: Event) -> Option<Self> {
        match event {
            Event::TookCoin(_) => Some(Self::Coin),
            Event::Bumped => Some(Self::Bump),
            Event::Jumped => Some(Self::Jump),
            Event::ExitOpened => Some(Self::ExitOpens),
            Event::Caught => Some(Self::Caught),
            Event::Won => Some(Self::Win),
            Event::Moved { .. } | Event::Landed => None,
        }
    }

    fn notes(self) -> Vec<Note> {
        let tune = |start: u32, gap: u32, length: u32, pitches: &[f32]| {
            (0..)
                .zip(pitches)
                .map(|(index, &pitch)| Note(start + index * gap, length, pitch, pitch))
                .collect()
        };
        match self {
            Self::Coin => tune(0, 55, 170, &[1047.0, 1568.0]),
            Self::Bump => vec![Note(0, 90, 150.0, 60.0)],
            Self::Jump => vec![Note(60, 200, 260.0, 700.0)],
            // It follows the last coin's sound.
            Self::ExitOpens => tune(160, 70, 320, &[392.0, 523.0, 659.0, 784.0]),
            Self::Caught => {
                vec![
                    Note(0, 160, 440.0, 330.0),
                    Note(140, 160, 349.0, 262.0),
                    Note(280, 340, 262.0, 98.0),
                ]
            }
            Self::Win => tune(
                0,
                105,
                420,
                &[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0, 1319.0],
            ),
        }
    }

    /// One channel, at [`SAMPLE_RATE`].
    pub fn samples(self) -> Vec<i16> {
        let count = |ms: u32| (ms * SAMPLE_RATE / 1000) as usize;
        let mut samples = Vec::new();
        for Note(start, length, from, to) in self.notes() {
            samples.resize(samples.len().max(count(start) + count(length)), 0);
            let mut phase = 0.0f32;
            for (index, sample) in samples[count(start)..][..count(length)]
                .iter_mut()
                .enumerate()
            {
                let along = index as f32 / count(length) as f32;
                phase = (phase + (from + (to - from) * along) / SAMPLE_RATE as f32).fract();
                // A triangle with its tips cut off: brighter than a sine, kinder than a square.
                let wave = ((phase - 0.5).abs() * 6.0 - 1.5).clamp(-1.0, 1.0);
                // The short rise keeps it from clicking.
                let loudness = (index as f32 / count(4) as f32).min(1.0) * (1.0 - along).powi(2);
                *sample += (wave * loudness * 6000.0) as i16;
            }
        }
        samples
    }
}
