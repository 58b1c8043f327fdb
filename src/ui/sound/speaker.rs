//! The thread that plays the sounds.

use std::{
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use super::{Output, Sound};

/// Without a sound device, another look for one waits this long.
const RETRY_AFTER: Duration = Duration::from_secs(20);

pub struct Speaker(Option<mpsc::SyncSender<(Sound, f32)>>);

impl Speaker {
    pub fn silent() -> Self {
        Self(None)
    }

    pub fn start() -> Self {
        // A sound that cannot be played soon is better dropped than played late.
        let (sender, requests) = mpsc::sync_channel::<(Sound, f32)>(4);
        thread::spawn(move || {
            let (mut output, mut next_try) = (None, Instant::now());
            for (sound, volume) in requests {
                if output.is_none() && Instant::now() >= next_try {
                    output = Output::open();
                    next_try = Instant::now() + RETRY_AFTER;
                }
                if let Some(open) = &mut output
                    && open.play(sound, volume).is_none()
                {
                    output = None;
                }
            }
        });
        Self(Some(sender))
    }

    /// `volume` runs from 0 to 1 as a slider does, and is squared to sound even.
    pub fn play(&self, sound: Sound, volume: f32) {
        if let Some(sender) = &self.0 {
            sender.try_send((sound, volume.clamp(0.0, 1.0).powi(2))).ok();
        }
    }
}
