//! The whole game that a host hands over for a review.

use super::Guest;
use crate::engine::{
    cards::Seed,
    games::{DealChoice, Seat},
    net::protocol::Transcript,
    play::{Game, review::Replay},
};

impl Guest {
    pub(in crate::engine) fn take_replay(&mut self) -> Option<Replay> {
        self.replay.take()
    }

    /// `None` if the host makes no sense.
    pub(super) fn take_transcript(&mut self, transcript: &Transcript) -> Option<()> {
        let Some(told) = self.told().filter(|told| told.attempt == transcript.attempt) else { return Some(()) };
        let seating = self.seating.as_ref()?;
        let seed = transcript.secret.map(Seed::from).or(told.deal.map(Seed::from))?;
        let mut game = Game::deal(seating.kind, seating.options.clone(), seed, DealChoice::Any);
        game.attempt.clock = self.clock();
        for (step, words) in transcript.steps.iter().enumerate() {
            for (index, word) in words.iter().enumerate() {
                let played = game.position().read_move(word)?;
                if step > 0 && index == 0 {
                    game.history.begin_step(played).ok()?;
                } else {
                    game.history.extend_step(played).ok()?;
                }
            }
        }
        let mut seat = Seat::FIRST;
        if game.seats().count() > 1 {
            let name = |seat| self.sitting(seat).and_then(|sitting| sitting.name.clone()).unwrap_or_default();
            game.names = game.seats().map(name).collect();
            seat = seating.welcome.seat;
        }
        self.replay = Some(Replay::for_seat(seat, game));
        Some(())
    }
}
