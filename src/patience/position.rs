use std::any::Any;

use super::{Board, Move, PileId, Rules, Transfer, layout::Layout};
use crate::cards::{self, DealNumber};

/// A patience at one moment: a value that lists its legal moves and plays or refuses one.
#[derive(Clone, Debug)]
pub struct Position {
    pub(super) board: Board,
    pub(super) rules: Box<dyn Rules>,
}

impl Position {
    pub fn deal(mut rules: Box<dyn Rules>, number: DealNumber) -> Self {
        let mut board = Board::new(rules.piles());
        let deck = cards::identify(rules.deck());
        rules.deal(&mut board, deck, number);
        rules.settle(&mut board);
        Self { board, rules }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn rules(&self) -> &dyn Rules {
        &*self.rules
    }

    /// The rules as their own type, for a solver that knows the game.
    pub fn rules_as<R: Rules>(&self) -> Option<&R> {
        (self.rules() as &dyn Any).downcast_ref()
    }

    pub fn liftable(&self, pile: PileId) -> usize {
        if self.is_closed(pile) { 0 } else { self.rules.liftable(&self.board, pile) }
    }

    pub fn is_closed(&self, pile: PileId) -> bool {
        self.rules.is_closed(&self.board, pile)
    }

    pub fn is_legal(&self, candidate: Move) -> bool {
        match candidate {
            Move::Action(action) => self.rules.actions(&self.board).contains(&action),
            Move::Transfer(transfer) => {
                self.board.has(transfer.from)
                    && self.board.has(transfer.to)
                    && (1..=self.liftable(transfer.from)).contains(&transfer.count())
                    && self.lands(transfer)
            }
        }
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves: Vec<Move> = self.rules.actions(&self.board).into_iter().map(Move::Action).collect();
        for from in self.board.piles() {
            for count in 1..=self.liftable(from) {
                moves.extend(self.transfers(from, count).map(Move::Transfer));
            }
        }
        moves
    }

    /// The legal moves of the last `count` cards of a pile.
    pub fn transfers(&self, from: PileId, count: usize) -> impl Iterator<Item = Transfer> {
        let lifts = (1..=self.liftable(from)).contains(&count);
        let all = self.board.piles().map(move |to| Transfer::new(from, to, count));
        all.filter(move |&transfer| lifts && self.lands(transfer))
    }

    /// Plays a move if it is legal, and otherwise changes nothing.
    #[must_use]
    pub fn play(&mut self, chosen: Move) -> bool {
        if !self.is_legal(chosen) {
            return false;
        }
        match chosen {
            Move::Action(action) => self.rules.act(&mut self.board, action),
            Move::Transfer(transfer) => {
                self.board.transfer(transfer);
                self.rules.moved(&mut self.board, transfer);
            }
        }
        self.rules.settle(&mut self.board);
        true
    }

    pub fn after(&self, chosen: Move) -> Option<Self> {
        let mut next = self.clone();
        next.play(chosen).then_some(next)
    }

    pub fn is_won(&self) -> bool {
        self.rules.is_won(&self.board)
    }

    pub fn score(&self) -> Option<i32> {
        self.rules.score(&self.board)
    }

    pub fn layout(&self) -> Layout {
        self.rules.layout(&self.board)
    }

    fn lands(&self, transfer: Transfer) -> bool {
        let Transfer { from, to, .. } = transfer;
        from != to
            && self.rules.accepts(&self.board, from, self.board.end(from, transfer.count()), to)
            && !self.is_closed(to)
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board && self.rules.notes() == other.rules.notes()
    }
}
