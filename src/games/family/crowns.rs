//! Five Crowns as the referee sees it.

use super::{
    Move, Refusal, Report, TableView,
    playable::{Oversight, Playable},
};
use crate::engine::{
    cards::notation::Written,
    games::{
        Outcome, Player, Seat,
        five_crowns::{
            Move::{Discard, Draw, GoOut, NextRound, Take},
            Phase, Position, Source,
        },
        kit::Topic,
    },
    message::Message,
};

impl Playable for Position {
    fn players(&self) -> &[Player] {
        &self.setup().players
    }

    fn seat_to_move(&self) -> Option<Seat> {
        self.public().seat_to_move()
    }

    fn ready_move(&self) -> Option<Move> {
        Some(NextRound.into())
    }

    fn is_freshly_dealt(&self) -> bool {
        self.public().is_freshly_dealt()
    }

    fn view(&self, seat: Seat) -> TableView {
        TableView::FiveCrowns(self.view(seat))
    }

    fn open_view(&self, seat: Seat) -> TableView {
        TableView::FiveCrowns(self.open_view(seat))
    }

    fn play(&mut self, chosen: Move) -> Result<(), Refusal> {
        Ok(self.play(chosen.five_crowns().ok_or(Refusal::OtherGame)?)?)
    }

    fn play_and_report(&mut self, chosen: Move) -> Result<Report, Refusal> {
        Ok(Report::FiveCrowns(self.play_and_report(chosen.five_crowns().ok_or(Refusal::OtherGame)?)?))
    }

    /// Where several people play, only a discard just taken can be put back: a card of the stock has been seen.
    fn allows_undo(&self) -> bool {
        let public = self.public();
        let took_a_discard = matches!(public.record(public.turn).last_drew, Some(Source::Discards(_)));
        self.setup().people().count() < 2 || (public.phase == Phase::Discard && took_a_discard)
    }

    fn is_foreseeable(&self, chosen: Move) -> bool {
        match chosen.five_crowns() {
            Some(Draw | NextRound) => false,
            None | Some(Take) => true,
            // The last discard of a round opens every hand.
            Some(Discard(_) | GoOut(_)) => self.public().gone_out.is_none(),
        }
    }

    fn read_move(&self, word: &str) -> Option<Move> {
        word.parse().ok().map(Move::FiveCrowns)
    }

    fn topic(&self, chosen: Move) -> Topic {
        match chosen.five_crowns() {
            None | Some(Discard(_)) => Topic::Build,
            Some(GoOut(_)) => Topic::Up,
            Some(Draw | Take | NextRound) => Topic::Stock,
        }
    }

    fn name(&self, chosen: Move) -> Option<Message> {
        Some(chosen.five_crowns()?.description())
    }

    fn oversight(&self, played: Move) -> Option<Oversight> {
        let (better, note) = self.view(self.public().seat_to_move()?).oversight(played.five_crowns()?)?;
        Some(Oversight { better: better.into(), note })
    }

    fn outcome(&self, seat: Seat) -> Option<Outcome> {
        self.public().outcome(seat)
    }

    fn score(&self, seat: Seat) -> Option<i32> {
        Some(self.public().total(seat) as i32)
    }

    fn rounds(&self) -> Option<u32> {
        Some(self.public().round() as u32 + 1)
    }

    fn written(&self) -> Written {
        self.written()
    }
}
