//! Takes the detours out of a winning line.

use rustc_hash::FxHashMap;

use super::best_first::Puzzle;

/// At each position it takes the move that leads furthest along the line. `line` has its forced moves in
/// it, and so has the result.
pub fn shorten<P: Puzzle>(start: &P, line: Vec<P::Move>) -> Vec<P::Move> {
    let fingerprint = |puzzle: &P| puzzle.fingerprint(&mut Vec::new());
    let mut places = FxHashMap::default();
    let mut puzzle = start.clone();
    let mut made = 0;
    while let Some(&chosen) = line.get(made) {
        puzzle.play(chosen, |_| made += 1);
        places.insert(fingerprint(&puzzle), made);
    }
    let (mut shorter, mut moves) = (Vec::new(), Vec::new());
    let mut reached = 0;
    puzzle = start.clone();
    while !puzzle.is_won() {
        moves.clear();
        puzzle.moves(&mut moves);
        let place_after = |&chosen: &P::Move| {
            let mut child = puzzle.clone();
            child.play(chosen, drop);
            Some((*places.get(&fingerprint(&child))?, chosen))
        };
        let furthest = moves.iter().filter_map(place_after).max_by_key(|&(place, _)| place);
        let Some((place, chosen)) = furthest.filter(|&(place, _)| place > reached) else { return line };
        puzzle.play(chosen, |played| shorter.push(played));
        reached = place;
    }
    if shorter.len() < line.len() { shorter } else { line }
}
