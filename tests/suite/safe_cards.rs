//! A card that is sent up as safe never loses a game that could be won.

use cardroom::internal::*;

use crate::support::*;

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
    position(name, &lines.join(";"))
}

/// Follows the solver's line, tries the safe cards at each step, and returns how often there were some.
fn safe_cards_keep_the_win(mut game: Game) -> usize {
    let Verdict::Winnable(line) = verdict(&game) else { return 0 };
    let mut tried = 0;
    for chosen in line.into_iter().take(20) {
        let mut sent_up = game.clone();
        sent_up.send_up_safe_cards();
        if sent_up.position() != game.position() {
            assert_ne!(verdict(&sent_up), Verdict::Unwinnable, "{}", position_text(&game));
            tried += 1;
        }
        game.history.begin_step(chosen.into()).unwrap();
    }
    tried
}

#[test]
fn no_safe_card_loses_a_win() {
    for (name, decks) in [("klondike", 1), ("irmingard", 2), ("yukon", 1)] {
        let tried: usize = (0..120).map(|seed| safe_cards_keep_the_win(lagging_suit(name, decks, seed))).sum();
        assert!(tried > 100, "{name}: {tried}");
    }
    for (name, options) in [("shenzhen", ""), ("freecell", "cells=2")] {
        let tried: usize = (1..12).map(|number| safe_cards_keep_the_win(deal(name, options, number))).sum();
        assert!(tried > 10, "{name}: {tried}");
    }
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
