//! A complete solver for the games in which free cards go onto the waste, one rank up or down, with one
//! pass through the stock.

use rustc_hash::FxHashMap;

use crate::engine::{
    cards::Face,
    patience::{Board, Move, PileId, Transfer, building::rank_of},
    search::{Budget, Verdict},
};

const RANKS: usize = 14;
const KING: usize = 13;
/// So that the process stays under 256 MB.
const MOST_REMEMBERED: usize = 1_800_000;

/// A card that has to go. Sets of them are bits, in the order in which they are given.
pub struct Laid {
    pub pile: PileId,
    pub face: Face,
    pub covered_by: u64,
}

/// A number for each rank, with room for one beyond the King.
type ByRank = [u8; RANKS + 2];

struct UpOrDownSearch<'a> {
    cards: &'a [Laid],
    ranks: Vec<usize>,
    /// The last is drawn first.
    stock: Vec<usize>,
    /// The cards that a waste card of each rank takes.
    taken_by: [u64; RANKS],
    queen_goes_on_king: bool,
    wraps: bool,
    /// How many cards of each rank are left, and how many each length of the stock holds.
    wanting: ByRank,
    in_stock: Vec<ByRank>,
    /// By the cards left, and then the waste's rank: one more than the longest stock with which that
    /// has failed. More stock never does harm, since any draw can be several.
    failed: FxHashMap<u64, ByRank>,
    /// From the last move back.
    line: Vec<Move>,
    budget: &'a mut Budget,
}

fn rank(face: Face) -> usize {
    rank_of(face).into()
}

/// A draw is progress too, since the stock never comes back.
pub fn work_left(board: &Board) -> i32 {
    const TO_PLAY: usize = 24;
    let in_stock = board.len(PileId::STOCK);
    (TO_PLAY * (board.all_cards().len() - board.len(PileId::WASTE) - in_stock) + in_stock) as i32
}

/// `takes` says whether a waste card of the first rank takes one of the second.
pub fn solve(board: &Board, cards: &[Laid], takes: impl Fn(u8, u8) -> bool, budget: &mut Budget) -> Verdict<Move> {
    let stock: Vec<usize> = board.cards(PileId::STOCK).iter().map(|card| rank(card.face)).collect();
    let mut in_stock = vec![ByRank::default()];
    for &next in &stock {
        let mut counts = in_stock[in_stock.len() - 1];
        counts[next] += 1;
        in_stock.push(counts);
    }
    let ranks: Vec<usize> = cards.iter().map(|card| rank(card.face)).collect();
    let (mut wanting, mut taken_by) = (ByRank::default(), [0; RANKS]);
    for (index, &rank) in ranks.iter().enumerate() {
        wanting[rank] += 1;
        for waste in (1..RANKS).filter(|&waste| takes(waste as u8, rank as u8)) {
            taken_by[waste] |= 1 << index;
        }
    }
    let (length, waste) = (stock.len(), board.top(PileId::WASTE).map_or(0, rank));
    let mut search = UpOrDownSearch {
        cards,
        ranks,
        stock,
        taken_by,
        queen_goes_on_king: takes(13, 12),
        wraps: takes(13, 1),
        wanting,
        in_stock,
        failed: FxHashMap::default(),
        line: Vec::new(),
        budget,
    };
    match search.wins((1 << cards.len()) - 1, waste, length) {
        Some(true) => Verdict::Winnable(search.line.into_iter().rev().collect()),
        Some(false) => Verdict::Unwinnable,
        None => Verdict::Unknown,
    }
}

impl UpOrDownSearch<'_> {
    /// Tries each card on the waste as it is, and then after each number of draws. `None` if it had to stop.
    fn wins(&mut self, left: u64, mut waste: usize, stock: usize) -> Option<bool> {
        if left == 0 {
            return Some(true);
        }
        if !self.budget.spend() {
            return None;
        } else if self.failed.len() > MOST_REMEMBERED {
            self.failed.clear();
        }
        // All that is tried here is marked at once: a win ends the search, and no line comes back to these cards.
        let failed = self.failed.entry(left).or_default();
        let before = *failed;
        if usize::from(before[waste]) > stock {
            return Some(false);
        }
        failed[waste] = stock as u8 + 1;
        for (rest, &drawn) in self.stock[..stock].iter().enumerate() {
            failed[drawn] = failed[drawn].max(rest as u8 + 1);
        }
        let mut tried = 0_u16;
        for rest in (0..=stock).rev() {
            if rest < stock {
                waste = self.stock[rest];
            }
            if usize::from(before[waste]) > rest {
                break;
            }
            let mut playable = if tried >> waste & 1 == 0 { left & self.taken_by[waste] } else { 0 };
            tried |= 1 << waste;
            while playable != 0 {
                let index = playable.trailing_zeros() as usize;
                playable &= playable - 1;
                if self.cards[index].covered_by & left == 0 && self.wins_with(index, left, rest)? {
                    self.line.extend(std::iter::repeat_n(Move::DRAW, stock - rest));
                    return Some(true);
                }
            }
        }
        Some(false)
    }

    fn wins_with(&mut self, card: usize, left: u64, stock: usize) -> Option<bool> {
        let rank = self.ranks[card];
        self.wanting[rank] -= 1;
        let wins = self.has_enough_parents(rank, stock) && self.wins(left ^ 1 << card, rank, stock)?;
        self.wanting[rank] += 1;
        if wins {
            self.line.push(Transfer::one(self.cards[card].pile, PileId::WASTE).into());
        }
        Some(wins)
    }

    /// Each card needs one of its own to go on, from the cards left, the stock or the waste's top.
    fn has_enough_parents(&self, waste: usize, stock: usize) -> bool {
        let (mut wanting, in_stock) = (self.wanting, &self.in_stock[stock]);
        let mut offered: ByRank = std::array::from_fn(|rank| wanting[rank] + in_stock[rank]);
        offered[waste] += 1;
        if self.wraps {
            // The parents round the corner are not used up, which only errs toward hope.
            wanting[1] = wanting[1].saturating_sub(offered[KING]);
            wanting[KING] = wanting[KING].saturating_sub(offered[1]);
        }
        if !self.queen_goes_on_king {
            offered[KING] = 0;
        }
        // From the Ace up, each rank uses up its lower parent first, which no later rank can use.
        for rank in 1..=KING {
            let Some(rest) = offered[rank + 1].checked_sub(wanting[rank].saturating_sub(offered[rank - 1])) else {
                return false;
            };
            offered[rank + 1] = rest;
        }
        true
    }
}
