//! Moves in standard notation, such as `6a bh 37 26v4`, in whichever of its dialects plays furthest.

use crate::engine::{
    cards::notation,
    patience::{Move, PileId, PileKind, Position, Transfer},
};

/// The words that may be played in all while the counts of a solution are tried one by one.
const MOST_WORDS_TRIED: usize = 200_000;

/// How many cards go to an empty column when a move does not say.
#[derive(Clone, Copy)]
enum Unstated<'a> {
    /// The first such moves take these counts, and the others the longest run.
    LongestRunAfter(&'a [usize]),
    /// Microsoft's game takes no other empty column into account.
    LongestThroughCells,
    OneCard,
}

#[derive(Default)]
struct MoveReading {
    steps: Vec<Vec<Move>>,
    /// How many of the steps were legal.
    played: usize,
    is_won: bool,
    /// What was taken for each count that was not stated.
    counts: Vec<usize>,
}

impl MoveReading {
    fn is_better_than(&self, other: &Self) -> bool {
        other.steps.is_empty() || (self.played, self.is_won) > (other.played, other.is_won)
    }
}

/// A move's two piles, of which `None` is home, and its count if it has one.
fn parts(word: &str) -> Option<(PileId, Option<PileId>, Option<usize>)> {
    let pile = |letter: u8| match letter {
        b'1'..=b'8' => Some(PileKind::Column.at(usize::from(letter - b'1'))),
        b'a'..=b'd' => Some(PileKind::Cell.at(usize::from(letter - b'a'))),
        _ => None,
    };
    let word = word.to_ascii_lowercase();
    let (piles, count) = match word.split_once('v') {
        Some((piles, digits)) => (piles, Some(u8::from_str_radix(digits, 16).ok()?.into())),
        None => (word.as_str(), None),
    };
    match *piles.as_bytes() {
        [from, b'h'] => Some((pile(from)?, None, count)),
        [from, to] => Some((pile(from)?, Some(pile(to)?), count)),
        _ => None,
    }
}

pub(super) fn are_all(text: &str) -> bool {
    notation::words(text).all(|word| parts(word).is_some())
}

/// Of readings that go equally far, one that wins is right, and otherwise the one that supposes least.
pub(super) fn read(start: &Position, words: &[&str]) -> Vec<Vec<Move>> {
    let has_counts = words.iter().any(|word| matches!(parts(word), Some((_, _, Some(_)))));
    let ways: &[Unstated<'_>] = if has_counts {
        &[Unstated::OneCard]
    } else {
        &[Unstated::LongestRunAfter(&[]), Unstated::OneCard, Unstated::LongestThroughCells]
    };
    let mut best = MoveReading::default();
    for leaves_out_safe_cards in [false, true] {
        for &unstated in ways {
            let reading = read_as(start.clone(), words, unstated, leaves_out_safe_cards);
            if reading.is_better_than(&best) {
                best = reading;
            }
        }
    }
    for leaves_out_safe_cards in [false, true] {
        if best.played < words.len() && !has_counts {
            try_each_count(start, words, leaves_out_safe_cards, &mut best);
        }
    }
    best.steps
}

/// `fc-solve -sn` and some people move now one card and now several, and say neither. Where the solution fails, the
/// last such move before that takes a card less.
fn try_each_count(start: &Position, words: &[&str], leaves_out_safe_cards: bool, best: &mut MoveReading) {
    let mut counts = Vec::new();
    for _ in 0..MOST_WORDS_TRIED / words.len() {
        let reading = read_as(start.clone(), words, Unstated::LongestRunAfter(&counts), leaves_out_safe_cards);
        counts.clone_from(&reading.counts);
        if reading.is_better_than(best) {
            *best = reading;
        }
        let Some(last) = counts.iter().rposition(|&count| count > 1) else { return };
        if best.is_won {
            return;
        }
        counts.truncate(last + 1);
        counts[last] -= 1;
    }
}

/// Published solutions leave out the cards that Microsoft's game sends up after each move, which are our safe ones.
fn read_as(mut position: Position, words: &[&str], unstated: Unstated<'_>, leaves_out_safe_cards: bool) -> MoveReading {
    let (mut steps, mut played, mut counts) = (Vec::new(), 0, Vec::new());
    for word in words {
        let Some(chosen) = word.parse().ok().or_else(|| read_move(&position, word, unstated, &mut counts)) else {
            break;
        };
        let mut step = vec![chosen];
        if position.play(chosen).is_err() {
            steps.push(step);
            break;
        }
        while leaves_out_safe_cards
            && let Some(safe) = position.safe_transfer(&[])
            && position.play(safe.into()).is_ok()
        {
            step.push(safe.into());
        }
        steps.push(step);
        played += 1;
    }
    MoveReading { steps, played, is_won: position.is_won(), counts }
}

/// A move that fits no count is read as one of a single card, to be refused with its reason.
fn read_move(position: &Position, word: &str, unstated: Unstated<'_>, counts: &mut Vec<usize>) -> Option<Move> {
    let (from, to, count) = parts(word)?;
    let board = position.board();
    let is_legal = |transfer: &Transfer| position.is_legal((*transfer).into());
    let Some(to) = to else {
        let mut ups = board.piles_of(PileKind::Foundation).map(|to| Transfer::one(from, to));
        return Some(ups.find(is_legal).unwrap_or(Transfer::one(from, PileKind::Foundation.at(0))).into());
    };
    let run = if board.has(from) { position.liftable(from) } else { 0 };
    // On a card only one count fits, whatever is written.
    let is_to_empty = board.has(to) && board.is_empty(to);
    let most = match (is_to_empty, count, unstated) {
        (true, None, Unstated::LongestRunAfter(given)) if counts.len() < given.len() => given[counts.len()],
        (true, Some(count), _) => return Some(Transfer::new(from, to, count).into()),
        (true, None, Unstated::OneCard) => 1,
        (true, None, Unstated::LongestThroughCells) => {
            1 + board.piles_of(PileKind::Cell).filter(|&cell| board.is_empty(cell)).count()
        }
        _ => run,
    };
    let longest = (1..=most).rev().map(|count| Transfer::new(from, to, count)).find(is_legal);
    let chosen = longest.unwrap_or(Transfer::one(from, to));
    if is_to_empty {
        counts.push(chosen.count());
    }
    Some(chosen.into())
}
