//! What a screen reader says of a deal and of a move.

use crate::{
    cards::{CardId, Face},
    games::{Report, Seat, TableView},
    message::All,
    patience::{self, PileId, PileKind, PileView},
    play::View,
    room::Session,
    tr,
    ui::crowns,
    words,
};

pub(super) fn of_deal(session: &Session) -> String {
    match session.deal_number() {
        Some(number) => tr!("speech-deal", game = session.kind().title, number = number.get()),
        None => words::say(&session.kind().title),
    }
}

/// Says what a step did, and what it brought to light.
pub(super) fn of_move(seat: Seat, chosen: &Report, automatic: &[Report], view: &View, is_shown: bool) -> String {
    let said = match (chosen, &view.table) {
        (Report::Patience(report), _) => {
            let reports = [report].into_iter().chain(automatic.iter().filter_map(Report::patience));
            let turned_up: Vec<_> = reports.flat_map(|report| report.turned_up.iter().copied()).collect();
            let mut parts = vec![words::say(&report.description)];
            if !automatic.is_empty() {
                parts.push(tr!("speech-automatic", count = automatic.len()));
            }
            parts.extend(view.table.patience().and_then(|table| finished_suit(table, report)));
            if view.outcome.is_some() {
                parts.push(if is_shown { tr!("speech-shown") } else { tr!("speech-won") });
                parts.extend([words::clock(view.clock), tr!("daily-moves", count = view.move_count)]);
                parts.extend(view.score.map(|score| tr!("daily-score", score = words::number(score))));
            } else if !turned_up.is_empty() {
                parts.push(tr!("speech-turned-up", cards = All(turned_up)));
            }
            words::list(parts)
        }
        (&Report::FiveCrowns(report), TableView::FiveCrowns(table)) => {
            words::say(&crowns::announce(seat, report, table, &view.names))
        }
        (Report::FiveCrowns(_), TableView::Patience(_)) => String::new(),
    };
    words::capitalised(&said)
}

fn finished_suit(table: &patience::View, report: &patience::Report) -> Option<String> {
    let has_just_come =
        |pile: &&PileView| pile.cards.len() == 13 && pile.cards.iter().all(|card| report.arrivals.contains(&card.id));
    let suits = table.piles.iter().filter(|pile| pile.id.kind == PileKind::Foundation).filter(has_just_come);
    let suits: Vec<_> = suits.filter_map(|pile| pile.cards[0].face?.suit()).collect();
    (!suits.is_empty()).then(|| tr!("speech-suit-done", suits = All(suits)))
}

/// Where Undo or Redo has put cards: for each pile, the first to come and how many came with it.
pub(super) fn of_changes(before: &patience::View, now: &patience::View) -> String {
    const MOST_PILES: usize = 4;
    let mut changes = Vec::new();
    for pile in &now.piles {
        let lay_elsewhere = |id: CardId| before.locate(id).is_some_and(|(old, _)| old != pile.id);
        let come: Vec<usize> = (0..pile.cards.len()).filter(|&depth| lay_elsewhere(pile.cards[depth].id)).collect();
        let Some(&first) = come.first() else { continue };
        changes.push(match pile.cards[first].face.filter(|_| first >= pile.face_down) {
            Some(card) => tr!("speech-now-in", card = card, others = (come.len() - 1), pile = pile.id),
            None => tr!("speech-now-in-unseen", count = come.len(), pile = pile.id),
        });
    }
    words::list(changes.into_iter().take(MOST_PILES))
}

fn face_up(pile: &PileView) -> Vec<Face> {
    pile.cards[pile.face_down..].iter().filter_map(|card| card.face).collect()
}

/// From its buried card to its last.
pub(super) fn of_pile(table: &patience::View, pile: PileId) -> String {
    let Some(pile) = table.pile(pile) else { return String::new() };
    let mut parts = Vec::from_iter((pile.face_down > 0).then(|| tr!("speech-face-down", count = pile.face_down)));
    parts.extend(face_up(pile).iter().map(words::say));
    if parts.is_empty() {
        parts.push(tr!("speech-empty"));
    }
    words::capitalised(&tr!("speech-pile", pile = pile.id, state = words::list(parts)))
}

/// The uncovered card of every pile, and the empty columns.
pub(super) fn of_ends(table: &patience::View) -> String {
    let end_of = |pile: &PileView| match face_up(pile).last() {
        Some(card) if pile.liftable > 0 || pile.id.kind != PileKind::Place => {
            Some(tr!("speech-card", card = card, pile = pile.id))
        }
        None if pile.id.kind == PileKind::Column && pile.cards.is_empty() => {
            Some(tr!("speech-pile", pile = pile.id, state = tr!("speech-empty")))
        }
        _ => None,
    };
    words::capitalised(&table.piles.iter().filter_map(end_of).collect::<Vec<_>>().join("; "))
}

pub(super) fn of_lit_cards(table: &patience::View, lit: &[CardId]) -> String {
    let mut cards = Vec::new();
    for pile in &table.piles {
        let faces =
            pile.cards[pile.face_down..].iter().filter(|card| lit.contains(&card.id)).filter_map(|card| card.face);
        cards.extend(faces.map(|card| tr!("speech-card", card = card, pile = pile.id)));
    }
    tr!("speech-lit", cards = cards.join("; "))
}
