//! The statistics and the options in words.

use std::time::Duration;

use super::{capitalised, clock, decimal, list, number, say, signed_number};
use crate::{
    games::{Options, kit::Figure},
    message,
    store::Summary,
};

pub fn options_text(options: &Options) -> String {
    list(options.labels().iter().map(say))
}

/// The figures that a game declares and has a value for, each with its label.
pub fn figures(summary: &Summary) -> Vec<(String, String)> {
    figures_except(summary, &[])
}

pub fn figures_except(summary: &Summary, left_out: &[Figure]) -> Vec<(String, String)> {
    let wanted = summary.game.statistics.all_figures().into_iter().filter(|which| !left_out.contains(which));
    let mut figures: Vec<_> = wanted.filter_map(|which| labelled_figure(summary, which)).collect();
    for (opposition, tally) in &summary.against {
        let label = message!("figure-won-against", level = opposition.label());
        figures.push((say(&label), say(&message!("so-many-of", count = tally.won, all = tally.played))));
    }
    figures
}

/// `None` unless the game declares it and has a value for it.
pub fn labelled_figure(summary: &Summary, which: Figure) -> Option<(String, String)> {
    if !summary.game.statistics.all_figures().contains(&which) {
        return None;
    }
    Some((say(&which.label()), figure(summary, which)?))
}

pub fn figure(summary: &Summary, which: Figure) -> Option<String> {
    let time = |seconds: f64| clock(Duration::from_secs_f64(seconds));
    Some(match which {
        Figure::Played => number(summary.tally.played as i64),
        Figure::Won | Figure::Finished => number(summary.tally.won as i64),
        Figure::WinRate => say(&message!("percent", percent = format!("{:.0}", summary.win_rate? * 100.0))),
        Figure::Tied if summary.tally.tied == 0 => return None,
        Figure::Tied => summary.tally.tied.to_string(),
        Figure::BestScore => number(summary.best_scores.first()?.score),
        Figure::MeanScore => format!("{:.0}", summary.mean_score?),
        Figure::ScoreBand => capitalised(&say(&summary.rating?.label)),
        Figure::FewestRounds => summary.fewest_rounds?.to_string(),
        Figure::MeanRounds => decimal(summary.mean_rounds?),
        Figure::RecordWins(_) => summary.record_wins?.to_string(),
        Figure::Bank(_) => signed_number(summary.bank?),
        Figure::CurrentStreak => summary.current_streak.to_string(),
        Figure::LongestStreak => summary.longest_streak.to_string(),
        Figure::BestTime => time(summary.best_seconds?),
        Figure::MeanTime => time(summary.mean_seconds?),
        Figure::FewestMoves => summary.fewest_moves?.to_string(),
        Figure::UnassistedWins => summary.unassisted_wins.to_string(),
    })
}
