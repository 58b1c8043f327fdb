//! What may be done in a patience.

use std::{fmt::Debug, time::Duration};

use dyn_clone::DynClone;

use super::{Action, Board, PileFault, PileId, Refusal, Transfer};
use crate::{
    cards::{
        Card, Face, Seed,
        notation::{Field, LineFault, Notes},
    },
    message::Phrase,
};

/// One patience: its options, whatever it counts besides the cards, and what may be done.
///
/// Both the list of legal moves and the check of a single move are built from `liftable`, `accepts`
/// and `actions`, so the two cannot disagree.
pub trait Rules: DynClone + Debug + Send + Sync {
    fn empty_board(&self) -> Board;

    /// The cards on the table, in the order from which they are shuffled.
    fn deck(&self) -> Vec<Face>;

    fn deal(&mut self, board: &mut Board, seed: Seed);

    /// How many cards at most may be lifted from the end of a pile.
    fn liftable(&self, board: &Board, pile: PileId) -> usize;

    /// Why no more can be lifted from a column.
    fn run_rule(&self) -> Phrase {
        Phrase("refusal-not-a-run")
    }

    /// Whether `to` takes these liftable cards from another pile.
    fn accepts(&self, board: &Board, from: PileId, cards: &[Card], to: PileId) -> Result<(), Refusal>;

    fn is_won(&self, board: &Board) -> bool;

    /// Says why a written pile could not lie like this.
    fn check_pile(&self, board: &Board, pile: PileId) -> Result<(), PileFault>;

    /// The actions that are legal now.
    fn actions(&self, _board: &Board) -> Vec<Action> {
        Vec::new()
    }

    /// Why an action is not among `actions`.
    fn why_not(&self, _board: &Board, _action: Action) -> Refusal {
        Refusal::NotInThisGame
    }

    /// Whether an action shuffles, so that nobody can tell beforehand what comes of it.
    fn shuffles(&self, _action: Action) -> bool {
        false
    }

    /// Carries out a legal action.
    fn act(&mut self, _board: &mut Board, _action: Action) {}

    /// Called once a transfer's cards have moved, before `apply_consequences`.
    fn moved(&mut self, _board: &mut Board, _transfer: Transfer) {}

    /// Does what is forced: after a move, a deal, or reading a position.
    fn apply_consequences(&mut self, _board: &mut Board) {}

    /// Whether a pile has collapsed for good.
    fn is_closed(&self, _board: &Board, _pile: PileId) -> bool {
        false
    }

    /// How many cards of a pile show their backs.
    fn face_down(&self, board: &Board, pile: PileId) -> usize {
        board.face_down(pile)
    }

    /// Whether the player has seen every card that is now in the stock.
    fn has_seen_stock(&self) -> bool {
        false
    }

    /// Whether drawing only brings the stock's cards into reach, and puts none in the way.
    fn draws_to_waste(&self) -> bool {
        false
    }

    /// Whether nothing can still need this card, which could go to a foundation from `from`.
    fn is_safe(&self, _board: &Board, _from: PileId, _face: Face) -> bool {
        false
    }

    fn score(&self, _board: &Board) -> Option<i32> {
        None
    }

    /// The score with the clock taken into account, where the game has such a thing.
    fn timed_score(&self, _board: &Board, _time: Duration) -> Option<i32> {
        None
    }

    /// The rounds played, for the result of a game that counts them.
    fn rounds(&self) -> Option<u32> {
        None
    }

    /// The lines that a written position needs besides its piles. Every seat is shown them.
    fn notes(&self) -> Notes {
        Vec::new()
    }

    /// Reads one of `notes`, after the piles.
    fn read_note(&mut self, _board: &Board, field: &Field<'_>) -> Result<(), LineFault> {
        Err(field.unknown())
    }
}
