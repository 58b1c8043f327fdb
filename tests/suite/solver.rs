//! The solvers against a search that prunes nothing.

use std::cmp::Reverse;

use cardroom::internal::*;
use rustc_hash::FxHashSet;

use crate::support::*;

const MOST_UNPRUNED: usize = 3000;

/// Plays every legal move of the real rules, but starts no new round. `None` if there are too many positions.
pub(crate) fn unpruned(start: &PatiencePosition) -> Option<bool> {
    let (mut stack, mut seen) = (vec![start.clone()], FxHashSet::default());
    while let Some(position) = stack.pop() {
        if position.is_won() {
            return Some(true);
        }
        let mut children: Vec<_> =
            position.legal_moves().into_iter().map(|legal| position.after(legal).unwrap()).collect();
        children.retain(|next| next.rounds() == start.rounds());
        children.sort_by_cached_key(|next| Reverse(next.rules().estimate(next.board())));
        for next in children {
            let mut state = Vec::new();
            next.rules().write_state(&mut state);
            if seen.insert((next.board().clone(), state)) {
                stack.push(next);
            }
        }
        if seen.len() > MOST_UNPRUNED {
            return None;
        }
    }
    Some(false)
}

/// Checks all that both searches decide, and that both verdicts came up often.
fn agree(games: impl Iterator<Item = Game>, least_of_each: usize) {
    let (mut counts, mut variant) = ([0, 0], String::new());
    for game in games {
        variant = format!("{} {}", game.kind, game.options);
        let Some(wins) = unpruned(patience(&game)) else { continue };
        let found = verdict(&game);
        assert!(
            if wins { matches!(found, Verdict::Winnable(_)) } else { found == Verdict::Unwinnable },
            "{found:?}: {}",
            position_text(&game)
        );
        counts[usize::from(wins)] += 1;
    }
    assert!(counts.iter().all(|&count| count >= least_of_each), "{variant}: {counts:?} lost and won");
}

/// Foundations at uneven heights, and the other cards at random in every column, the waste and the stock.
pub(crate) fn small_klondike(options: &str, seed: u64) -> Game {
    const RANKS: &str = "A23456789TJQK";
    let (mut random, mut lines, mut rest) = (SplitMix::new(seed), vec![format!("options: {options}")], Vec::new());
    for (suit, foundation) in "CDHS".chars().zip(1..) {
        let height = 4 + random.below(6);
        lines.push(format!("f{foundation}: *{}{suit}", &RANKS[height - 1..height]));
        rest.extend(RANKS[height..].chars().map(|rank| format!("{rank}{suit}")));
    }
    random.shuffle(&mut rest);
    let talon = rest.split_off(rest.len() - random.below(9));
    let (waste, stock) = talon.split_at(random.below(talon.len() + 1));
    lines.extend([format!("waste: {}", waste.join(" ")), format!("stock: {}", stock.join(" "))]);
    let mut columns = vec![Vec::new(); 7];
    rest.into_iter()
        .enumerate()
        .for_each(|(index, card)| columns[if index < 7 { index } else { random.below(7) }].push(format!("<{card}>")));
    lines.extend(columns.iter().zip(1..).map(|(cards, column)| format!("t{column}: {}", cards.join(" "))));
    position("klondike", &lines.join(";"))
}

#[test]
fn klondike_pruning_loses_no_win() {
    for options in ["draw=1", "draw=3", "draw=1 passes=1", "draw=3 passes=1", "draw=3 passes=3"] {
        agree((0..130).map(|seed| small_klondike(options, seed)), 8);
    }
}

#[test]
fn klondike_with_a_buried_run_is_solved_too() {
    agree((0..60).map(|seed| game(&position_text(&small_klondike("draw=1", seed)).replace(['<', '>'], ""))), 3);
}

fn play_at_random(game: &mut Game, moves: usize, seed: u64) {
    let mut random = SplitMix::new(seed);
    for _ in 0..moves {
        let mut legal = game.position().legal_moves();
        legal.retain(|&legal| legal != PatienceMove::REDEAL.into());
        if let Some(chosen) = pick(&mut random, &legal) {
            game.history.begin_step(chosen).unwrap();
        }
    }
}

/// Positions from random play, which soon leaves few moves.
fn played_out(name: &'static str, options: &'static str, moves: usize) -> impl Iterator<Item = Game> {
    (1..=20).map(move |seed| {
        let mut game = deal(name, options, seed);
        play_at_random(&mut game, moves, seed);
        game
    })
}

/// Positions that leave a winning line by a few random moves, at least `left` moves before its end.
pub(crate) fn off_the_line(name: &str, options: &str, left: usize) -> impl Iterator<Item = Game> + use<> {
    let won = winnable(name, options);
    let line = winning_line(&won);
    (0..24).map(move |seed| {
        let mut game = won.clone();
        for &chosen in &line[..line.len().saturating_sub(left + seed)] {
            game.history.begin_step(chosen.into()).unwrap();
        }
        play_at_random(&mut game, seed % 4, seed as u64);
        game
    })
}

#[test]
fn the_other_solvers_lose_no_win() {
    for (name, options) in
        [("shenzhen", ""), ("pasyans", ""), ("kabufuda", "difficulty=expert"), ("irmingard", ""), ("frustration", "")]
    {
        agree(played_out(name, options, 60).chain(off_the_line(name, options, 15)), 2);
    }
}

#[test]
fn the_solvers_of_quick_games_lose_no_win() {
    let variants = [
        ("pyramid", "passes=1"),
        ("pyramid", "passes=3"),
        ("pyramid", "passes=unlimited goal=all"),
        ("tripeaks", ""),
        ("golf", "kings=queen"),
        ("golf", "kings=stop"),
        ("golf", "kings=wrap"),
    ];
    for (name, options) in variants {
        agree(
            played_out(name, options, if name == "pyramid" { 40 } else { 25 }).chain(off_the_line(name, options, 15)),
            2,
        );
    }
}

#[test]
fn the_solvers_of_columns_lose_no_win() {
    for (name, options) in [("freecell", "cells=1"), ("freecell", "cells=2"), ("yukon", ""), ("forty-thieves", "")] {
        agree(played_out(name, options, 250).chain(off_the_line(name, options, 15)), 2);
    }
    agree(played_out("spider", "suits=4", 250).chain(off_the_line("spider", "suits=1", 1)), 2);
}

#[test]
fn the_solver_of_five_crowns_solitaire_loses_no_win() {
    let (won, mut counts) = (winnable("five-crowns-solitaire", ""), [0, 0]);
    let line = winning_line(&won);
    for seed in 0..40 {
        let mut game = won.clone();
        for &chosen in &line[..line.len() - 2 - seed % 5] {
            game.history.begin_step(chosen.into()).unwrap();
        }
        // Cards are passed until few are left, so that every line can be tried.
        while patience(&game).board().len(PileId::STOCK) > seed % 2 {
            play_at_random(&mut game, 1, seed as u64);
        }
        match (unpruned(patience(&game)), verdict(&game)) {
            (Some(true), found) => {
                assert!(found.is_winnable(), "{found:?}: {}", position_text(&game));
                counts[1] += 1;
            }
            (Some(false), found) => {
                assert_eq!(found, Verdict::Unwinnable, "{}", position_text(&game));
                counts[0] += 1;
            }
            (None, _) => {}
        }
    }
    assert!(counts[0] > 3, "{counts:?} lost and won");
    for played in 0..line.len() {
        let mut game = won.clone();
        for &chosen in &line[..played] {
            game.history.begin_step(chosen.into()).unwrap();
        }
        assert!(verdict(&game).is_winnable(), "after {played}");
    }
}

#[test]
fn five_crowns_solitaire_is_decided_from_the_deal() {
    let verdicts: Vec<_> = (1..=30).map(|number| verdict(&deal("five-crowns-solitaire", "", number))).collect();
    assert!(!verdicts.contains(&Verdict::Unknown));
    assert_eq!(verdicts.iter().filter(|found| found.is_winnable()).count(), 26);
}

/// Freecell Solver gives up on the first, and needs 50 million positions to prove the second lost.
#[test]
fn the_hardest_freecell_deals_are_decided() {
    let decide = |number| patience(&deal("freecell", "", number)).solve(&mut Budget::positions(3_000_000)).verdict;
    assert!(decide(338_741_497).is_winnable());
    assert_eq!(decide(198_720_499), Verdict::Unwinnable);
}

#[test]
fn a_search_that_fills_its_memory_goes_on() {
    let mut budget = Budget::positions(600_000);
    let found = patience(&deal("forty-thieves", "", 100_001)).solve(&mut budget).verdict;
    assert!(found != Verdict::Unknown || budget.is_spent());
}

#[test]
fn verdicts_are_those_of_other_solvers() {
    let cases: Vec<&str> = include_str!("../verdicts.cardroom").split("---").collect();
    assert!(cases.len() > 30);
    for text in cases {
        let found = verdict(&game(text));
        assert!(
            if text.contains("# unwinnable") { found == Verdict::Unwinnable } else { found.is_winnable() },
            "{found:?}: {text}"
        );
    }
}

#[test]
fn a_win_survives_the_shortening_of_its_line() {
    assert!(verdict(&deal("klondike", "draw=3", 100_710)).is_winnable());
}

#[test]
fn frustration_is_judged_by_this_round_alone() {
    let stuck = played_out("frustration", "", 60)
        .find(|game| game.position().legal_moves() == [parse_move(game, "redeal")])
        .unwrap();
    assert_eq!(verdict(&stuck), Verdict::Unwinnable);
    let solution = patience(&stuck).solve(&mut Budget::positions(1000));
    assert_eq!(solution.consolation, [PatienceMove::REDEAL]);
    assert!(verdict(&winnable("frustration", "")).into_win().unwrap().iter().all(|chosen| chosen.transfer().is_some()));
}

#[test]
fn a_search_cut_short_says_unknown() {
    let cancel = Cancel::default();
    cancel.set();
    for kind in GameKind::all().filter(|kind| is_patience(*kind)) {
        let game = winnable(kind.id, "");
        assert_eq!(patience(&game).solve(&mut Budget::positions(3)).verdict, Verdict::Unknown, "{kind}");
        assert_eq!(
            patience(&game).solve(&mut Budget::unless_cancelled(1 << 20, &cancel)).verdict,
            Verdict::Unknown,
            "{kind}"
        );
    }
}
