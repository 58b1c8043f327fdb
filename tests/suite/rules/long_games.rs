//! FreeCell, Spider, Yukon and Forty Thieves.

use super::*;
use crate::refusals::check as refuses;

mod freecell {
    use super::*;

    const COLUMNS: &str = "t1: 2C 9S 8H 7C 6D 5S; t2: TD; t3: KH; t4: KS; t5: KD; t6: KC; f1: AH";

    #[test]
    fn a_run_needs_room_in_cells_and_columns() {
        let with = |rest: &str| position("freecell", &format!("{COLUMNS}; {rest}; t8: ..."));
        check(&with("t7: QH"), "t1-t2x5 t1-c1", "t1-t3 t1-c1x2 f1-c1");
        refuses(
            &with("t7: QH; c1: 3H"),
            &[
                ("t1-t2x5", "only 4 cards can move together, with the cells and columns that are free"),
                ("t1-c1", "a cell holds one card"),
                ("f1-c2", "nothing comes back from foundation 1"),
            ],
        );
        // An empty column doubles the run, unless it is the target.
        check(&with("c1: 3H; c2: 4H"), "t1-t2x5 t1-t7x3", "t1-t7x4");
        check(&with("options: cells=1"), "t1-t7x2", "t1-t2x5 t1-c2");
    }

    #[test]
    fn a_card_goes_up_by_itself_once_nothing_can_need_it() {
        let with = |homes: &str| automatic(&position("freecell", &format!("f1: *4H; {homes}; t1: 5H; t8: ...")));
        assert_eq!([with("f2: *4C; f3: *4S"), with("f2: *4C; f3: *3S")], ["t1-f1", ""]);
    }

    #[test]
    fn a_board_and_a_solution_of_other_programs_are_read() {
        let board = "JD KD 2S 4C 3S 6D 6S\n2D KC KS 5C TD 8S 9C\n9H 9S 9D TS 4S 8D 2H\nJC 5S QD QH TH QS 6H\n\
            5D AD JS 4H 8H 6C\n7H QC AS AC 2C 3D\n7C KH AH 4D JH 8C\n5H 3H 3C 7S 7D TC\n";
        let dealt = deal("freecell", "", 1);
        assert_eq!(game(board).position(), dealt.position());
        let begun = board.replace(" AC 2C 3D", "").replace('\n', "\n: ");
        let begun = game(&format!(
            "Foundations: H-0 C-2 D-0 S-0\nFreecells: 3D - - -\n: {}",
            begun.trim_end_matches([':', ' '])
        ));
        assert_eq!([pile(&begun, "c1"), pile(&begun, "f2"), pile(&begun, "t6")], ["3D", "AC 2C", "7H QC AS"]);
        for solution in ["moves: 6a 6b 6h bh", "6a 6b\n6h bh", "moves: 6a 6b\n6h bh"] {
            assert_eq!(moves(&game(&format!("game: freecell\ndeal: 1\n{solution}"))), "t6-c1 t6-c2 t6-f1 c2-f1");
        }
    }

    #[test]
    fn an_impossible_deal_is_proved() {
        assert_eq!(verdict(&deal("freecell", "", 11982)), Verdict::Unwinnable);
    }
}

mod spider {
    use super::*;

    #[test]
    fn any_suit_builds_but_only_one_suit_moves_together() {
        let game =
            position("spider", "options: suits=2; t1: <KS> 9H 8S 7S; t2: 9H; t3: TS; t4: 8H; t10: ...; stock: AS");
        check(&game, "t1-t2x2 t1-t4 t1-t5x2", "t1-t3x3 t1-t3 draw");
        refuses(
            &game,
            &[
                ("t1-t3", "a card goes only on the next higher rank"),
                ("t1-f1", "a suit leaves by itself once it runs from King to Ace"),
                ("draw", "fill every empty column before you deal"),
            ],
        );
        assert_eq!(score(&after(&game, "t1-t4 t4-t1")), 498);
    }

    #[test]
    fn a_suit_leaves_by_itself_even_when_a_deal_finishes_it() {
        let done: Vec<String> = (1..=7).map(|pile| format!("f{pile}: *KS")).collect();
        let with =
            |rest: &str| position("spider", &format!("{}; t1: KS QS JS TS 9S 8S 7S 6S 5S; {rest}", done.join(";")));
        let won = after(&with("t2: 4S 3S 2S AS"), "t2-t1x4");
        assert_eq!((is_won(&won), score(&won)), (true, 599));
        let dealt = deal("spider", "", 1);
        assert_eq!(pile(&after(&dealt, "draw"), "stock").split(' ').count(), 40);
        let others: Vec<String> =
            (2..=10).map(|pile| format!("t{pile}: {}S", pile - 1).replace(" 1S", " AS")).collect();
        let last = position(
            "spider",
            &format!("t1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S; {}; stock: AS ... AS", others.join(";")),
        );
        assert_eq!(pile(&after(&last, "draw"), "t1"), "");
    }
}

#[test]
fn in_yukon_a_card_moves_with_whatever_lies_on_it() {
    let game = position("yukon", "t1: <2C> 9S KD 4H; t2: TD; t3: TC; f1: AH; t4: 2S; t7: ...");
    check(&game, "t1-t2x3 t1-t5x2", "t1-t3x3 t1-t5x3 t1-t2x4 f1-t4 draw");
    assert_eq!(pile(&after(&game, "t1-t2x3"), "t1"), "2C");
    refuses(&game, &[("t2-t5", "only a King fills an empty column")]);
}

#[test]
fn forty_thieves_builds_in_suit_with_one_pass() {
    let columns = "t1: 9S 8S 7S 6S; t2: TS; t3: 7H; t4: KH; t5: KH; t6: KD; t7: KD; f1: AH; stock: 4C";
    let game = position("forty-thieves", &format!("{columns}; t8: KS; waste: ... 5S"));
    check(&game, "t1-t2x4 t1-t9x2 waste-t1 waste-t9", "t1-t9x3 f1-t9");
    refuses(&game, &[("t1-t3", "a card goes only on the next higher card of its own suit")]);
    check(&after(&game, "draw"), "", "draw redeal");
    check(&after(&game, "waste-t9"), "", "t1-t2x4");
}
