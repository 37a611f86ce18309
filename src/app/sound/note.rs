//! Notes, and the samples that they make.

use rand_pcg::{Pcg32, rand_core::Rng as _};

pub const SAMPLE_RATE: u32 = 44_100;

/// The peak of one note, of a possible 32,767, which leaves room for several at once.
const VOLUME: f32 = 6000.0;
/// The wave is made this much too tall, and then cut to size.
const OVERDRIVE: f32 = 1.5;
/// A note swells for this long, which keeps it from clicking.
const RISE_MS: u32 = 4;
/// Noise comes from fixed dice, so that a sound is always the same.
const NOISE_SEED: u64 = 1;
/// Noise seems louder than a tone, so it stays below full height.
const NOISE_LEVELS: [f32; 4] = [-0.7, -0.25, 0.25, 0.7];

/// What a note is played on.
#[derive(Clone, Copy)]
pub(super) enum Voice {
    Tone,
    /// The wave leaps to a random level once a cycle: a hiss at a high pitch, a rumble at a low one.
    Noise,
}

/// One tone of a sound, whose pitch may slide.
pub(super) struct Note {
    pub start_ms: u32,
    pub length_ms: u32,
    pub from_hz: f32,
    pub to_hz: f32,
}

/// Steady notes of one length, which start at even intervals.
pub(super) struct Tune {
    pub start_ms: u32,
    pub interval_ms: u32,
    pub note_ms: u32,
    pub pitches_hz: &'static [f32],
}

impl Tune {
    pub fn notes(&self) -> Vec<Note> {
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
    /// Mixes this note into `samples`, which are lengthened if it ends after them.
    pub fn add_to(&self, samples: &mut Vec<i16>, voice: Voice) {
        let start = sample_count(self.start_ms);
        let length = sample_count(self.length_ms);
        if samples.len() < start + length {
            samples.resize(start + length, 0);
        }
        // The phase is how far the wave is through its cycle, from 0 to 1.
        let mut phase = 0.0f32;
        let mut dice = Pcg32::new(NOISE_SEED, 0);
        let mut noise_level = 1.0;
        for (index, sample) in samples[start..start + length].iter_mut().enumerate() {
            let elapsed = index as f32 / length as f32;
            let pitch = self.from_hz + (self.to_hz - self.from_hz) * elapsed;
            phase += pitch / SAMPLE_RATE as f32;
            if phase >= 1.0 {
                phase -= 1.0;
                noise_level = NOISE_LEVELS[dice.next_u32() as usize % NOISE_LEVELS.len()];
            }
            let wave = match voice {
                Voice::Tone => clipped_triangle(phase),
                Voice::Noise => noise_level,
            };
            let rise = (index as f32 / sample_count(RISE_MS) as f32).min(1.0);
            let loudness = rise * (1.0 - elapsed).powi(2);
            *sample += (wave * loudness * VOLUME) as i16;
        }
    }
}

/// A triangle with its tips cut off is brighter than a sine, and kinder than a square.
fn clipped_triangle(phase: f32) -> f32 {
    let triangle = (phase - 0.5).abs() * 4.0 - 1.0;
    (triangle * OVERDRIVE).clamp(-1.0, 1.0)
}

fn sample_count(milliseconds: u32) -> usize {
    (milliseconds * SAMPLE_RATE / 1000) as usize
}
