//! What the review says of the moment in view.

use crate::{
    games::kit::Adviser,
    play::{Blame, Loss, Outlook},
    room::Review,
    tr, words,
};

pub struct Commentary {
    pub title: String,
    pub text: String,
}

impl Commentary {
    pub fn of(review: &Review) -> Self {
        match review.loss() {
            Some(loss) => of_loss(review, loss),
            None => Self { title: title(review), text: text(review) },
        }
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
        return tr!("review-hands-open");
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
            return tr!("review-won");
        }
        None if review.is_thinking() => tr!("review-thinking"),
        None | Some(Outlook::NotKnown) => tr!("review-not-known"),
        Some(Outlook::Winnable) if kind.adviser == Adviser::Round => words::say(&kind.advice_words.winnable),
        Some(Outlook::Lost) if kind.adviser == Adviser::Round => words::say(&kind.advice_words.lost),
        Some(Outlook::Winnable) => tr!("review-winnable"),
        Some(Outlook::Lost) if findings.outlooks[0] == Some(Outlook::Lost) => tr!("review-never-winnable"),
        Some(Outlook::Lost) => tr!("review-lost"),
    };
    match findings.chances.get(&moment).filter(|chance| !chance.is_slight() && chance.0 < 1.0) {
        Some(chance) => {
            tr!("hint-with-chance", hint = outlook, chance = tr!("review-chance", percent = chance.percent()))
        }
        None => outlook,
    }
}

fn of_loss(review: &Review, loss: &Loss) -> Commentary {
    let name = |chosen: crate::patience::Move| {
        review.replay.name(loss.moment, chosen.into()).map(|name| words::say(&name)).unwrap_or_default()
    };
    let (played, better, number) = (name(loss.played), name(loss.better), review.replay.move_count(loss.moment + 1));
    if !loss.is_exact() {
        let title = tr!("review-lost-within", first = number, last = review.replay.move_count(loss.surely_lost));
        return Commentary { title, text: tr!("review-better-text", better = better) };
    }
    let when = tr!("review-lost-at", number = number);
    let (verdict, text) = match &loss.blame {
        Blame::Mistake(reason) => {
            (Some(tr!("review-mistake")), tr!("review-mistake-text", better = better, reason = reason))
        }
        Blame::BadLuck => (Some(tr!("review-bad-luck")), tr!("review-bad-luck-text", better = better)),
        Blame::InPlainSight => (None, tr!("review-plain-sight-text", better = better)),
        Blame::NotKnown => (None, tr!("review-better-text", better = better)),
    };
    let title = match verdict {
        Some(verdict) => tr!("review-lost-title", verdict = verdict, lost = when, what = played),
        None => tr!("review-move-by", name = when, what = played),
    };
    Commentary { title, text }
}
