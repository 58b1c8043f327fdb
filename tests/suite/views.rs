//! A view tells nothing of the cards that its seat has not seen.

use std::collections::HashSet;

use cardroom::internal::*;

use crate::{conformance::random_play, support::*};

/// The same written position, with the cards that `seat` cannot see in other places.
fn with_unseen_cards_shuffled(played: &Game, seat: Seat, random: &mut SplitMix) -> Game {
    let (mut whole, seen) = (played.position().written(), played.position().view(seat).written());
    let note = |key: String| whole.notes.iter().find(|note| note.0 == key).map_or(String::new(), |note| note.1.clone());
    let mut places = Vec::new();
    for (pile, (name, cards)) in seen.piles.iter().enumerate() {
        // The table has seen what was taken from the discards, and that the hand that went out melds.
        let taken = note(name.replace('h', "taken"));
        let has_gone_out = *name == format!("h{}", note("out".into()));
        for (depth, card) in cards.iter().enumerate() {
            if card == "??" && !has_gone_out && !taken.split(' ').any(|face| face == whole.piles[pile].1[depth]) {
                places.push((pile, depth));
            }
        }
    }
    let mut faces: Vec<String> =
        places.iter().map(|&(pile, depth)| whole.piles[pile].1[depth].trim_matches(['<', '>']).to_owned()).collect();
    random.shuffle(&mut faces);
    for ((pile, depth), face) in places.into_iter().zip(faces) {
        let word = &mut whole.piles[pile].1[depth];
        *word = if word.starts_with('<') { format!("<{face}>") } else { face };
    }
    let lines = whole.piles.into_iter().map(|(name, cards)| (name, cards.join(" "))).chain(whole.notes);
    let lines: Vec<String> = lines.map(|(key, value)| format!("{key}: {value}")).collect();
    game(&format!(
        "game: {}\noptions: {}\ndeal: {}\n{}",
        played.kind,
        played.options,
        1 + random.below(99),
        lines.join("\n")
    ))
}

#[test]
fn changing_the_unseen_cards_changes_no_view() {
    let (mut random, mut changed) = (SplitMix::new(3), HashSet::new());
    random_play(|played, _| {
        if played.history.cursor() % 5 != 0 {
            return;
        }
        for seat in played.seats() {
            let one = GameState::new(game(&position_text(played)));
            let other = GameState::new(with_unseen_cards_shuffled(played, seat, &mut random));
            if one.game().position().written() != other.game().position().written() {
                changed.insert(played.kind.id);
            }
            let (one, other) = (one.view(seat), other.view(seat));
            assert_eq!(one.table.written(), other.table.written());
            assert_eq!(one.table.legal_moves(), other.table.legal_moves());
            // Every field, ids and layout included.
            assert_eq!(format!("{one:?}"), format!("{other:?}"));
        }
    });
    let with_unseen_cards = [
        "klondike",
        "irmingard",
        "five-crowns",
        "spider",
        "yukon",
        "forty-thieves",
        "pyramid",
        "tripeaks",
        "golf",
        "five-crowns-solitaire",
        "canfield",
        "gypsy",
        "spiderette",
        "scorpion",
        "russian",
        "custom",
    ];
    assert_eq!(changed, HashSet::from(with_unseen_cards));
}

#[test]
fn ids_are_the_same_in_every_deal() {
    let ids = |game: Game| match game.position().view(Seat::FIRST) {
        TableView::Patience(view) => {
            view.piles.iter().flat_map(|pile| &pile.cards).map(|card| card.id).collect::<Vec<_>>()
        }
        TableView::FiveCrowns(view) => view.hands.concat().iter().map(|card| card.id).chain(view.stock).collect(),
    };
    for name in ["klondike", "irmingard", "five-crowns"] {
        assert_eq!(ids(deal(name, "", 1)), ids(deal(name, "", 2)), "{name}");
    }
}

#[test]
fn the_ids_of_a_refilled_stock_do_not_give_its_order_away() {
    let stock = |number: u32| {
        let start =
            position("five-crowns", &format!("deal: {number}; h1: 5H 6S KC; h2: 4D 9C QR; stock: 8D; discard: ..."));
        let refilled = after(&start, "draw discard-KC");
        (pile(&refilled, "stock"), refilled.position().five_crowns().unwrap().view(Seat::FIRST).stock)
    };
    let (one, other) = (stock(1), stock(2));
    assert!(one.0 != other.0 && one.1 == other.1);
}

#[test]
fn a_stock_is_known_once_it_has_been_through() {
    let stock = |game: &Game| {
        game.position()
            .view(Seat::FIRST)
            .written()
            .piles
            .into_iter()
            .find(|pile| pile.0 == "stock")
            .unwrap()
            .1
            .join(" ")
    };
    let start = position("klondike", "stock: 5H 9C; t1: ...");
    assert_eq!([stock(&start), stock(&after(&start, "draw draw redeal"))], ["?? ??", "5H 9C"]);
}
