//! Why to move some cards: for what that does, for the move that it allows, or for what the line comes to.

use super::facts::{LineFacts, joins_suit, leader, top_card};
use crate::engine::{
    cards::CardId,
    message,
    message::Message,
    patience::{Move, PileId, PileKind, Position, Transfer},
};

/// A goal that lies further off than this explains nothing.
const FURTHEST_GOAL: usize = 12;

/// With the moves that the reason speaks of.
pub(super) fn reason(facts: &LineFacts<'_>, transfer: Transfer) -> (Message, Vec<Move>) {
    let (before, after) = (facts.before(), facts.after());
    let run = if transfer.to == PileId::WASTE { longest_run(facts) } else { Vec::new() };
    if run.len() > 1 {
        return (message!("why-run", count = run.len()), run);
    }
    let (reason, length) = if let Some(gain) = gain(before, after, transfer) {
        (gain, 1)
    } else if let Some(preparation) = preparation(facts, transfer) {
        preparation
    } else if empty_columns(after) > empty_columns(before) {
        (message!("why-empties-column"), 1)
    } else if joins_suit(before, transfer) {
        (message!("why-joins-suit"), 1)
    } else {
        goal(facts, transfer).unwrap_or_else(|| (tidying(facts, transfer), 1))
    };
    (reason, facts.moves[..length].to_vec())
}

/// The most cards, of those seen now, that can go to the waste in a row. Of equal runs it is the line's own.
fn longest_run(facts: &LineFacts<'_>) -> Vec<Move> {
    let unseen: Vec<CardId> = facts.before().unseen_cards().map(|card| card.id).collect();
    [vec![facts.moves[0]], run_from(facts.after(), &facts.moves[1..], &unseen)].concat()
}

fn run_from(position: &Position, planned: &[Move], unseen: &[CardId]) -> Vec<Move> {
    let mut longest: Vec<Move> = Vec::new();
    for from in position.board().piles() {
        let next = Move::from(Transfer::one(from, PileId::WASTE));
        if top_card(position, from).is_none_or(|card| unseen.contains(&card.id)) || !position.is_legal(next) {
            continue;
        }
        let Ok(after) = position.after(next) else { continue };
        let rest = planned.strip_prefix(&[next]);
        let run = [vec![next], run_from(&after, rest.unwrap_or_default(), unseen)].concat();
        if run.len() + usize::from(rest.is_some()) > longest.len() {
            longest = run;
        }
    }
    longest
}

fn empty_columns(position: &Position) -> usize {
    position.board().piles_of(PileKind::Column).filter(|&column| position.board().is_empty(column)).count()
}

fn completes_set(before: &Position, after: &Position, transfer: Transfer) -> bool {
    let up = |position: &Position| position.board().count(PileKind::Foundation);
    after.is_closed(transfer.to) || (transfer.to.kind == PileKind::Column && up(after) > up(before) + 1)
}

/// What the move gets done by itself.
fn gain(before: &Position, after: &Position, transfer: Transfer) -> Option<Message> {
    let Transfer { from, to, .. } = transfer;
    let turned_up = before.board().hidden() - after.board().hidden();
    if completes_set(before, after, transfer) {
        Some(message!("why-completes-set"))
    } else if from.kind == PileKind::Column && after.face_down(from) < before.face_down(from) {
        Some(message!("why-turns-up-in-column", rest = after.face_down(from)))
    } else if turned_up > 0 {
        Some(message!("why-turns-up", count = turned_up))
    } else if to.kind == PileKind::Foundation
        && before.rules().is_safe(before.board(), from, leader(before, transfer).face)
    {
        Some(message!("why-safe"))
    } else {
        None
    }
}

/// What it does for the very next card that moves, and how many moves that takes.
fn preparation(facts: &LineFacts<'_>, transfer: Transfer) -> Option<(Message, usize)> {
    let (before, after) = (facts.before(), facts.after());
    let (index, next) = facts.next_transfer()?;
    let moved = leader(&facts.positions[index], next);
    let card = moved.face;
    let accepts = |to: PileId| before.rules().accepts(before.board(), next.from, &[moved], to).is_ok();
    let mut places =
        before.board().piles().filter(|&to| to.kind == next.to.kind && to != next.from && !before.is_closed(to));
    let is_new_place = [transfer.from, transfer.to].contains(&next.to) && next.from != transfer.to;
    // After a turn of the stock, another card tops the waste.
    let is_next_there = next.from == transfer.from && (index == 1 || transfer.from != PileId::WASTE);
    // A card that moves with its load may have been free to go there all along.
    let could_be_lifted = before.liftable(transfer.from) >= transfer.count() + next.count();
    let is_uncovered = is_next_there && (!could_be_lifted || facts.needs_first_move(index));
    let reason = if is_uncovered && next.to.kind == PileKind::Foundation {
        message!("why-frees-to-go-up", card = card)
    } else if is_uncovered && index == 1 {
        message!("why-frees", card = card)
    } else if !is_new_place {
        return None;
    } else if next.to.kind == PileKind::Column && after.board().is_empty(next.to) {
        message!("why-column-for", card = card)
    } else if next.to.kind == PileKind::Foundation {
        message!("why-lets-follow", card = card)
    } else if !places.any(|to| accepts(to) && !before.board().is_empty(to)) {
        message!("why-place-for", card = card)
    } else {
        return None;
    };
    Some((reason, index + 1))
}

/// The best thing that the line does with no turn of the stock, and how many moves that takes.
fn goal(facts: &LineFacts<'_>, first: Transfer) -> Option<(Message, usize)> {
    let start = facts.before();
    let mut goals: Vec<(u8, usize, Message)> = Vec::new();
    for (index, &chosen) in facts.moves.iter().enumerate().take(FURTHEST_GOAL).skip(1) {
        let (before, after, count) = (&facts.positions[index], &facts.positions[index + 1], index + 1);
        let Move::Transfer(transfer) = chosen else {
            if chosen == Move::DRAW && !start.is_legal(chosen) && start.board().is_empty(first.to) {
                goals.push((0, 1, message!("why-fills-for-deal")));
            }
            break;
        };
        let card = leader(before, transfer).face;
        if !facts.needs_first_move(index) {
            continue;
        }
        if completes_set(before, after, transfer) {
            goals.push((1, count, message!("why-to-complete", count = count)));
        } else if after.board().hidden() < before.board().hidden() {
            goals.push((2, count, message!("why-to-turn-up", count = count)));
        } else if empty_columns(after) > empty_columns(start) {
            goals.push((3, count, message!("why-to-empty", count = count)));
        } else if transfer.to.kind == PileKind::Foundation && first.to.kind != PileKind::Foundation {
            goals.push((3, count, message!("why-to-send-up", count = count, card = card)));
        } else if joins_suit(before, transfer) {
            goals.push((4, count, message!("why-to-join", count = count, card = card)));
        }
    }
    goals.into_iter().min_by_key(|&(order, count, _)| (order, count)).map(|(_, count, reason)| (reason, count))
}

/// What it does for the table as it lies.
fn tidying(facts: &LineFacts<'_>, Transfer { from, to, .. }: Transfer) -> Message {
    match (from.kind, facts.newly_free()) {
        (PileKind::Cell, _) if to.kind != PileKind::Cell => message!("why-frees-cell"),
        (PileKind::Square, _) => message!("why-fills-gap"),
        (PileKind::Waste, _) if !facts.before().board().is_empty(PileId::STOCK) => message!("why-off-the-waste"),
        (_, Some(card)) => message!("why-frees", card = card.face),
        _ if to.kind == PileKind::Foundation => message!("why-goes-up"),
        _ if to.kind == PileKind::Waste => message!("why-saves-draw"),
        _ => message!("why-tidies"),
    }
}
