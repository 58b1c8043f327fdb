//! Each patience is won through the real window.

use itertools::Itertools;

use super::*;

pub(super) enum Hand {
    Pointer,
    ScreenReader,
}

fn card_or_pile<'a>(window: &'a Window, pile: &str) -> Node<'a> {
    window.find(pile, |label| label.to_lowercase().split(", ").take(2).any(|part| part == pile))
}

pub(super) fn make(window: &mut Window, chosen: PatienceMove, hand: &Hand) {
    if let Some((one, other)) = chosen.to_string().split_once('+') {
        for pile in [one, other].into_iter().sorted_by_key(|&pile| pile == "stock") {
            let at = card_or_pile(window, &say(&pile.parse::<PileId>().unwrap())).rect().center();
            window.clicks_at(at, 1);
        }
        return window.pause();
    }
    if let Some(face) = chosen.to_string().strip_prefix("discard-") {
        let hand = (3..=13).find(|&size| pile(window.game(), &format!("h{size}")).split(' ').count() > size).unwrap();
        let name = format!("{}, hand of {hand}", say(&face.parse::<Face>().unwrap())).to_lowercase();
        let at = window.find(&name, |label| label.to_lowercase() == name).rect().center();
        window.clicks_at(at, 1);
        return window.pause();
    }
    let Some(transfer) = chosen.transfer() else {
        let name = match (chosen.to_string().as_str(), window.room().kind().id) {
            ("collect-r", _) => "Collect the red",
            ("collect-g", _) => "Collect the green",
            ("collect-w", _) => "Collect the white",
            (_, "irmingard") => "Hit me",
            ("draw", "pyramid") => return window.clicks_at(card_or_pile(window, "stock").rect().center(), 1),
            _ => "Stock",
        };
        return match hand {
            Hand::Pointer => window.clicks(name, 1),
            Hand::ScreenReader => window.node(name).click_accesskit(),
        };
    };
    let from = say(&transfer.from);
    let cards = window.harness.query_all_by(|node| {
        node.role() == Role::Button && node.label().is_some_and(|label| label.split(", ").nth(1) == Some(&from))
    });
    let source = cards.rev().nth(transfer.count() - 1).unwrap();
    let target = card_or_pile(window, &say(&transfer.to));
    match hand {
        Hand::Pointer => {
            let (source, target) = (source.rect(), target.rect());
            window.drag(source, target);
        }
        Hand::ScreenReader => {
            source.click_accesskit();
            target.click_accesskit();
        }
    }
}

fn win_through_the_window(name: &str, hand: &Hand) {
    let game = winnable(name, "");
    let mut window =
        Window::with_settings(&game, &format!("games.{name}.automatic_moves = false"), vec2(1280.0, 800.0));
    for (index, chosen) in winning_line(&game).into_iter().enumerate() {
        if window.game().outcome().is_none() {
            make(&mut window, chosen, hand);
            window.harness.remove_cursor();
            window.harness.run_steps(2);
            assert_eq!(window.game().history.played().get(index), Some(&chosen.into()));
        }
    }
    (0..8).for_each(|_| window.pause());
    window.wait();
    assert!(window.shows("See Statistics") && !window.shows("No useful moves"), "{:?}", window.labels());
    assert_eq!(results(window.close().path()).iter().map(|record| record.outcome).collect::<Vec<_>>(), [Outcome::Won]);
}

for_each_patience!(it_is_won_by_pointer);
fn it_is_won_by_pointer(name: &str) {
    win_through_the_window(name, &Hand::Pointer);
}

#[test]
fn klondike_is_won_through_the_accessibility_tree_alone() {
    win_through_the_window("klondike", &Hand::ScreenReader);
}

#[test]
fn a_game_with_nothing_left_to_decide_finishes_itself() {
    let mut window =
        Window::open(&position("klondike", "f1: *KC; f2: *KD; f3: *JH; f4: *TS; t1: <KS> JS; t2: KH QS; stock: QH"));
    window.clicks("Jack of spades", 2);
    assert_eq!((window.game().outcome(), window.game().history.cursor()), (Some(Outcome::Won), 1));
}
