use cardroom::internal::*;
use proptest::{prelude::*, sample::subsequence, test_runner::RngSeed};

use crate::support::*;

fn faces(words: &str) -> Vec<Face> {
    words.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn size(size: usize) -> HandSize {
    HandSize::new(size).unwrap()
}

/// Straight from the rules, and sharing nothing with the scorer.
fn is_meld(cards: &[Face], size: HandSize) -> bool {
    let naturals: Vec<_> = cards
        .iter()
        .filter(|&&face| !size.is_wild(face))
        .map(|face| (face.rank().unwrap().get(), face.suit()))
        .collect();
    let ranks: std::collections::BTreeSet<u8> = naturals.iter().map(|card| card.0).collect();
    let span = ranks.last().zip(ranks.first()).map_or(0, |(high, low)| usize::from(high - low) + 1);
    let is_run = ranks.len() == naturals.len()
        && naturals.iter().all(|card| card.1 == naturals[0].1)
        && (span..=11).contains(&cards.len());
    cards.len() >= 3 && (ranks.len() <= 1 || is_run)
}

fn picked(hand: &[Face], set: usize) -> impl Iterator<Item = Face> {
    (0..hand.len()).filter(move |index| set >> index & 1 == 1).map(|index| hand[index])
}

/// Tries every way to split every subset of the hand into melds.
fn melding_subsets(hand: &[Face], size: HandSize) -> impl Iterator<Item = usize> + use<> {
    let melds: Vec<usize> =
        (1..1 << hand.len()).filter(|&set| is_meld(&picked(hand, set).collect::<Vec<_>>(), size)).collect();
    let mut melded = vec![false; 1 << hand.len()];
    melded[0] = true;
    for set in 0..melded.len() {
        if melded[set] {
            melds.iter().filter(|&meld| meld & set == 0).for_each(|meld| melded[set | meld] = true);
        }
    }
    (0..melded.len()).filter(move |&set| melded[set])
}

fn brute_force(hand: &[Face], size: HandSize) -> u32 {
    melding_subsets(hand, size).map(|set| picked(hand, !set).map(|face| size.points(face)).sum()).min().unwrap()
}

fn hands() -> impl Strategy<Value = (Vec<Face>, usize)> {
    (3..=13_usize, 0..4).prop_flat_map(|(round, sort)| {
        let admits = |face: &Face| match sort {
            0 => true,
            1 => face.suit() == faces("3H")[0].suit() || *face == Face::Joker,
            2 => size(round).is_wild(*face) || face.rank().is_some_and(|rank| rank.get() % 4 == 0),
            _ => face.rank().is_none_or(|rank| rank.get() < 8),
        };
        (subsequence(five_crowns_deck().into_iter().filter(admits).collect::<Vec<_>>(), 1..=14), Just(round))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_scorer_finds_the_lowest_penalty_and_melds_that_reach_it((mut hand, round) in hands()) {
        let (lowest, arrangement) = (brute_force(&hand, size(round)), arrange(&hand, size(round)));
        prop_assert_eq!((penalty(&hand, size(round)), arrangement.penalty), (lowest, lowest));
        prop_assert!(arrangement.melds.iter().all(|meld| is_meld(meld, size(round))), "{:?}", arrangement);
        let mut used = [arrangement.melds.concat(), arrangement.left].concat();
        used.sort();
        hand.sort();
        prop_assert_eq!(used, hand);
    }

    #[test]
    fn a_pool_melds_if_a_whole_hand_can_be_picked_from_it((cards, round) in hands()) {
        let can_be_picked = melding_subsets(&cards, size(round)).any(|set| set.count_ones() as usize == round);
        prop_assert_eq!(Pool::new(&cards, size(round)).melds(), can_be_picked);
    }
}

/// One more 8 would make two books, but five cards can only be one meld.
#[test]
fn a_hand_is_short_of_what_it_needs_at_its_own_size() {
    assert_eq!(Pool::new(&faces("7H 7S 7C 8D 8R"), size(5)).cards_short(), 2);
    assert_eq!(Pool::new(&faces("7H 7S 7C 8D 8R KC"), size(6)).cards_short(), 1);
}

#[test]
fn penalties_of_telling_hands() {
    let cases = [
        ("7H 7S 7C 8H 9H", 5, 14),
        ("JH QS KC", 3, 36),
        ("W 3H", 3, 70),
        ("W 3H 3S", 3, 0),
        ("QH KH 3H", 4, 28),
        ("3H 4H 5H 6H 7H 8H 9H TH JH QH KH W", 13, 0),
    ];
    for (hand, round, expected) in cases {
        assert_eq!(
            [penalty(&faces(hand), size(round)), arrange(&faces(hand), size(round)).penalty],
            [expected; 2],
            "{hand}"
        );
    }
}

#[test]
fn going_out_gives_the_others_one_last_turn_and_the_lead_moves_on() {
    let game = position("five-crowns", "options: hands=3-4; h1: 5H 5S KC; h2: 4D 9C QR; discard: 5R; stock: 8D ...");
    let legal =
        |game: &Game| game.position().legal_moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    assert_eq!(legal(&game), "draw take");
    assert_eq!(legal(&after(&game, "take")), "discard-5H discard-5S discard-5R discard-KC out-KC");
    let scored = after(&game, "take out-KC draw discard-QR");
    assert_eq!(legal(&scored), "next");
    let next = after(&scored, "next");
    let position = next.position().five_crowns().unwrap().public();
    assert_eq!(
        (position.total(Seat(0)), position.total(Seat(1)), position.turn, position.hand_size),
        (0, 21, Seat(1), size(4))
    );
}

#[test]
fn the_lowest_total_wins_and_equal_totals_tie() {
    let ending = |first: &str, second: &str, line: &str| {
        after(
            &position(
                "five-crowns",
                &format!("options: hands=3; h1: {first}; h2: {second}; discard: 5R; stock: 8D 7D ..."),
            ),
            line,
        )
        .outcome()
    };
    assert_eq!(ending("5H 5S KC", "4D 9C QR", "take out-KC draw discard-QR"), Some(Outcome::Won));
    assert_eq!(ending("5H 5S KC", "8H 8C QR", "take out-KC draw discard-QR"), Some(Outcome::Tied));
    assert_eq!(ending("5H 6S KC", "8H 8C QR", "take discard-KC draw out-QR draw discard-7D"), Some(Outcome::Lost));
}

#[test]
fn an_empty_stock_is_refilled_from_all_discards_but_the_top() {
    let game =
        after(&position("five-crowns", "h1: 5H 6S KC; h2: 4D 9C QR; stock: 8D; discard: ..."), "draw discard-KC");
    assert_eq!((pile(&game, "discard"), pile(&game, "stock").split(' ').count()), ("KC".to_owned(), 109));
}

/// Plays a game among computers, and shows `watch` each position with the choice made in it.
fn computer_game(options: &str, number: u64, mut watch: impl FnMut(&Game, Level, Move)) {
    let mut game = deal("five-crowns", options, number);
    while game.outcome().is_none() {
        let position = game.position().five_crowns().unwrap();
        let public = position.public();
        assert!(public.turns < 1000, "a round goes on for ever");
        let mut chosen = parse_move(&game, "next");
        if let Some(player) = public.player_to_move() {
            let level = player.level().unwrap();
            chosen = choose(level, &position.view(public.turn)).into();
            watch(&game, level, chosen);
        }
        game.history.begin_step(chosen).unwrap();
    }
}

#[test]
fn rounds_end_and_no_computer_throws_a_wild_before_its_last_turn() {
    for (seats, games) in
        [("easy+easy", 40), ("normal+normal", 40), ("easy+easy+easy+easy+easy+easy+easy", 20), ("hard+normal+easy", 2)]
    {
        for number in 1..=games {
            computer_game(&format!("seats={seats}"), number, |game, level, chosen| {
                let position = game.position().five_crowns().unwrap().public();
                let thrown = chosen.to_string().strip_prefix("discard-").map(|word| faces(word)[0]);
                let throws_wild =
                    thrown.is_some_and(|face| position.hand_size.is_wild(face)) && position.gone_out.is_none();
                assert!(
                    !throws_wild && (level != Level::Easy || chosen.to_string() != "take"),
                    "{level} chose {chosen}"
                );
            });
        }
    }
}

/// The 9 would lower the penalty, but the King and Jack are kept for their run.
#[test]
fn no_computer_takes_a_card_to_throw_it_back() {
    let game = position("five-crowns", "options: hands=3; h1: 4H KR JR; h2: 5D 6C QC; discard: 9D; stock: 5R ...");
    for level in [Level::Normal, Level::Hard] {
        assert_eq!(choose(level, &game.position().five_crowns().unwrap().view(Seat::FIRST)).to_string(), "draw");
    }
}

#[test]
fn above_easy_a_promising_pair_is_kept() {
    let game = after(
        &position("five-crowns", "options: hands=4; h1: 9H 9S 3C 7D; h2: 5D 6C QR KR; discard: KS; stock: 5R ..."),
        "draw",
    );
    let throws_a_nine = |level| {
        choose(level, &game.position().five_crowns().unwrap().view(Seat::FIRST)).to_string().starts_with("discard-9")
    };
    assert_eq!([Level::Easy, Level::Normal, Level::Hard].map(throws_a_nine), [true, false, false]);
}

const TWO_PEOPLE: &str =
    "options: seats=person+person hands=3; h1: 4D 9C QR; h2: 5H 5S KC; discard: 7R; stock: 8D 5R 6C ...";

#[test]
fn with_several_people_undo_stays_within_the_turn() {
    let mut state = GameState::new(position("five-crowns", TWO_PEOPLE));
    let mut submit = |seat: usize, word: &str| {
        let intent = if word == "undo" { Intent::Undo } else { Intent::Play(parse_move(state.game(), word)) };
        state.submit(Seat(seat), state.revision(), intent).map(drop)
    };
    assert_eq!([submit(0, "take"), submit(0, "undo"), submit(0, "draw")], [Ok(()); 3]);
    assert_eq!(submit(0, "undo"), Err(Refusal::OthersTurn), "the next card of the stock would be known");
    submit(0, "discard-QR").unwrap();
    assert_eq!(submit(1, "undo"), Err(Refusal::OthersTurn));
}

#[test]
fn a_strict_table_has_no_undo_and_no_hints_also_after_a_reload() {
    let mut strict = deal("five-crowns", "", 1);
    strict.attempt.is_strict = true;
    strict.play(parse_move(&strict, "draw"), false).unwrap();
    let mut state = GameState::new(game(&save_text(&strict)));
    for intent in [Intent::Undo, Intent::Ask(Question::Hint)] {
        assert_eq!(state.submit(Seat::FIRST, state.revision(), intent), Err(Refusal::StrictTable));
    }
}

#[test]
fn the_second_persons_win_is_a_win_and_each_person_has_figures() {
    let mut game = position("five-crowns", TWO_PEOPLE);
    game.names = vec!["Ann".into(), "Bo".into()];
    for word in ["draw", "discard-QR", "draw", "out-KC", "draw", "discard-9C"] {
        game.play(parse_move(&game, word), false).unwrap();
    }
    let record = Record::of(&game).unwrap();
    assert_eq!((record.outcome, record.score), (Outcome::Won, Some(0)));
    let counted = Record { counts: true, ..record };
    let [ann, bo] = &Meetings::of(vec![counted; 2]).people(&Filter::default())[..] else { panic!() };
    assert_eq!(
        (ann.games, ann.wins, ann.mean_score().unwrap().round() as i32, ann.against(bo)),
        (2, 0, 18, Some((0, 2)))
    );
    assert_eq!((bo.wins, bo.times_out), (2, 2));
}

#[test]
fn solitaire_turns_a_card_takes_a_discard_and_closes_a_hand() {
    let start = deal("five-crowns-solitaire", "", 1);
    let count = |game: &Game, name: &str| pile(game, name).split_whitespace().count();
    assert_eq!(["h3", "h13", "waste", "stock"].map(|name| count(&start, name)), [3, 13, 1, 27]);
    let taken = after(&start, "waste-h5");
    assert!(
        count(&taken, "h5") == 6
            && taken.position().legal_moves().iter().all(|legal| legal.to_string().starts_with("discard-"))
    );
    let thrown = after(&taken, &format!("discard-{}", pile(&start, "waste")));
    assert_eq!(thrown.position(), after(&start, "waste-f1").position());

    let spent = after(&start, &"waste-f1 ".repeat(28));
    let by_hand: u32 =
        (3..=13).map(|size| penalty(&faces(&pile(&spent, &format!("h{size}"))), HandSize::new(size).unwrap())).sum();
    assert_eq!(
        (spent.position().legal_moves(), spent.score(Seat::FIRST), verdict(&spent)),
        (Vec::new(), Some(by_hand as i32), Verdict::Unwinnable)
    );
}

#[test]
fn solitaire_is_won_with_no_penalty() {
    let mut game = winnable("five-crowns-solitaire", "");
    for next in winning_line(&game) {
        game.play(next.into(), false).unwrap();
    }
    assert_eq!((game.outcome(), game.score(Seat::FIRST)), (Some(Outcome::Won), Some(0)));
}
