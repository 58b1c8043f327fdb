//! The fair hint.

use std::collections::HashSet;

use cardroom::internal::*;

use crate::support::*;

const WITH_HIDDEN_CARDS: [(&str, &str); 12] = [
    ("five-crowns-solitaire", ""),
    ("klondike", ""),
    ("klondike", "draw=3"),
    ("klondike", "draw=3 passes=3"),
    ("klondike", "passes=1"),
    ("irmingard", ""),
    ("spider", ""),
    ("yukon", ""),
    ("forty-thieves", ""),
    ("golf", ""),
    ("tripeaks", ""),
    ("pyramid", ""),
];

fn hint_by(player: &mut FairPlayer, game: &Game) -> Hint {
    Hint::of(&game.position().view(Seat::FIRST), player)
}

fn hint(game: &Game) -> Hint {
    hint_by(&mut FairPlayer::default(), game)
}

fn spoken(game: &Game) -> String {
    let hint = hint(game);
    format!("{}: {}", hint.next.map_or("none".to_owned(), |(next, _)| next.to_string()), say(&hint.reason))
}

/// Follows at most so many hints, and fails if a position comes round again.
pub(crate) fn follow(mut game: Game, most: usize) -> Game {
    let (mut player, mut seen) = (FairPlayer::default(), HashSet::new());
    for _ in 0..most {
        let Some((next, _)) = hint_by(&mut player, &game).next else { break };
        let piles = game.position().view(Seat::FIRST).written().piles;
        assert!(seen.insert((piles, game.position().rounds())), "hints go round in circles: {}", save_text(&game));
        game.history.begin_step(next).unwrap();
    }
    game
}

/// The same position with its unseen cards in another order.
pub(crate) fn with_unseen_cards_shuffled(original: &Game, seed: u64) -> Game {
    let (real_cards, in_view) = (original.position().written(), original.position().view(Seat::FIRST).written());
    let pairs =
        || real_cards.piles.iter().zip(&in_view.piles).flat_map(|(real, visible)| real.1.iter().zip(&visible.1));
    let mut unseen: Vec<&str> =
        pairs().filter(|(_, visible)| *visible == "??").map(|(real, _)| real.trim_matches(['<', '>'])).collect();
    SplitMix::new(seed).shuffle(&mut unseen);
    let mut lines = vec![format!("game: {}", original.kind), format!("options: {}", original.options)];
    for ((pile, real), (_, visible)) in real_cards.piles.iter().zip(&in_view.piles) {
        let mut cards = real.clone();
        for (card, _) in cards.iter_mut().zip(visible).filter(|(_, visible)| *visible == "??") {
            *card = card.replace(card.trim_matches(['<', '>']), unseen.pop().unwrap());
        }
        lines.push(format!("{pile}: {}", cards.join(" ")));
    }
    lines.extend(real_cards.notes.iter().map(|(key, value)| format!("{key}: {value}")));
    game(&lines.join("\n"))
}

#[test]
fn other_unseen_cards_give_the_same_hint() {
    for (name, options) in WITH_HIDDEN_CARDS {
        let game = follow(deal(name, options, 7), 5);
        let other = with_unseen_cards_shuffled(&game, 1);
        assert_ne!(other.position(), game.position(), "{name} {options}");
        assert!(hint(&game).next.is_some(), "{name} {options}");
        assert_eq!(hint(&other), hint(&game), "{name} {options}");
    }
}

#[test]
fn what_the_player_remembers_changes_no_hint() {
    for (name, options) in [("klondike", "draw=3"), ("tripeaks", ""), ("freecell", "")] {
        let (mut game, mut player) = (deal(name, options, 3), FairPlayer::default());
        for _ in 0..9 {
            let remembered = hint_by(&mut player, &game);
            assert_eq!(remembered, hint(&game), "{name} after {}", moves(&game));
            game.history.begin_step(remembered.next.unwrap().0).unwrap();
        }
    }
}

#[test]
fn with_nothing_hidden_hints_win() {
    for name in ["freecell", "shenzhen", "pasyans", "kabufuda"] {
        let game = winnable(name, "");
        assert_eq!(hint(&game).prospect, Prospect::Won);
        assert_eq!(follow(game, 400).outcome(), Some(Outcome::Won), "{name}");
    }
}

#[test]
fn hints_end_in_a_win_or_a_dead_end_and_never_circle() {
    for (name, options) in
        [("klondike", "draw=3 passes=3"), ("klondike", "passes=1"), ("golf", ""), ("tripeaks", ""), ("pyramid", "")]
    {
        let ended = follow(deal(name, options, 11), 1000);
        let last = hint(&ended);
        assert_eq!(last.next, None, "{name} {options}");
        assert_eq!(
            last.prospect,
            if ended.outcome().is_some() { Prospect::Won } else { Prospect::Lost },
            "{name} {options}"
        );
    }
}

#[test]
fn a_card_that_comes_down_to_let_another_up_is_not_sent_straight_back() {
    let game = position("klondike", "t1: ... KS; f1: *5H; t2: 6S; t3: 9D 4C; f2: *2C");
    assert_eq!(hint(&follow(game, 200)).next, None);
}

/// An untrained judge, or one trained on other features, knows no good position from a bad one.
#[test]
fn the_chance_tells_a_game_nearly_won_from_a_fresh_one() {
    for (name, options) in [
        ("klondike", ""),
        ("klondike", "draw=3"),
        ("yukon", ""),
        ("golf", ""),
        ("tripeaks", ""),
        ("spider", "suits=2"),
        ("irmingard", ""),
        ("forty-thieves", ""),
    ] {
        let mut game = winnable(name, options);
        let chance = |game: &Game| hint(game).prospect.chance().unwrap().0;
        let at_first = chance(&game);
        for next in winning_line(&game) {
            if patience(&game).after(next).unwrap().is_open() {
                break;
            }
            game.history.begin_step(next.into()).unwrap();
        }
        assert!(at_first > 0.0 && at_first < 0.97, "{name} {options}: {at_first}");
        assert!(chance(&game) > at_first, "{name} {options}: {at_first} and then {}", chance(&game));
    }
}

#[test]
fn a_reason_comes_from_the_position() {
    assert_eq!(spoken(&deal("klondike", "", 1)), "t6-f1: turns up a card, with 4 more under it");
    assert_eq!(
        spoken(&position("golf", "t1: ... KS; t2: 7D 6C; waste: 5H; stock: 2C 9C")),
        "t2-waste: 2 cards can go in a row"
    );
    assert_eq!(spoken(&position("klondike", "t1: ... KS; t2: 8S 7H; t3: 8C")), "none: no move leads anywhere");
}

#[test]
fn a_five_crowns_hint_says_what_it_does_for_the_hand() {
    let mut game = deal("five-crowns", "seats=person+person hands=7", 5);
    let mut reasons = HashSet::new();
    while game.outcome().is_none() {
        let view = game.position().view(game.position().seat_to_move().unwrap());
        let hint = Hint::of(&view, &mut FairPlayer::default());
        reasons.insert(hint.reason.id);
        game.history.begin_step(hint.next.unwrap().0).unwrap();
    }
    for wanted in ["crowns-why-unhelpful", "crowns-why-loose", "crowns-why-out", "crowns-why-last-turn"] {
        assert!(reasons.contains(wanted), "{wanted} is not among {reasons:?}");
    }
}

#[test]
fn a_hand_that_already_melds_is_told_so() {
    let game = position("five-crowns", "options: hands=3; h1: 9C 9S W; h2: 4D 8C QR; discard: 5C; stock: 8D ...");
    let hint = Hint::of(&game.position().view(Seat::FIRST), &mut FairPlayer::default());
    assert_eq!(hint.reason.id, "crowns-why-melded");
}

#[test]
fn the_clock_stops_while_the_player_waits_for_an_answer() {
    let second = std::time::Duration::from_secs(1);
    let mut state = GameState::new(deal("klondike", "", 1));
    state.submit(Seat::FIRST, state.revision(), Intent::Play(PatienceMove::DRAW.into())).unwrap();
    state.submit(Seat::FIRST, state.revision(), Intent::Ask(Question::Hint)).unwrap();
    for job in state.tick(second) {
        state.deliver(job.run(&Cancel::default()));
    }
    assert!(matches!(state.advice(), Some(Advice::Hint(_))));
    state.tick(second);
    assert_eq!(state.view(Seat::FIRST).clock, second);
}
