//! The all-seeing hint, and dead ends.

use cardroom::internal::*;

use crate::support::*;

/// Follows hints alone until the game ends or there is none, and returns the last answer.
fn follow_hints(game: &Game, automatic: bool) -> (Game, Option<Advice>) {
    let mut state = GameState::new(game.clone());
    state.assists.automatic_moves = automatic;
    for _ in 0..1000 {
        if state.game().outcome().is_some() {
            return (state.game().clone(), None);
        }
        state.submit(Seat::FIRST, state.revision(), Intent::Ask(Question::AllSeeingHint)).unwrap();
        run_jobs(&mut state);
        let Some(&Advice::AllSeeingHint { next, .. }) = state.advice() else {
            return (state.game().clone(), state.advice().cloned());
        };
        state.submit(Seat::FIRST, state.revision(), Intent::Play(next)).unwrap();
    }
    panic!("hints go round in circles: {}", save_text(state.game()));
}

for_each_patience!(following_hints_wins_with_automatic_moves_on_or_off);
fn following_hints_wins_with_automatic_moves_on_or_off(name: &str) {
    let variants: &[&str] = match name {
        "klondike" => &["", "draw=3", "passes=1"],
        "kabufuda" => &["", "difficulty=expert"],
        _ => &[""],
    };
    for options in variants {
        for automatic in [false, true].into_iter().filter(|&on| !on || kind(name).automatic_moves.is_some()) {
            assert_eq!(
                follow_hints(&winnable(name, options), automatic).0.outcome(),
                Some(Outcome::Won),
                "{name} {options} {automatic}"
            );
        }
    }
}

#[test]
fn in_a_lost_game_hints_end_in_an_honest_no_way_on() {
    let lost = unwinnable_klondike();
    let (ended, advice) = follow_hints(&lost, false);
    assert_eq!(advice, Some(Advice::NoWayOn));
    assert!(ended.move_count() > 0);
}

fn is_dead_end(lines: &str) -> bool {
    way_on(patience(&position("klondike", lines)), &mut Budget::positions(100_000)) == WayOn::DeadEnd
}

#[test]
fn a_dead_end_is_seen_through_idle_moves() {
    assert!(is_dead_end("t1: ... KS; stock: 5H 9C"), "only the stock cycles");
    assert!(is_dead_end("t1: ... KS; t2: 8S 7H; t3: 8C"), "a card only hops between twins");
}

#[test]
fn a_roundabout_way_on_is_no_dead_end() {
    assert!(!is_dead_end("t1: ... KS; f1: *5H; t2: 6S; t3: <9D> 4C"), "a card comes back from a foundation");
    assert!(!is_dead_end("t1: ... KS; f1: *7S; t2: 8S 7H; t3: 8C"), "a run is split");
    let third_pass = "options: passes=3; t1: ... KS; waste: AH 9C; pass:";
    assert!(!is_dead_end(&format!("{third_pass} 2")) && is_dead_end(&format!("{third_pass} 3")));
}
