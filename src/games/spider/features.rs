//! What Spider's judge notices in a position.

use super::{
    model::BlindSpider,
    rules::{COLUMNS, Suits, WHOLE_SUIT},
};
use crate::engine::patience::{
    coach::Features,
    solving::tableau::{self, Pip},
};

const STAGE: u8 = 0;
const HIDDEN: u8 = 1;
const EMPTY: u8 = 2;
const COLUMN: u8 = 3;
const BASE: u8 = 4;
const RUN: u8 = 5;
const OTHER_SUIT: u8 = 6;
const BREAK: u8 = 7;
const TOP: u8 = 8;
const PLACES_FOR_A_RANK: u8 = 9;
const BREAK_AT_STAGE: u8 = 10;
const ORPHAN: u8 = 11;
const SUIT: u8 = 12;
const BALANCE: u8 = 13;
const PLACES_FOR_THE_UNSEEN: u8 = 14;
const FACE_DOWN: u8 = 15;
const LINKS: u8 = 16;

/// Under more breaks than this, a card is as good as not there.
const OUT_OF_REACH: u8 = 4;
const UNSEEN: u8 = 100;

/// What the columns add up to. A card's *depth* is the number of breaks that cover it.
struct ColumnTotals {
    deals_left: usize,
    is_dealt_on: bool,
    hidden: usize,
    links: usize,
    /// By rank: the cards on top, the cards seen, and the least depth of one that has no child on it.
    tops: [u8; 16],
    seen: [u8; 16],
    childless: [u8; 16],
    /// The rank and depth of each card that lies on no parent.
    orphans: Vec<(u8, u8)>,
    /// By suit and rank, the least depth.
    depths: [[u8; 16]; 4],
}

pub(super) fn notice(model: &BlindSpider, features: &mut impl Features) {
    let mut totals = ColumnTotals {
        deals_left: usize::from(model.stock).div_ceil(COLUMNS),
        is_dealt_on: model.is_dealt_on,
        hidden: 0,
        links: 0,
        tops: [0; 16],
        seen: [0; 16],
        childless: [OUT_OF_REACH; 16],
        orphans: Vec::with_capacity(32),
        depths: [[UNSEEN; 16]; 4],
    };
    for column in 0..COLUMNS {
        totals.notice_column(model.columns.column(column), features);
    }
    let suits_left = model.suits_left();
    let (empty, blanks) = (model.tops_that_are(Pip::NONE).min(4), model.tops_that_are(Pip::BLANK).min(3));
    let (stage, dealt) = (totals.deals_left, usize::from(model.is_dealt_on));
    features.add(STAGE, [stage, dealt, suits_left]);
    features.add(HIDDEN, [stage, dealt, totals.hidden / 4]);
    features.add(EMPTY, [stage.div_ceil(2), empty, blanks]);
    features.add(LINKS, [stage, totals.links / 5]);
    totals.notice_ranks(suits_left, empty, features);
    totals.notice_suits(model.suits, features);
}

impl ColumnTotals {
    fn notice_column(&mut self, cards: &[Pip], features: &mut impl Features) {
        let (hidden, seen) = tableau::split_blanks(cards);
        let (late, dealt) = (self.deals_left.div_ceil(2), usize::from(self.is_dealt_on));
        self.hidden += hidden;
        let (Some(&base), Some(&top)) = (seen.first(), seen.last()) else {
            if hidden > 0 {
                features.add(FACE_DOWN, [hidden, 9]);
            }
            return;
        };
        features.add(FACE_DOWN, [hidden, late]);
        features.add(TOP, [top.rank().into(), dealt]);
        self.tops[usize::from(top.rank())] += 1;
        self.childless[usize::from(top.rank())] = 0;
        self.count(top, 0);
        let (mut run, mut depth, mut suit_changes) = (1, 0, 0);
        for &[parent, card] in seen.array_windows().rev() {
            if card.follows_suit_on(parent) {
                run += 1;
                self.links += 1;
            } else {
                features.add(RUN, [run, usize::from(depth.min(1))]);
                run = 1;
                if card.rank() + 1 == parent.rank() {
                    suit_changes += 1;
                    features.add(OTHER_SUIT, [late, dealt, usize::from(depth.min(2))]);
                } else {
                    self.orphans.push((card.rank(), depth));
                    depth += 1;
                    let childless = &mut self.childless[usize::from(parent.rank())];
                    *childless = depth.min(*childless);
                    features.add(BREAK, [card.rank().into(), usize::from(card.rank() >= parent.rank())]);
                    features.add(BREAK_AT_STAGE, [late, dealt, hidden.min(1)]);
                }
            }
            self.count(parent, depth);
        }
        self.orphans.push((base.rank(), depth));
        features.add(RUN, [run, usize::from(depth.min(1))]);
        features.add(COLUMN, [hidden.min(2), usize::from(depth.min(3)), suit_changes.min(3)]);
        features.add(BASE, [base.rank().into(), hidden.min(1), usize::from(depth.min(1))]);
    }

    fn count(&mut self, card: Pip, depth: u8) {
        let rank = usize::from(card.rank());
        self.seen[rank] += 1;
        self.depths[card.suit()][rank] = depth.min(self.depths[card.suit()][rank]);
    }

    fn notice_ranks(&self, suits_left: usize, empty: usize, features: &mut impl Features) {
        let dealt = usize::from(self.is_dealt_on);
        let mut heads = [0; 16];
        for &(rank, depth) in self.orphans.iter().filter(|&&(rank, _)| rank < 13) {
            heads[usize::from(rank)] += usize::from(depth == 0);
            features.add(ORPHAN, [depth.min(3).into(), self.childless[usize::from(rank) + 1].into(), dealt]);
        }
        let (mut unseen, mut fitting, mut wanted) = (1, 0, 0);
        for rank in 1..=13 {
            let (to_come, places) =
                (suits_left.saturating_sub(self.seen[rank].into()), usize::from(self.tops[rank + 1]));
            unseen += to_come;
            fitting += to_come * places.min(1);
            wanted += to_come * heads[rank - 1].min(1);
            if rank < 13 {
                let surplus = (4 + self.seen[rank]).saturating_sub(self.seen[rank + 1]).min(8);
                features.add(BALANCE, [surplus.into(), self.deals_left.div_ceil(2)]);
                features.add(PLACES_FOR_A_RANK, [heads[rank].min(3), places.min(2), dealt]);
            }
        }
        features.add(PLACES_FOR_THE_UNSEEN, [6 * fitting / unseen, dealt + 2 * empty.min(2), 0]);
        features.add(PLACES_FOR_THE_UNSEEN, [6 * wanted / unseen, dealt + 2 * empty.min(2), 1]);
    }

    /// How near each suit is to being whole: the ranks that are missing, and how deep the others lie.
    fn notice_suits(&self, suits: Suits, features: &mut impl Features) {
        for depths in self.depths.iter().map(|depths| &depths[1..=WHOLE_SUIT]) {
            let missing = depths.iter().filter(|&&depth| depth >= UNSEEN).count();
            let covered = depths.iter().filter(|&&depth| depth > 0).count();
            if missing < WHOLE_SUIT || suits == Suits::Four {
                features.add(SUIT, [missing.min(3), covered.min(8)]);
            }
        }
    }
}
