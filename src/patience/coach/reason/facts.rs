//! A line of moves, played out as far as the player can foresee it.

use crate::engine::{
    cards::{Card, Face},
    patience::{Move, PileId, PileKind, Position, Transfer},
};

/// Enough to go once through a stock.
const MOST_MOVES: usize = 30;

pub(super) struct LineFacts<'a> {
    /// Only the last may show a card.
    pub moves: &'a [Move],
    /// Before each move, and after the last.
    pub positions: Vec<Position>,
}

impl<'a> LineFacts<'a> {
    pub(super) fn of(start: &Position, line: &'a [Move]) -> Option<Self> {
        let mut positions = vec![start.clone()];
        for &chosen in line.iter().take(MOST_MOVES) {
            let before = &positions[positions.len() - 1];
            let Ok(after) = before.after(chosen) else { break };
            let is_last = before.shuffles(chosen) || after.unseen_count() < before.unseen_count();
            positions.push(after);
            if is_last {
                break;
            }
        }
        (positions.len() > 1).then(|| Self { moves: &line[..positions.len() - 1], positions })
    }

    pub(super) fn before(&self) -> &Position {
        &self.positions[0]
    }

    pub(super) fn after(&self) -> &Position {
        &self.positions[1]
    }

    /// The first transfer after the first move, with its place in the line, if only turns of the stock lie between.
    pub(super) fn next_transfer(&self) -> Option<(usize, Transfer)> {
        let is_no_turn = |&index: &usize| ![Move::DRAW, Move::REDEAL].contains(&self.moves[index]);
        let index = (1..self.moves.len()).find(is_no_turn)?;
        Some((index, self.moves[index].transfer()?))
    }

    /// Whether the transfer at this place in the line could not be made without the first move.
    pub(super) fn needs_first_move(&self, index: usize) -> bool {
        let Move::Transfer(transfer) = self.moves[index] else { return true };
        let moved = leader(&self.positions[index], transfer);
        let can_move_it = |position: &Position| {
            let found = position.board().locate(|card| card.id == moved.id).filter(|&(pile, _)| pile == transfer.from);
            found.is_some_and(|(from, covering)| {
                position.is_legal(Transfer::new(from, transfer.to, covering + 1).into())
            })
        };
        let without =
            self.moves[1..index].iter().try_fold(self.before().clone(), |position, &next| position.after(next));
        !can_move_it(self.before()) && !without.is_ok_and(|position| can_move_it(&position))
    }

    /// A card that the first move lets be lifted, and that was seen before it.
    pub(super) fn newly_free(&self) -> Option<Card> {
        let (before, after) = (self.before(), self.after());
        let is_new = |&pile: &PileId| {
            let was_free = before.liftable(pile) > 0 && before.board().len(pile) <= after.board().len(pile);
            !matches!(pile.kind, PileKind::Stock | PileKind::Foundation)
                && after.liftable(pile) > 0
                && !was_free
                && (before.unseen_in(pile) + 1..=before.board().len(pile)).contains(&after.board().len(pile))
        };
        after.board().piles().filter(is_new).find_map(|pile| top_card(after, pile))
    }
}

pub(super) fn top_card(position: &Position, pile: PileId) -> Option<Card> {
    position.board().cards(pile).last().copied()
}

/// The card that leads those moved.
pub(super) fn leader(position: &Position, transfer: Transfer) -> Card {
    position.board().end(transfer.from, transfer.count())[0]
}

/// Whether a card comes to lie on its own suit, where it did not before and another suit would have done.
pub(super) fn joins_suit(position: &Position, transfer: Transfer) -> bool {
    let (board, card) = (position.board(), leader(position, transfer));
    let Face::Standard(rank, suit) = card.face else { return false };
    let lay_on = board.face_up(transfer.from).iter().rev().nth(transfer.count()).map(|under| under.face);
    let takes = |&face: &Face| {
        matches!(face, Face::Standard(other_rank, other) if other_rank == rank && other != suit)
            && position.rules().accepts(board, transfer.from, &[Card { face, ..card }], transfer.to).is_ok()
    };
    transfer.to.kind == PileKind::Column
        && card.face.successor().is_some_and(|parent| board.top(transfer.to) == Some(parent) && lay_on != Some(parent))
        && position.rules().deck().iter().any(takes)
}
