//! The one implementation of `Rules` for every game that has a rule set.

use std::fmt::Debug;

use super::{Builds, FoundationRule, Lifts, RuleSet, Spaces, StockUse, safety::Heights};
use crate::engine::{
    cards::{
        Card, Face, Rank, Seed,
        notation::{Field, LineFault, Notes},
    },
    message::{Phrase, Verbatim},
    patience::{
        Action, Board, PileFault, PileId,
        PileKind::{Cell, Column, Foundation, Reserve, Stock, Waste},
        Refusal, Rules, Traits, building,
    },
};

pub(super) const WHOLE_SUIT: usize = 13;

pub trait FollowsRuleSet: Clone + PartialEq + Debug + Send + Sync + 'static {
    fn rule_set(&self) -> RuleSet;

    /// Only a game with a waste has to count them.
    fn redeals(&self) -> u32 {
        0
    }

    fn set_redeals(&mut self, _count: u32) {}

    /// Whether the chances that its hint states have been held to the games that it wins.
    fn has_checked_chances(&self) -> bool {
        true
    }
}

impl<T: FollowsRuleSet> Rules for T {
    fn traits(&self) -> Traits {
        let draws_to_waste = self.rule_set().draws().is_some();
        Traits { draws_to_waste, has_checked_chances: self.has_checked_chances(), ..Traits::USUAL }
    }

    fn empty_board(&self) -> Board {
        self.rule_set().empty_board()
    }

    fn deck(&self) -> Vec<Face> {
        self.rule_set().deck()
    }

    fn deal(&mut self, board: &mut Board, seed: Seed) {
        self.rule_set().deal(board, seed);
    }

    fn liftable(&self, board: &Board, pile: PileId) -> usize {
        let rules = self.rule_set();
        match pile.kind {
            Column => board.run_length(pile, |card, parent| rules.moves_with(card, parent)),
            Stock => 0,
            Foundation if !rules.takes_back => 0,
            _ => board.len(pile).min(1),
        }
    }

    fn run_rule(&self) -> Phrase {
        let rules = self.rule_set();
        match (rules.lifts, rules.builds) {
            (Lifts::OneCard, _) => Phrase("refusal-one-card"),
            (Lifts::SuitRun, _) | (_, Builds::InSuit) => Phrase("refusal-not-in-suit"),
            (_, Builds::Alternating) => Phrase("refusal-not-a-run"),
            (_, Builds::AnySuit) => Phrase("refusal-not-descending"),
        }
    }

    fn accepts(&self, board: &Board, from: PileId, cards: &[Card], to: PileId) -> Result<(), Refusal> {
        let rules = self.rule_set();
        match to.kind {
            Column => rules.column_accepts(board, cards, to),
            Cell if from.kind == Foundation => Err(Refusal::own(Phrase("refusal-back-to-columns"))),
            Cell => building::cell_accepts(board, cards, to),
            Foundation if rules.foundations == FoundationRule::WholeSuits => {
                Err(Refusal::own(Phrase("refusal-whole-suits")))
            }
            Foundation => {
                Refusal::BetweenFoundations.unless(from.kind != Foundation)?;
                Refusal::OneCardAtATime.unless(cards.len() == 1)?;
                rules.builds_up(board, cards[0].face, board.cards(to))
            }
            _ => Err(Refusal::TakesNoCards { pile: to }),
        }
    }

    fn is_won(&self, board: &Board) -> bool {
        board.count(Foundation) == board.all_cards().len()
    }

    fn check_pile(&self, board: &Board, pile: PileId) -> Result<(), PileFault> {
        let rules = self.rule_set();
        match pile.kind {
            Column if rules.hidden > 0 => Ok(()),
            Foundation => rules.check_foundation(board, board.cards(pile)),
            Reserve => Ok(()),
            _ => building::check_open_pile(board, pile, false),
        }
    }

    fn actions(&self, board: &Board) -> Vec<Action> {
        let rules = self.rule_set();
        match rules.stock {
            StockUse::None => Vec::new(),
            StockUse::FilledColumns if building::could_fill_a_column(board) => Vec::new(),
            StockUse::Columns | StockUse::FilledColumns => building::draw_once(board),
            StockUse::DrawOne | StockUse::DrawThree => {
                Vec::from_iter(building::stock_action(board, rules.redeals_left(self.redeals())))
            }
        }
    }

    fn why_not(&self, board: &Board, action: Action) -> Refusal {
        match self.rule_set().stock {
            StockUse::None => Refusal::NotInThisGame,
            StockUse::FilledColumns if action == Action::Draw && !board.is_empty(PileId::STOCK) => {
                Refusal::own(Phrase("refusal-fill-columns"))
            }
            StockUse::Columns | StockUse::FilledColumns => building::why_not_draw_once(board, action),
            StockUse::DrawOne | StockUse::DrawThree => building::why_not_stock_action(board, action),
        }
    }

    fn act(&mut self, board: &mut Board, action: Action, _: Seed) {
        match (action, self.rule_set().draws()) {
            (Action::Draw, Some(count)) => board.turn_over(PileId::STOCK, PileId::WASTE, count),
            (Action::Draw, None) => {
                for column in board.piles_of(Column) {
                    board.turn_over(PileId::STOCK, column, 1);
                }
            }
            _ => {
                board.turn_over(PileId::WASTE, PileId::STOCK, usize::MAX);
                self.set_redeals(self.redeals() + 1);
            }
        }
    }

    fn apply_consequences(&mut self, board: &mut Board) {
        let rules = self.rule_set();
        for column in board.piles_of(Column) {
            board.turn_up(column);
            while rules.foundations == FoundationRule::WholeSuits
                && board.run_length(column, building::follows_suit_down) == WHOLE_SUIT
                && let Some(foundation) = board.piles_of(Foundation).find(|&pile| board.is_empty(pile))
            {
                board.turn_over(column, foundation, WHOLE_SUIT);
                board.turn_up(column);
            }
            if rules.reserve > 0 {
                board.turn_up(PileId::RESERVE);
                board.turn_over(PileId::RESERVE, column, usize::from(board.is_empty(column)));
                board.turn_up(PileId::RESERVE);
            }
        }
    }

    fn pass(&self) -> u32 {
        self.redeals() + 1
    }

    fn is_safe(&self, board: &Board, from: PileId, face: Face) -> bool {
        let (rules, Face::Standard(rank, suit)) = (self.rule_set(), face) else { return false };
        let heights = Heights::of(board);
        let is_in_order = from.kind == Waste && rules.stock == StockUse::DrawThree;
        !is_in_order
            && rules.may_have_safe_cards(board.count(Stock), board.count(Reserve))
            && rules.is_safe(heights, level(rank, rules.base(board)), suit as usize)
    }

    fn notes(&self) -> Notes {
        if self.redeals() == 0 { Notes::new() } else { vec![("pass".into(), self.pass().to_string())] }
    }

    fn read_note(&mut self, _: &Board, field: &Field<'_>) -> Result<(), LineFault> {
        let rules = self.rule_set();
        if field.key != "pass" || rules.draws().is_none() {
            return Err(field.unknown());
        }
        let last = if rules.passes == 0 { 1_000_000 } else { rules.passes.into() };
        self.set_redeals(field.number(1..=last)? - 1);
        Ok(())
    }
}

/// A rank's place on a foundation, from 1.
pub(super) fn level(rank: Rank, base: Rank) -> u8 {
    (rank.get() + 13 - base.get()) % 13 + 1
}

impl RuleSet {
    /// The rank that starts a foundation.
    pub(super) fn base(&self, board: &Board) -> Rank {
        let first = || board.piles_of(Foundation).find_map(|pile| board.cards(pile).first()?.face.rank());
        self.wraps().then(first).flatten().unwrap_or(Rank::ACE)
    }

    /// `None` is no limit.
    pub(super) fn redeals_left(&self, made: u32) -> Option<u8> {
        Some(self.passes.checked_sub(1)? - made as u8)
    }

    /// The card that goes on a foundation's top card.
    pub(super) fn next_up(&self, top: Face) -> Option<Face> {
        Some(Face::Standard(self.rank_above(top.rank()?)?, top.suit()?))
    }

    fn column_accepts(&self, board: &Board, cards: &[Card], to: PileId) -> Result<(), Refusal> {
        let card = cards[0].face;
        match (board.top(to), self.builds) {
            (None, _) if self.spaces == Spaces::None => Err(Refusal::own(Phrase("refusal-stays-empty"))),
            (None, _) => Refusal::EmptyColumnNeeds { rank: Rank::KING }.unless(self.fills_space(card)),
            (Some(parent), _) if self.fits(card, parent) => Ok(()),
            (Some(parent), Builds::Alternating) => Err(Refusal::NotAlternating { card, parent }),
            (Some(parent), Builds::InSuit) => Err(Refusal::NotNextInSuit { card, parent }),
            (Some(parent), Builds::AnySuit) => Err(Refusal::NotNextInRank { card, parent }),
        }?;
        if self.lifts != Lifts::BySingleMoves || cards.len() == 1 {
            return Ok(());
        }
        let empty = |kind| board.piles_of(kind).filter(|&pile| pile != to && board.is_empty(pile)).count();
        let most = self.room_for_run(empty(Cell), empty(Column));
        let too_long = match self.spaces {
            Spaces::Any if self.cells > 0 => Refusal::RunTooLong { most },
            Spaces::Any => Refusal::RunTooLongForColumns { most },
            Spaces::Kings | Spaces::None => Refusal::RunTooLongForCells { most },
        };
        too_long.unless(cards.len() <= most)
    }

    fn builds_up(&self, board: &Board, card: Face, foundation: &[Card]) -> Result<(), Refusal> {
        let Some(top) = foundation.last() else {
            let rank = self.base(board);
            let refusal = match rank {
                Rank::ACE => Refusal::FoundationStartsWith { first: Phrase("an-ace") },
                _ => Refusal::FoundationStartsWithRank { rank },
            };
            return refusal.unless(card.rank() == Some(rank));
        };
        Refusal::FoundationIsFull.unless(foundation.len() < WHOLE_SUIT)?;
        let next = self.next_up(top.face).ok_or(Refusal::FoundationIsFull)?;
        Refusal::FoundationNeeds { card: next }.unless(card == next)
    }

    fn check_foundation(&self, board: &Board, cards: &[Card]) -> Result<(), PileFault> {
        if self.foundations == FoundationRule::WholeSuits && cards.len() != WHOLE_SUIT {
            return Err(PileFault::OwnRule { reason: Phrase("fault-part-of-a-suit") });
        }
        let Some(wrong) = (0..cards.len()).find(|&at| self.builds_up(board, cards[at].face, &cards[..at]).is_err())
        else {
            return Ok(());
        };
        let card = Verbatim(cards[wrong].face);
        Err(match wrong.checked_sub(1) {
            None => PileFault::BadFoundationStart { card },
            Some(below) => PileFault::OutOfOrder { card, below: Verbatim(cards[below].face) },
        })
    }
}
