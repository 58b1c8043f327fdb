//! Trains the judge that a game's fair hint relies on. `docs/maintainers/coach.md` lists the commands.

use super::Options;
use crate::engine::{
    cards::{DealNumber, shuffle::SplitMix},
    patience::coach::Trainer,
};

/// The rate of learning falls evenly from the first to the last.
const FIRST_RATE: f32 = 0.004;
const LAST_RATE: f32 = 0.0002;
const GAMES_IN_A_REPORT: usize = 2000;

/// Trains a new judge on so many games, with each of the options in turn, and reports the share won as it
/// goes. The same arguments give the same judge. `None` if the game has no use for one.
pub fn train_judge(options: &[Options], games: usize, mut report: impl FnMut(f32)) -> Option<Vec<u8>> {
    let mut trainer = Trainer::new(1);
    let mut random = SplitMix::new(2);
    let mut won = 0;
    for (game, options) in (1..=games).zip(options.iter().cycle()) {
        trainer.rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * game as f32 / games as f32;
        let dealt = options.deal(DealNumber::wrapping(random.next_u64()));
        let position = dealt.patience()?;
        let guesser = position.rules().guesser(position.board())?;
        let is_won = guesser.practise(position, &mut trainer)?;
        won += usize::from(is_won);
        if game.is_multiple_of(GAMES_IN_A_REPORT) {
            report(won as f32 / GAMES_IN_A_REPORT as f32);
            won = 0;
        }
    }
    Some(trainer.judge.to_bytes())
}
