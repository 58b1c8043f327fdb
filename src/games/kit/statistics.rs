//! Which figures a game's statistics show, and how its scores are judged.

use crate::engine::message::Phrase;

#[derive(Debug)]
pub struct Statistics {
    pub better: Better,
    /// The options in which two games must agree for their scores to be compared.
    pub scores_depend_on: &'static [&'static str],
    /// The option whose values make such different games that the overview gives each a row.
    pub rows_by: Option<&'static str>,
    pub headline: Headline,
    /// Shown after the games played, and before the streaks and times that every game has.
    pub figures: &'static [Figure],
    /// The word for a final score, in a game that has such words.
    pub grade: Option<fn(i32) -> ScoreBand>,
    /// Whether a result can be marked as timed.
    pub may_be_timed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Better {
    Higher,
    Lower,
}

/// What the game is judged by, and so what is plotted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headline {
    WinRate,
    MeanScore { perfect: i32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoreBand {
    /// What `stats --json` prints.
    pub id: &'static str,
    pub label: Phrase,
    /// Whether a game with such a score is crowned.
    pub is_praised: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Played,
    Won,
    /// The games won, in a game that cannot be lost.
    Finished,
    WinRate,
    Tied,
    BestScore,
    MeanScore,
    ScoreBand,
    FewestRounds,
    MeanRounds,
    /// Wins with options that count for the record.
    RecordWins(Phrase),
    /// The sum of the scores with options that keep a bank.
    Bank(Phrase),
    CurrentStreak,
    LongestStreak,
    BestTime,
    MeanTime,
    FewestMoves,
    UnassistedWins,
}

impl Statistics {
    pub const BY_WINS: Self = Self {
        better: Better::Higher,
        scores_depend_on: &[],
        rows_by: None,
        headline: Headline::WinRate,
        figures: &[Figure::Won, Figure::WinRate],
        grade: None,
        may_be_timed: false,
    };

    pub const BY_WINS_AND_SCORE: Self =
        Self { figures: &[Figure::Won, Figure::WinRate, Figure::BestScore, Figure::MeanScore], ..Self::BY_WINS };

    /// The four that its page opens with.
    pub fn headlines(&self) -> [Figure; 4] {
        match self.headline {
            Headline::WinRate => [Figure::WinRate, Figure::Won, Figure::Played, Figure::CurrentStreak],
            Headline::MeanScore { .. } => [Figure::MeanScore, Figure::BestScore, Figure::Played, Figure::FewestRounds],
        }
    }

    pub fn all_figures(&self) -> Vec<Figure> {
        use Figure::{BestTime, CurrentStreak, FewestMoves, LongestStreak, MeanTime, Played, UnassistedWins};
        [&[Played], self.figures, &[CurrentStreak, LongestStreak, BestTime, MeanTime, FewestMoves, UnassistedWins]]
            .concat()
    }
}

impl Figure {
    pub fn label(self) -> Phrase {
        match self {
            Self::Played => Phrase("figure-played"),
            Self::Won => Phrase("figure-won"),
            Self::Finished => Phrase("figure-finished"),
            Self::WinRate => Phrase("figure-win-rate"),
            Self::Tied => Phrase("figure-tied"),
            Self::BestScore => Phrase("figure-best-score"),
            Self::MeanScore => Phrase("figure-mean-score"),
            Self::ScoreBand => Phrase("figure-rating"),
            Self::FewestRounds => Phrase("figure-fewest-rounds"),
            Self::MeanRounds => Phrase("figure-mean-rounds"),
            Self::RecordWins(label) | Self::Bank(label) => label,
            Self::CurrentStreak => Phrase("figure-current-streak"),
            Self::LongestStreak => Phrase("figure-longest-streak"),
            Self::BestTime => Phrase("figure-best-time"),
            Self::MeanTime => Phrase("figure-mean-time"),
            Self::FewestMoves => Phrase("figure-fewest-moves"),
            Self::UnassistedWins => Phrase("figure-unassisted-wins"),
        }
    }
}
