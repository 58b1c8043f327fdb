//! The moves that a search tries, and the argument for each that it leaves out.

use super::{
    Packed,
    ground::{CardNumber, Cards, FACES, MOST_CARDS, each_card},
    packed::{CLOTH, UP},
    step::{Origin, SolverStep, Target},
};
use crate::engine::patience::declared::{Builds, Lifts, StockUse};

/// The cards that can be picked up.
struct Liftable {
    sources: [Origin; MOST_CARDS],
    all: Cards,
    /// Those with nothing on them.
    single: Cards,
    /// Those that are no part of a longer run.
    whole: Cards,
    /// Those that are not worth moving to another column.
    staying: Cards,
}

impl Liftable {
    fn add(&mut self, card: CardNumber, source: Origin) {
        self.sources[usize::from(card)] = source;
        self.all |= 1 << card;
    }

    fn add_single(&mut self, card: CardNumber, source: Origin) {
        self.add(card, source);
        self.single |= 1 << card;
        self.whole |= 1 << card;
    }

    fn step(&self, card: CardNumber, to: Target) -> SolverStep {
        SolverStep { card, from: self.sources[usize::from(card)], to }
    }
}

impl Packed<'_> {
    pub(super) fn list_steps(&self, steps: &mut Vec<SolverStep>) {
        let (ground, rules) = (self.ground, &self.ground.rules);
        let mut reach = self.reach();
        steps.extend(
            each_card(reach.single).filter(|&card| self.goes_up(card)).map(|card| reach.step(card, Target::Up)),
        );

        // Cells are alike, so one empty one stands for all, and no card moves from one to another.
        let empty_cells = usize::from(rules.cells) - self.in_cells.count_ones() as usize;
        let may_park = if self.rejoins_at_once() { reach.whole } else { reach.single };
        let fits = |step: &SolverStep| step.count() <= empty_cells;
        steps.extend(each_card(may_park & !self.in_cells).map(|card| reach.step(card, Target::Cell)).filter(fits));

        if rules.takes_back && !self.is_choosy {
            self.add_foundation_tops(&mut reach);
        }
        let empty_columns = self.columns().iter().map(|&top| usize::from(top == CLOTH)).sum::<usize>();
        // Columns are alike too, once nothing is left to be dealt onto them.
        let are_alike = !self.awaits_a_deal();
        let mut has_tried_a_space = false;
        for (&top, to) in self.columns().iter().zip(0..) {
            let is_space = top == CLOTH;
            if is_space && has_tried_a_space && (are_alike || self.is_choosy) {
                continue;
            }
            has_tried_a_space |= is_space;
            let takes = if is_space { ground.fill_spaces } else { ground.of(top).children };
            let most = match rules.lifts {
                Lifts::BySingleMoves => rules.room_for_run(empty_cells, empty_columns - usize::from(is_space)),
                _ => MOST_CARDS,
            };
            for card in each_card(takes & reach.all & !reach.staying) {
                let step = reach.step(card, Target::Column(to));
                if let Origin::Column { column, count } = step.from {
                    let only_shifts = is_space && (are_alike || self.is_choosy) && self.below(card) == CLOTH;
                    if column == to || usize::from(count) > most || only_shifts {
                        continue;
                    }
                }

                steps.push(step);
            }
        }

        if self.may_deal() {
            steps.push(SolverStep::DEAL);
        }
    }

    /// With one deck built in suit, a card has one parent, which has no other child and cannot go up before it. So a
    /// card in a cell may as well lie on its parent, and return to the cell when that has to move. Moving the parent
    /// is then a run's move, either to a column or all of it to the cells.
    pub(super) fn rejoins_at_once(&self) -> bool {
        let rules = &self.ground.rules;
        (rules.decks, rules.builds, rules.lifts) == (1, Builds::InSuit, Lifts::BySingleMoves)
            && !(rules.wraps() || self.is_by_suits() || self.awaits_a_deal())
            && !self.is_choosy
    }

    /// Whether a choosy search would leave out enough to be worth making first.
    pub(super) fn may_be_choosy(&self) -> bool {
        self.ground.rules.takes_back || self.ground.rules.lifts == Lifts::SuitRun
    }

    pub fn may_deal(&self) -> bool {
        let could_fill_a_column = || {
            let in_columns = self.left - self.in_talon - self.in_reserve - self.in_cells.count_ones() as u8;
            self.columns().contains(&CLOTH) && in_columns >= self.ground.rules.columns
        };
        self.awaits_a_deal() && !(self.ground.rules.stock == StockUse::FilledColumns && could_fill_a_column())
    }

    fn reach(&self) -> Liftable {
        let mut reach = Liftable { sources: [Origin::Cell; MOST_CARDS], all: 0, single: 0, whole: 0, staying: 0 };
        let keeps_runs_whole = self.keeps_runs_whole();
        for (&top, column) in self.columns().iter().zip(0..).filter(|&(&top, _)| top != CLOTH) {
            reach.single |= 1 << top;
            let (mut card, mut count) = (top, 1);
            loop {
                reach.add(card, Origin::Column { column, count });
                let parent = self.below(card);
                if parent == CLOTH || self.is_face_down(parent) || self.ground.of(parent).followers >> card & 1 == 0 {
                    reach.whole |= 1 << card;
                    break;
                }
                if keeps_runs_whole && !self.goes_up(parent) {
                    reach.staying |= 1 << card;
                }
                card = parent;
                count += 1;
            }
        }
        reach.all |= self.in_cells;
        reach.single |= self.in_cells;
        if let Some(card) = self.reserve_top() {
            reach.add_single(card, Origin::Reserve);
        }
        self.add_talon(&mut reach);
        reach
    }

    /// Where any run moves as a whole, splitting one swaps the card that is free for another that takes the very same
    /// cards. So it is of use only when the card that it frees goes up (Blake and Gent prove this). A cell, or a deal
    /// onto the columns, tells the two cards apart in other ways.
    fn keeps_runs_whole(&self) -> bool {
        let rules = &self.ground.rules;
        let is_proved = rules.cells == 0 && !self.awaits_a_deal() && !self.is_by_suits();
        match rules.lifts {
            Lifts::Run => is_proved || self.is_choosy,
            Lifts::SuitRun => self.is_choosy,
            Lifts::OneCard | Lifts::BySingleMoves | Lifts::Anything => false,
        }
    }

    /// Each card that drawing brings to the top of the waste, by the fewest redeals. A second redeal shows no more.
    fn add_talon(&self, reach: &mut Liftable) {
        let Some(draws) = self.ground.rules.draws() else { return };
        let (in_waste, all) = (usize::from(self.in_waste), usize::from(self.in_talon));
        let is_stock_unseen = self.talon().any(|card| self.ground.unseen >> card & 1 != 0);
        for (card, length) in self.talon().zip(1_usize..) {
            let is_ahead = length > in_waste && ((length - in_waste).is_multiple_of(draws) || length == all);
            let redeals = if length == in_waste || (is_ahead && !is_stock_unseen) {
                0
            } else if length.is_multiple_of(draws) && self.redeals_left != Some(0) && !is_stock_unseen {
                1
            } else {
                continue;
            };
            reach.add_single(card, Origin::Waste { under: length as u8 - 1, redeals });
        }
    }

    fn add_foundation_tops(&self, reach: &mut Liftable) {
        for (heights, suit) in self.heights.0.into_iter().zip(0..) {
            for height in heights.into_iter().filter(|&height| height > 0) {
                let first = 13 * suit + height - 1;
                let card = if self.below(first) == UP { first } else { first + FACES as u8 };
                // A safe card would go straight up again.
                if !self.would_be_safe(card) {
                    reach.add(card, Origin::Foundation);
                }
            }
        }
    }

    /// Of a foundation's top card, once it is down.
    fn would_be_safe(&self, card: CardNumber) -> bool {
        let (facts, rules, mut heights) = (self.ground.of(card), &self.ground.rules, self.heights);
        heights.change(facts.suit.into(), facts.level, facts.level - 1);
        rules.may_have_safe_cards(self.in_talon.into(), self.in_reserve.into())
            && rules.is_safe(heights, facts.level, facts.suit.into())
    }
}
