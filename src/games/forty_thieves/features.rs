//! What the judge of Forty Thieves notices in a position.

use super::{model::BlindFortyThieves, rules::COLUMNS};
use crate::engine::patience::{coach::Features, solving::tableau::Pip};

const STAGE: u8 = 0;
const EMPTY: u8 = 1;
const FOUNDATIONS: u8 = 2;
const COLUMN: u8 = 3;
const BREAK: u8 = 4;
const COVERED: u8 = 5;
const TOP: u8 = 6;
const WASTE_LENGTH: u8 = 7;
const IN_WASTE: u8 = 8;
const NEAR_TOP_OF_WASTE: u8 = 9;
const WAY_OUT_OF_WASTE: u8 = 10;
const WANTED: u8 = 11;
const WAY_OUT_OF_COLUMN: u8 = 12;
const CHILDREN: u8 = 13;
const OUTS: u8 = 14;

/// Where the nearer of two twins lies, the nearest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Nearness {
    OnTop,
    UnderOneRun,
    InStock,
    HighInWaste,
    UnderMoreRuns,
    DeepInWaste,
    /// Both are up, or have a child on them.
    Nowhere,
}

/// By suit and rank, with room for the ranks beside an Ace and a King.
struct CardsInReach {
    reach: [[Nearness; 15]; 4],
    unseen: [[u8; 15]; 4],
}

impl CardsInReach {
    fn of(model: &BlindFortyThieves, waste: &[Pip]) -> Self {
        let mut all = Self { reach: [[Nearness::Nowhere; 15]; 4], unseen: [[0; 15]; 4] };
        for (unseen, [lower, higher]) in all.unseen.iter_mut().zip(model.foundations) {
            unseen[usize::from(lower) + 1..=13].fill(1);
            unseen[usize::from(higher) + 1..=13].fill(2);
        }
        for column in 0..COLUMNS {
            let (mut runs_above, mut child) = (0, None::<Pip>);
            for &card in model.columns.column(column).iter().rev() {
                let has_child = child.is_some_and(|child| child.follows_suit_on(card));
                runs_above += usize::from(child.is_some() && !has_child);
                let reach = [Nearness::OnTop, Nearness::UnderOneRun, Nearness::UnderMoreRuns][runs_above.min(2)];
                all.see(card, if has_child { Nearness::Nowhere } else { reach });
                child = Some(card);
            }
        }
        for (depth, &card) in waste.iter().enumerate() {
            all.see(card, if depth < 4 { Nearness::HighInWaste } else { Nearness::DeepInWaste });
        }
        all
    }

    fn see(&mut self, card: Pip, reach: Nearness) {
        let (suit, rank) = (card.suit(), usize::from(card.rank()));
        self.unseen[suit][rank] = self.unseen[suit][rank].saturating_sub(1);
        self.reach[suit][rank] = self.reach[suit][rank].min(reach);
    }

    /// One number for how soon a card of this suit and rank may be had.
    fn of_card(&self, suit: usize, rank: u8) -> usize {
        let rank = usize::from(rank);
        match (self.reach[suit][rank], self.unseen[suit][rank]) {
            (_, 2) => Nearness::Nowhere as usize + 1,
            (reach, 1) => reach.min(Nearness::InStock) as usize,
            (reach, _) => reach as usize,
        }
    }

    fn of_parent(&self, card: Pip) -> usize {
        self.of_card(card.suit(), card.rank() + 1)
    }
}

pub(super) fn notice(model: &BlindFortyThieves, features: &mut impl Features) {
    let waste = model.seen_waste();
    let reach = CardsInReach::of(model, &waste);
    let stock = model.stock_length();
    let (stage, mut outs) = (stock.div_ceil(22), 0);
    for column in 0..COLUMNS {
        let cards = model.columns.column(column);
        let Some(&top) = cards.last() else { continue };
        notice_column(model, cards, &reach, features);
        features.add(TOP, [gap(model, top), cards.len().min(5)]);
        features.add(CHILDREN, [reach.of_card(top.suit(), top.rank() - 1), usize::from(top.rank() / 4), stage]);
        outs += reach.unseen[top.suit()][usize::from(top.rank() - 1)];
    }
    notice_waste(model, &waste, &reach, features);
    for (suit, [lower, higher]) in model.foundations.into_iter().enumerate() {
        features.add(FOUNDATIONS, [lower.into(), higher.into()]);
        for height in [lower, higher] {
            features.add(WANTED, [reach.of_card(suit, height + 1), usize::from(height.min(9) / 2), stage]);
            outs += reach.unseen[suit][usize::from(height + 1)];
        }
    }
    features.add(OUTS, [(usize::from(outs) * 16 / (stock + 1)).min(16), stage]);
    features.add(STAGE, [stock]);
    features.add(EMPTY, [model.empty_columns().min(4), stock.div_ceil(12)]);
    features.add(WASTE_LENGTH, [waste.len() / 2, stock.div_ceil(12)]);
}

/// How many ranks a card is from going up, 1 being the next.
fn gap(model: &BlindFortyThieves, card: Pip) -> usize {
    let [lower, higher] = model.foundations[card.suit()];
    usize::from(card.rank().saturating_sub(if card.rank() > higher { higher } else { lower }))
}

fn notice_column(model: &BlindFortyThieves, cards: &[Pip], reach: &CardsInReach, features: &mut impl Features) {
    let (mut runs_above, base) = (0, cards[0]);
    let runs = 1 + cards.array_windows().filter(|[parent, card]| !card.follows_suit_on(*parent)).count();
    for &[parent, card] in cards.array_windows().rev() {
        if !card.follows_suit_on(parent) {
            features.add(WAY_OUT_OF_COLUMN, [reach.of_parent(card), gap(model, card).min(4), runs.min(3)]);
            runs_above += 1;
            features.add(BREAK, [card.rank().into(), runs.min(3)]);
            features.add(COVERED, [gap(model, parent).min(7), runs_above.min(3), usize::from(parent.rank() / 4)]);
        }
    }
    features.add(WAY_OUT_OF_COLUMN, [reach.of_parent(base), gap(model, base).min(4), 4 + runs.min(3)]);
    features.add(COLUMN, [base.rank().into(), runs.min(4)]);
}

fn notice_waste(model: &BlindFortyThieves, waste: &[Pip], reach: &CardsInReach, features: &mut impl Features) {
    let mut above = 0_u64;
    for (depth, &card) in waste.iter().enumerate() {
        let higher_of_suit = above >> card.bit().trailing_zeros() & ((1 << (14 - card.rank())) - 1);
        let (higher, twin) = ((higher_of_suit >> 1).count_ones().min(2) as usize, (higher_of_suit & 1) as usize);
        features.add(IN_WASTE, [card.rank().into(), higher, twin]);
        features.add(WAY_OUT_OF_WASTE, [reach.of_parent(card), gap(model, card).min(5), (depth / 3).min(2)]);
        if depth < 3 {
            features.add(NEAR_TOP_OF_WASTE, [depth, gap(model, card).min(5), model.empty_columns().min(2)]);
        }
        above |= card.bit();
    }
}
