use std::{any::Any, fmt::Debug, time::Duration};

use super::{Action, Board, PileId, PileKind, Transfer, layout::Layout};
use crate::{
    cards::{Card, DealNumber, Face},
    notation::{Field, ReadError},
    options::Options,
};

/// Makes a game's rules. The number seeds any shuffle after the deal.
pub(crate) type NewRules = fn(&Options, DealNumber) -> Box<dyn Rules>;

/// One patience: its options, whatever it counts besides the cards, and what may be done.
///
/// Both the list of legal moves and the check of a single move are built from `liftable`, `accepts`
/// and `actions`, so the two cannot disagree.
pub trait Rules: CloneRules + Any + Debug + Send + Sync {
    fn piles(&self) -> &'static [(PileKind, usize)];

    /// The cards on the table, in the order that `deal` receives them.
    fn deck(&self) -> Vec<Face>;

    fn deal(&mut self, board: &mut Board, deck: Vec<Card>, number: DealNumber);

    /// How many cards at most may be lifted from the end of a pile.
    fn liftable(&self, board: &Board, pile: PileId) -> usize;

    /// Whether `to` takes these liftable cards from another pile.
    fn accepts(&self, board: &Board, from: PileId, cards: &[Card], to: PileId) -> bool;

    fn is_won(&self, board: &Board) -> bool;

    fn layout(&self, board: &Board) -> Layout;

    /// Says why a written pile could not lie like this.
    fn check_pile(&self, board: &Board, pile: PileId) -> Result<(), String>;

    /// The actions that are legal now.
    fn actions(&self, _board: &Board) -> Vec<Action> {
        Vec::new()
    }

    /// Carries out a legal action.
    fn act(&mut self, _board: &mut Board, _action: Action) {}

    /// Called once a transfer's cards have moved, before `settle`.
    fn moved(&mut self, _board: &mut Board, _transfer: Transfer) {}

    /// Applies forced consequences: after a move, a deal, or reading a position.
    fn settle(&mut self, _board: &mut Board) {}

    /// Whether a pile has collapsed for good.
    fn is_closed(&self, _board: &Board, _pile: PileId) -> bool {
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

    /// `None` when there is no limit.
    fn redeals_left(&self) -> Option<u32> {
        None
    }

    /// The round, in a game played in rounds.
    fn round(&self) -> Option<u32> {
        None
    }

    /// The lines that a written position needs besides its piles.
    fn notes(&self) -> Vec<(String, String)> {
        Vec::new()
    }

    /// Reads one of `notes`, after the piles.
    fn read_note(&mut self, _board: &Board, field: &Field<'_>) -> Result<(), ReadError> {
        Err(field.unknown())
    }
}

pub trait CloneRules {
    fn clone_rules(&self) -> Box<dyn Rules>;
}

impl<T: Rules + Clone> CloneRules for T {
    fn clone_rules(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Rules> {
    fn clone(&self) -> Self {
        (**self).clone_rules()
    }
}
