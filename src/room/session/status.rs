//! What the status line says of the session, besides what its view shows.

use super::Session;
use crate::engine::{
    cards::DealNumber,
    games::{DealChoice, kit::Adviser},
    message,
    message::{Describe, Message, Phrase, Verbatim},
    play::{Game, Mark, Outlook, Slot},
    room::{LogSummary, Solo, date},
};

#[derive(Default)]
pub struct Status {
    pub title: Option<Message>,
    /// That the day is won already, or else that the deal can be.
    pub note: Option<Message>,
    /// While the player watches it.
    pub outlook: Option<Message>,
    /// With its label.
    pub deal: Option<(Phrase, Message)>,
    /// Of a Daily Deal.
    pub par: Option<u32>,
    /// With the game in hand, as if it ended now.
    pub bank: Option<i64>,
}

impl Session {
    pub fn status(&self, log: &LogSummary) -> Status {
        let kind = self.kind();
        let number = self.deal_number().map(|number| (kind.deal_label, Verbatim(number).describe()));
        match self {
            Self::Empty { .. } => Status { title: Some(kind.title.describe()), ..Status::default() },
            Self::Solo(solo) => Status {
                title: Some(title(solo.game())),
                note: note(solo, log),
                outlook: outlook(solo),
                deal: Some(deal(solo.game(), number)),
                par: if let Slot::Daily(series, day) = solo.game().slot() { series.par(day) } else { None },
                bank: bank(solo, log),
            },
            Self::Shared(visit) => Status {
                title: visit.guest.mode().map(|mode| message!("table-title", game = kind.title, mode = mode)),
                deal: number,
                ..Status::default()
            },
            Self::Review(review) => Status {
                title: Some(message!("status-review", game = kind.title)),
                deal: Some(deal(review.replay.game(), number)),
                ..Status::default()
            },
        }
    }

    /// Unless it would give away the cards of people who compete, and none of them chose it.
    pub fn deal_number(&self) -> Option<DealNumber> {
        if let Self::Shared(visit) = self {
            return visit.guest.told()?.deal;
        }
        self.game_in_view().filter(|game| !game.is_secret() || game.attempt.marks.contains(&Mark::Known))?.deal_number()
    }
}

fn title(game: &Game) -> Message {
    if game.attempt.marks.contains(&Mark::Written) && !game.starts_written {
        message!("status-practice", game = game.kind.title)
    } else {
        game.kind.title.describe()
    }
}

fn deal(game: &Game, number: Option<(Phrase, Message)>) -> (Phrase, Message) {
    match (number, game.attempt.day) {
        (Some(_), Some(day)) => (Phrase("label-daily-deal"), date(day)),
        (Some(number), None) => number,
        (None, _) if game.is_secret() || !game.starts_written => (Phrase("label-deal"), message!("status-secret")),
        (None, _) => (Phrase("label-deal"), message!("status-written-out")),
    }
}

fn note(solo: &Solo, log: &LogSummary) -> Option<Message> {
    let game = solo.game();
    if log.daily_win(game.slot()).is_some() {
        return Some(message!("status-day-won"));
    }
    match (game.kind.adviser, game.attempt.chosen) {
        // It would be taken as a word on the position.
        _ if solo.state.is_dead_end() || solo.state.outlook() == Some(Outlook::Lost) => None,
        (Adviser::Computer, _) | (_, DealChoice::Any | DealChoice::Numbered) => None,
        (Adviser::Round, _) => Some(message!("status-perfect-possible")),
        (Adviser::WholeGame, DealChoice::Winnable | DealChoice::Daily) => Some(message!("status-winnable")),
        (Adviser::WholeGame, grade) => Some(message!("status-graded", grade = grade)),
    }
}

fn outlook(solo: &Solo) -> Option<Message> {
    let own = &solo.kind().definition().advice_words;
    solo.state.watches_outlook().then(|| match solo.state.outlook() {
        Some(Outlook::Winnable) => own.briefly_winnable.describe(),
        Some(Outlook::Lost) => own.briefly_lost.describe(),
        Some(Outlook::NotKnown) => message!("outlook-not-known"),
        None => message!("outlook-pending"),
    })
}

fn bank(solo: &Solo, log: &LogSummary) -> Option<i64> {
    if !solo.options().conditions().keeps_bank {
        return None;
    }
    let own_score = solo.game().score_before_shown().or(solo.view.score);
    let in_hand = if solo.counts(log) { own_score.unwrap_or(0) } else { 0 };
    Some(log.digest()?.standing(solo.kind()).bank.unwrap_or(0) + i64::from(in_hand))
}
