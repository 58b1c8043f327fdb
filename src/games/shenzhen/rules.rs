//! The rules of Shenzhen.

use crate::engine::{
    cards::{Card, Dragon, Face, Rank, Seed, TileSuit, shuffle},
    message::Phrase,
    patience::{
        Action, Board, PileFault, PileId,
        PileKind::{Cell, Column, Flower, Foundation},
        Refusal, Rules, Traits, Transfer, building,
    },
};

pub(super) const NUMBERS: usize = 27;
const DRAGONS: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Shenzhen;

pub(super) fn fits(card: Face, parent: Face) -> bool {
    let (Face::Tile(rank, suit), Face::Tile(parent_rank, parent_suit)) = (card, parent) else { return false };
    rank.get() + 1 == parent_rank.get() && suit != parent_suit
}

/// The piles on which this dragon lies uncovered.
fn piles_showing(board: &Board, dragon: Dragon) -> Vec<PileId> {
    board.piles().filter(|&pile| board.top(pile) == Some(Face::Dragon(dragon))).collect()
}

/// The leftmost cell that is empty once the four dragons are lifted.
fn collecting_cell(board: &Board, dragon: Dragon) -> Result<PileId, Refusal> {
    let showing = piles_showing(board, dragon);
    Refusal::own(Phrase("shenzhen-dragons-covered")).unless(showing.len() == 4)?;
    let cell = board.piles_of(Cell).find(|cell| board.is_empty(*cell) || showing.contains(cell));
    cell.ok_or(Refusal::own(Phrase("shenzhen-no-cell")))
}

impl Rules for Shenzhen {
    fn traits(&self) -> Traits {
        // A safe card can be a parent only to cards that could go up themselves, and nothing comes back down.
        Traits { may_force_safe_cards: true, is_graded_by_wins: true, ..Traits::USUAL }
    }

    fn empty_board(&self) -> Board {
        Board::new(&[(Column, 8), (Cell, 3), (Foundation, 3), (Flower, 1)])
    }

    fn deck(&self) -> Vec<Face> {
        let numbers = Rank::span(1, 9).flat_map(|rank| TileSuit::ALL.map(|suit| Face::Tile(rank, suit)));
        numbers.chain(Dragon::ALL.map(Face::Dragon).repeat(4)).chain([Face::Flower]).collect()
    }

    fn deal(&mut self, board: &mut Board, seed: Seed) {
        board.deal_round(shuffle::glibc(self.deck(), seed));
    }

    fn liftable(&self, board: &Board, pile: PileId) -> usize {
        if matches!(pile.kind, Column | Cell) { board.run_length(pile, fits) } else { 0 }
    }

    fn run_rule(&self) -> Phrase {
        Phrase("shenzhen-not-a-run")
    }

    fn accepts(&self, board: &Board, from: PileId, cards: &[Card], to: PileId) -> Result<(), Refusal> {
        match to.kind {
            Column => match (cards[0].face, board.top(to)) {
                (_, None) => Ok(()),
                (Face::Dragon(_), _) | (_, Some(Face::Dragon(_))) => {
                    Err(Refusal::own(Phrase("shenzhen-dragons-apart")))
                }
                (card, Some(parent)) => Refusal::own(Phrase("shenzhen-wrong-number")).unless(fits(card, parent)),
            },
            Cell => building::cell_accepts(board, cards, to),
            Foundation => building::foundation_accepts(board, from, cards, to),
            _ => Err(Refusal::TakesNoCards { pile: to }),
        }
    }

    fn actions(&self, board: &Board) -> Vec<Action> {
        Dragon::ALL.into_iter().filter(|&dragon| collecting_cell(board, dragon).is_ok()).map(Action::Collect).collect()
    }

    fn why_not(&self, board: &Board, action: Action) -> Refusal {
        let Action::Collect(dragon) = action else { return Refusal::NotInThisGame };
        match piles_showing(board, dragon)[..] {
            [pile] if self.is_closed(board, pile) => Refusal::Closed,
            _ => collecting_cell(board, dragon).err().unwrap_or(Refusal::NotInThisGame),
        }
    }

    fn act(&mut self, board: &mut Board, action: Action, _: Seed) {
        if let Action::Collect(dragon) = action
            && let Ok(cell) = collecting_cell(board, dragon)
        {
            for pile in piles_showing(board, dragon).into_iter().filter(|&pile| pile != cell) {
                board.transfer(Transfer::one(pile, cell));
            }
        }
    }

    fn apply_consequences(&mut self, board: &mut Board) {
        if !board.is_empty(PileId::FLOWER) {
            return;
        }
        let uncovered = board.piles().find(|&pile| board.top(pile) == Some(Face::Flower));
        if let Some(pile) = uncovered {
            board.transfer(Transfer::one(pile, PileId::FLOWER));
        }
    }

    fn is_closed(&self, board: &Board, pile: PileId) -> bool {
        pile.kind == Cell && building::is_four_of_a_kind(board, pile)
    }

    fn is_won(&self, board: &Board) -> bool {
        board.count(Foundation) == NUMBERS && board.count(Cell) == DRAGONS
    }

    fn is_safe(&self, board: &Board, _: PileId, face: Face) -> bool {
        let Some(rank) = face.rank().map(|rank| usize::from(rank.get())) else { return false };
        rank <= 2 || board.piles_of(Foundation).all(|foundation| board.len(foundation) + 1 >= rank)
    }

    fn check_pile(&self, board: &Board, pile: PileId) -> Result<(), PileFault> {
        if pile.kind == Flower && board.cards(pile).iter().any(|card| card.face != Face::Flower) {
            return Err(PileFault::OwnRule { reason: Phrase("shenzhen-only-flower") });
        }
        building::check_open_pile(board, pile, self.is_closed(board, pile))
    }
}
