//! A refused move comes with a reason that a player understands.

use cardroom::internal::*;

use crate::support::*;

#[track_caller]
pub(crate) fn check(game: &Game, cases: &[(&str, &str)]) {
    for (word, reason) in cases {
        let refusal = game.position().clone().play(parse_move(game, word)).unwrap_err();
        assert_eq!(say(&refusal), *reason, "{word}");
    }
}

#[test]
fn in_klondike() {
    let game = position("klondike", "options: passes=1; t1: <2C> 4D 9S 8H; t2: TC; f1: AH; waste: 5C 6C; t7: ...");
    check(
        &game,
        &[
            ("t2-t3", "only a King fills an empty column"),
            ("t1-t2x2", "the 9 of spades cannot go on the 10 of clubs: build down by one, in alternating colours"),
            ("t1-t2x3", "cards move together only as a run: down by one, in alternating colours"),
            ("t1-t2x4", "a face-down card cannot move"),
            ("t2-f2", "only an Ace starts a foundation"),
            ("t2-f1", "that foundation needs the 2 of hearts next"),
            ("t1-f1x2", "cards go to a foundation one at a time"),
            ("f1-f2", "a card cannot move from one foundation to another"),
            ("t2-waste", "no card can be put on the waste"),
            ("waste-t3x2", "that card is covered"),
            ("t3-t2", "that pile is empty"),
            ("t1-c1", "this game has no cell 1"),
            ("draw", "the stock is empty"),
            ("redeal", "that was the last pass through the stock"),
            ("collect-r", "this game has no such move"),
        ],
    );
}

#[test]
fn in_the_open_patiences() {
    check(
        &position("shenzhen", "t1: 5X; t2: 6X; t3: DR; c1: 1X; f1: 1I; t8: ..."),
        &[
            ("t1-t2", "a number goes on the next higher number of another suit"),
            ("t3-t2", "dragons go on nothing, and nothing goes on them"),
            ("t1-c1", "a cell holds one card"),
            ("t1-f2", "only a 1 starts a foundation"),
            ("f1-t4", "nothing comes back from foundation 1"),
            ("collect-r", "all four of those dragons must be uncovered first"),
        ],
    );
    check(
        &position("pasyans", "t1: JS; t2: QH; t3: TC; t4: JD QD KD AD; t9: ..."),
        &[
            ("t1-t2", "a face card goes only on a face card of its own suit"),
            ("t3-t1", "numbers and face cards never lie on each other"),
            ("t4-t5", "nothing moves on or off a finished stack"),
        ],
    );
    check(
        &position("kabufuda", "options: difficulty=expert; t1: 5 5; t2: 6; t8: ..."),
        &[
            ("t1-t2", "a card goes only on an equal card"),
            ("t1-c1x2", "an empty cell takes one card, or four equal cards"),
            ("t1-c2", "that cell opens when you finish another stack"),
        ],
    );
    check(
        &deal("frustration", "", 1),
        &[
            ("r2c1-r1c3", "nothing can follow a King or a gap"),
            ("r2c1-r1c11", "a gap takes the next card of the suit on its left"),
            ("r2c1-r1c1", "a card can only move into a gap"),
            ("redeal", "the next round starts only when no card can move"),
        ],
    );
}

#[test]
fn in_five_crowns() {
    let game = deal("five-crowns", "", 1);
    check(&game, &[("discard-7S", "draw a card or take the discard first"), ("next", "the round is not over")]);
    check(
        &after(&game, "draw"),
        &[
            ("take", "you have drawn already, so now discard a card"),
            ("discard-KR", "the King of stars is not in the hand"),
            ("out-7S", "to go out, all the other cards must be in books and runs"),
        ],
    );
}

#[test]
fn a_game_without_cells_does_not_speak_of_them() {
    let game = position(
        "forty-thieves",
        "t1: 8C 7C 6C; t2: 9C; t3: KS; t4: KS; t5: KH; t6: KH; t7: KD; t8: KD; t9: KC; stock: ...",
    );
    check(&game, &[("t1-t2x3", "only 2 cards can move together, with the columns that are empty")]);
}
