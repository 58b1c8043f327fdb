//! Pyramid, TriPeaks and Golf.

use super::*;
use crate::refusals::check as refuses;

mod pyramid {
    use super::*;

    #[test]
    fn free_cards_leave_in_pairs_of_13_and_a_king_alone() {
        let game = position(
            "pyramid",
            "p16: KS; p17: 7C; p22: 6H; p25: 7D; p26: KH; p27: 5C; waste: 9C 6D; f1: ...; stock: 2C 4D 9H",
        );
        check(&game, "p22+p25 p17+p22 p25+waste p26-f1 draw", "p16-f1 p22+waste p27-f1 redeal");
        assert_eq!(pile(&after(&game, "p25+p22 p16-f1"), "p16"), "");
        refuses(
            &game,
            &[
                ("p16-f1", "that card is covered"),
                ("p16+p27", "that card is covered"),
                ("p22+p27", "two cards leave together only when they total 13"),
                ("p27-f1", "only a King leaves alone"),
                ("p22+p28", "that pile is empty"),
                ("p22-p25", "a pair is written with a plus sign, such as p22+p23"),
            ],
        );
    }

    #[test]
    fn the_next_card_of_the_stock_plays_and_passes_run_out() {
        let with = |options: &str| {
            position("pyramid", &format!("options: {options}; p1: 4S; p2: AS; p3: QS; waste: 4D; stock: 9H; f1: ..."))
        };
        check(&with("passes=3"), "stock+waste", "p1+stock");
        check(&after(&with("passes=1"), "draw"), "", "redeal");
        check(&after(&with("passes=3"), "draw redeal draw draw"), "redeal", "");
        check(&after(&with("passes=3"), "draw redeal draw draw redeal draw draw"), "", "redeal");
    }

    #[test]
    fn the_goal_is_the_pyramid_or_every_card_and_rows_score() {
        let with = |goal: &str| position("pyramid", &format!("options: goal={goal}; p1: 4S; waste: KD 9H; f1: ..."));
        assert!(is_won(&after(&with("pyramid"), "p1+waste")));
        assert!(!is_won(&after(&with("all"), "p1+waste")) && is_won(&after(&with("all"), "p1+waste waste-f1")));
        assert_eq!(score(&after(&with("all"), "p1+waste")) - score(&with("all")), 5 + 500);
        assert_eq!(score(&after(&deal("pyramid", "", 1), "p22+p28")), 5);
    }
}

mod tripeaks {
    use super::*;

    #[test]
    fn a_free_card_goes_one_up_or_down_and_round_the_corner() {
        let game = position("tripeaks", "p10: <2C>; p19: KH; p20: 2D; p21: 3S; stock: ...; waste: AS");
        check(&game, "p19-waste p20-waste draw", "p21-waste p10-waste redeal");
        refuses(
            &game,
            &[
                ("p21-waste", "the 3 of spades is not one rank above or below the Ace of spades"),
                ("p19-p20", "cards go only onto the waste"),
            ],
        );
        let half_covered = after(&game, "p20-waste");
        assert_eq!(pile(&half_covered, "p10"), "<2C>");
        refuses(&half_covered, &[("p10-waste", "a face-down card cannot move")]);
    }

    #[test]
    fn streaks_and_peaks_pay_and_a_draw_ends_the_streak() {
        let game = position("tripeaks", "p1: <4C>; p4: 2D; p5: 3S; p2: 8C; p3: 9C; stock: 7H; waste: ... AS");
        let cleared = after(&game, "p4-waste p5-waste p1-waste");
        assert_eq!(score(&cleared), 100 + 300 + 500 + 500);
        let won = after(&cleared, "draw p2-waste p3-waste");
        assert_eq!((score(&won) - score(&cleared), is_won(&won)), (100 + 1000 + 300 + 5000, true));
    }
}

mod golf {
    use super::*;

    #[test]
    fn what_goes_on_a_king_is_an_option() {
        let with = |kings: &str| {
            position("golf", &format!("options: kings={kings}; t1: QH; t2: AH; t3: QD 5C; stock: ...; waste: KS"))
        };
        check(&with("queen"), "t1-waste", "t2-waste t3-waste t3-waste2 t1-t4");
        check(&with("wrap"), "t1-waste t2-waste", "t3-waste");
        refuses(&with("stop"), &[("t1-waste", "nothing goes on a King, so draw")]);
    }

    #[test]
    fn the_score_counts_cards_left_and_then_the_stock_below_zero() {
        let game = position("golf", "t1: 5C 4D; stock: 9H 9S; waste: ... 3S");
        assert_eq!([score(&game), score(&after(&game, "t1-waste t1-waste"))], [2, -2]);
        assert!(is_won(&after(&game, "t1-waste t1-waste")));
        check(&after(&game, "draw draw"), "", "draw redeal");
    }
}
