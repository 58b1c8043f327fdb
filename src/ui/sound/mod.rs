//! Short, soft sounds, synthesised at first use and played from a thread of their own.

#[cfg(not(target_os = "linux"))]
mod native;
#[cfg(target_os = "linux")]
mod pulse;
mod synth;

use std::{
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

#[cfg(not(target_os = "linux"))]
use native::Output;
#[cfg(target_os = "linux")]
use pulse::Output;

/// Without a sound device, another look for one waits this long.
const RETRY_AFTER: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub(crate) enum Sound {
    Deal,
    Lift,
    Place,
    Refuse,
    Win,
}

pub(crate) struct Speaker(Option<mpsc::SyncSender<(Sound, f32)>>);

impl Speaker {
    pub(crate) fn silent() -> Self {
        Self(None)
    }

    pub(crate) fn start() -> Self {
        // A sound that cannot be played soon is better dropped than played late.
        let (sender, requests) = mpsc::sync_channel::<(Sound, f32)>(4);
        thread::spawn(move || {
            let (mut output, mut next_try) = (None, Instant::now());
            for (sound, volume) in requests {
                if output.is_none() && Instant::now() >= next_try {
                    (output, next_try) = (Output::open(), Instant::now() + RETRY_AFTER);
                }
                output.take_if(|output| output.play(sound, volume).is_none());
            }
        });
        Self(Some(sender))
    }

    /// `volume` runs from 0 to 1 as a slider does, and is squared to sound even.
    pub(crate) fn play(&self, sound: Sound, volume: f32) {
        if let Some(sender) = &self.0 {
            sender.try_send((sound, volume.clamp(0.0, 1.0).powi(2))).ok();
        }
    }
}
