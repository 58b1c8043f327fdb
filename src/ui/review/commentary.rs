//! What the review says of the moment in view.

use std::collections::VecDeque;

use crate::{
    games::kit::Adviser,
    patience::Move,
    play::{GradedMove, Loss, Outlook, SecondTry, WinningMoves},
    room::{QuizStage, Review},
    tr, words,
};

pub struct Commentary {
    pub title: String,
    pub text: String,
}

impl Commentary {
    pub fn of(review: &Review) -> Self {
        match (review.error().zip(review.quiz()), review.loss()) {
            (Some((error, quiz)), _) => {
                Self { title: error_title(review, error), text: error_text(review, error, quiz) }
            }
            (None, Some(loss)) => of_loss(review, loss),
            (None, None) => Self { title: title(review), text: text(review) },
        }
    }

    /// The accuracy and the luck of the whole game, in a few words.
    pub fn summary(review: &Review) -> Option<String> {
        let Some(scorecard) = &review.findings.scorecard else {
            return review.is_thinking().then(|| tr!("review-grading"));
        };
        let accuracy = tr!("review-accuracy", accuracy = scorecard.accuracy?);
        Some(match scorecard.luck {
            Some(luck) => format!("{accuracy} · {}", luck_word(luck)),
            None => accuracy,
        })
    }
}

/// The move that is about to be made.
fn title(review: &Review) -> String {
    let (replay, moment) = (review.shown(), review.moment());
    let count = replay.move_count(replay.last_moment());
    let Some(name) = replay.moves().get(moment).and_then(|&next| replay.name(moment, next)) else {
        return if replay.kind().has_seats() { tr!("review-over") } else { tr!("review-end", count = count) };
    };
    if replay.kind().has_seats() {
        let seat = replay.mover(moment);
        return seat.map_or_else(
            || words::capitalised(&words::say(&name)),
            |seat| tr!("review-move-by", name = seat, what = name),
        );
    }
    match replay.move_count(moment + 1) {
        0 => tr!("review-automatic", what = name),
        number => tr!("review-move", number = number, count = count, what = name),
    }
}

fn text(review: &Review) -> String {
    let (findings, moment, kind) = (&review.findings, review.moment(), review.replay.kind());
    if kind.adviser == Adviser::Computer {
        return review
            .oversights
            .get(&moment)
            .map_or_else(|| tr!("review-hands-open"), |found| words::say(&found.note));
    }
    if let Some(fork) = review.fork() {
        let number = review.replay.move_count(fork + 1);
        let was_open = review.replay.is_open(fork);
        return if was_open {
            tr!("review-watching-open", number = number)
        } else {
            tr!("review-watching", number = number)
        };
    }
    let outlook = match findings.outlooks[moment] {
        _ if moment == review.replay.last_moment() && review.replay.is_over() => {
            return joined(tr!("review-won"), Commentary::summary(review).map(|summary| summary + "."));
        }
        Some(Outlook::Winnable) if let Some(&count) = findings.winning_moves.get(&moment) => winning_moves(count),
        None if review.is_thinking() => tr!("review-thinking"),
        None | Some(Outlook::NotKnown) => tr!("review-not-known"),
        Some(Outlook::Winnable) if kind.adviser == Adviser::Round => words::say(&kind.advice_words.winnable),
        Some(Outlook::Lost) if kind.adviser == Adviser::Round => words::say(&kind.advice_words.lost),
        Some(Outlook::Winnable) => tr!("review-winnable"),
        Some(Outlook::Lost) if findings.outlooks[0] == Some(Outlook::Lost) => tr!("review-never-winnable"),
        Some(Outlook::Lost) => tr!("review-lost"),
    };
    let chance = findings.chances.get(&moment).filter(|chance| !chance.is_slight() && chance.0 < 1.0);
    joined(outlook, chance.map(|chance| tr!("review-chance", percent = chance.percent())))
}

fn joined(first: String, second: Option<String>) -> String {
    match second {
        Some(second) => format!("{first} {second}"),
        None => first,
    }
}

fn luck_word(points: i16) -> String {
    const NOTICEABLE: i16 = 20;
    if points >= NOTICEABLE {
        tr!("review-luck-good")
    } else if points <= -NOTICEABLE {
        tr!("review-luck-bad")
    } else {
        tr!("review-luck-even")
    }
}

fn winning_moves(WinningMoves { won, undecided, all }: WinningMoves) -> String {
    if undecided > 0 {
        tr!("review-winning-moves-at-least", won = won, all = all)
    } else if won == all {
        tr!("review-all-moves-win")
    } else {
        tr!("review-winning-moves", won = won, all = all)
    }
}

fn name_of(review: &Review, chosen: Option<Move>) -> String {
    let name = chosen.and_then(|chosen| review.replay.name(review.moment(), chosen.into()));
    name.map(|name| words::say(&name)).unwrap_or_default()
}

fn error_title(review: &Review, error: &GradedMove) -> String {
    let number = review.replay.move_count(review.moment() + 1);
    let when = if review.loss().is_some_and(Loss::is_exact) {
        tr!("review-lost-at", number = number)
    } else {
        tr!("review-at", number = number)
    };
    let played = name_of(review, review.replay.own_move(review.moment()));
    tr!("review-lost-title", verdict = error.grade(), lost = when, what = played)
}

fn error_text(review: &Review, error: &GradedMove, quiz: QuizStage) -> String {
    let is_open = review.replay.is_open(review.moment());
    let cost = if is_open {
        joined(tr!("review-cost-win"), review.findings.winning_moves.get(&review.moment()).copied().map(winning_moves))
    } else {
        tr!("review-cost", points = error.loss.percent())
    };
    let best = name_of(review, error.best.first().copied());
    let reason = review.answer().map(|answer| words::say(&answer.reason)).unwrap_or_default();
    let is_last = quiz.is_answered() && review.puzzles.as_ref().is_some_and(VecDeque::is_empty);
    let text = match quiz {
        QuizStage::Offered => joined(cost, Some(tr!("quiz-offer"))),
        QuizStage::Trying(None) => joined(cost, Some(tr!("quiz-play"))),
        QuizStage::Judging(_) => tr!("advice-thinking"),
        QuizStage::Trying(Some(SecondTry::GivesAway(_))) if is_open => tr!("quiz-loses-too"),
        QuizStage::Trying(Some(SecondTry::GivesAway(loss))) => tr!("quiz-worse", points = loss.percent()),
        QuizStage::Trying(Some(SecondTry::Idle)) => tr!("quiz-idle"),
        QuizStage::Trying(Some(SecondTry::NotKnown | SecondTry::AsGood)) => tr!("quiz-not-known"),
        QuizStage::Found(found) if found == error.best[0] => tr!("quiz-found", best = best, reason = reason),
        QuizStage::Found(_) => tr!("quiz-as-good", best = best, reason = reason),
        QuizStage::Shown => joined(cost, Some(tr!("quiz-answer", best = best, reason = reason))),
    };
    joined(text, is_last.then(|| tr!("quiz-last")))
}

/// Where the win was lost by a move that is not graded as an error.
fn of_loss(review: &Review, loss: &Loss) -> Commentary {
    let number = review.replay.move_count(loss.moment + 1);
    if !loss.is_exact() {
        let title = tr!("review-lost-within", first = number, last = review.replay.move_count(loss.surely_lost));
        return Commentary { title, text: tr!("review-lost-somewhere") };
    }
    let (when, played) = (tr!("review-lost-at", number = number), name_of(review, review.replay.own_move(loss.moment)));
    if !review.replay.has_checked_chances() {
        let text = tr!("review-by-hindsight", better = name_of(review, loss.win.first().copied()));
        return Commentary { title: tr!("review-move-by", name = when, what = played), text };
    } else if review.findings.grade_at(loss.moment).is_none() {
        return Commentary { title: tr!("review-move-by", name = when, what = played), text: tr!("review-grading") };
    }
    Commentary {
        title: tr!("review-lost-title", verdict = tr!("review-bad-luck"), lost = when, what = played),
        text: tr!("review-bad-luck-text", better = name_of(review, loss.win.first().copied())),
    }
}
