//! The solvers against a search that prunes nothing.

use std::collections::HashSet;

use cardroom::internal::*;

use crate::support::*;

/// Plays every legal move of the real rules. `None` if there are too many positions.
fn unpruned(start: &PatiencePosition) -> Option<bool> {
    let (mut stack, mut seen) = (vec![start.clone()], HashSet::new());
    while let Some(position) = stack.pop() {
        if position.is_won() {
            return Some(true);
        }
        let mut children: Vec<_> =
            position.legal_moves().into_iter().map(|legal| position.after(legal).unwrap()).collect();
        children.sort_by_key(|next| next.board().count(PileKind::Foundation));
        stack.extend(
            children.into_iter().filter(|next| seen.insert((next.board().clone(), next.rules().redeals_left()))),
        );
        if seen.len() > 6000 {
            return None;
        }
    }
    Some(false)
}

/// Checks all that both searches decide, and that both verdicts came up often.
fn agree(games: impl Iterator<Item = GameState>, least_of_each: usize) {
    let mut counts = [0, 0];
    for game in games {
        let Some(wins) = unpruned(patience(&game)) else { continue };
        let found = verdict(&game);
        assert!(
            if wins { matches!(found, Verdict::Winnable(_)) } else { found == Verdict::Unwinnable },
            "{found:?}: {}",
            position_text(&game)
        );
        counts[usize::from(wins)] += 1;
    }
    assert!(counts.iter().all(|&count| count >= least_of_each), "{counts:?} lost and won");
}

/// Foundations at uneven heights, and the other cards at random in every column, the waste and the stock.
fn small_klondike(options: &str, seed: u64) -> GameState {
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

/// Positions from random play, which soon leaves few moves.
fn played_out(name: &'static str, options: &'static str) -> impl Iterator<Item = GameState> {
    (1..=40).map(move |seed| {
        let (mut game, mut random) = (deal(name, options, seed), SplitMix::new(seed));
        if let (Verdict::Winnable(line), 0) = (solve(patience(&game), &mut Budget::positions(3000)).verdict, seed % 2) {
            assert!(line[..line.len() - 4].iter().all(|&chosen| game.history.begin_step(chosen.into())));
        }
        for _ in 0..if seed % 2 == 0 { 0 } else { 60 } {
            let legal: Vec<Move> =
                game.position().legal_moves().into_iter().filter(|legal| legal.to_string() != "redeal").collect();
            pick(&mut random, &legal).map(|chosen| game.history.begin_step(chosen));
        }
        game
    })
}

#[test]
fn the_other_solvers_lose_no_win() {
    for (name, options) in [("shenzhen", ""), ("pasyans", ""), ("kabufuda", "difficulty=expert"), ("irmingard", "")] {
        agree(played_out(name, options), 2);
    }
}

#[test]
fn frustration_is_judged_by_this_round_alone() {
    let stuck = played_out("frustration", "")
        .find(|game| game.position().legal_moves() == [parse_move(game, "redeal")])
        .unwrap();
    assert_eq!(verdict(&stuck), Verdict::Unwinnable);
    assert!(winning_line(&winnable("frustration", "")).iter().all(|chosen| chosen.transfer().is_some()));
}

#[test]
fn a_search_cut_short_says_unknown() {
    let cancel = Cancel::default();
    cancel.set();
    for kind in GameKind::all().filter(|kind| kind.patience.is_some()) {
        let game = winnable(kind.name, "");
        assert_eq!(solve(patience(&game), &mut Budget::positions(3)).verdict, Verdict::Unknown, "{kind}");
        assert_eq!(
            solve(patience(&game), &mut Budget::positions(1 << 20).or_until(&cancel)).verdict,
            Verdict::Unknown,
            "{kind}"
        );
    }
}
