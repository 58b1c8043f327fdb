//! A blind model of the games in which free cards go onto the waste, one rank up or down.

use std::{hash::BuildHasher, rc::Rc};

use rustc_hash::FxBuildHasher;

use super::{Blind, Effort, Features, Judge, Pack};
use crate::engine::{
    patience::{Board, Move, PileId, PositionOf, Rules, Transfer, building::rank_of, solving::up_or_down::Laid},
    search::{best_first::Puzzle, each_bit},
};

/// The rank of a card that has not been seen. An empty waste has rank 0.
const BLANK: u8 = 14;

mod feature {
    pub(super) const STAGE: u8 = 0;
    pub(super) const OUTS: u8 = 1;
    pub(super) const RANK: u8 = 2;
    pub(super) const FREE_RANK: u8 = 3;
    pub(super) const CARD: u8 = 4;
    pub(super) const UNDER: u8 = 5;
    pub(super) const WASTE: u8 = 6;
    pub(super) const FREE_CARDS: u8 = 7;
    pub(super) const CHAIN: u8 = 8;
}

/// What never changes in a game.
struct Shape {
    piles: Vec<PileId>,
    covered_by: Vec<u64>,
    /// All that must leave before a card is free.
    buried_under: Vec<u64>,
    /// As bits: the ranks that a waste card of each rank takes, and those that take it.
    takes: [u16; 15],
    taken_by: [u16; 15],
    /// Tells the rules for Kings apart.
    variant: usize,
    judge: &'static Judge,
}

#[derive(Clone)]
pub struct UpOrDown {
    shape: Rc<Shape>,
    ranks: [u8; 52],
    left: u64,
    free: u64,
    waste: u8,
    stock: u8,
    /// How many cards of each rank are unseen.
    unseen: [u8; 15],
}

impl UpOrDown {
    /// `takes` says whether a waste card of the first rank takes one of the second.
    pub fn new(board: &Board, cards: &[Laid], takes: impl Fn(u8, u8) -> bool, judge: &'static Judge) -> Self {
        let ranks_where =
            |test: &dyn Fn(u8) -> bool| (1..=13).filter(|&rank| test(rank)).fold(0, |all, rank| all | 1 << rank);
        let is_rank = |rank: usize| (1..=13).contains(&rank);
        let mut buried_under: Vec<u64> = Vec::new();
        for card in cards {
            buried_under.push(each_bit(card.covered_by).fold(card.covered_by, |all, cover| all | buried_under[cover]));
        }
        let shape = Shape {
            piles: cards.iter().map(|card| card.pile).collect(),
            covered_by: cards.iter().map(|card| card.covered_by).collect(),
            buried_under,
            takes: std::array::from_fn(|waste| ranks_where(&|card| is_rank(waste) && takes(waste as u8, card))),
            taken_by: std::array::from_fn(|card| ranks_where(&|waste| is_rank(card) && takes(waste, card as u8))),
            variant: usize::from(takes(13, 12)) + usize::from(takes(13, 1)),
            judge,
        };
        let mut model = Self {
            shape: Rc::new(shape),
            ranks: [BLANK; 52],
            left: (1 << cards.len()) - 1,
            free: 0,
            waste: board.top(PileId::WASTE).map_or(0, rank_of),
            stock: board.len(PileId::STOCK) as u8,
            unseen: [0; 15],
        };
        for (index, card) in cards.iter().enumerate() {
            if board.face_down(card.pile) == 0 {
                model.ranks[index] = rank_of(card.face);
            } else {
                model.unseen[usize::from(rank_of(card.face))] += 1;
            }
        }
        for card in board.cards(PileId::STOCK) {
            model.unseen[usize::from(rank_of(card.face))] += 1;
        }
        model.find_free_cards();
        model
    }

    fn find_free_cards(&mut self) {
        let free = each_bit(self.left).filter(|&card| self.shape.covered_by[card] & self.left == 0);
        self.free = free.fold(0, |all, card| all | 1 << card);
    }

    fn draw_rank(&mut self, pack: &mut Pack<'_>) -> u8 {
        let rank = rank_of(pack.draw());
        self.unseen[usize::from(rank)] -= 1;
        rank
    }

    /// How many unseen cards have one of these ranks, which are given as bits.
    fn unseen_of(&self, ranks: u16) -> usize {
        each_bit(ranks.into()).map(|rank| usize::from(self.unseen[rank])).sum()
    }

    fn notice_cards(&self, wanting: &[usize; 15], features: &mut impl Features) {
        let shape = &*self.shape;
        for card in each_bit(self.left) {
            let rank = usize::from(self.ranks[card]);
            let buried = (shape.buried_under[card] & self.left).count_ones() as usize;
            let parents: usize = each_bit(shape.taken_by[rank].into())
                .map(|parent| wanting[parent] + usize::from(self.unseen[parent]))
                .sum();
            let spare =
                if rank == usize::from(BLANK) { 99 } else { (parents + 2).saturating_sub(wanting[rank]).min(6) };
            features.add(feature::CARD, [buried, spare, usize::from(self.stock / 6)]);
            for cover in each_bit(shape.covered_by[card] & self.left) {
                let above = usize::from(self.ranks[cover]);
                let distance = if rank.max(above) == usize::from(BLANK) {
                    9
                } else if shape.takes[above] >> rank & 1 == 1 {
                    1
                } else {
                    rank.abs_diff(above).min(3)
                };
                let eases = if above == usize::from(BLANK) { 9 } else { self.unseen_of(shape.taken_by[above]).min(4) };
                features.add(feature::UNDER, [distance, buried.min(4), eases]);
            }
        }
    }
}

impl Puzzle for UpOrDown {
    type Move = Move;

    fn move_cost(&self) -> i32 {
        0
    }

    fn moves(&self, moves: &mut Vec<Move>) {
        let taken = self.shape.takes[usize::from(self.waste)];
        for card in each_bit(self.free).filter(|&card| taken >> self.ranks[card] & 1 == 1) {
            moves.push(Transfer::one(self.shape.piles[card], PileId::WASTE).into());
        }
        if self.stock > 0 {
            moves.push(Move::DRAW);
        }
    }

    fn play(&mut self, chosen: Move, mut played: impl FnMut(Move)) {
        played(chosen);
        let from = chosen.transfer().map(|transfer| transfer.from);
        if let Some(card) = each_bit(self.free).find(|&card| Some(self.shape.piles[card]) == from) {
            self.left ^= 1 << card;
            self.waste = self.ranks[card];
            self.find_free_cards();
        } else {
            self.stock -= 1;
            self.waste = BLANK;
        }
    }

    fn is_won(&self) -> bool {
        self.left == 0
    }

    fn write_key(&self, key: &mut Vec<u8>) {
        key.extend(self.left.to_le_bytes());
        key.extend([self.waste, self.stock]);
    }

    fn estimate(&self) -> i32 {
        self.left.count_ones() as i32
    }

    fn queue(&self, _: usize) -> usize {
        0
    }
}

impl Blind for UpOrDown {
    const EFFORT: Effort<Self> = Effort {
        positions: 300,
        candidates: 4,
        deals: 96,
        horizon: 3,
        positions_in_a_trial: 20,
        positions_in_training: 60,
        put_off: None,
        scouting: None,
    };

    fn judge(&self) -> &'static Judge {
        self.shape.judge
    }

    fn features(&self, features: &mut impl Features) {
        let (shape, stock) = (&*self.shape, usize::from(self.stock));
        let (mut wanting, mut free) = ([0; 15], [0; 15]);
        for card in each_bit(self.left) {
            wanting[usize::from(self.ranks[card])] += 1;
            free[usize::from(self.ranks[card])] += (self.free >> card & 1) as usize;
        }
        self.notice_cards(&wanting, features);
        let free_ranks = (1..=13).filter(|&rank| free[rank] > 0).fold(0, |all, rank| all | 1 << rank);
        for rank in (1..=13).filter(|&rank| wanting[rank] > 0) {
            let drawn = self.unseen_of(shape.taken_by[rank]);
            let laid: usize = each_bit(shape.taken_by[rank].into()).map(|parent| wanting[parent]).sum();
            features.add(feature::RANK, [wanting[rank], drawn.min(6), laid.min(6)]);
            let (next, after_next) = (rank % 13 + 1, (rank + 1) % 13 + 1);
            let two_above = wanting[after_next] + usize::from(self.unseen[after_next]);
            features.add(feature::CHAIN, [wanting[rank], wanting[next], two_above]);
            if free[rank] > 0 {
                features.add(
                    feature::FREE_RANK,
                    [free[rank], drawn.min(5), (shape.takes[rank] & free_ranks).count_ones() as usize],
                );
            }
        }
        let outs: usize = (1..=13)
            .filter(|&rank| shape.takes[rank] & free_ranks != 0)
            .map(|rank| usize::from(self.unseen[rank]))
            .sum();
        let unseen: usize = self.unseen.iter().map(|&count| usize::from(count)).sum();
        let playable = if self.waste == BLANK {
            9
        } else {
            (shape.takes[usize::from(self.waste)] & free_ranks).count_ones() as usize
        };
        let hope = self.unseen_of(shape.takes[usize::from(self.waste)]) * free[usize::from(BLANK)];
        features.add(feature::STAGE, [self.left.count_ones() as usize, stock + usize::from(self.waste == BLANK)]);
        features.add(feature::OUTS, [outs * 8 / unseen.max(1), stock / 4]);
        features.add(feature::WASTE, [playable, (hope * 8 / unseen.max(1)).min(5), stock.min(2)]);
        features.add(feature::FREE_CARDS, [self.free.count_ones() as usize, stock / 4, shape.variant]);
    }

    fn shows_blank(&self) -> bool {
        self.waste == BLANK || each_bit(self.free).any(|card| self.ranks[card] == BLANK)
    }

    fn turn_up(&mut self, pack: &mut Pack<'_>) {
        if self.waste == BLANK {
            self.waste = self.draw_rank(pack);
        }
        for card in each_bit(self.free) {
            if self.ranks[card] == BLANK {
                self.ranks[card] = self.draw_rank(pack);
            }
        }
    }

    /// Cards are numbered afresh for each position of the real game, so the key is of what they are.
    fn key(&self) -> u64 {
        let cards = each_bit(self.left)
            .fold(0, |hash: u64, card| FxBuildHasher.hash_one((hash, self.shape.piles[card], self.ranks[card])));
        FxBuildHasher.hash_one((cards, self.waste, self.stock))
    }

    fn partial_credit(&self) -> f32 {
        const AT_MOST: f32 = 0.25;
        const FOR_EACH_CARD_LEFT: f32 = 0.85;
        AT_MOST * FOR_EACH_CARD_LEFT.powi(self.left.count_ones() as i32)
    }

    fn real_moves<R: Rules + ?Sized>(&self, line: &[Move], _: &PositionOf<R>) -> Vec<Move> {
        line.to_vec()
    }
}
