//! Each rule of each patience on a written position, refusals included.

mod long_games;
mod quick_games;

use cardroom::internal::*;

use crate::support::*;

#[track_caller]
fn check(game: &Game, legal: &str, refused: &str) {
    let listed: Vec<String> = game.position().legal_moves().iter().map(ToString::to_string).collect();
    legal
        .split_whitespace()
        .for_each(|word| assert!(listed.iter().any(|listed| listed == word), "{word} should be legal"));
    refused
        .split_whitespace()
        .for_each(|word| assert!(listed.iter().all(|listed| listed != word), "{word} should be refused"));
}

fn score(game: &Game) -> i32 {
    game.position().score(Seat::FIRST).unwrap()
}

fn automatic(game: &Game) -> String {
    let mut game = game.clone();
    game.send_up_safe_cards();
    moves(&game)
}

fn is_won(game: &Game) -> bool {
    game.outcome() == Some(Outcome::Won)
}

mod klondike {
    use super::*;

    #[test]
    fn columns_build_down_in_alternating_colours_from_a_king() {
        let game =
            position("klondike", "t1: <2C> 9S 8H 7C; t2: TD; t3: TC; t4: 9C; t5: KH QS; t6: <3C> KD; stock: ...");
        check(&game, "t1-t2x3 t1-t4x2 t5-t7x2 t6-t7", "t1-t3x3 t1-t2x4 t1-t2 t1-t7x3 t5-t7 t4-t3 stock-t7");
        assert_eq!(pile(&after(&game, "t1-t2x3"), "t1"), "2C");
    }

    #[test]
    fn foundations_build_up_by_suit_and_give_cards_back_only_to_columns() {
        let game = position("klondike", "f1: AH; t1: AS; t2: 2H; t3: 2C; t4: 3H; t5: 2S AD; stock: ...");
        check(&game, "t1-f2 t1-f4 t2-f1 f1-t3", "t1-f1 t3-f1 t4-f1 t2-f2 f1-f2 f1-t2 t5-f2x2 f1-t6");
        assert!(is_won(&position("klondike", "f1: *KC; f2: *KD; f3: *KH; f4: *KS")));
        assert!(!is_won(&position("klondike", "f1: *KC; f2: *KD; f3: *KH; f4: *QS; t1: KS")));
    }

    #[test]
    fn the_stock_turns_one_by_one_and_comes_back_in_order() {
        let game = position("klondike", "options: draw=3; stock: AC 2C 3C 4C; t1: ...");
        check(&game, "draw", "redeal");
        check(&after(&game, "draw"), "", "waste-f1");
        let turned = after(&game, "draw draw");
        assert_eq!(pile(&turned, "waste"), "AC 2C 3C 4C");
        check(&turned, "redeal", "draw");
        assert_eq!(
            [pile(&after(&turned, "redeal"), "stock"), pile(&after(&turned, "redeal"), "waste")],
            ["AC 2C 3C 4C", ""]
        );
        check(&position("klondike", "t1: ..."), "", "draw redeal");
    }

    #[test]
    fn passes_run_out() {
        check(&position("klondike", "options: passes=1; waste: 5C; t1: ..."), "", "redeal");
        check(
            &after(&position("klondike", "options: passes=3; waste: 5C; t1: ..."), "redeal draw redeal draw"),
            "",
            "redeal",
        );
    }

    #[test]
    fn standard_score() {
        let game = position("klondike", "t1: <9C> AH; t2: 3S; waste: AS 2H; stock: ...");
        let scores = ["waste-t2", "waste-t2 waste-f1", "waste-t2 waste-f1 t1-f2", "waste-t2 waste-f1 t1-f2 f1-t2"]
            .map(|line| score(&after(&game, line)));
        assert_eq!(scores, [5, 15, 30, 15]);
        assert_eq!(score(&after(&position("klondike", "score: 130; waste: 5C; t1: ..."), "redeal")), 30);
        let three = position("klondike", "options: draw=3; score: 30; waste: 5C; t1: ...");
        assert_eq!([2, 3, 4].map(|redeals| score(&after(&three, &"redeal draw ".repeat(redeals)))), [30, 10, 0]);
        assert_eq!(position("klondike", "options: scoring=none; t1: ...").position().score(Seat::FIRST), None);
    }

    #[test]
    fn shuttling_a_card_pumps_no_score() {
        let game = position("klondike", "f1: AH; t1: 2S; stock: ...");
        assert_eq!(score(&after(&game, &"f1-t1 t1-f1 ".repeat(20))), 10);
    }

    #[test]
    fn vegas_and_timed_scores() {
        assert_eq!(score(&deal("klondike", "scoring=vegas", 1)), -52);
        assert_eq!(score(&position("klondike", "options: scoring=vegas; f1: *3H; stock: ...")), -37);
        let timed = |piles: &str, seconds: u32| {
            game(&format!("{}marks: timed\nclock: {seconds}", written("klondike", piles))).score(Seat::FIRST).unwrap()
        };
        assert_eq!(timed("score: 100; stock: ...", 59), 90);
        let won = "score: 500; f1: *KC; f2: *KD; f3: *KH; f4: *KS";
        assert_eq!([timed(won, 30), timed(won, 100)], [494, 7480]);
    }

    #[test]
    fn only_cards_that_nothing_needs_go_up() {
        assert_eq!(automatic(&position("klondike", "t1: 3H 2H AH; stock: ...")), "t1-f1 t1-f1");
        assert_eq!(automatic(&position("klondike", "f1: *2H; f2: *2S; f3: *2C; t1: 4H 3H; stock: ...")), "t1-f1");
        assert_eq!(automatic(&position("klondike", "waste: AH; stock: ...")), "waste-f1");
        assert_eq!(automatic(&position("klondike", "options: draw=3; waste: AH; stock: ...")), "");
    }
}

mod irmingard {
    use super::*;

    #[test]
    fn the_deal_is_a_peak_and_the_stock_reaches_every_column() {
        let game = deal("irmingard", "", 1);
        let sizes = |game: &Game| {
            (1..=9).map(|column| pile(game, &format!("t{column}")).split(' ').count()).collect::<Vec<_>>()
        };
        assert_eq!(sizes(&game), [1, 2, 3, 4, 5, 4, 3, 2, 1]);
        assert_eq!(pile(&game, "t5").matches('<').count(), 4);
        let dealt_out = after(&game, &"draw ".repeat(9));
        assert_eq!(sizes(&dealt_out), [10, 11, 12, 13, 14, 13, 12, 10, 9]);
        check(&dealt_out, "", "draw redeal");
        assert_eq!(game.position().score(Seat::FIRST), None);
        assert_eq!(pile(&after(&position("irmingard", "stock: 2C 3C 4C; t9: ..."), "draw"), "t2"), "3C");
    }

    #[test]
    fn it_builds_like_klondike_on_eight_foundations() {
        let game = position("irmingard", "f1: AH; t1: AH; t2: 2S; t3: 9S 8H; t4: TD; t5: KC; stock: ...");
        check(&game, "t1-f8 f1-t2 t3-t4x2 t5-t9", "t1-f1 f1-f2 t3-t9x2 t3-t4");
        assert!(is_won(&position(
            "irmingard",
            "f1: *KC; f2: *KD; f3: *KH; f4: *KS; f5: *KC; f6: *KD; f7: *KH; f8: *KS"
        )));
    }

    #[test]
    fn a_card_is_safe_only_when_five_foundations_are_ready() {
        let black = "f1: AS; f2: AS; f3: AC; f4: AC; t1: 2H; stock: ...";
        assert_eq!(automatic(&position("irmingard", &format!("{black}; f5: AH"))), "");
        assert_eq!(automatic(&position("irmingard", &format!("{black}; f5: AH; t2: AH"))), "t2-f6 t1-f5");
        assert_eq!(automatic(&position("irmingard", "f1: AS; f2: AS; f3: AC; f5: AH; f6: AH; t1: 2H; stock: ...")), "");
    }
}

mod frustration {
    use super::*;

    const ROWS: &str = "r1: 2H 3H -- KH -- 4H 5H 6H 7H 8H 9H TH JH; r2: -- 3S 4S 2S 5S 6S 7S 8S 9S TS JS QS KS;
        r3: 3C 2C 4C 5C 6C 7C 8C 9C TC JC KC QC --; r4: 3D 2D 4D 5D 6D 7D 8D 9D TD JD QD KD QH";
    const STUCK: &str = "r1: 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH --; r2: 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS --;
        r3: 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC --; r4: 2D 3D 5D 4D 6D 7D 8D 9D TD JD QD KD --";

    #[test]
    fn a_gap_takes_the_successor_of_its_left_neighbour() {
        let game = position("frustration", ROWS);
        check(
            &game,
            "r1c6-r1c3 r3c11-r3c13 r2c4-r2c1 r4c2-r2c1 r1c1-r2c1",
            "r2c3-r1c3 r1c7-r1c5 r1c7-r1c3 r2c2-r2c1 r1c6-r1c2 redeal",
        );
        check(&after(&game, "r1c6-r1c3"), "", "r1c7-r1c6 r1c7-r1c5");
    }

    #[test]
    fn cards_are_worth_what_they_were_when_placed() {
        let game = position("frustration", &format!("{ROWS}; round: 3"));
        assert_eq!(score(&game), 20);
        assert_eq!(score(&after(&game, "r1c6-r1c3")), 28);
        assert_eq!(score(&after(&game, "r2c4-r2c1")), 20 + 3 * 8);
        assert_eq!(score(&after(&game, "r1c1-r2c1")), 8);
        assert_eq!(score(&after(&game, &"r1c1-r2c1 r2c1-r1c1 ".repeat(9))), 16);
        assert_eq!(score(&after(&position("frustration", &format!("{ROWS}; round: 12")), "r1c6-r1c3")), 20);
    }

    #[test]
    fn a_redeal_keeps_placed_cards_and_cannot_be_rolled_again() {
        let game = position("frustration", STUCK);
        assert_eq!(game.position().legal_moves(), [parse_move(&game, "redeal")]);
        let mut next = after(&game, "redeal");
        assert!(
            pile(&next, "r1").starts_with("2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH")
                && pile(&next, "r4").starts_with("2D 3D")
        );
        let shuffled = next.position().clone();
        next.go_to(0);
        assert_eq!(*after(&next, "redeal").position(), shuffled);
        assert_ne!(*after(&position("frustration", &format!("{STUCK}; deal: 2")), "redeal").position(), shuffled);
    }

    #[test]
    fn all_placed_wins_and_is_rated() {
        let won = position("frustration", &STUCK.replace("5D 4D", "4D 5D"));
        assert!(is_won(&won) && won.position().legal_moves().is_empty());
        assert_eq!(score(&won), 480);
        let ratings = [421, 420, 376, 375, 300, 299].map(|score| won.kind.statistics.grade.unwrap()(score).id);
        assert_eq!(ratings, ["excellent", "very good", "very good", "fair", "fair", "poor"]);
    }
}

mod shenzhen {
    use super::*;

    #[test]
    fn numbers_go_on_the_next_higher_of_another_suit() {
        let game = position("shenzhen", "t1: 5X 4I; t2: 6O; t3: 6X; t4: DR; t5: DR; t6: 5O; c1: 5I; t8: ...");
        check(
            &game,
            "t1-t2x2 t1-t6 t1-t7x2 t4-t7 t4-c2 c1-c2 c1-t3",
            "t1-t3x2 t1-t2 t4-t5 t4-t2 t6-t4 t1-c2x2 t1-c1 t1-flower",
        );
    }

    #[test]
    fn the_flower_leaves_when_uncovered_and_nothing_leaves_a_foundation() {
        let game = position("shenzhen", "t1: FL 1X; t2: 2I; t3: 2X; t8: ...");
        check(&game, "t1-f1 t1-f3", "t2-f1");
        let next = after(&game, "t1-f2");
        assert_eq!([pile(&next, "flower"), pile(&next, "t1")], ["FL", ""]);
        check(&next, "t3-f2", "t2-f2 f2-t2 f2-f1 f2-c1 flower-t1");
        assert_eq!(pile(&position("shenzhen", "t1: FL; t8: ..."), "flower"), "FL");
    }

    #[test]
    fn dragons_need_all_four_uncovered_and_a_cell() {
        let three = "t1: DR; t2: DR; t3: DR; t8: ...";
        check(&position("shenzhen", &format!("{three}; t4: DR 9X")), "", "collect-r");
        check(&position("shenzhen", &format!("{three}; t4: DR; c1: 1X; c2: 2X; c3: 3X")), "", "collect-r");
        check(&position("shenzhen", &format!("{three}; c1: 1X; c2: 2X; c3: DR")), "collect-r", "collect-g");
        let collected = after(&position("shenzhen", &format!("{three}; c1: 1X; c3: DR")), "collect-r");
        assert_eq!([pile(&collected, "c2"), pile(&collected, "c3")], ["DR DR DR DR", ""]);
        check(&collected, "c1-c3", "c2-t1 c2-t1x4 c1-c2 collect-r");
    }

    #[test]
    fn the_win_and_the_automatic_moves() {
        let last = position(
            "shenzhen",
            "f1: *9X; f2: *9I; f3: *9O; flower: FL; c1: DR DR DR DR; c2: DG DG DG DG; t1: DW; t2: DW; t3: DW; t4: DW",
        );
        assert!(!is_won(&last) && is_won(&after(&last, "collect-w")));
        assert_eq!(automatic(&position("shenzhen", "t1: 3X 2X 1X; t8: ...")), "t1-f1 t1-f1");
        assert_eq!(automatic(&position("shenzhen", "f1: *2X; f2: *2I; f3: *2O; t1: 4X 3X; t8: ...")), "t1-f1");
    }
}

mod pasyans {
    use super::*;

    #[test]
    fn numbers_alternate_and_faces_follow_suit() {
        let game = position("pasyans", "t1: 9S 8H; t2: TD; t3: TC; t4: KH JH; t5: AH; t6: JS; t9: ...");
        check(&game, "t1-t2x2 t4-t5x2 t5-t4 t1-t7x2 t4-t7 t1-c1", "t1-t3x2 t4-t6 t2-t6 t6-t2 t1-c1x2");
        check(&after(&game, "t1-c1"), "c1-t1", "t2-c1");
    }

    #[test]
    fn four_faces_collapse_only_when_alone() {
        let game = position("pasyans", "t1: 6C KH JH AH QH; t2: TS 9H 8S 7H 6S; t3: KS; t9: ...");
        check(&game, "t1-t4x4 t1-c1 t2-t4x5 t2-c1", "");
        check(&after(&game, "t1-t4x4"), "", "t4-c1 t4-t5x4 t3-t4");
    }

    #[test]
    fn the_win_needs_four_stacks_and_four_runs() {
        let faces = "t1: JS QS KS AS; t2: JH QH KH AH; t3: JC QC KC AC; t4: JD QD KD AD; t5: TS 9H 8S 7H 6S; t6: TH 9S 8H 7S 6H";
        let last = position("pasyans", &format!("{faces}; t7: TC 9D 8C 7D 6C; t8: TD 9C 8D 7C; c1: 6D"));
        assert!(!is_won(&last) && is_won(&after(&last, "c1-t8")));
        assert!(!is_won(&position("pasyans", &format!("{faces}; t7: TC 9C 8C 7C 6C; t8: TD 9D 8D 7D 6D"))));
    }
}

mod kabufuda {
    use super::*;

    #[test]
    fn cards_go_on_equal_cards_and_cells_take_one_or_four() {
        let game = position("kabufuda", "t1: 1 5 5 5; t2: 1 7 7 7 7; t3: 2 2; t4: 2; c1: 5; t8: ...");
        check(
            &game,
            "t3-t4 t3-t4x2 t1-t5x2 t1-c1x3 t2-c2x4 t3-c2 c1-t1 c1-c2",
            "t1-t4 t1-c1 t1-c1x2 t3-c2x2 t1-c2x3 t2-c1x3",
        );
        check(&after(&game, "t1-c1x3 t2-t5x4"), "", "c1-t6 c1-t6x4 t5-t6 t5-c2x4 t3-t5");
    }

    #[test]
    fn each_stack_opens_a_cell() {
        for (level, open) in [("easy", 4), ("normal", 3), ("hard", 2), ("expert", 1)] {
            let game = deal("kabufuda", &format!("difficulty={level}"), 1);
            assert_eq!(
                game.position().legal_moves().iter().filter(|legal| legal.to_string().starts_with("t1-c")).count(),
                open
            );
        }
        let game = position("kabufuda", "options: difficulty=expert; t1: 1 7 7 7 7; t2: 1 5 5 5 5; t8: ...");
        check(&after(&game, "t1-c1x4"), "t2-c2", "t2-c3");
        check(&after(&game, "t1-c1x4 t2-t3x4"), "t2-c3", "t2-c4");
    }

    #[test]
    fn ten_stacks_win() {
        let last = position(
            "kabufuda",
            "t1: 1 1 1 1; t2: 2 2 2 2; t3: 3 3 3 3; t4: 4 4 4 4; t5: 5 5 5 5; t6: 6 6 6 6; t7: 7 7 7 7; c1: 8 8 8 8; c2: 9 9 9 9; c3: 10; t8: ...",
        );
        assert!(!is_won(&last) && is_won(&after(&last, "c3-t8")));
    }
}
