//! The rules of Forty Thieves.

use crate::engine::{
    cards::{
        self, Card, Face, Seed,
        Suit::{Clubs, Diamonds, Hearts, Spades},
        shuffle,
    },
    message::Phrase,
    patience::{
        Action, Board, PileFault, PileId,
        PileKind::{Column, Foundation, Stock, Waste},
        Refusal, Rules, building,
    },
};

pub(super) const COLUMNS: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct FortyThieves;

impl Rules for FortyThieves {
    fn empty_board(&self) -> Board {
        Board::new(&[(Column, COLUMNS), (Foundation, 8), (Stock, 1), (Waste, 1)])
    }

    fn deck(&self) -> Vec<Face> {
        cards::double_deck([Clubs, Spades, Hearts, Diamonds])
    }

    fn deal(&mut self, board: &mut Board, seed: Seed) {
        let mut faces = shuffle::microsoft(self.deck(), seed);
        let stock = faces.split_off(4 * COLUMNS);
        board.deal_round(faces);
        board.deal_stock(stock.into_iter());
        self.act(board, Action::Draw, seed);
    }

    fn liftable(&self, board: &Board, pile: PileId) -> usize {
        match pile.kind {
            Column => board.run_length(pile, building::follows_suit_down),
            Waste => board.len(pile).min(1),
            _ => 0,
        }
    }

    fn run_rule(&self) -> Phrase {
        Phrase("refusal-not-in-suit")
    }

    fn accepts(&self, board: &Board, from: PileId, cards: &[Card], to: PileId) -> Result<(), Refusal> {
        match to.kind {
            Column => {
                let fits = board.top(to).is_none_or(|parent| building::follows_suit_down(cards[0].face, parent));
                Refusal::own(Phrase("forty-thieves-in-suit")).unless(fits)?;
                building::check_room_for_run(board, cards, to)
            }
            Foundation => building::foundation_accepts(board, from, cards, to),
            _ => Err(Refusal::TakesNoCards { pile: to }),
        }
    }

    fn is_won(&self, board: &Board) -> bool {
        board.count(Foundation) == 104
    }

    fn is_safe(&self, board: &Board, _: PileId, face: Face) -> bool {
        let Face::Standard(rank, suit) = face else { return false };
        building::foundations_near(board, rank, 1, 2, |other| other == suit)
    }

    fn check_pile(&self, board: &Board, pile: PileId) -> Result<(), PileFault> {
        building::check_open_pile(board, pile, false)
    }
}
