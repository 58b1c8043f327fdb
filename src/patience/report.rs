//! What everyone at the table saw of a move.

use super::{Action, Move, PileId, PileKind, Position, Refusal, Transfer};
use crate::engine::{
    cards::{CardId, Face},
    message,
    message::{All, Describe, Message},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub played: Move,
    pub description: Message,
    /// The cards that came to another pile, in the order of the piles.
    pub arrivals: Vec<CardId>,
    pub turned_up: Vec<Face>,
}

impl Position {
    /// Plays a move, and says what it did.
    pub fn play_and_report(&mut self, played: Move) -> Result<Report, Refusal> {
        let before = self.clone();
        self.play(played)?;
        let mut report =
            Report { played, description: before.describe(played), arrivals: Vec::new(), turned_up: Vec::new() };
        for (pile, cards) in self.board().contents() {
            let face_down = self.face_down(pile);
            for (depth, card) in cards.iter().enumerate() {
                let Some((old_pile, covering)) = before.board().locate(|old| old.id == card.id) else { continue };
                if old_pile != pile {
                    report.arrivals.push(card.id);
                }
                let was_face_up = covering + before.face_down(old_pile) < before.board().len(old_pile);
                if !was_face_up && depth >= face_down {
                    report.turned_up.push(card.face);
                }
            }
        }
        Ok(report)
    }

    fn cards_of(&self, transfer: Transfer) -> Message {
        let lifted = self.board().end(transfer.from, transfer.count());
        message!("move-cards", card = lifted[0].face, others = (lifted.len() - 1), last = lifted[lifted.len() - 1].face)
    }

    /// A legal move by what the table shows, which has no numbers on its piles.
    pub fn name(&self, chosen: Move) -> Message {
        let Move::Transfer(transfer) = chosen else { return self.describe(chosen) };
        let cards = self.cards_of(transfer);
        match (transfer.to.kind, self.board().top(transfer.to)) {
            (PileKind::Column | PileKind::Cell, Some(parent)) => message!("move-onto", cards = cards, parent = parent),
            (PileKind::Column, None) => message!("move-to-empty-column", cards = cards),
            (PileKind::Cell, None) => message!("move-to-cell", cards = cards),
            (PileKind::Square, _) => message!("move-to-gap", cards = cards, row = (transfer.to.row_and_column().0 + 1)),
            (PileKind::Hand, _) => message!("move-to-hand", cards = cards, hand = transfer.to),
            (PileKind::Waste, _) => message!("move-to-waste", cards = cards),
            _ if self.board().piles_of(PileKind::Foundation).count() == 1 => message!("move-away", cards = cards),
            _ => message!("move-up", cards = cards),
        }
    }

    /// A legal move with the piles that it is between, for one who cannot see the table.
    pub fn describe(&self, chosen: Move) -> Message {
        let lifted = |pile: PileId, count: usize| self.board().end(pile, count)[0].face;
        match chosen {
            Move::Transfer(transfer) => {
                message!("move-transfer", cards = self.cards_of(transfer), from = transfer.from, to = transfer.to)
            }
            Move::Action(_) if let Some(name) = self.rules().wording().action => name.describe(),
            Move::Action(action) => match action {
                Action::Discard(card) => message!("move-discard", card = card),
                Action::Draw => message!("move-draw"),
                Action::Redeal => message!("move-redeal"),
                Action::Collect(dragon) => message!("move-collect", colour = dragon),
                Action::Pair(one, other) => message!("move-pair", cards = All(vec![lifted(one, 1), lifted(other, 1)])),
            },
        }
    }
}
