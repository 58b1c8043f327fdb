//! A patience as a game with one seat.

use super::{Move, Refusal, Report, TableView, playable::Playable};
use crate::engine::{
    cards::notation::Written,
    games::{Outcome, Player, Seat, kit::Topic},
    message::Message,
    patience::{self, Action, PileKind, Position},
};

impl Playable for Position {
    fn players(&self) -> &[Player] {
        &[Player::Person]
    }

    fn seat_to_move(&self) -> Option<Seat> {
        Some(Seat::FIRST)
    }

    fn ready_move(&self) -> Option<Move> {
        None
    }

    fn is_freshly_dealt(&self) -> bool {
        false
    }

    fn view(&self, _: Seat) -> TableView {
        TableView::Patience(self.view())
    }

    fn open_view(&self, _: Seat) -> TableView {
        TableView::Patience(self.view())
    }

    fn play(&mut self, chosen: Move) -> Result<(), Refusal> {
        Ok(self.play(chosen.patience().ok_or(Refusal::OtherGame)?)?)
    }

    fn play_and_report(&mut self, chosen: Move) -> Result<Report, Refusal> {
        Ok(Report::Patience(self.play_and_report(chosen.patience().ok_or(Refusal::OtherGame)?)?))
    }

    fn allows_undo(&self) -> bool {
        true
    }

    fn is_foreseeable(&self, chosen: Move) -> bool {
        chosen.patience().is_none_or(|chosen| !self.shuffles(chosen))
    }

    fn read_move(&self, word: &str) -> Option<Move> {
        word.parse().ok().map(Move::Patience)
    }

    fn topic(&self, chosen: Move) -> Topic {
        match chosen.patience() {
            None | Some(patience::Move::Action(Action::Pair(..))) => Topic::Build,
            Some(patience::Move::Action(Action::Discard(_))) => Topic::Discard,
            Some(patience::Move::Action(Action::Collect(_))) => Topic::Collect,
            Some(patience::Move::Action(Action::Draw | Action::Redeal)) => Topic::Stock,
            Some(patience::Move::Transfer(transfer)) => match transfer.to.kind {
                PileKind::Foundation | PileKind::Flower => Topic::Up,
                PileKind::Cell => Topic::Cell,
                PileKind::Column if self.board().is_empty(transfer.to) => Topic::EmptyColumn,
                _ => Topic::Build,
            },
        }
    }

    fn name(&self, chosen: Move) -> Option<Message> {
        Some(self.name(chosen.patience()?))
    }

    fn outcome(&self, _: Seat) -> Option<Outcome> {
        self.is_won().then_some(Outcome::Won)
    }

    fn score(&self, _: Seat) -> Option<i32> {
        self.score()
    }

    fn rounds(&self) -> Option<u32> {
        self.rounds()
    }

    fn written(&self) -> Written {
        self.written()
    }
}
