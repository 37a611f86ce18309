//! Sound on Windows and macOS.

use std::num::NonZero;

use rodio::{DeviceSinkBuilder, MixerDeviceSink, buffer::SamplesBuffer};

use crate::app::{Cue, SAMPLE_RATE};

pub(super) struct Speaker(MixerDeviceSink);

impl Speaker {
    pub fn open() -> Option<Self> {
        let mut sink = DeviceSinkBuilder::from_default_device()
            .ok()?
            .with_error_callback(drop)
            .open_stream()
            .ok()?;
        sink.log_on_drop(false);
        Some(Self(sink))
    }

    pub fn play(&mut self, cue: Cue) -> Option<()> {
        let samples: Vec<f32> = cue
            .samples()
            .into_iter()
            .map(|sample| f32::from(sample) / 32768.0)
            .collect();
        self.0.mixer().add(SamplesBuffer::new(
            NonZero::new(1)?,
            NonZero::new(SAMPLE_RATE)?,
            samples,
        ));
        Some(())
    }
}
