//! Standard games between computer players, for measuring them.

use super::{Level, Move, Player, Position, Seat, Setup, computer};
use crate::cards::{DealNumber, shuffle::SplitMix};

/// Plays the game to its end with a computer in every seat; a person's seat is played as Normal.
pub(crate) fn play_out(position: &mut Position) {
    while !position.is_over() {
        let chosen = match position.player_to_move() {
            Some(player) => computer::choose(player.level().unwrap_or(Level::Normal), &position.view()),
            None => Move::NextRound,
        };
        assert!(position.play(chosen), "a computer chose {chosen}, which is not legal");
    }
}

/// The totals of one game of a match, in the order of `levels`. The seats rotate from game to game.
pub(crate) fn game(levels: &[Level], seed: u64, index: usize) -> Vec<u32> {
    let count = levels.len();
    let players = (0..count).map(|seat| Player::Computer(levels[(seat + index) % count])).collect();
    let number = DealNumber::wrapping(SplitMix::new(SplitMix::new(seed).next_u64() ^ index as u64).next_u64());
    let mut position = Position::deal(Setup::standard(players), number);
    play_out(&mut position);
    (0..count).map(|entrant| position.total(Seat((entrant + count - index % count) % count))).collect()
}
