//! Yukon for the fair hint.

use std::sync::LazyLock;

use super::{
    rules::COLUMNS,
    solver::{PackedYukon, column_cost},
};
use crate::engine::patience::{
    Board, Move, PositionOf, Rules,
    coach::{Blind, Effort, Features, Judge, Pack},
    solving::tableau::{self, Foundations, Pip, Tableau},
};

static JUDGE: LazyLock<Judge> = LazyLock::new(|| Judge::from_bytes(include_bytes!("../../../assets/judges/yukon.bin")));

mod feature {
    pub(super) const STAGE: u8 = 0;
    pub(super) const COLUMN: u8 = 1;
    pub(super) const FOUNDATION: u8 = 2;
    pub(super) const LOOSE_CARD: u8 = 3;
    pub(super) const PARENTS: u8 = 4;
    pub(super) const PARENTS_OF_BASE: u8 = 5;
    pub(super) const UNSEEN: u8 = 6;
    pub(super) const ON_OWN_SUIT: u8 = 7;
    pub(super) const TOP: u8 = 8;
    pub(super) const KING: u8 = 9;
    pub(super) const NEXT_UP: u8 = 10;
}

/// How a card stands as a place for others.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ParentCard {
    Unseen,
    Up,
    Uncovered,
    UnderChild,
    UnderStray,
    /// The card in question would have to carry it.
    Carried,
    /// The card in question is among those that cover it.
    Beneath,
}

#[derive(Clone, Copy)]
struct Whereabouts {
    as_parent: ParentCard,
    /// Its column and depth, if it is seen in one.
    place: Option<(u8, u8)>,
}

struct YukonSurvey([[Whereabouts; 14]; 4]);

impl YukonSurvey {
    fn of(deal: &PackedYukon) -> Self {
        let mut all = [[Whereabouts { as_parent: ParentCard::Unseen, place: None }; 14]; 4];
        for (suit, &height) in all.iter_mut().zip(&deal.foundations.0) {
            suit[..=usize::from(height)].fill(Whereabouts { as_parent: ParentCard::Up, place: None });
        }
        for column in 0..COLUMNS {
            let (_, seen) = tableau::split_blanks(deal.columns.column(column));
            for (depth, &card) in seen.iter().enumerate() {
                let as_parent = match seen.get(depth + 1) {
                    None => ParentCard::Uncovered,
                    Some(next) if next.alternates_on(card) => ParentCard::UnderChild,
                    Some(_) => ParentCard::UnderStray,
                };
                all[card.suit()][usize::from(card.rank())] =
                    Whereabouts { as_parent, place: Some((column as u8, depth as u8)) };
            }
        }
        Self(all)
    }

    /// One number for how both parents of a card below a King stand.
    fn parents(&self, card: Pip) -> usize {
        let place = self.0[card.suit()][usize::from(card.rank())].place;
        let suits = if card.is_red() { [0, 3] } else { [1, 2] };
        let [one, other] = suits.map(|suit| {
            let parent = self.0[suit][usize::from(card.rank()) + 1];
            match (place, parent.place) {
                (Some(own), Some(its)) if own.0 == its.0 && own.1 < its.1 => ParentCard::Carried as usize,
                (Some(own), Some(its)) if own.0 == its.0 => ParentCard::Beneath as usize,
                _ => parent.as_parent as usize,
            }
        });
        one.min(other) * 8 + one.max(other)
    }
}

pub(super) fn model(board: &Board) -> PackedYukon {
    PackedYukon {
        columns: Tableau::of(board, column_cost).blindfolded(column_cost),
        foundations: Foundations::of(board),
        is_choosy: false,
        is_blind: true,
    }
}

impl PackedYukon {
    fn notice_column(&self, column: usize, survey: &YukonSurvey, has_space: bool, features: &mut impl Features) {
        let (hidden, seen) = tableau::split_blanks(self.columns.column(column));
        let (mut lowest_of_suit, mut loose) = ([u8::MAX; 4], 0);
        for (depth, &card) in seen.iter().enumerate() {
            let rank = usize::from(card.rank());
            let gap = rank - usize::from(self.foundations.0[card.suit()]);
            let is_loose = depth == 0 || !card.alternates_on(seen[depth - 1]);
            if card.rank() > lowest_of_suit[card.suit()] {
                features.add(feature::ON_OWN_SUIT, [usize::from(is_loose), rank]);
            }
            if gap == 1 {
                features.add(feature::NEXT_UP, [survey.0[card.suit()][rank].as_parent as usize, rank.min(5)]);
            }
            if is_loose && rank == 13 {
                features.add(feature::KING, [if depth == 0 { hidden } else { 9 }, usize::from(has_space)]);
            } else if is_loose && depth == 0 {
                features.add(feature::PARENTS_OF_BASE, [survey.parents(card), hidden.min(3), gap.min(3)]);
                features.add(feature::LOOSE_CARD, [rank, 1 + hidden]);
            } else if is_loose {
                loose += 1;
                let is_blocked = card.rank() > lowest_of_suit[card.suit()];
                features.add(feature::PARENTS, [survey.parents(card), if is_blocked { 0 } else { gap.min(3) }]);
                features.add(feature::LOOSE_CARD, [rank, 0]);
            }
            lowest_of_suit[card.suit()] = lowest_of_suit[card.suit()].min(card.rank());
        }
        features.add(feature::COLUMN, [hidden, if seen.is_empty() { 9 } else { loose.min(5) }]);
        features.add(feature::TOP, [self.columns.top(column).rank().into()]);
    }
}

impl Blind for PackedYukon {
    const EFFORT: Effort<Self> = Effort {
        positions: 250,
        candidates: 4,
        deals: 24,
        horizon: 1,
        positions_in_a_trial: 12,
        positions_in_training: 36,
        put_off: None,
        scouting: None,
    };

    fn judge(&self) -> &'static Judge {
        &JUDGE
    }

    fn features(&self, features: &mut impl Features) {
        let survey = YukonSurvey::of(self);
        let has_space = self.columns.tops().contains(&Pip::NONE);
        for column in 0..COLUMNS {
            self.notice_column(column, &survey, has_space, features);
        }
        let mut unseen = 0;
        for suit in 0..4 {
            features.add(feature::FOUNDATION, [self.foundations.0[suit].into()]);
            for rank in (1..=13).filter(|&rank| survey.0[suit][usize::from(rank)].as_parent == ParentCard::Unseen) {
                unseen += 1;
                let parents = if rank == 13 { 99 } else { survey.parents(Pip::new(rank, suit)) };
                features.add(feature::UNSEEN, [parents, usize::from(rank - self.foundations.0[suit]).min(3)]);
            }
        }
        features.add(feature::STAGE, [unseen, usize::from(self.shows_blank())]);
    }

    fn shows_blank(&self) -> bool {
        self.columns.tops().contains(&Pip::BLANK)
    }

    fn turn_up(&mut self, pack: &mut Pack<'_>) {
        for column in 0..COLUMNS {
            if self.columns.top(column) == Pip::BLANK {
                self.columns.replace_top(column, Pip::of(pack.draw()));
                self.columns.refresh(column, column_cost);
            }
        }
    }

    fn key(&self) -> u64 {
        self.columns.hash_in_order()
    }

    fn partial_credit(&self) -> f32 {
        const AT_MOST: f32 = 0.1;
        const DEALT_FACE_DOWN: f32 = 21.0;
        let hidden: usize = (0..COLUMNS).map(|column| tableau::split_blanks(self.columns.column(column)).0).sum();
        AT_MOST * (1.0 - hidden as f32 / DEALT_FACE_DOWN).max(0.0)
    }

    fn real_moves<R: Rules + ?Sized>(&self, line: &[Move], position: &PositionOf<R>) -> Vec<Move> {
        tableau::real_moves(self, line, position)
    }
}
