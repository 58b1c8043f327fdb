//! The rules and the score of Spider.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::{
    cards::{
        self, Card, Face, Seed,
        Suit::{Clubs, Diamonds, Hearts, Spades},
        notation::{Field, LineFault, Notes},
        shuffle,
    },
    message::Phrase,
    patience::{
        Action, Board, PileFault, PileId,
        PileKind::{Column, Foundation, Stock},
        Refusal, Rules, Transfer,
        building::{self, rank_of},
    },
};

pub(super) const COLUMNS: usize = 10;
pub(super) const WHOLE_SUIT: usize = 13;
const STARTING_POINTS: u32 = 500;
const FOR_A_SUIT: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Suits {
    #[strum(serialize = "1")]
    One,
    #[strum(serialize = "2")]
    Two,
    #[strum(serialize = "4")]
    Four,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Spider {
    pub suits: Suits,
    points: u32,
}

impl Spider {
    pub(super) fn new(suits: Suits) -> Self {
        Self { suits, points: STARTING_POINTS }
    }
}

impl Rules for Spider {
    fn empty_board(&self) -> Board {
        Board::new(&[(Column, COLUMNS), (Foundation, 8), (Stock, 1)])
    }

    fn deck(&self) -> Vec<Face> {
        cards::double_deck(match self.suits {
            Suits::One => [Spades; 4],
            Suits::Two => [Spades, Spades, Hearts, Hearts],
            Suits::Four => [Clubs, Spades, Hearts, Diamonds],
        })
    }

    fn deal(&mut self, board: &mut Board, seed: Seed) {
        let mut faces = shuffle::microsoft(self.deck(), seed).into_iter();
        let columns = (0..COLUMNS).cycle().take(4 * COLUMNS).chain([0, 3, 6, 9]).chain(0..COLUMNS);
        for (column, face) in columns.zip(&mut faces) {
            board.add_face_down(Column.at(column), face);
        }
        board.deal_stock(faces);
    }

    fn liftable(&self, board: &Board, pile: PileId) -> usize {
        if pile.kind == Column { board.run_length(pile, building::follows_suit_down) } else { 0 }
    }

    fn run_rule(&self) -> Phrase {
        Phrase("refusal-not-in-suit")
    }

    fn accepts(&self, board: &Board, _: PileId, cards: &[Card], to: PileId) -> Result<(), Refusal> {
        match to.kind {
            Column => {
                let fits = board.top(to).is_none_or(|parent| rank_of(cards[0].face) + 1 == rank_of(parent));
                Refusal::own(Phrase("spider-next-higher")).unless(fits)
            }
            Foundation => Err(Refusal::own(Phrase("refusal-whole-suits"))),
            _ => Err(Refusal::TakesNoCards { pile: to }),
        }
    }

    fn actions(&self, board: &Board) -> Vec<Action> {
        if building::could_fill_a_column(board) { Vec::new() } else { building::draw_once(board) }
    }

    fn why_not(&self, board: &Board, action: Action) -> Refusal {
        if action == Action::Draw && !board.is_empty(PileId::STOCK) {
            Refusal::own(Phrase("refusal-fill-columns"))
        } else {
            building::why_not_draw_once(board, action)
        }
    }

    fn act(&mut self, board: &mut Board, _: Action, _: Seed) {
        for column in board.piles_of(Column) {
            board.turn_over(PileId::STOCK, column, 1);
        }
    }

    fn moved(&mut self, _: &mut Board, _: Transfer) {
        self.points = self.points.saturating_sub(1);
    }

    fn apply_consequences(&mut self, board: &mut Board) {
        for column in board.piles_of(Column) {
            board.turn_up(column);
            while self.liftable(board, column) == WHOLE_SUIT
                && let Some(foundation) = board.piles_of(Foundation).find(|&pile| board.is_empty(pile))
            {
                board.turn_over(column, foundation, WHOLE_SUIT);
                board.turn_up(column);
                self.points += FOR_A_SUIT;
            }
        }
    }

    fn is_won(&self, board: &Board) -> bool {
        board.count(Foundation) == 104
    }

    fn score(&self, _: &Board) -> Option<i32> {
        Some(self.points as i32)
    }

    fn check_pile(&self, board: &Board, pile: PileId) -> Result<(), PileFault> {
        if pile.kind == Foundation && board.len(pile) != WHOLE_SUIT {
            return Err(PileFault::OwnRule { reason: Phrase("fault-part-of-a-suit") });
        }
        building::check_foundation(board, pile)
    }

    fn notes(&self) -> Notes {
        if self.points == STARTING_POINTS { Notes::new() } else { vec![("score".into(), self.points.to_string())] }
    }

    fn read_note(&mut self, _: &Board, field: &Field<'_>) -> Result<(), LineFault> {
        if field.key != "score" {
            return Err(field.unknown());
        }
        self.points = field.number(0..=1_000_000)?;
        Ok(())
    }
}
