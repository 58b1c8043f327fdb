//! What may be done in a patience.

use std::{any::Any, fmt::Debug, time::Duration};

use dyn_clone::DynClone;

use super::{Action, Board, PileFault, PileId, Refusal, Transfer, building};
use crate::engine::{
    cards::{
        Card, Face, Seed,
        notation::{Field, LineFault, Notes},
    },
    message::Phrase,
};

/// The ways in which a patience may differ from most.
#[derive(Clone, Copy, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct Traits {
    /// Drawing only brings the stock's cards into reach, and puts none in the way.
    pub draws_to_waste: bool,
    /// The top card of the stock lies face up.
    pub has_open_stock: bool,
    /// A redeal shuffles, so nobody can tell beforehand what comes of it, and begins a round that the result counts.
    pub plays_in_rounds: bool,
    pub timed_score: Option<TimedScore>,
    /// It is proved that sending a safe card up at once loses no win.
    pub may_force_safe_cards: bool,
    /// The simple player wins often enough for its wins to grade a deal.
    pub is_graded_by_wins: bool,
    /// The chances that its fair hint states have been held to the games that it wins. Without that it states none, and
    /// no move is graded that was made with cards unseen.
    pub has_checked_chances: bool,
}

/// Takes the clock into account in a score, given whether the game is won.
pub type TimedScore = fn(i32, bool, Duration) -> i32;

impl Traits {
    pub const USUAL: Self = Self {
        draws_to_waste: false,
        has_open_stock: false,
        plays_in_rounds: false,
        timed_score: None,
        may_force_safe_cards: false,
        is_graded_by_wins: false,
        has_checked_chances: true,
    };
}

/// `PartialEq` for trait objects.
pub trait DynEq {
    fn as_any(&self) -> &dyn Any;
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: PartialEq + Any> DynEq for T {
    fn as_any(&self) -> &dyn Any {
        self
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// One patience: its options, whatever it counts besides the cards, and what may be done.
///
/// Both the list of legal moves and the check of a single move are built from `liftable`, `accepts`
/// and `actions`, so the two cannot disagree.
pub trait Rules: DynClone + DynEq + Debug + Send + Sync {
    fn traits(&self) -> Traits {
        Traits::USUAL
    }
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

    /// The actions that are legal now. As a rule, a stock is gone through once, a card at a time.
    fn actions(&self, board: &Board) -> Vec<Action> {
        if board.has(PileId::STOCK) { building::draw_once(board) } else { Vec::new() }
    }

    /// Why an action is not among `actions`.
    fn why_not(&self, board: &Board, action: Action) -> Refusal {
        if board.has(PileId::STOCK) { building::why_not_draw_once(board, action) } else { Refusal::NotInThisGame }
    }

    /// Carries out a legal action. Any shuffle comes from the seed.
    fn act(&mut self, board: &mut Board, _action: Action, _seed: Seed) {
        board.turn_over(PileId::STOCK, PileId::WASTE, 1);
    }

    /// Called once a transfer's cards have moved, before `apply_consequences`.
    fn moved(&mut self, _board: &mut Board, _transfer: Transfer) {}

    /// Does what is forced: after a move, a deal, or reading a position.
    fn apply_consequences(&mut self, _board: &mut Board) {}

    /// Whether a pile has collapsed for good.
    fn is_closed(&self, _board: &Board, _pile: PileId) -> bool {
        false
    }

    /// One more than there have been redeals.
    fn pass(&self) -> u32 {
        1
    }

    /// Whether nothing can still need this card, which could go to a foundation from `from`.
    fn is_safe(&self, _board: &Board, _from: PileId, _face: Face) -> bool {
        false
    }

    fn score(&self, _board: &Board) -> Option<i32> {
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
