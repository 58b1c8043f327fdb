//! The fair hint of a declared game. It finds the best few ways to the next unseen card, and tries each on some deals
//! of the unseen cards with a short search.

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::FxHashSet;

use super::{
    FollowsRuleSet, Lifts, RuleSet,
    solver::{self, Ground, Packed, SolverStep},
};
use crate::engine::{
    cards::Face,
    patience::{
        Board, Guesser, Move, PileId, Position, PositionOf,
        coach::{self, Calibration, Trials},
    },
    search::best_first::Puzzle,
};

const POSITIONS_FOR_WAYS: usize = 1000;
/// So many ways that turn up a card, and the best that turns the stock, are each tried on so many deals.
struct Trying {
    ways: usize,
    deals: usize,
    positions: usize,
}

pub(super) struct Lookahead<R>(PositionOf<R>);

/// A position that a search came to.
struct Reached<'a> {
    packed: Packed<'a>,
    /// The place of the one before it, and the step from there.
    from: Option<(usize, SolverStep)>,
    depth: i32,
    /// With the cost of its moves.
    cost: i32,
}

/// Best first, and no further than where `is_end` holds.
fn explore<'a>(start: Packed<'a>, positions: usize, is_end: impl Fn(&Packed<'a>) -> bool) -> Vec<Reached<'a>> {
    let mut seen = FxHashSet::from_iter([start.fingerprint(&mut Vec::new())]);
    let mut reached = vec![Reached { cost: start.estimate(), packed: start, from: None, depth: 0 }];
    let mut waiting = BinaryHeap::from([(Reverse(0), 0)]);
    let mut steps = Vec::new();
    for _ in 0..positions {
        let Some((_, place)) = waiting.pop() else { break };
        steps.clear();
        reached[place].packed.moves(&mut steps);
        for &step in &steps {
            let (mut packed, depth) = (reached[place].packed.clone(), reached[place].depth + 1);
            packed.play(step, drop);
            if !seen.insert(packed.fingerprint(&mut Vec::new())) {
                continue;
            }
            let (cost, is_won) = (packed.estimate() + depth * packed.move_cost(), packed.is_won());
            if !is_end(&packed) {
                waiting.push((Reverse(cost), reached.len()));
            }
            reached.push(Reached { packed, from: Some((place, step)), depth, cost });
            if is_won {
                return reached;
            }
        }
    }
    reached
}

fn steps_to(reached: &[Reached<'_>], mut place: usize) -> Vec<SolverStep> {
    let mut steps = Vec::new();
    while let Some((before, step)) = reached[place].from {
        steps.push(step);
        place = before;
    }
    steps.reverse();
    steps
}

impl<R: FollowsRuleSet> Lookahead<R> {
    pub(super) fn new(game: &R, board: &Board) -> Self {
        Self(PositionOf::copy_of(game, board))
    }

    /// Where any card moves with its load there are few moves, and a longer search often sees the game out.
    fn trying(&self) -> Trying {
        match self.0.rules().rule_set() {
            RuleSet { decks: 2, .. } => Trying { ways: 3, deals: 14, positions: 40 },
            RuleSet { lifts: Lifts::Anything, .. } => Trying { ways: 7, deals: 20, positions: 130 },
            _ => Trying { ways: 4, deals: 20, positions: 45 },
        }
    }

    /// Lines that end by showing a card, the best first.
    fn ways(&self, guess: &Position, without: Option<Move>) -> Vec<Vec<Move>> {
        let (game, board) = (self.0.rules(), self.0.board());
        let ground = Ground::new(game.rule_set(), board).for_a_hint().blinded(|pile| guess.unseen_in(pile));
        let reached = explore(Packed::new(&ground, game, board).choosy(), POSITIONS_FOR_WAYS, Packed::shows_unseen);
        let mut places: Vec<usize> = (0..reached.len()).collect();
        places.sort_by_key(|&place| reached[place].cost);

        let line_to = |place: usize, then: Option<Move>| {
            let mut line = solver::real_moves(&self.0, &ground, &steps_to(&reached, place))?;
            line.extend(then);
            (line.first() != without.as_ref()).then_some(line)
        };
        let is_deal = |place: usize| reached[place].from.is_some_and(|(_, step)| step == SolverStep::DEAL);
        let turning_up = places.iter().filter(|&&place| reached[place].packed.shows_unseen() && !is_deal(place));
        let mut ways: Vec<Vec<Move>> =
            turning_up.filter_map(|&place| line_to(place, None)).take(self.trying().ways).collect();

        let has_waste = game.rule_set().draws().is_some();
        let may_turn_stock = |packed: &Packed<'_>| !packed.shows_unseen() && (has_waste || packed.may_deal());
        if board.has(PileId::STOCK) && guess.unseen_in(PileId::STOCK) > 0 {
            let mut turning_stock = places.iter().filter(|&&place| may_turn_stock(&reached[place].packed));
            ways.extend(turning_stock.find_map(|&place| line_to(place, Some(Move::DRAW))));
        }
        ways
    }

    /// The lowest cost that a short search finds after a line, in a deal of the unseen cards.
    fn cost_after(&self, deal: &Position, line: &[Move]) -> i32 {
        let mut position = PositionOf::copy_of(self.0.rules(), deal.board());
        for &chosen in line {
            position.play_legal(chosen);
        }
        let ground = Ground::new(position.rules().rule_set(), position.board()).for_a_hint();
        let start = Packed::new(&ground, position.rules(), position.board()).choosy();
        let moves = line.iter().filter(|chosen| chosen.transfer().is_some()).count() as i32 * start.move_cost();
        moves + explore(start, self.trying().positions, |_| false).iter().map(|end| end.cost).min().unwrap_or(0)
    }
}

impl<R: FollowsRuleSet> Guesser for Lookahead<R> {
    fn key(&self) -> u64 {
        let ground = Ground::new(self.0.rules().rule_set(), self.0.board());
        Packed::new(&ground, self.0.rules(), self.0.board()).fingerprint(&mut Vec::new())
    }

    /// Its costs are no chances, so it gives none.
    fn best_way(&self, guess: &Position, without: Option<Move>, _: &mut Trials) -> Option<(Vec<Move>, f32)> {
        let mut ways = self.ways(guess, without);
        if ways.len() > 1 {
            let orders = coach::orders(&guess.unseen_faces(), self.trying().deals);
            let deals: Vec<Position> = orders.iter().map(|order| guess.redealt(order)).collect();
            ways.sort_by_cached_key(|line| deals.iter().map(|deal| self.cost_after(deal, line)).sum::<i32>());
        }
        Some((ways.into_iter().next()?, 0.0))
    }

    fn try_out(&self, _: &[Face]) -> f32 {
        0.0
    }

    fn calibration(&self) -> Calibration {
        Calibration::NONE
    }
}
