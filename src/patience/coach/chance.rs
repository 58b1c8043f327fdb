//! How likely a win is.

use serde::{Deserialize, Serialize};

/// From 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Chance(pub f32);

impl Chance {
    pub fn is_slight(self) -> bool {
        self.0 < 0.005
    }

    pub(super) fn less(self, loss: Self) -> Self {
        Self((self.0 - loss.0).max(0.0))
    }

    /// An estimate is never quite 0 or 100.
    pub fn percent(self) -> u8 {
        (self.0 * 100.0).round().clamp(1.0, 99.0) as u8
    }
}

/// How the game stands, as far as the player can tell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prospect {
    /// It can be won whatever the unseen cards are.
    Won,
    Estimated(Chance),
    Lost,
    NotKnown,
}

impl Prospect {
    pub fn chance(self) -> Option<Chance> {
        match self {
            Self::Won => Some(Chance(1.0)),
            Self::Estimated(chance) => Some(chance),
            Self::Lost => Some(Chance(0.0)),
            Self::NotKnown => None,
        }
    }
}

/// From the mean of some trials to the chance that the hint really has, since it plays better than a trial does. It is a
/// straight line in log-odds, fitted to the results of `autoplay`.
#[derive(Clone, Copy, Debug)]
pub struct Calibration {
    pub lift: f32,
    pub slope: f32,
}

impl Calibration {
    pub const NONE: Self = Self { lift: 0.0, slope: 1.0 };

    pub(super) fn chance_from(self, mean: f32) -> Chance {
        if mean <= 0.0 || mean >= 1.0 {
            return Chance(mean.clamp(0.0, 1.0));
        }
        Chance(probability(self.lift + self.slope * log_odds(mean)))
    }
}

// The system's own `exp` and `log` differ between platforms, and a hint must not.
pub(super) fn probability(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}

pub(super) fn log_odds(probability: f32) -> f32 {
    const LEAST: f32 = 1e-6;
    libm::logf(probability.max(LEAST) / (1.0 - probability).max(LEAST))
}
