//! Sound on Windows and macOS.

use std::{io, num::NonZero};

use rodio::{DeviceSinkBuilder, MixerDeviceSink, buffer::SamplesBuffer};

use crate::app::{Cue, SAMPLE_RATE};

const CHANNELS: NonZero<u16> = NonZero::new(1).unwrap();
const RATE: NonZero<u32> = NonZero::new(SAMPLE_RATE).unwrap();
/// A 16-bit sample is divided by this to lie between -1 and 1.
const FULL_SCALE: f32 = 32768.0;

pub(super) struct Mixer {
    sink: MixerDeviceSink,
}

impl Mixer {
    /// Opens the default device, if there is one. It is told to print nothing.
    pub fn open() -> Option<Self> {
        let device = DeviceSinkBuilder::from_default_device().ok()?;
        let mut sink = device.with_error_callback(drop).open_stream().ok()?;
        sink.log_on_drop(false);
        Some(Self { sink })
    }

    /// Starts the sound, over any that are playing. On these systems that cannot fail.
    pub fn play(&mut self, cue: Cue) -> io::Result<()> {
        let samples: Vec<f32> = cue
            .samples()
            .into_iter()
            .map(|sample| f32::from(sample) / FULL_SCALE)
            .collect();
        let sound = SamplesBuffer::new(CHANNELS, RATE, samples);
        self.sink.mixer().add(sound);
        Ok(())
    }
}
