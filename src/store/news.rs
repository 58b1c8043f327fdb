//! What is notable in a result, against those before it.

use super::{Log, Record, Summary};
use crate::engine::{
    games::kit::{Better, Headline},
    message,
    message::Message,
    play::{AttemptId, Mark},
};

fn is_milestone(wins: usize) -> bool {
    matches!(wins, 10 | 25 | 50) || wins.is_multiple_of(100)
}

/// The most notable first.
pub fn news_of(log: &Log, attempt: AttemptId) -> Vec<Message> {
    let Some(index) = log.records.iter().position(|record| record.attempt == attempt) else { return Vec::new() };
    let record = &log.records[index];
    if !record.counts {
        return if record.marks.contains(&Mark::Written) { Vec::new() } else { vec![message!("news-won-before")] };
    }
    let of_game = |end: usize| log.records[..end].iter().filter(|other| other.game == record.game);
    let (before, now) = (Summary::of(record.game, of_game(index)), Summary::of(record.game, of_game(index + 1)));
    let mut news = Vec::new();
    if record.is_won() {
        if now.tally.won == 1 {
            news.push(message!("news-first-win", game = record.game.short_title));
        } else if is_milestone(now.tally.won) {
            news.push(message!("news-milestone", count = now.tally.won, game = record.game.short_title));
        }
        if record.may_set_record() {
            let same_options = of_game(index).filter(|other| other.options == record.options);
            add_personal_bests(record, &Summary::of(record.game, same_options), &mut news);
        } else if !record.is_first {
            news.push(message!("news-played-before"));
        }
        if now.current_streak > 1 && record.game.statistics.headline == Headline::WinRate {
            let is_longest = now.current_streak > before.longest_streak;
            news.push(if is_longest {
                message!("news-longest-streak", count = now.current_streak)
            } else {
                message!("news-streak", count = now.current_streak)
            });
        }
    }
    if let Some(bank) = now.bank
        && record.typed_options().is_some_and(|options| options.conditions().keeps_bank)
    {
        news.insert(0, message!("news-bank", change = format!("{:+}", record.winnings()), bank = format!("{bank:+}")));
    }
    news
}

/// Against earlier games with the same options.
fn add_personal_bests(record: &Record, before: &Summary, news: &mut Vec<Message>) {
    if let (Some(score), Some(best)) = (record.score, before.best_scores.first()) {
        let is_better =
            if record.game.statistics.better == Better::Lower { score < best.score } else { score > best.score };
        if is_better {
            news.push(message!("news-best-score", before = best.score));
        }
    }
    if let Some(best) = before.best_seconds.filter(|best| record.time().as_secs() < *best as u64) {
        news.push(message!("news-best-time", seconds = (best as u64 - record.time().as_secs())));
    }
    if let Some(fewest) = before.fewest_moves.filter(|&fewest| record.moves < fewest) {
        news.push(message!("news-fewest-moves", before = fewest));
    }
}
