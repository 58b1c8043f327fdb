//! Frustration within the present round, on a compact copy of the game.

use super::rules::{ROW_LENGTH, ROWS};
use crate::engine::{
    cards::Face,
    patience::{Board, Move, PileId, Solution, Transfer, Verdict},
    search::{
        self, Budget,
        beam::{self, Scored},
        best_first::Puzzle,
    },
};

const FULL_ROW: usize = ROW_LENGTH - 1;
/// A card is its suit times 16 plus its rank, so its successor is one more. A square is its row times 16
/// plus one more than its column, so each row has a wall on either side.
const GAP: u8 = 0;
const WALL: u8 = 15;
const KING: u8 = 13;
const TWOS: [u8; 4] = [2, 18, 34, 50];

/// What the estimate charges. A card's own column is the one that it has in a full row.
mod cost {
    pub(super) const PLACED_CARD: i32 = -18;
    pub(super) const FULL_ROW: i32 = -50;
    pub(super) const TOO_FAR_LEFT: i32 = 56;
    pub(super) const FOR_EACH_COLUMN_LEFT: i32 = 6;
    pub(super) const FOR_EACH_COLUMN_RIGHT: i32 = 7;
    pub(super) const IN_OWN_COLUMN: i32 = 20;
    pub(super) const TWO_AT_LARGE: i32 = -121;
    pub(super) const LAST_WITHOUT_KING: i32 = 67;
    pub(super) const KING_FOR_EACH_COLUMN: i32 = -3;
    pub(super) const LEFT_BUT_ON_PREDECESSOR: i32 = -15;
    pub(super) const GAP_AFTER_KING: i32 = 88;
    pub(super) const GAP_AFTER_GAP: i32 = -26;
    pub(super) const GAP_FOR_A_TWO: i32 = 40;
    pub(super) const GAP_TOO_FAR_LEFT: i32 = 19;
}

/// Worked out once for all that a square can hold, since a slide changes only a few squares.
struct Costs {
    /// By the square's place in its row, the rank before it and its own, for a card that is not placed.
    of_square: [[[i16; 16]; 16]; 16],
    /// By place and rank, what it adds to follow the next lower card of the suit.
    on_predecessor: [[i16; 16]; 16],
    /// What so many placed cards of a row change.
    of_placed: [i32; 16],
}

#[derive(Clone)]
struct Grid<'a> {
    costs: &'a Costs,
    cards: [u8; 64],
    square_of: [u8; 64],
    gaps: [u8; ROWS],
    placed: [u8; ROWS],
    estimate: i32,
    fingerprint: u64,
}

/// A card's square, and a gap's.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Slide(u8, u8);

/// Where all 48 cannot be placed, the consolation places the most that were found and starts the next round.
pub(super) fn solve(board: &Board, budget: &mut Budget) -> Solution {
    let found = beam::solve(&Grid::of(board, &Costs::new()), budget);
    let verdict = match found.verdict {
        search::Verdict::Winnable(slides) => return Verdict::Winnable(real_moves(&slides)).into(),
        search::Verdict::Unwinnable => Verdict::Unwinnable,
        search::Verdict::Unknown => Verdict::Unknown,
    };
    let mut consolation = real_moves(&found.consolation);
    consolation.push(Move::REDEAL);
    Solution { verdict, consolation }
}

fn squares() -> impl Iterator<Item = u8> {
    (0..64).filter(|square| (1..=ROW_LENGTH as u8).contains(&(square % 16)))
}

fn pile(square: u8) -> PileId {
    PileId::square(usize::from(square / 16), usize::from(square % 16 - 1))
}

fn real_moves(slides: &[Slide]) -> Vec<Move> {
    slides.iter().map(|&Slide(from, to)| Transfer::one(pile(from), pile(to)).into()).collect()
}

fn rank(card: u8) -> u8 {
    card % 16
}

/// A card's part of the fingerprint.
fn scatter(card: u8, square: u8) -> u64 {
    let spread = (u64::from(card) << 8 | u64::from(square)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let spread = (spread ^ spread >> 32).wrapping_mul(0x2545_f491_4f6c_dd1d);
    spread ^ spread >> 32
}

impl Costs {
    fn new() -> Self {
        let mut costs = Self { of_square: [[[0; 16]; 16]; 16], on_predecessor: [[0; 16]; 16], of_placed: [0; 16] };
        for place in 1..=ROW_LENGTH {
            for rank in 2..=KING {
                let is_too_far_left = usize::from(rank) > place + 1;
                costs.on_predecessor[place][usize::from(rank)] =
                    if is_too_far_left { cost::LEFT_BUT_ON_PREDECESSOR } else { 0 } as i16;
            }
            for before in 0..=WALL {
                let row = &mut costs.of_square[place][usize::from(before)];
                row[usize::from(GAP)] = Self::of_gap(place, before) as i16;
                for rank in 2..=KING {
                    row[usize::from(rank)] = Self::of_card(place, rank) as i16;
                }
            }
        }
        for place in 1..=FULL_ROW {
            let joint = if place == 1 { 0 } else { i32::from(costs.on_predecessor[place][place + 1]) };
            let unplaced = Self::of_card(place, place as u8 + 1) + joint;
            costs.of_placed[place] = costs.of_placed[place - 1] + cost::PLACED_CARD - unplaced;
        }
        costs.of_placed[FULL_ROW] += cost::FULL_ROW;
        costs
    }

    fn of_card(place: usize, rank: u8) -> i32 {
        let to_the_left = i32::from(rank) - 1 - place as i32;
        let mut sum = match to_the_left {
            0 => cost::IN_OWN_COLUMN,
            1.. => cost::TOO_FAR_LEFT + cost::FOR_EACH_COLUMN_LEFT * to_the_left,
            _ => -cost::FOR_EACH_COLUMN_RIGHT * to_the_left,
        };
        if rank == KING {
            sum += cost::KING_FOR_EACH_COLUMN * to_the_left.abs();
        } else if place == ROW_LENGTH {
            sum += cost::LAST_WITHOUT_KING;
        }
        sum + cost::TWO_AT_LARGE * i32::from(rank == 2)
    }

    fn of_gap(place: usize, before: u8) -> i32 {
        match before {
            WALL => cost::GAP_FOR_A_TWO,
            KING => cost::GAP_AFTER_KING,
            GAP => cost::GAP_AFTER_GAP,
            _ if usize::from(before) > place => cost::GAP_TOO_FAR_LEFT,
            _ => 0,
        }
    }
}

impl<'a> Grid<'a> {
    fn of(board: &Board, costs: &'a Costs) -> Self {
        let (cards, square_of) = ([WALL; 64], [0; 64]);
        let mut grid =
            Self { costs, cards, square_of, gaps: [0; ROWS], placed: [0; ROWS], estimate: 0, fingerprint: 0 };
        for square in squares() {
            let mut card = GAP;
            if let Some(Face::Standard(rank, suit)) = board.top(pile(square)) {
                card = suit as u8 * 16 + rank.get();
                grid.square_of[usize::from(card)] = square;
                grid.fingerprint ^= scatter(card, square);
            }
            grid.cards[usize::from(square)] = card;
        }
        for (gap, square) in
            grid.gaps.iter_mut().zip(squares().filter(|&square| grid.cards[usize::from(square)] == GAP))
        {
            *gap = square;
        }
        grid.estimate = squares().map(|square| grid.cost_at(square)).sum();
        for row in 0..ROWS {
            grid.count_placed(row);
        }
        grid
    }

    fn card(&self, square: u8) -> u8 {
        self.cards[usize::from(square % 64)]
    }

    fn cost_at(&self, square: u8) -> i32 {
        let (before, card) = (self.card(square - 1), self.card(square));
        let (place, own_rank) = (usize::from(square % 16), usize::from(rank(card)));
        let joint = self.costs.on_predecessor[place][own_rank] * i16::from(card == before + 1);
        i32::from(self.costs.of_square[place][usize::from(rank(before))][own_rank] + joint)
    }

    fn put(&mut self, square: u8, card: u8) {
        self.estimate -= self.cost_at(square) + self.cost_at(square + 1);
        self.cards[usize::from(square % 64)] = card;
        self.estimate += self.cost_at(square) + self.cost_at(square + 1);
        let row = usize::from(square / 16) % ROWS;
        if square % 16 <= self.placed[row] + 1 {
            self.count_placed(row);
        }
    }

    fn count_placed(&mut self, row: usize) {
        let cards = &self.cards[row * 16 + 1..][..FULL_ROW];
        let two_of_suit = cards[0] - rank(cards[0]) + 2;
        let placed = cards.iter().zip(two_of_suit..).take_while(|&(&card, due)| card == due).count();
        self.estimate += self.costs.of_placed[placed] - self.costs.of_placed[usize::from(self.placed[row])];
        self.placed[row] = placed as u8;
    }

    fn is_dead(&self, gap: u8) -> bool {
        matches!(rank(self.card(gap - 1)), GAP | KING)
    }
}

impl Puzzle for Grid<'_> {
    type Move = Slide;

    fn move_cost(&self) -> i32 {
        0
    }

    fn moves(&self, moves: &mut Vec<Slide>) {
        for gap in self.gaps.into_iter().filter(|&gap| !self.is_dead(gap)) {
            let bring = |card: u8| Slide(self.square_of[usize::from(card % 64)], gap);
            match self.card(gap - 1) {
                WALL => moves.extend(TWOS.map(bring)),
                before => moves.push(bring(before + 1)),
            }
        }
    }

    fn play(&mut self, chosen: Slide, mut played: impl FnMut(Slide)) {
        let (Slide(from, to), card) = (chosen, self.card(chosen.0));
        self.put(from, GAP);
        self.put(to, card);
        self.square_of[usize::from(card % 64)] = to;
        self.gaps = self.gaps.map(|gap| if gap == to { from } else { gap });
        self.fingerprint ^= scatter(card, from) ^ scatter(card, to);
        played(chosen);
    }

    fn is_won(&self) -> bool {
        self.placed == [FULL_ROW as u8; ROWS]
    }

    fn write_key(&self, key: &mut Vec<u8>) {
        key.extend(squares().map(|square| self.card(square)));
    }

    fn fingerprint(&self, _: &mut Vec<u8>) -> u64 {
        self.fingerprint
    }

    fn estimate(&self) -> i32 {
        self.estimate
    }

    fn queue(&self, _: usize) -> usize {
        0
    }
}

impl Scored for Grid<'_> {
    fn final_score(&self) -> Option<usize> {
        self.gaps.iter().all(|&gap| self.is_dead(gap)).then(|| self.placed.iter().sum::<u8>().into())
    }
}
