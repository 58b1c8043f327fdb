//! Card sounds from filtered noise and a few sine waves.

use std::f32::consts::TAU;

use crate::cards::shuffle::SplitMix;

pub(super) const SAMPLE_RATE: u32 = 44_100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Sound {
    Deal,
    Lift,
    Place,
    Refuse,
    /// Someone else wants the player's attention.
    Call,
    Win,
}

/// Mono samples from -1 to 1.
pub(super) fn samples(sound: Sound) -> Vec<f32> {
    let mut track = Recording(Vec::new());
    match sound {
        Sound::Lift => track.rustle(0.0, 0.07, 0.45, 0.22),
        Sound::Place => {
            track.rustle(0.0, 0.06, 0.22, 0.75);
            track.tone(0.0, 0.07, 150.0, 0.3);
        }
        Sound::Deal => {
            for card in 0..13_u8 {
                track.rustle(f32::from(card) * 0.055, 0.05, 0.3 + 0.05 * f32::from(card % 3), 0.4);
            }
        }
        Sound::Refuse => {
            track.tone(0.0, 0.14, 196.0, 0.28);
            track.tone(0.09, 0.2, 165.0, 0.28);
        }
        Sound::Call => {
            track.tone(0.0, 0.5, 659.26, 0.2);
            track.tone(0.13, 0.7, 880.0, 0.2);
        }
        // A rising C major chord, each note with its octave like a small bell.
        Sound::Win => {
            for (note, pitch) in (0_u8..).zip([523.25, 659.26, 783.99, 1046.5]) {
                track.tone(f32::from(note) * 0.11, 1.2, pitch, 0.22);
                track.tone(f32::from(note) * 0.11, 0.5, pitch * 2.0, 0.05);
            }
        }
    }
    track.0
}

struct Recording(Vec<f32>);

impl Recording {
    /// Adds a wave that swells for 4 ms and then dies away to nothing.
    fn add(&mut self, start: f32, seconds: f32, level: f32, mut wave: impl FnMut(f32) -> f32) {
        let rate = SAMPLE_RATE as f32;
        let (first, count) = ((start * rate) as usize, (seconds * rate) as usize);
        self.0.resize(self.0.len().max(first + count), 0.0);
        for (index, sample) in self.0[first..first + count].iter_mut().enumerate() {
            let time = index as f32 / rate;
            *sample += wave(time) * level * (time / 0.004).min(1.0) * (1.0 - time / seconds).powi(4);
        }
    }

    fn tone(&mut self, start: f32, seconds: f32, pitch: f32, level: f32) {
        self.add(start, seconds, level, |time| (time * pitch * TAU).sin());
    }

    /// `brightness`, from 0 to 1, is how much of the noise's top is kept.
    fn rustle(&mut self, start: f32, seconds: f32, brightness: f32, level: f32) {
        let (mut random, mut smooth, mut rumble) = (SplitMix::new(start.to_bits().into()), 0.0, 0.0);
        self.add(start, seconds, level, |_| {
            smooth += brightness * (random.fraction() * 2.0 - 1.0 - smooth);
            rumble += 0.04 * (smooth - rumble);
            smooth - rumble
        });
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_sound_is_audible_unclipped_and_ends_in_silence() {
        for &sound in Sound::VARIANTS {
            let samples = samples(sound);
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.05..0.9).contains(&peak), "{sound} peaks at {peak}");
            assert!(samples[samples.len() - 1].abs() < 1e-4, "{sound} ends in a click");
        }
    }
}
