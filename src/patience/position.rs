//! A patience at one moment: a value that lists its legal moves, and plays one or says why not.

use std::time::Duration;

use super::{Board, Move, PileId, PileKind, Refusal, Rules, Transfer};
use crate::engine::cards::{CardId, DealNumber, Seed};

/// Solvers name their game's own rules here, and all others use `Position`.
#[derive(Debug)]
pub struct PositionOf<R: ?Sized> {
    board: Board,
    rules: Box<R>,
    /// For shuffles to come. It is kept apart from the rules, all of which the player may know.
    seed: Seed,
}

impl<R: Rules + ?Sized> PositionOf<R> {
    pub fn new(rules: Box<R>, board: Board, seed: Seed) -> Self {
        Self { board, rules, seed }
    }

    /// Its shuffles to come are not those of the real game.
    pub fn copy_of(rules: &R, board: &Board) -> Self {
        Self::new(dyn_clone::clone_box(rules), board.clone(), DealNumber::FIRST.into())
    }

    pub fn deal(mut rules: Box<R>, seed: Seed) -> Self {
        let mut board = rules.empty_board();
        rules.deal(&mut board, seed);
        rules.apply_consequences(&mut board);
        Self { board, rules, seed }
    }

    /// With the ids that the same cards have elsewhere, pile by pile.
    pub fn with_ids(mut self, ids: &[CardId]) -> Self {
        self.board.set_ids(ids);
        self
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn rules(&self) -> &R {
        &self.rules
    }

    pub fn liftable(&self, pile: PileId) -> usize {
        if self.is_closed(pile) { 0 } else { self.rules.liftable(&self.board, pile) }
    }

    pub fn is_closed(&self, pile: PileId) -> bool {
        self.rules.is_closed(&self.board, pile)
    }

    /// How many cards of a pile show their backs.
    pub fn face_down(&self, pile: PileId) -> usize {
        let is_open = pile == PileId::STOCK && self.rules.traits().has_open_stock;
        self.board.face_down(pile).saturating_sub(usize::from(is_open))
    }

    /// Whether nobody can tell beforehand what comes of a move.
    pub fn shuffles(&self, chosen: Move) -> bool {
        chosen == Move::REDEAL && self.rules.traits().plays_in_rounds
    }

    /// The rounds played, in a game that counts them.
    pub fn rounds(&self) -> Option<u32> {
        self.rules.traits().plays_in_rounds.then(|| self.rules.pass())
    }

    pub fn check(&self, candidate: Move) -> Result<(), Refusal> {
        match candidate {
            Move::Action(action) if self.rules.actions(&self.board).contains(&action) => Ok(()),
            Move::Action(action) => Err(self.rules.why_not(&self.board, action)),
            Move::Transfer(transfer) => {
                self.check_lift(transfer.from, transfer.count())?;
                Refusal::NoSuchPile { pile: transfer.to }.unless(self.board.has(transfer.to))?;
                self.check_landing(transfer)
            }
        }
    }

    /// Whether the last `count` cards of a pile can be picked up.
    pub fn check_lift(&self, pile: PileId, count: usize) -> Result<(), Refusal> {
        Refusal::NoSuchPile { pile }.unless(self.board.has(pile))?;
        if (1..=self.liftable(pile)).contains(&count) {
            return Ok(());
        }
        let length = self.board.len(pile);
        Err(match pile.kind {
            _ if !(1..=length).contains(&count) => Refusal::TooFewCards { count: length },
            _ if self.is_closed(pile) => Refusal::Closed,
            _ if count > length - self.face_down(pile) => Refusal::FaceDown,
            PileKind::Column => Refusal::own(self.rules.run_rule()),
            PileKind::Foundation | PileKind::Flower if self.liftable(pile) == 0 => Refusal::CannotLeave { pile },
            _ => Refusal::Covered,
        })
    }

    fn check_landing(&self, transfer: Transfer) -> Result<(), Refusal> {
        let Transfer { from, to, .. } = transfer;
        Refusal::SamePile.unless(from != to)?;
        Refusal::Closed.unless(!self.is_closed(to))?;
        self.rules.accepts(&self.board, from, self.board.end(from, transfer.count()), to)
    }

    pub fn is_legal(&self, candidate: Move) -> bool {
        self.check(candidate).is_ok()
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

    /// The legal transfers of the last `count` cards of a pile.
    pub fn transfers(&self, from: PileId, count: usize) -> impl Iterator<Item = Transfer> {
        let lifts = (1..=self.liftable(from)).contains(&count);
        let all = self.board.piles().map(move |to| Transfer::new(from, to, count));
        all.filter(move |&transfer| lifts && self.check_landing(transfer).is_ok())
    }

    /// A refused move changes nothing.
    pub fn play(&mut self, chosen: Move) -> Result<(), Refusal> {
        self.check(chosen)?;
        self.play_legal(chosen);
        Ok(())
    }

    /// Plays a move that is known to be legal.
    pub(super) fn play_legal(&mut self, chosen: Move) {
        match chosen {
            Move::Action(action) => self.rules.act(&mut self.board, action, self.seed),
            Move::Transfer(transfer) => {
                self.board.transfer(transfer);
                self.rules.moved(&mut self.board, transfer);
            }
        }
        self.rules.apply_consequences(&mut self.board);
    }

    pub fn after(&self, chosen: Move) -> Result<Self, Refusal> {
        let mut next = self.clone();
        next.play(chosen)?;
        Ok(next)
    }

    /// Whether a move can be undone by another.
    pub fn can_take_back(&self, chosen: Move) -> bool {
        let Move::Transfer(transfer) = chosen else { return false };
        let back = Transfer::new(transfer.to, transfer.from, transfer.count());
        self.after(chosen).and_then(|next| next.after(back.into())).is_ok_and(|again| again.board == self.board)
    }

    pub fn is_won(&self) -> bool {
        self.rules.is_won(&self.board)
    }

    pub fn is_won_by(&self, line: &[Move]) -> bool {
        let mut position = self.clone();
        for &chosen in line {
            if position.play(chosen).is_err() {
                return false;
            }
        }
        position.is_won()
    }

    pub fn score(&self) -> Option<i32> {
        self.rules.score(&self.board)
    }

    /// The score with the clock taken into account, where the game has such a thing.
    pub fn timed_score(&self, time: Duration) -> Option<i32> {
        let with_clock = self.rules.traits().timed_score?;
        Some(with_clock(self.score()?, self.is_won(), time))
    }

    /// What a press on the stock does now.
    pub fn stock_move(&self) -> Option<Move> {
        [Move::DRAW, Move::REDEAL].into_iter().find(|&action| self.is_legal(action))
    }
}

impl<R: Rules + ?Sized> Clone for PositionOf<R> {
    fn clone(&self) -> Self {
        Self::new(dyn_clone::clone_box(&*self.rules), self.board.clone(), self.seed)
    }
}

impl<R: Rules + ?Sized> PartialEq for PositionOf<R> {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board && R::equals(&self.rules, R::as_any(&other.rules))
    }
}
