//! What must hold for every game in the list, under seeded random play.

use cardroom::internal::*;

use crate::support::*;

/// Each game with its default options and each entry of its menu, and a large table.
fn variants() -> Vec<Game> {
    let mut games = vec![deal("five-crowns", "seats=person+easy+hard+person hands=11-13", 1)];
    for kind in GameKind::all() {
        let defaults = kind.default_options();
        let entries = defaults
            .menu()
            .into_iter()
            .flat_map(|group| group.entries)
            .map(|entry| defaults.clone().with_entry(&entry).unwrap());
        for options in entries.filter(|options| *options != defaults).chain([defaults.clone()]) {
            games.extend((1..=2).map(|number| deal(kind.id, &options.to_string(), number * 7919)));
        }
    }
    games
}

/// Shows `check` every state of a random game, with the moves that were legal at any time before.
pub(crate) fn random_play(mut check: impl FnMut(&Game, &[Move])) {
    for (seed, mut game) in (0..).zip(variants()) {
        let (mut random, mut seen) = (SplitMix::new(seed), Vec::new());
        for _ in 0..120 {
            let legal = game.position().legal_moves();
            seen.extend(legal.iter().copied().filter(|chosen| !seen.contains(chosen)).collect::<Vec<_>>());
            check(&game, &seen);
            let goes_out = legal.iter().copied().find(|chosen| chosen.to_string().starts_with("out"));
            match goes_out.or_else(|| pick(&mut random, &legal)) {
                Some(chosen) if game.outcome().is_none() => game.play(chosen, seed % 2 == 0).unwrap(),
                _ => break,
            }
        }
    }
}

#[test]
fn no_card_is_lost_or_doubled() {
    random_play(|game, _| {
        assert_eq!(all_cards(game), all_cards(&game.repeated()));
        if let Some(position) = game.position().patience() {
            let identities: std::collections::HashSet<_> =
                position.board().all_cards().iter().map(|card| card.id).collect();
            assert_eq!(identities.len(), all_cards(game).len());
        }
    });
}

#[test]
fn a_move_plays_exactly_when_it_is_listed() {
    random_play(|game, candidates| {
        let legal = game.position().legal_moves();
        let odd =
            ["t9-f8", "t1-t1", "stock-t1", "t1-waste", "t1-t2x99", "r9c1-r1c1", "c4-flower", "collect-w", "out-W"];
        for chosen in candidates.iter().copied().chain(odd.iter().filter_map(|word| game.position().read_move(word))) {
            let mut position = game.position().clone();
            assert_eq!(position.play(chosen).is_ok(), legal.contains(&chosen), "{chosen} in {}", position_text(game));
            assert!(legal.contains(&chosen) || position == *game.position(), "refusing {chosen} changed the position");
        }
    });
}

#[test]
fn moves_and_positions_survive_text() {
    random_play(|played, _| {
        let read_back = game(&position_text(played));
        assert_eq!(read_back.position(), played.position());
        assert_eq!(read_back.position().score(Seat::FIRST), played.position().score(Seat::FIRST));
        for chosen in played.position().legal_moves() {
            assert_eq!(parse_move(played, &chosen.to_string()), chosen);
            // Later shuffles must follow from the text too.
            let (mut original, mut copy) = (played.position().clone(), read_back.position().clone());
            assert_eq!((original.play(chosen), copy.play(chosen)), (Ok(()), Ok(())));
            assert!(original == copy, "{chosen} differs after {}", position_text(played));
        }
    });
}

#[test]
fn undo_redo_and_reload_give_the_same_position() {
    let mut positions: Vec<Position> = Vec::new();
    random_play(|played, _| {
        let cursor = played.history.cursor();
        positions.truncate(cursor);
        positions.push(played.position().clone());
        let mut undone = played.clone();
        undone.go_to(cursor / 2);
        assert_eq!(*undone.position(), positions[cursor / 2]);

        let mut reloaded = game(&save_text(&undone));
        assert_eq!((reloaded.position(), &reloaded.attempt), (undone.position(), &undone.attempt));
        assert_eq!(reloaded.history.step_ends(), played.history.step_ends());
        reloaded.go_to(cursor);
        assert_eq!(reloaded.position(), played.position());
        assert_eq!(game(&shared_text(&undone)).position(), undone.position());
    });
}

#[test]
fn every_pile_has_one_place_on_the_table_in_either_hand() {
    for game in variants() {
        let Some(position) = game.position().patience() else { continue };
        for layout in [position.view().layout, position.view().layout.for_left_hand()] {
            assert_eq!(layout.spots.len(), position.board().piles().count());
            for (index, spot) in layout.spots.iter().enumerate() {
                assert!(spot.x >= 0.0 && spot.x + 1.0 <= layout.columns, "{} is off the table", spot.pile);
                // Only cards that cover each other by the rules overlap, and finished suits; each leaves its index showing.
                let least_drop = if spot.pile.kind == PileKind::Place || game.kind.id == "spider" { 0.2 } else { 0.99 };
                let is_apart = |x: f32, y: f32| (x - spot.x).abs() >= 0.99 || (y - spot.y).abs() >= least_drop;
                assert!(layout.spots[..index].iter().all(|other| is_apart(other.x, other.y)), "{}", spot.pile);
            }
        }
    }
}
