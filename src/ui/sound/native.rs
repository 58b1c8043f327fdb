//! Output through the system's own audio interface, on Windows and macOS.

use std::{
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source, buffer::SamplesBuffer};

use super::{Sound, synth};

pub struct Output {
    sink: MixerDeviceSink,
    /// The device has failed or been unplugged.
    is_lost: Arc<AtomicBool>,
}

impl Output {
    pub fn open() -> Option<Self> {
        let is_lost = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_lost);
        let device = DeviceSinkBuilder::from_default_device().ok()?;
        let mut sink =
            device.with_error_callback(move |_| flag.store(true, Ordering::Relaxed)).open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Self { sink, is_lost })
    }

    pub fn play(&mut self, sound: Sound, volume: f32) -> Option<()> {
        if self.is_lost.load(Ordering::Relaxed) {
            return None;
        }
        let samples = SamplesBuffer::new(NonZero::new(1)?, NonZero::new(synth::SAMPLE_RATE)?, synth::samples(sound));
        self.sink.mixer().add(samples.amplify(volume));
        Some(())
    }
}
