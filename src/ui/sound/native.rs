//! Output through the system's own audio interface, on Windows and macOS.

use std::num::NonZero;

use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source, buffer::SamplesBuffer};

use super::{Sound, synth};

pub struct Output(MixerDeviceSink);

impl Output {
    pub fn open() -> Option<Self> {
        let mut sink = DeviceSinkBuilder::open_default_sink().ok()?;
        sink.log_on_drop(false);
        Some(Self(sink))
    }

    pub fn play(&mut self, sound: Sound, volume: f32) -> Option<()> {
        let samples = SamplesBuffer::new(NonZero::new(1)?, NonZero::new(synth::SAMPLE_RATE)?, synth::samples(sound));
        self.0.mixer().add(samples.amplify(volume));
        Some(())
    }
}
