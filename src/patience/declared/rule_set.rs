//! What is declared of a patience, and which declarations make a game.

use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

use crate::engine::{
    cards::{Face, Rank},
    described,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleSet {
    pub decks: u8,
    pub columns: u8,
    pub stairs: Stairs,
    /// Dealt after the stairs. The last may fall short.
    pub rows: u8,
    /// How many cards of a column lie face down at most. With stairs, only those of the stairs do.
    pub hidden: u8,
    /// In how many columns, from the left.
    pub hidden_in: u8,
    pub cells: u8,
    /// The cards in the reserve, whose top card fills an empty column at once.
    pub reserve: u8,
    pub builds: Builds,
    pub lifts: Lifts,
    pub spaces: Spaces,
    pub stock: StockUse,
    /// Through a stock that has a waste. 0 is no limit.
    pub passes: u8,
    pub foundations: FoundationRule,
    /// A foundation's top card may come back to a column.
    pub takes_back: bool,
}

/// Rows that are each a card shorter than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Stairs {
    None,
    /// The columns grow longer to the right.
    Rising,
    Falling,
}

/// Columns always build down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Builds {
    Alternating,
    InSuit,
    AnySuit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Lifts {
    OneCard,
    /// A run, if it could be moved card by card through the empty cells and columns.
    BySingleMoves,
    Run,
    SuitRun,
    /// Any face-up card, with all that lies on it.
    Anything,
}

/// What an empty column takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Spaces {
    Any,
    Kings,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum StockUse {
    None,
    DrawOne,
    DrawThree,
    /// A card to each column.
    Columns,
    /// The same, but not while a column is empty and there are cards enough to fill it.
    FilledColumns,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum FoundationRule {
    Aces,
    AcesDealt,
    /// The first card dealt sets the rank that starts them all, and King and Ace are neighbours everywhere.
    FirstCard,
    /// No single card goes up. A suit leaves once it runs from King to Ace.
    WholeSuits,
}

described! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum RuleSetFault {
        TooFewCards { rows: u8, most: usize } => "fault-rules-too-few-cards",
        LeftOver { count: usize } => "fault-rules-left-over",
        NothingForTheStock => "fault-rules-empty-stock",
        SuitsCannotForm => "fault-rules-no-suit-runs",
        SpacesBlockTheStock => "fault-rules-stock-blocked",
        NothingToTakeBack => "fault-rules-take-back",
    }
}

impl RuleSet {
    pub const DECKS: RangeInclusive<u8> = 1..=2;
    pub const COLUMNS: RangeInclusive<u8> = 2..=13;
    pub const ROWS: RangeInclusive<u8> = 1..=13;
    pub const HIDDEN: RangeInclusive<u8> = 0..=12;
    pub const HIDDEN_IN: RangeInclusive<u8> = 1..=13;
    pub const CELLS: RangeInclusive<u8> = 0..=8;
    pub const RESERVE: RangeInclusive<u8> = 0..=20;
    pub const PASSES: RangeInclusive<u8> = 0..=5;

    /// One deck in seven open columns, to be completed with `..`.
    pub const PLAIN: Self = Self {
        decks: 1,
        columns: 7,
        stairs: Stairs::None,
        rows: 1,
        hidden: 0,
        hidden_in: *Self::HIDDEN_IN.end(),
        cells: 0,
        reserve: 0,
        builds: Builds::Alternating,
        lifts: Lifts::Run,
        spaces: Spaces::Any,
        stock: StockUse::None,
        passes: 0,
        foundations: FoundationRule::Aces,
        takes_back: false,
    };

    pub const FREECELL: Self = Self { columns: 8, rows: 7, cells: 4, lifts: Lifts::BySingleMoves, ..Self::PLAIN };

    pub const YUKON: Self = Self {
        stairs: Stairs::Rising,
        rows: 5,
        hidden: 6,
        lifts: Lifts::Anything,
        spaces: Spaces::Kings,
        ..Self::PLAIN
    };

    /// Each number is within its range already.
    pub fn check(&self) -> Result<(), RuleSetFault> {
        let wants_suit_runs = self.foundations == FoundationRule::WholeSuits || self.lifts == Lifts::SuitRun;
        let starts_with_aces = matches!(self.foundations, FoundationRule::Aces | FoundationRule::AcesDealt);
        if wants_suit_runs && self.builds == Builds::Alternating {
            Err(RuleSetFault::SuitsCannotForm)
        } else if self.stock == StockUse::FilledColumns && self.spaces == Spaces::None {
            Err(RuleSetFault::SpacesBlockTheStock)
        } else if self.takes_back && !starts_with_aces {
            Err(RuleSetFault::NothingToTakeBack)
        } else {
            self.check_deal()
        }
    }

    pub fn card_count(&self) -> usize {
        52 * usize::from(self.decks)
    }

    /// How many cards a draw turns onto the waste, if there is one.
    pub fn draws(&self) -> Option<usize> {
        match self.stock {
            StockUse::DrawOne => Some(1),
            StockUse::DrawThree => Some(3),
            StockUse::None | StockUse::Columns | StockUse::FilledColumns => None,
        }
    }

    pub fn deals_to_columns(&self) -> bool {
        matches!(self.stock, StockUse::Columns | StockUse::FilledColumns)
    }

    pub fn wraps(&self) -> bool {
        self.foundations == FoundationRule::FirstCard
    }

    /// Whether `card` may be put on `parent` in a column.
    pub fn fits(&self, card: Face, parent: Face) -> bool {
        let (Face::Standard(rank, suit), Face::Standard(parent_rank, parent_suit)) = (card, parent) else {
            return false;
        };
        self.rank_above(rank) == Some(parent_rank)
            && match self.builds {
                Builds::Alternating => suit.is_red() != parent_suit.is_red(),
                Builds::InSuit => suit == parent_suit,
                Builds::AnySuit => true,
            }
    }

    /// Whether `card`, lying on `parent`, is lifted with it.
    pub fn moves_with(&self, card: Face, parent: Face) -> bool {
        match self.lifts {
            Lifts::OneCard => false,
            Lifts::BySingleMoves | Lifts::Run => self.fits(card, parent),
            Lifts::SuitRun => self.fits(card, parent) && card.suit() == parent.suit(),
            Lifts::Anything => true,
        }
    }

    pub fn fills_space(&self, card: Face) -> bool {
        match self.spaces {
            Spaces::Any => true,
            Spaces::Kings => card.rank() == Some(Rank::KING),
            Spaces::None => false,
        }
    }

    pub(super) fn rank_above(&self, rank: Rank) -> Option<Rank> {
        Rank::new(rank.get() + 1).or(self.wraps().then_some(Rank::ACE))
    }

    /// The longest run that can move card by card. Empty columns help only where they take any card.
    pub(super) fn room_for_run(&self, empty_cells: usize, empty_columns: usize) -> usize {
        (empty_cells + 1) << if self.spaces == Spaces::Any { empty_columns } else { 0 }
    }
}
