//! A position, a move and a view of any game. The games come in two families, the patiences and
//! Five Crowns, and this is where the referee's questions are put to the right one.

use std::fmt;

use super::{
    Outcome, Seat, SeatName,
    five_crowns::{self, Level, Player, computer},
    kit::Topic,
};
use crate::{
    cards::{SeenCard, notation::Written},
    described,
    message::Message,
    patience,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Position {
    Patience(patience::Position),
    FiveCrowns(five_crowns::Position),
}

/// All that one seat can see of the cards.
#[derive(Clone, Debug, PartialEq)]
pub enum TableView {
    Patience(patience::View),
    FiveCrowns(five_crowns::View),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Patience(patience::Move),
    FiveCrowns(five_crowns::Move),
}

/// What everyone at the table saw of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Patience(patience::Report),
    FiveCrowns(five_crowns::Report),
}

described! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Refusal {
        Patience { reason: patience::Refusal } => "reason",
        FiveCrowns { reason: five_crowns::Refusal } => "reason",
        OtherGame => "refusal-not-in-this-game",
    }
}

/// A computer's choice of a move, ready to be made on any thread. It holds a view, and no position.
#[derive(Clone, Debug)]
pub struct Decision {
    level: Level,
    view: five_crowns::View,
}

impl Decision {
    pub fn make(&self) -> Move {
        computer::choose(self.level, &self.view).into()
    }
}

impl Position {
    pub fn patience(&self) -> Option<&patience::Position> {
        match self {
            Self::Patience(position) => Some(position),
            Self::FiveCrowns(_) => None,
        }
    }

    pub fn five_crowns(&self) -> Option<&five_crowns::Position> {
        match self {
            Self::Patience(_) => None,
            Self::FiveCrowns(position) => Some(position),
        }
    }

    pub fn seat_count(&self) -> usize {
        self.five_crowns().map_or(1, |position| position.setup().players.len())
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.five_crowns().is_none_or(|position| position.setup().player(seat) == Player::Person)
    }

    pub fn default_name(&self, seat: Seat) -> SeatName {
        self.five_crowns().map_or(SeatName::You, |position| position.setup().default_name(seat))
    }

    /// `None` between rounds, when any seat may go on.
    pub fn seat_to_move(&self) -> Option<Seat> {
        match self {
            Self::Patience(_) => Some(Seat::FIRST),
            Self::FiveCrowns(position) => position.public().seat_to_move(),
        }
    }

    /// The decision of the computer whose turn it is, or of one that stands in for a person.
    pub fn computers_decision(&self) -> Option<Decision> {
        let (position, seat) = (self.five_crowns()?, self.seat_to_move()?);
        Some(Decision {
            level: position.setup().player(seat).level().unwrap_or(Level::Normal),
            view: position.view(seat),
        })
    }

    /// The same view with the other seats' hands face up, for a game that is over.
    pub fn open_view(&self, seat: Seat) -> TableView {
        self.five_crowns().map_or_else(|| self.view(seat), |position| TableView::FiveCrowns(position.open_view(seat)))
    }

    /// Where several people play, only a discard just taken can be put back: a card of the stock has been seen.
    pub fn allows_undo(&self) -> bool {
        self.five_crowns().is_none_or(|position| {
            let public = position.public();
            let took_a_discard = matches!(public.record(public.turn).last_drew, Some(five_crowns::Source::Discards(_)));
            position.setup().people().count() < 2 || (public.phase == five_crowns::Phase::Discard && took_a_discard)
        })
    }

    /// Whether the cards of a round have been dealt and nobody has touched them.
    pub fn is_freshly_dealt(&self) -> bool {
        self.five_crowns().is_some_and(|position| position.public().is_freshly_dealt())
    }

    pub fn view(&self, seat: Seat) -> TableView {
        match self {
            Self::Patience(position) => TableView::Patience(position.view()),
            Self::FiveCrowns(position) => TableView::FiveCrowns(position.view(seat)),
        }
    }

    /// Those of whoever is to move.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.view(self.seat_to_move().unwrap_or(Seat::FIRST)).legal_moves()
    }

    /// Plays a move for whoever is to move. A refused move changes nothing.
    pub fn play(&mut self, chosen: Move) -> Result<(), Refusal> {
        match (self, chosen) {
            (Self::Patience(position), Move::Patience(chosen)) => Ok(position.play(chosen)?),
            (Self::FiveCrowns(position), Move::FiveCrowns(chosen)) => Ok(position.play(chosen)?),
            _ => Err(Refusal::OtherGame),
        }
    }

    pub fn play_and_report(&mut self, chosen: Move) -> Result<Report, Refusal> {
        match (self, chosen) {
            (Self::Patience(position), Move::Patience(chosen)) => {
                Ok(Report::Patience(position.play_and_report(chosen)?))
            }
            (Self::FiveCrowns(position), Move::FiveCrowns(chosen)) => {
                Ok(Report::FiveCrowns(position.play_and_report(chosen)?))
            }
            _ => Err(Refusal::OtherGame),
        }
    }

    /// Reads a move in this game's notation, legal or not.
    pub fn read_move(&self, word: &str) -> Option<Move> {
        match self {
            Self::Patience(_) => word.parse().ok().map(Move::Patience),
            Self::FiveCrowns(_) => word.parse().ok().map(Move::FiveCrowns),
        }
    }

    /// What kind of move it is, for the guided deal.
    pub fn topic(&self, chosen: Move) -> Topic {
        use patience::{Action, PileKind};
        match chosen {
            Move::FiveCrowns(five_crowns::Move::Discard(_))
            | Move::Patience(patience::Move::Action(Action::Pair(..))) => Topic::Build,
            Move::FiveCrowns(five_crowns::Move::GoOut(_)) => Topic::Up,
            Move::Patience(patience::Move::Action(Action::Discard(_))) => Topic::Discard,
            Move::Patience(patience::Move::Action(Action::Collect(_))) => Topic::Collect,
            Move::FiveCrowns(_) | Move::Patience(patience::Move::Action(_)) => Topic::Stock,
            Move::Patience(patience::Move::Transfer(transfer)) => match transfer.to.kind {
                PileKind::Foundation | PileKind::Flower => Topic::Up,
                PileKind::Cell => Topic::Cell,
                PileKind::Column if self.patience().is_some_and(|position| position.board().is_empty(transfer.to)) => {
                    Topic::EmptyColumn
                }
                _ => Topic::Build,
            },
        }
    }

    /// A legal move as the table would name it, before it is played.
    pub fn name(&self, chosen: Move) -> Option<Message> {
        match chosen {
            Move::Patience(chosen) => Some(self.patience()?.name(chosen)),
            Move::FiveCrowns(chosen) => Some(chosen.description()),
        }
    }

    /// `None` while the game goes on.
    pub fn outcome(&self, seat: Seat) -> Option<Outcome> {
        match self {
            Self::Patience(position) => position.is_won().then_some(Outcome::Won),
            Self::FiveCrowns(position) => position.public().outcome(seat),
        }
    }

    pub fn score(&self, seat: Seat) -> Option<i32> {
        match self {
            Self::Patience(position) => position.score(),
            Self::FiveCrowns(position) => Some(position.public().total(seat) as i32),
        }
    }

    /// Whether the player can tell what a move leads to, but for the faces of the cards that it turns up.
    pub fn is_foreseeable(&self, chosen: Move) -> bool {
        match (self, chosen) {
            (Self::Patience(position), Move::Patience(patience::Move::Action(action))) => {
                !position.rules().shuffles(action)
            }
            (Self::FiveCrowns(position), Move::FiveCrowns(chosen)) => match chosen {
                five_crowns::Move::Draw | five_crowns::Move::NextRound => false,
                five_crowns::Move::Take => true,
                // The last discard of a round opens every hand.
                five_crowns::Move::Discard(_) | five_crowns::Move::GoOut(_) => position.public().gone_out.is_none(),
            },
            _ => true,
        }
    }

    /// The rounds played, in a game that counts them.
    pub fn rounds(&self) -> Option<u32> {
        match self {
            Self::Patience(position) => position.rules().rounds(),
            Self::FiveCrowns(position) => Some(position.public().round() as u32 + 1),
        }
    }

    pub fn written(&self) -> Written {
        match self {
            Self::Patience(position) => position.written(),
            Self::FiveCrowns(position) => position.written(),
        }
    }
}

impl TableView {
    pub fn patience(&self) -> Option<&patience::View> {
        match self {
            Self::Patience(view) => Some(view),
            Self::FiveCrowns(_) => None,
        }
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        match self {
            Self::Patience(view) => view.legal.iter().copied().map(Move::from).collect(),
            Self::FiveCrowns(view) => view.legal_moves().into_iter().map(Move::from).collect(),
        }
    }

    pub fn written(&self) -> Written {
        match self {
            Self::Patience(view) => view.written(),
            Self::FiveCrowns(view) => view.written(),
        }
    }

    /// Pile by pile as they are written, each from its buried card.
    pub fn cards(&self) -> Vec<SeenCard> {
        match self {
            Self::Patience(view) => view.piles.iter().flat_map(|pile| pile.cards.iter().copied()).collect(),
            Self::FiveCrowns(view) => {
                let stock = view.stock.iter().map(|&id| SeenCard { id, face: None });
                let discards = view.public.discards.iter().map(|card| card.seen_if(true));
                view.hands.iter().flatten().copied().chain(stock).chain(discards).collect()
            }
        }
    }
}

impl Report {
    pub fn patience(&self) -> Option<&patience::Report> {
        match self {
            Self::Patience(report) => Some(report),
            Self::FiveCrowns(_) => None,
        }
    }

    /// Whether the move shuffled or turned over a whole pack.
    pub fn deals(&self) -> bool {
        match self {
            Self::Patience(report) => report.played == patience::Move::REDEAL,
            Self::FiveCrowns(report) => report.played == five_crowns::Move::NextRound,
        }
    }
}

impl Move {
    pub fn patience(self) -> Option<patience::Move> {
        match self {
            Self::Patience(chosen) => Some(chosen),
            Self::FiveCrowns(_) => None,
        }
    }

    pub fn five_crowns(self) -> Option<five_crowns::Move> {
        match self {
            Self::Patience(_) => None,
            Self::FiveCrowns(chosen) => Some(chosen),
        }
    }
}

impl From<patience::Move> for Move {
    fn from(chosen: patience::Move) -> Self {
        Self::Patience(chosen)
    }
}

impl From<five_crowns::Move> for Move {
    fn from(chosen: five_crowns::Move) -> Self {
        Self::FiveCrowns(chosen)
    }
}

impl From<patience::Refusal> for Refusal {
    fn from(reason: patience::Refusal) -> Self {
        Self::Patience { reason }
    }
}

impl From<five_crowns::Refusal> for Refusal {
    fn from(reason: five_crowns::Refusal) -> Self {
        Self::FiveCrowns { reason }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Patience(chosen) => chosen.fmt(f),
            Self::FiveCrowns(chosen) => chosen.fmt(f),
        }
    }
}
