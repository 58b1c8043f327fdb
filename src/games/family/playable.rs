//! What the referee asks of a position, whatever its family.

use super::{Move, Refusal, Report, TableView};
use crate::engine::{
    cards::notation::Written,
    games::{Level, Outcome, Player, Seat, five_crowns::computer, kit::Topic},
    message::Message,
};

pub trait Playable {
    fn players(&self) -> &[Player];

    /// `None` between rounds.
    fn seat_to_move(&self) -> Option<Seat>;

    /// In a game with rounds, the move by which a person says that they are ready for the next.
    fn ready_move(&self) -> Option<Move>;

    /// Whether the cards of a round have been dealt and nobody has touched them.
    fn is_freshly_dealt(&self) -> bool;

    fn view(&self, seat: Seat) -> TableView;

    /// The same with the other seats' hands face up, for a game that is over.
    fn open_view(&self, seat: Seat) -> TableView;

    /// Plays a move for whoever is to move. A refused move changes nothing.
    fn play(&mut self, chosen: Move) -> Result<(), Refusal>;

    fn play_and_report(&mut self, chosen: Move) -> Result<Report, Refusal>;

    fn allows_undo(&self) -> bool;

    /// Whether the player can tell what a move leads to, but for the faces of the cards that it turns up.
    fn is_foreseeable(&self, chosen: Move) -> bool;

    /// Reads a move in this game's notation, legal or not.
    fn read_move(&self, word: &str) -> Option<Move>;

    /// What kind of move it is, for the guided deal.
    fn topic(&self, chosen: Move) -> Topic;

    /// A legal move as the table would name it, before it is played.
    fn name(&self, chosen: Move) -> Option<Message>;

    /// What was surely wrong with a legal move. A game with a solver has its moves graded instead.
    fn oversight(&self, _played: Move) -> Option<Oversight> {
        None
    }

    /// `None` while the game goes on.
    fn outcome(&self, seat: Seat) -> Option<Outcome>;

    fn score(&self, seat: Seat) -> Option<i32>;

    /// The rounds played, in a game that counts them.
    fn rounds(&self) -> Option<u32>;

    fn written(&self) -> Written;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Oversight {
    pub better: Move,
    pub note: Message,
}

/// A computer's choice of a move, ready to be made on any thread. It holds a view, and no position.
#[derive(Clone, Debug)]
pub struct Decision {
    pub(super) level: Level,
    pub(super) view: TableView,
}

impl Decision {
    /// `None` in a game that no computer plays.
    pub fn make(&self) -> Option<Move> {
        match &self.view {
            TableView::Patience(_) => None,
            TableView::FiveCrowns(view) => Some(computer::choose(self.level, view).into()),
        }
    }
}
