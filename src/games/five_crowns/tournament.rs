//! Standard games between computer players, for measuring them.

use super::{Level, Move, Player, Position, Setup, computer};
use crate::engine::{
    cards::{DealNumber, shuffle::SplitMix},
    games::kit::Seat,
};

fn play_out(position: &mut Position) {
    while !position.public().is_over() {
        let chosen = match position.public().player_to_move().and_then(Player::level) {
            Some(level) => computer::choose(level, &position.view(position.public().turn)),
            None => Move::NextRound,
        };
        let played = position.play(chosen);
        assert_eq!(played, Ok(()), "a computer chose {chosen}");
    }
}

/// The totals of one game of a match, in the order of `levels`. The seats rotate from game to game.
pub fn game(levels: &[Level], seed: u64, index: usize) -> Vec<u32> {
    let count = levels.len();
    let players = (0..count).map(|seat| Player::Computer(levels[(seat + index) % count])).collect();
    let match_seed = SplitMix::new(seed).next_u64();
    let number = DealNumber::wrapping(SplitMix::new(match_seed ^ index as u64).next_u64());
    let mut position = Position::deal(Setup::standard(players), number.into());
    play_out(&mut position);
    (0..count).map(|entrant| position.public().total(Seat((entrant + count - index % count) % count))).collect()
}
