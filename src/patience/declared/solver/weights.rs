//! What an estimate charges for each thing, by the kind of game.

use crate::engine::patience::declared::{Builds, FoundationRule, Lifts, RuleSet};

#[derive(Clone, Copy)]
pub(super) struct Charges {
    pub a_move: i32,
    pub card_left: i32,
    /// A card that lies on one on which it could not have been put.
    pub a_break: i32,
    /// A card that fits where it lies, but not in suit.
    pub other_suit: i32,
    /// A card that lies above a lower one, and what is added if that is of its own suit.
    pub disorder: i32,
    pub disorder_in_suit: i32,
    /// A card above one that a foundation wants next.
    pub in_the_way: i32,
    pub face_down: i32,
    pub in_cell: i32,
    pub column_in_use: i32,
    /// A column that does not start with a King.
    pub low_column: i32,
    pub in_talon: i32,
    pub in_reserve: i32,
}

/// Each was tuned on the games named, by small random changes.
impl Charges {
    /// Beleaguered Castle.
    const OPEN_COLUMNS: Self = Self {
        a_move: 10,
        card_left: 17,
        a_break: 26,
        other_suit: 0,
        disorder: 5,
        disorder_in_suit: 4,
        in_the_way: 5,
        face_down: 26,
        in_cell: 20,
        column_in_use: 28,
        low_column: 17,
        in_talon: 20,
        in_reserve: 40,
    };

    /// Baker's Game and Seahaven Towers.
    const WITH_CELLS: Self = Self {
        a_move: 4,
        card_left: 8,
        a_break: 16,
        disorder: 6,
        disorder_in_suit: 7,
        in_the_way: 7,
        in_cell: 58,
        column_in_use: 13,
        low_column: 3,
        ..Self::OPEN_COLUMNS
    };

    /// Gypsy.
    const WITH_DEALS: Self = Self {
        a_move: 2,
        card_left: 30,
        a_break: 44,
        disorder: 3,
        disorder_in_suit: 7,
        in_the_way: 1,
        column_in_use: 8,
        low_column: 5,
        in_talon: 28,
        ..Self::OPEN_COLUMNS
    };

    /// Canfield.
    const WITH_A_WASTE: Self = Self {
        card_left: 7,
        a_break: 17,
        disorder: 9,
        in_the_way: 2,
        face_down: 18,
        column_in_use: 10,
        in_talon: 21,
        in_reserve: 120,
        ..Self::WITH_DEALS
    };

    /// Scorpion.
    const WITH_LOADS: Self = Self {
        a_move: 4,
        card_left: 5,
        a_break: 41,
        other_suit: 20,
        in_the_way: 0,
        column_in_use: 21,
        low_column: 4,
        ..Self::OPEN_COLUMNS
    };

    /// Spiderette and Simple Simon. A card on another suit is seldom a step toward a whole one.
    const TOWARD_WHOLE_SUITS: Self = Self {
        a_move: 2,
        card_left: 2,
        a_break: 35,
        other_suit: 58,
        disorder: 3,
        disorder_in_suit: 6,
        column_in_use: 16,
        low_column: 7,
        ..Self::WITH_LOADS
    };

    pub(super) fn of(rules: &RuleSet) -> Self {
        let is_by_suits = rules.foundations == FoundationRule::WholeSuits;
        if is_by_suits && rules.builds == Builds::AnySuit {
            Self::TOWARD_WHOLE_SUITS
        } else if is_by_suits || (rules.lifts, rules.builds) == (Lifts::Anything, Builds::InSuit) {
            Self::WITH_LOADS
        } else if rules.draws().is_some() {
            Self::WITH_A_WASTE
        } else if rules.deals_to_columns() {
            Self::WITH_DEALS
        } else if rules.cells > 0 {
            Self::WITH_CELLS
        } else {
            Self::OPEN_COLUMNS
        }
    }

    /// One who cannot see the hidden cards gains more by turning them up, and must build on whatever fits.
    pub(super) fn for_a_hint(self) -> Self {
        Self { face_down: 2 * self.face_down, other_suit: self.other_suit.min(self.a_break * 4 / 5), ..self }
    }
}
