//! What is written and spoken of the things on the Five Crowns table.

use super::{
    hand_order,
    target::Target,
    viewer::{Screen, Viewer},
};
use crate::{
    cards::{self, CardId, Face},
    games::{
        Seat, SeatName,
        five_crowns::{self, Move, Phase, Public, Report, Source, View},
    },
    message,
    message::{All, Describe, Message},
    play::Sort,
    tr, words,
};

pub(super) fn winners(public: &Public, names: &[SeatName]) -> Message {
    let leaders: Vec<SeatName> = public.leaders().iter().map(|seat| names[seat.0].clone()).collect();
    match &leaders[..] {
        [SeatName::You] => message!("crowns-you-win"),
        [winner] => message!("crowns-wins", name = winner),
        _ => message!("crowns-tie", names = All(leaders)),
    }
}

/// What a screen reader says of a move, from the view that follows it.
pub fn announce(seat: Seat, report: Report, view: &View, names: &[SeatName]) -> Message {
    let (public, name) = (&view.public, &names[seat.0]);
    let is_person = public.setup.player(seat).level().is_none();
    let newest = if is_person { view.hands[seat.0].last().and_then(|card| card.face) } else { None };
    let drawn = report.taken.or(newest);
    let deed = match (report.played, drawn) {
        (Move::Take, Some(card)) => message!("crowns-said-took", name = name, card = card),
        (Move::Draw, Some(card)) => message!("crowns-said-drew", name = name, card = card),
        (Move::Draw | Move::Take, None) => message!("crowns-said-drew-unseen", name = name),
        (Move::Discard(card), _) => message!("crowns-said-threw", name = name, card = card),
        (Move::GoOut(card), _) => message!("crowns-said-out", name = name, card = card),
        (Move::NextRound, _) => message!("crowns-said-round", round = (public.round() + 1), wild = wilds(public)),
    };
    match public.phase {
        Phase::Scored if public.is_over() => {
            message!("crowns-said-game-over", deed = deed, winners = winners(public, names))
        }
        Phase::Scored => message!("crowns-said-round-over", deed = deed),
        Phase::Draw | Phase::Discard => deed,
    }
}

pub(super) fn wilds(public: &Public) -> Message {
    message!("crowns-wilds", rank = public.hand_size.wild_rank())
}

pub(super) fn penalty(view: &View) -> u32 {
    five_crowns::penalty(&cards::faces(&view.hand()), view.public.hand_size)
}

pub(super) fn penalty_in_hand(view: &View) -> Message {
    message!("crowns-penalty", points = penalty(view))
}

pub(super) fn round_result(public: &Public, seat: Seat) -> Message {
    if public.gone_out == Some(seat) {
        message!("crowns-went-out")
    } else {
        message!("crowns-points", points = public.record(seat).sheet.last().copied().unwrap_or(0))
    }
}

/// "Normal computer", or nothing for a person.
pub(super) fn level_of(public: &Public, seat: Seat) -> String {
    public.setup.player(seat).level().map(|level| tr!("crowns-computer", level = level.label())).unwrap_or_default()
}

/// What a seat last took and threw.
pub(super) fn last_turn(public: &Public, seat: Seat, name: fn(Face) -> Message) -> [String; 2] {
    let record = public.record(seat);
    let took = match record.last_drew {
        Some(Source::Stock) => tr!("crowns-drew"),
        Some(Source::Discards(face)) => tr!("crowns-took", card = name(face)),
        None => level_of(public, seat),
    };
    let threw = match record.last_threw {
        Some(face) if public.gone_out == Some(seat) => tr!("crowns-out-with", card = name(face)),
        Some(face) => tr!("crowns-threw", card = name(face)),
        None => String::new(),
    };
    [took, threw]
}

pub(super) fn button_label(viewer: Viewer<'_>, target: Target) -> String {
    let public = viewer.public();
    match target {
        Target::Sort(Sort::Melds) => tr!("crowns-melds"),
        Target::Sort(Sort::Rank) => tr!("crowns-rank"),
        Target::Sort(Sort::Suit) => tr!("crowns-suit"),
        Target::GoOut => tr!("crowns-go-out"),
        Target::Gap => tr!("crowns-gap"),
        Target::Hide => tr!("crowns-hide"),
        Target::Scores => tr!("crowns-scores"),
        Target::Statistics => tr!("action-statistics"),
        Target::Review => tr!("button-review"),
        Target::NextRound if viewer.screen == (Screen::Own { is_ready: true }) => tr!("crowns-waiting"),
        Target::NextRound if public.is_over() => tr!("button-rematch"),
        Target::NextRound => tr!("crowns-next-round"),
        _ => tr!("crowns-reveal"),
    }
}

/// What a screen reader calls a target.
pub(super) fn name(viewer: Viewer<'_>, target: Target, selection: Option<CardId>) -> String {
    let public = viewer.public();
    let spoken = |card: Face| {
        if public.hand_size.is_wild(card) { message!("crowns-speech-wild", card = card) } else { card.describe() }
    };
    match target {
        Target::Stock => {
            tr!("crowns-speech-stock", cards = message!("speech-face-down", count = viewer.view.stock.len()))
        }
        Target::Discards => tr!(
            "crowns-speech-discards",
            top = public.discards.last().map_or(message!("speech-empty"), |card| spoken(card.face))
        ),
        Target::Card(id) => match viewer.view.hand().iter().find(|card| card.id == id) {
            Some(card) if selection == Some(id) => tr!("crowns-speech-selected", card = spoken(card.face)),
            Some(card) => tr!("crowns-speech-in-hand", card = spoken(card.face)),
            None => String::new(),
        },
        Target::Sort(Sort::Melds) => tr!("crowns-speech-melds"),
        Target::Sort(Sort::Rank) => tr!("crowns-speech-rank"),
        Target::Sort(Sort::Suit) => tr!("crowns-speech-suit"),
        Target::Gap => tr!("crowns-speech-gap"),
        Target::Reveal if viewer.is_passed_round() => {
            let pass = tr!("crowns-speech-reveal", name = viewer.name(public.turn));
            public.gone_out.map_or(pass.clone(), |seat| {
                tr!("review-spoken", title = pass, text = tr!("crowns-cover-gone-out", name = viewer.name(seat)))
            })
        }
        Target::Seat(seat) => tr!(
            "crowns-speech-seat",
            name = viewer.name(seat),
            total = public.total(seat),
            state = seat_state(viewer, seat)
        ),
        _ => button_label(viewer, target),
    }
}

fn seat_state(viewer: Viewer<'_>, seat: Seat) -> String {
    let public = viewer.public();
    if public.phase == Phase::Scored || public.gone_out == Some(seat) {
        let groups = hand_order::in_melds(&viewer.view.known_hand(seat), public.hand_size);
        let groups: Vec<String> =
            groups.iter().map(|group| words::list(group.iter().map(|card| words::say(&card.face)))).collect();
        tr!("crowns-speech-scored", result = round_result(public, seat), cards = groups.join("; "))
    } else if seat == viewer.view.seat && viewer.sees && viewer.help.penalty {
        words::list([words::say(&penalty_in_hand(viewer.view)), words::say(&wilds(public))])
    } else {
        last_turn(public, seat, |face| face.describe()).join(" ")
    }
}
