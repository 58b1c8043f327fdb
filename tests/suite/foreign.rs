//! Boards and solutions as other programs and their players write them.

use cardroom::internal::*;
use itertools::Itertools;

use crate::support::*;

fn columns(game: &Game, count: usize) -> Vec<String> {
    (1..=count).map(|column| pile(game, &format!("t{column}"))).collect()
}

/// A pile in standard notation.
fn letter(pile: &str) -> String {
    match pile.split_at(1) {
        ("t", number) => number.to_owned(),
        ("c", number) => char::from(b'a' + number.parse::<u8>().unwrap() - 1).into(),
        _ => "h".to_owned(),
    }
}

fn standard(chosen: &str) -> String {
    chosen.split('x').next().unwrap().split('-').map(letter).collect()
}

#[test]
fn a_solution_replays_without_its_automatic_moves() {
    let words = "7h 56 46 24 2a 81 46 4h 14 43 21 42 4b 42 72 67 a6 34 63 b6 73 71 5a 5b 75 7h 67 62 8c 68 86 c8 83 58 5c \
                 86 26 25 2h 24 64 12 16 1h 3h 18";
    let read = game(&format!("game: freecell\ndeal: #40001\n{words}"));
    assert_eq!((read.outcome(), read.steps()), (Some(Outcome::Won), words.split(' ').count()));
    assert_eq!(game(&shared_text(&read)).position(), read.position());
    let wrong = fault(&format!("game: freecell\ndeal: 40001\nmoves: {}", words.replace("3h 18", "3h 1z")));
    assert_eq!(wrong, "line 3, move 46: “1z” is not a move");
}

#[test]
fn a_solution_of_single_cards_replays_without_counts() {
    for number in 1..=6 {
        let mut played = deal("freecell", "", number);
        let (mut words, mut random) = (Vec::new(), SplitMix::new(number));
        // Most of a win, and then single cards to and fro among its empty columns.
        let line = winning_line(&played);
        played = after(&played, &line[..line.len() - 24].iter().join(" "));
        let start = position_text(&played);
        for _ in 0..60 {
            let singles: Vec<String> = played
                .position()
                .legal_moves()
                .iter()
                .map(ToString::to_string)
                .filter(|word| !word.contains(['x', 'f']))
                .collect();
            let word = &singles[random.below(singles.len())];
            played = after(&played, word);
            words.push(standard(word));
        }
        assert_eq!(game(&format!("{start}moves: {}", words.join(" "))).position(), played.position(), "{number}");
    }
}

#[test]
fn a_card_keeps_its_cell() {
    let held = after(&deal("freecell", "", 1), "t1-c2 t2-c4");
    let board = columns(&held, 8).join("\n");
    for cells in ["Freecells:      6S      9C", "Freecells:     6S     9C", "Freecells: - 6S - 9C", "FC: - 6S - 9C"] {
        assert_eq!(pile(&game(&format!("{cells}\n{board}")), "c4"), "9C", "{cells}");
    }
    let aligned = game(&format!("Freecells:            6S        9C\n{board}"));
    assert_eq!([pile(&aligned, "c1"), pile(&aligned, "c2")], ["6S", "9C"]);
}

#[test]
fn an_export_of_pysolfc_keeps_its_empty_columns() {
    let text = "Founds: H-K S-K C-Q D-T\nFC: - QD - -\n\nKC\n\nKD JD\n\n\n\n\n";
    let read = game(text);
    assert_eq!(columns(&read, 4), ["", "KC", "", "KD JD"]);
    assert_eq!((pile(&read, "c2"), read.kind), ("QD".into(), kind("freecell")));
}

#[test]
fn a_board_is_read_in_rows_as_it_lies() {
    let dealt = deal("freecell", "", 780);
    for (expected, gap, heading) in [(dealt.clone(), "", ""), (after(&dealt, "t1-c1 t1-c2"), "--", "FC: 5D 6S\n")] {
        let columns = columns(&expected, 8);
        let row = |depth: usize| columns.iter().map(|column| column.split(' ').nth(depth).unwrap_or(gap)).join(" ");
        let rows = (0..7).map(row).join("\n");
        assert_eq!(game(&format!("{heading}{rows}")).position().written(), expected.position().written());
        assert!(
            fault(&format!("{heading}{}", rows.replace("KH", "KS"))).contains("KS appears twice and KH is missing")
        );
    }
}

#[test]
fn golf_and_yukon_are_read_as_pysolfcs_tools_print_them() {
    let (golf, yukon) = (deal("golf", "", 782), deal("yukon", "", 782));
    let golfs = format!(
        "Talon: {}\nFoundations: {}\n{}\n",
        pile(&golf, "stock"),
        pile(&golf, "waste"),
        columns(&golf, 7).join("\n")
    );
    for (text, expected) in [(golfs, golf), (columns(&yukon, 7).join("\n"), yukon)] {
        for text in [format!("game: {}\n{text}", expected.kind), text] {
            let read = game(&text);
            assert_eq!((read.kind, read.position().written()), (expected.kind, expected.position().written()));
        }
    }
}

#[test]
fn a_solution_that_moves_one_card_or_several_without_saying_replays() {
    for number in 1..=20 {
        let dealt = deal("freecell", "", number);
        let words = winning_line(&dealt).iter().map(|chosen| standard(&chosen.to_string())).join(" ");
        assert_eq!(game(&format!("game: freecell\ndeal: {number}\n{words}")).outcome(), Some(Outcome::Won), "{number}");
    }
}
