//! A small neural network that says how a position stands, from the features that its game names.
//!
//! Each feature has a row of weights. The rows of a position's features are added up, negative sums
//! are cut to 0, and two weighted totals of the rest are the log-odds of the judgement.

use std::array;

use rustc_hash::FxHashMap;

use super::chance::{Calibration, probability};

pub(super) const WIDTH: usize = 32;
const FEATURE_BITS: u32 = 15;
pub(super) const FEATURES: usize = 1 << FEATURE_BITS;
const MOST_IN_A_POSITION: usize = 512;
/// A weight is a whole number of these, so that a row is added in four instructions.
pub(super) const STEP: f32 = 1.0 / 2048.0;

/// Aligned to fill one line of the cache.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Row(pub [i16; WIDTH]);

/// Takes the features of a position.
pub trait Features {
    fn add_hashed(&mut self, feature: u16);

    /// A feature is a kind and up to three small numbers. It is hashed, so no number is out of range.
    #[inline]
    fn add<const N: usize>(&mut self, kind: u8, numbers: [usize; N]) {
        let key = numbers.iter().fold(0, |key: u32, &number| key << 8 | number as u32) | u32::from(kind) << 24;
        self.add_hashed((u64::from(key).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - FEATURE_BITS)) as u16);
    }
}

/// The features of one position.
pub(super) struct FeatureList {
    features: [u16; MOST_IN_A_POSITION],
    count: usize,
}

impl FeatureList {
    pub(super) fn new() -> Self {
        Self { features: [0; MOST_IN_A_POSITION], count: 0 }
    }

    /// Forgets the last position, and takes the features that `notice` names.
    pub(super) fn refill(&mut self, notice: impl FnOnce(&mut Self)) -> &[u16] {
        self.count = 0;
        notice(self);
        &self.features[..self.count]
    }
}

impl Features for FeatureList {
    #[inline]
    fn add_hashed(&mut self, feature: u16) {
        self.features[self.count] = feature;
        self.count += 1;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Judgement {
    /// What the game will be worth, with partial credit for a loss. Moves are chosen by this.
    pub worth: f32,
    /// How likely a win is.
    pub chance: f32,
}

/// The results of trials, by the key of the position tried. They save time and change no choice.
#[derive(Default)]
pub struct Trials(pub(super) FxHashMap<u64, Judgement>);

/// The rows that belong to no feature follow those that do.
pub(super) const BIAS: usize = FEATURES;
pub(super) const TO_WORTH: usize = FEATURES + 1;
pub(super) const TO_CHANCE: usize = FEATURES + 2;

pub struct Judge {
    /// A feature never met in training has a row of zeros.
    pub(super) rows: Vec<Row>,
    pub(super) calibration: Calibration,
}

impl Judge {
    /// Reads what `to_bytes` wrote. No bytes make a judge that knows nothing.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut rows = vec![Row::default(); TO_CHANCE + 1];
        for record in bytes.as_chunks::<2>().0.chunks_exact(1 + WIDTH) {
            rows[usize::from(u16::from_le_bytes(record[0]))] =
                Row(array::from_fn(|lane| i16::from_le_bytes(record[1 + lane])));
        }
        Self { rows, calibration: Calibration::NONE }
    }

    pub fn calibrated(self, lift: f32, slope: f32) -> Self {
        Self { calibration: Calibration { lift, slope }, ..self }
    }

    /// For each row that is not all zeros: its number and its weights, as little-endian 16-bit numbers.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (number, row) in self.rows.iter().enumerate().filter(|(_, row)| row.0 != [0; WIDTH]) {
            bytes.extend((number as u16).to_le_bytes());
            bytes.extend(row.0.iter().flat_map(|weight| weight.to_le_bytes()));
        }
        bytes
    }

    /// The sums, cut to 0.
    #[inline(never)]
    pub(super) fn lanes(&self, features: &[u16]) -> Row {
        let mut sums = self.rows[BIAS].0;
        let rows = &self.rows[..FEATURES];
        for &feature in features {
            let row = &rows[usize::from(feature) % FEATURES].0;
            for lane in 0..WIDTH {
                sums[lane] = sums[lane].saturating_add(row[lane]);
            }
        }
        Row(sums.map(|sum| sum.max(0)))
    }

    pub(super) fn log_odds(&self, lanes: &Row, total: usize) -> f32 {
        // Each product loses its low bits, so that the sum of them all cannot overflow.
        const DROPPED_BITS: u32 = WIDTH.ilog2();
        let pairs = lanes.0.iter().zip(&self.rows[total].0);
        let products = pairs.map(|(&lane, &weight)| (i32::from(lane) * i32::from(weight)) >> DROPPED_BITS);
        products.sum::<i32>() as f32 * (WIDTH as f32 * STEP * STEP)
    }

    pub(super) fn judgement(&self, lanes: &Row) -> Judgement {
        Judgement {
            worth: probability(self.log_odds(lanes, TO_WORTH)),
            chance: probability(self.log_odds(lanes, TO_CHANCE)),
        }
    }
}
