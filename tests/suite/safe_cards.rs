//! A card that is sent up as safe never loses a game that could be won.

use cardroom::internal::*;

use crate::{
    solver::{off_the_line, unpruned},
    support::*,
};

const RANKS: &str = "A23456789TJQK";

/// Diamonds lag far behind the other suits, and their next cards lie under others in few columns. That
/// is where a card has to come back down from a foundation.
fn lagging_suit(name: &str, decks: usize, seed: u64) -> Game {
    let mut random = SplitMix::new(seed);
    let height = 5 + random.below(4);
    let lag = 1 + random.below(3);
    let (mut lines, mut low, mut high) = (Vec::new(), Vec::new(), Vec::new());
    for (index, suit) in "CSHD".repeat(decks).chars().enumerate() {
        let top = if suit == 'D' { height - lag } else { height };
        lines.push(format!("f{}: *{}{suit}", index + 1, &RANKS[top - 1..top]));
        for (rank, letter) in RANKS.chars().enumerate().skip(top) {
            let group = if rank <= height { &mut low } else { &mut high };
            group.push((rank, format!("<{letter}{suit}>")));
        }
    }
    high.sort_by_key(|&(rank, _)| std::cmp::Reverse(rank));
    random.shuffle(&mut low);
    let mut columns = [high, Vec::new(), Vec::new()];
    for card in low {
        let column = if card.1.ends_with("D>") { 0 } else { random.below(3) };
        columns[column].push(card);
    }
    for (index, cards) in columns.iter().enumerate() {
        let words: Vec<&str> = cards.iter().map(|(_, word)| word.as_str()).collect();
        lines.push(format!("t{}: {}", index + 1, words.join(" ")));
    }
    let lines = lines.join(";");
    position(name, &if name == "forty-thieves" { lines.replace(['<', '>'], "") } else { lines })
}

/// The solvers send safe cards up themselves, so that a game can be won is taken from a search that prunes nothing.
/// Says whether there was a safe card in such a game.
fn check(game: &Game) -> bool {
    let mut sent_up = game.clone();
    sent_up.send_up_safe_cards();
    if sent_up.position() == game.position() {
        return false;
    }
    let is_still_won = verdict(&sent_up).into_win().is_some_and(|line| patience(&sent_up).is_won_by(&line));
    assert!(is_still_won || unpruned(patience(game)) != Some(true), "{}", position_text(game));
    is_still_won
}

for_games!(no_safe_card_loses_a_win: klondike irmingard yukon forty_thieves shenzhen freecell);
fn no_safe_card_loses_a_win(name: &str) {
    let games: Vec<Game> = match name {
        "shenzhen" => off_the_line(name, "", 8).chain(off_the_line(name, "", 30)).collect(),
        "freecell" => off_the_line(name, "cells=2", 20).chain(off_the_line(name, "cells=1", 40)).collect(),
        "irmingard" | "forty-thieves" => (0..120).map(|seed| lagging_suit(name, 2, seed)).collect(),
        _ => (0..300).map(|seed| lagging_suit(name, 1, seed)).collect(),
    };
    let mut kept = 0;
    for (mut game, seed) in games.into_iter().zip(0..) {
        let mut random = SplitMix::new(seed);
        for _ in 0..4 {
            kept += usize::from(check(&game));
            let Some(chosen) = pick(&mut random, &game.position().legal_moves()) else { break };
            game.history.begin_step(chosen).unwrap();
        }
    }
    assert!(kept > 30, "{kept}");
}

#[test]
fn a_card_waits_for_the_other_suit_of_its_colour() {
    let goes_up = |name: &str, foundations: &str| {
        position(name, &format!("{foundations}; t1: 7H; stock: ...")).next_safe_move().is_some()
    };
    let klondike = "f1: *6C; f2: *6S; f3: *6H";
    assert!(!goes_up("klondike", &format!("{klondike}; f4: *3D")));
    assert!(goes_up("klondike", &format!("{klondike}; f4: *4D")));
    let irmingard = "f1: *6C; f2: *6S; f3: *6H; f4: *6C; f5: *6S; f6: *6H; f7: *5D";
    assert!(!goes_up("irmingard", &format!("{irmingard}; f8: *4D")));
    assert!(goes_up("irmingard", &format!("{irmingard}; f8: *5D")));
}
