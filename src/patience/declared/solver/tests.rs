//! Holds the solver, with all that it leaves out, to a search of every legal move, on small games of random rules.

use std::ops::Range;

use rustc_hash::FxHashMap;
use strum::VariantArray;

use crate::engine::{
    cards::{DealNumber, Face, Rank, Suit, shuffle::SplitMix},
    patience::{
        Board, PileId,
        PileKind::{Cell, Column, Foundation},
        PositionOf, Rules, Verdict,
        declared::{
            Builds, Declared, FollowsRuleSet, FoundationRule, Lifts, RuleSet, Spaces, StockUse,
            solver::{self, Ground, Packed},
        },
        solving::Searchable,
    },
    search::{Budget, best_first},
};

const MOST_POSITIONS: usize = 800;

fn any<T: VariantArray + Copy>(random: &mut SplitMix) -> T {
    T::VARIANTS[random.below(T::VARIANTS.len())]
}

fn random_rules(random: &mut SplitMix) -> RuleSet {
    let foundations = any(random);
    let is_by_suits = foundations == FoundationRule::WholeSuits;
    // Too few random rules would be of the kind that has deadlocks.
    if is_by_suits && random.below(3) == 0 {
        let stock = [StockUse::None, StockUse::Columns][random.below(2)];
        let (builds, lifts, spaces) = (Builds::InSuit, Lifts::Anything, Spaces::Kings);
        return RuleSet {
            columns: 3 + random.below(3) as u8,
            builds,
            lifts,
            spaces,
            stock,
            foundations,
            ..RuleSet::PLAIN
        };
    }
    RuleSet {
        decks: 1 + u8::from(random.below(3) == 0),
        columns: 2 + random.below(3) as u8,
        cells: [0, 0, 1, 2][random.below(4)],
        reserve: [0, 0, 3][random.below(3)],
        builds: if is_by_suits { [Builds::InSuit, Builds::AnySuit][random.below(2)] } else { any(random) },
        lifts: any::<Lifts>(random),
        spaces: any::<Spaces>(random),
        stock: any(random),
        passes: random.below(3) as u8,
        takes_back: matches!(foundations, FoundationRule::Aces | FoundationRule::AcesDealt) && random.below(2) == 0,
        foundations,
        ..RuleSet::PLAIN
    }
}

/// Fills the foundations most of the way, and returns the other cards in short runs that are in order.
fn cards_in_play(rules: &RuleSet, board: &mut Board, random: &mut SplitMix) -> Vec<Face> {
    let base = if rules.wraps() { random.below(13) } else { 0 };
    let mut runs: Vec<Vec<Face>> = Vec::new();
    for (pile, suit) in board.piles_of(Foundation).zip(Suit::STANDARD.into_iter().cycle()) {
        let height = match rules.foundations {
            FoundationRule::WholeSuits if pile.index() == 0 || (pile.index() % 3 == 1 && random.below(2) == 0) => 0,
            FoundationRule::WholeSuits => 13,
            _ => 13 - random.below(8 / usize::from(rules.decks)),
        };
        let ranks = Rank::span(1, 13).cycle().skip(base).take(13);
        let faces: Vec<Face> = ranks.map(|rank| Face::Standard(rank, suit)).collect();
        for &face in &faces[..height] {
            board.add(pile, face);
        }
        let length = if height == 0 { 2 + random.below(3) } else { 1 };
        runs.extend(faces[height..].chunks(length).map(|run| run.iter().rev().copied().collect()));
    }
    random.shuffle(&mut runs);
    runs.concat()
}

fn small_game(seed: u64) -> PositionOf<Declared> {
    let mut random = SplitMix::new(seed);
    let rules = random_rules(&mut random);
    let (mut game, mut board) = (Declared::new(rules), rules.empty_board());
    let mut faces = cards_in_play(&rules, &mut board, &mut random).into_iter();
    if rules.stock != StockUse::None {
        board.deal_stock(faces.by_ref().take(2 + random.below(5)).collect::<Vec<_>>().into_iter());
    }
    for face in faces.by_ref().take(rules.reserve.into()) {
        board.add_face_down(PileId::RESERVE, face);
    }
    for (cell, face) in board.piles_of(Cell).take(random.below(2)).zip(&mut faces) {
        board.add(cell, face);
    }
    let length = faces.len().div_ceil(rules.columns.into());
    for column in board.piles_of(Column) {
        let hidden = random.below(3);
        for (depth, face) in faces.by_ref().take(length).enumerate() {
            if depth < hidden { board.add_face_down(column, face) } else { board.add(column, face) }
        }
    }
    game.apply_consequences(&mut board);
    PositionOf::new(Box::new(game), board, DealNumber::FIRST.into())
}

/// Every position that legal moves lead to, with whether it can be won. `None` if there are too many.
fn all_positions(start: &PositionOf<Declared>) -> Option<Vec<(PositionOf<Declared>, bool)>> {
    let key = |position: &PositionOf<Declared>| {
        let mut key = Vec::new();
        symmetry_free_key(position, &mut key);
        key
    };
    let mut positions = vec![start.clone()];
    let mut places = FxHashMap::from_iter([(key(start), 0)]);
    let mut parents: Vec<Vec<usize>> = vec![Vec::new()];
    for place in 0..MOST_POSITIONS {
        let Some(position) = positions.get(place).cloned() else { break };
        for next in position.legal_moves().into_iter().filter_map(|chosen| position.after(chosen).ok()) {
            let next_place = *places.entry(key(&next)).or_insert(positions.len());
            if next_place == positions.len() {
                positions.push(next);
                parents.push(Vec::new());
            }
            parents[next_place].push(place);
        }
    }
    let mut is_winnable: Vec<bool> = positions.iter().map(PositionOf::is_won).collect();
    let mut waiting: Vec<usize> = (0..positions.len()).filter(|&place| is_winnable[place]).collect();
    while let Some(place) = waiting.pop() {
        for &parent in &parents[place] {
            if !std::mem::replace(&mut is_winnable[parent], true) {
                waiting.push(parent);
            }
        }
    }
    (positions.len() <= MOST_POSITIONS).then(|| positions.into_iter().zip(is_winnable).collect())
}

/// The faces of each pile just as they lie.
fn symmetry_free_key(position: &PositionOf<Declared>, key: &mut Vec<u8>) {
    let (rules, board) = (position.rules(), position.board());
    for (pile, cards) in board.contents() {
        key.extend(cards.iter().map(|card| rules.code(card.face)));
        key.push(128 + board.face_down(pile) as u8);
    }
    rules.write_state(key);
}

/// A short search finds most wins, so the complete one is run by itself, from each position that wins in a game that can be lost.
fn hold(seeds: Range<u64>) {
    let (mut wins, mut losses) = (0, 0);
    for seed in seeds.clone() {
        let game = small_game(seed);
        let mut budget = Budget::positions(4 * MOST_POSITIONS as u64).for_a_person();
        let verdict = solver::solve(&game, &mut budget);
        assert!(verdict != Verdict::Unknown || budget.is_spent(), "{seed}: {game:?}");
        assert!(verdict.clone().into_win().is_none_or(|line| game.is_won_by(&line)), "{seed}: {game:?}");
        let Some(positions) = all_positions(&game) else { continue };
        assert!(verdict != Verdict::Unwinnable || !positions[0].1, "{seed}: {game:?}");
        losses += usize::from(!positions[0].1);
        let can_be_lost = positions.iter().any(|(_, is_winnable)| !is_winnable);
        for (position, _) in
            positions.iter().filter(|(next, is_winnable)| can_be_lost && *is_winnable && !next.is_won())
        {
            let ground = Ground::new(position.rules().rule_set(), position.board());
            let start = Packed::new(&ground, position.rules(), position.board());
            assert!(best_first::exact(&start, &mut Budget::positions(u64::MAX)).is_winnable(), "{seed}: {position:?}");
            let after_safe = position.safe_transfer(&[]).and_then(|safe| position.after(safe.into()).ok());
            let is_lost = |next: &PositionOf<Declared>| positions.iter().any(|(other, wins)| !wins && other == next);
            assert!(!after_safe.as_ref().is_some_and(is_lost), "{seed}: {position:?}");
            wins += 1;
        }
    }
    assert!(wins.min(losses) > seeds.count() / 5, "{wins} won and {losses} lost");
}

#[test]
fn the_solver_loses_no_win_under_random_rules() {
    hold(0..2000);
}
