//! The rules and the score of Five Crowns Solitaire. The card in play lies on the waste, and the next turns up by itself.

use itertools::Itertools;

use crate::engine::{
    cards::{self, Card, Face, Seed, shuffle},
    games::five_crowns::{self, HandSize},
    message::Phrase,
    patience::{
        Action, Board, PileFault, PileId,
        PileKind::{Foundation, Hand, Stock, Waste},
        Refusal, Rules,
    },
};

pub(super) const HANDS: usize = 11;
pub(super) const DISCARDS: PileId = Foundation.at(0);

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Solitaire;

pub(super) fn size_of(hand: PileId) -> HandSize {
    HandSize::new(hand.size()).unwrap_or(HandSize::LARGEST)
}

pub(super) fn penalty(board: &Board, hand: PileId) -> u32 {
    five_crowns::penalty(&cards::faces(board.cards(hand)), size_of(hand))
}

pub(super) fn is_done(board: &Board, hand: PileId) -> bool {
    board.len(hand) == hand.size() && penalty(board, hand) == 0
}

/// The hand that has taken the card in play, and has yet to discard.
pub(super) fn overfull(board: &Board) -> Option<PileId> {
    board.piles_of(Hand).find(|&hand| board.len(hand) > hand.size())
}

/// Its melds, and then what is left.
pub(super) fn groups(board: &Board, hand: PileId) -> Vec<Vec<Face>> {
    let arrangement = five_crowns::arrange(&cards::faces(board.cards(hand)), size_of(hand));
    arrangement.melds.into_iter().chain([arrangement.left]).filter(|group| !group.is_empty()).collect()
}

/// Takes the last card with this face out of a pile.
fn take(board: &mut Board, pile: PileId, face: Face) -> Option<Card> {
    let covering = board.cards(pile).iter().rev().position(|card| card.face == face)?;
    let mut lifted = Vec::new();
    for _ in 0..=covering {
        let card = board.pop(pile)?;
        lifted.push(card);
    }
    let taken = lifted.pop();
    for card in lifted.into_iter().rev() {
        board.push(pile, card);
    }
    taken
}

fn put_in_order(board: &mut Board, hand: PileId) {
    let order = groups(board, hand).concat();
    let mut held = board.cards(hand).to_vec();
    if cards::faces(&held) == order {
        return;
    }
    while board.pop(hand).is_some() {}
    for face in order {
        if let Some(index) = held.iter().position(|card| card.face == face) {
            board.push(hand, held.remove(index));
        }
    }
}

impl Rules for Solitaire {
    fn empty_board(&self) -> Board {
        Board::new(&[(Hand, HANDS), (Foundation, 1), (Stock, 1), (Waste, 1)])
    }

    fn deck(&self) -> Vec<Face> {
        five_crowns::deck()
    }

    fn deal(&mut self, board: &mut Board, seed: Seed) {
        let mut deck = self.deck();
        shuffle::own(&mut deck, seed, 0);
        let mut faces = deck.into_iter();
        for hand in board.piles_of(Hand) {
            for face in faces.by_ref().take(hand.size()) {
                board.add(hand, face);
            }
        }
        board.deal_stock(faces);
    }

    fn liftable(&self, board: &Board, pile: PileId) -> usize {
        if pile.kind == Waste { board.len(pile) } else { 0 }
    }

    fn accepts(&self, board: &Board, _: PileId, _: &[Card], to: PileId) -> Result<(), Refusal> {
        match to.kind {
            Hand => Refusal::own(Phrase("solitaire-hand-is-closed")).unless(!is_done(board, to)),
            Foundation => Ok(()),
            _ => Err(Refusal::TakesNoCards { pile: to }),
        }
    }

    fn actions(&self, board: &Board) -> Vec<Action> {
        let held = overfull(board).map_or(&[][..], |hand| board.cards(hand));
        held.iter().map(|card| card.face).unique().map(Action::Discard).collect()
    }

    fn why_not(&self, board: &Board, action: Action) -> Refusal {
        match (action, overfull(board)) {
            (Action::Discard(_), None) => Refusal::own(Phrase("solitaire-add-first")),
            (_, Some(_)) => Refusal::own(Phrase("solitaire-discard-first")),
            (Action::Draw, None) => Refusal::own(Phrase("solitaire-play-first")),
            _ => Refusal::NotInThisGame,
        }
    }

    fn act(&mut self, board: &mut Board, action: Action, _: Seed) {
        if let (Action::Discard(face), Some(hand)) = (action, overfull(board))
            && let Some(card) = take(board, hand, face)
        {
            board.push(DISCARDS, card);
        }
    }

    fn apply_consequences(&mut self, board: &mut Board) {
        for hand in board.piles_of(Hand) {
            put_in_order(board, hand);
        }
        if board.is_empty(PileId::WASTE) && overfull(board).is_none() && !self.is_won(board) {
            board.turn_over(PileId::STOCK, PileId::WASTE, 1);
        }
    }

    fn is_won(&self, board: &Board) -> bool {
        board.piles_of(Hand).all(|hand| is_done(board, hand))
    }

    fn score(&self, board: &Board) -> Option<i32> {
        Some(board.piles_of(Hand).map(|hand| penalty(board, hand) as i32).sum())
    }

    /// An empty pile is never checked, so each check is of all the hands.
    fn check_pile(&self, board: &Board, _: PileId) -> Result<(), PileFault> {
        let is_short = board.piles_of(Hand).any(|hand| board.len(hand) < hand.size());
        let in_play = board.count(Hand) + board.len(PileId::WASTE);
        if is_short || in_play > board.piles_of(Hand).map(PileId::size).sum::<usize>() + 1 {
            return Err(PileFault::OwnRule { reason: Phrase("solitaire-wrong-sizes") });
        }
        Ok(())
    }
}
