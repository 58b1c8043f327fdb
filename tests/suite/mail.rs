//! A game that has been through mail or chat is the same game.

use cardroom::internal::*;

use crate::support::*;

fn wrapped(text: &str, width: usize) -> String {
    let mut lines = Vec::new();
    for given in text.lines() {
        lines.push(String::new());
        for word in given.split(' ') {
            if lines[lines.len() - 1].len() + word.len() > width {
                lines.push(String::new());
            }
            lines.last_mut().unwrap().extend([word, " "]);
        }
    }
    lines.join("\r\n")
}

fn quoted(text: &str, marks: &str) -> String {
    text.split_inclusive('\n').flat_map(|line| [marks, line]).collect()
}

#[test]
fn every_game_survives_every_journey() {
    let journeys: [fn(&str) -> String; 10] = [
        |text| quoted(text, "> "),
        |text| {
            format!(
                "Thanks!\n-- \nA reader\nOffice: 12\n\nOn Monday at 10:30, someone wrote:\n{}",
                quoted(text, ">> > ")
            )
        },
        |text| format!("Try this one:\n```text\n{text}```\nGood luck, and take care"),
        |text| wrapped(text, 30),
        |text| quoted(&wrapped(text, 40), "> "),
        |text| format!("\u{200e}{}", text.replace(": ", ":\u{200b} \u{2060}")),
        |text| text.replace('-', "\u{2011}"),
        |text| text.replace("deal: ", "deal: #"),
        |text| {
            format!(
                "From: me\nDate: 1 Jan 2027\nX-Mailer: any\nSubject: deal\n\nDeal 617\n\n{text}\nSent from my phone\n555 0100\n"
            )
        },
        |text| format!("-----Original Message-----\n{text}-----\nhttps://example.org/cards\ntake care"),
    ];
    for kind in GameKind::all() {
        let (mut played, mut random) = (deal(kind.id, "", 617), SplitMix::new(3));
        for _ in 0..14 {
            pick(&mut random, &played.position().legal_moves()).map(|chosen| played.play(chosen, false));
        }
        for text in [shared_text(&played), position_text(&played)] {
            for journey in journeys {
                assert_eq!(game(&journey(&text)).position(), played.position(), "{}", journey(&text));
            }
        }
    }
}

#[test]
fn what_may_be_a_misspelt_setting_or_move_is_still_refused() {
    for line in
        ["movs: draw draw", "optoins: draw=3", "moves draw draw", "draw: 3", "moves: draw\nt6-f1x", "moves: draw\ndrwa"]
    {
        let message = fault(&format!("game: klondike\ndeal: 1\n{line}\n"));
        assert!(message.starts_with(&format!("line {}", 2 + line.lines().count())), "{line}: {message}");
    }
    assert!(fault("gaem: five crowns\ndeal: 1").starts_with("line 1"));
    assert!(fault("game: klondike\ndeal 617").starts_with("line 2"));
}

#[test]
fn shenzhen_is_read_in_rows_as_its_players_type_it() {
    let dealt = deal("shenzhen", "", 7);
    let typed = |card: &str| match card {
        "DR" => "RR".to_owned(),
        "DG" => "GG".to_owned(),
        "DW" => "BB".to_owned(),
        "FL" => "f1".to_owned(),
        _ => card[1..].replace('O', "r").replace('I', "g").replace('X', "b") + &card[..1],
    };
    let card = |row: usize, column: usize| typed(pile(&dealt, &format!("t{column}")).split(' ').nth(row).unwrap());
    let rows: String =
        (0..5).map(|row| (1..=8).map(|column| card(row, column) + " ").collect::<String>() + "\n").collect();
    for text in [rows.clone(), format!("game: shenzhen\n{}", quoted(&rows.to_uppercase(), "> "))] {
        assert_eq!(game(&text).position(), dealt.position());
    }
    assert!(fault(&rows.replacen("r9", "r8", 1)).contains("8O appears twice and 9O is missing"));
}

#[test]
fn other_encodings_are_named_and_not_guessed() {
    let unmarked: Vec<u8> = "game: klondike".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(say(&read_text(&unmarked[..]).unwrap_err()).starts_with("line 1 is neither UTF-8 nor UTF-16"));
    assert!(say(&read_text(&b"game: klondike\ndeal:\xa0617"[..]).unwrap_err()).starts_with("line 2 is neither"));
}

#[test]
fn no_game_may_be_so_large_that_reading_it_fills_the_memory() {
    assert!(fault(&"a: 1\n".repeat(150_001)).contains("more than 150,000 lines"));
    assert!(fault(&format!("game: klondike\nt1: {}", "AS ".repeat(30_000))).contains("limit of 64 KiB"));
}

#[test]
fn no_line_of_a_save_passes_for_prose() {
    let mut marked = deal("five-crowns", "", 1);
    marked.attempt.marks.extend([Mark::Undo, Mark::Hint, Mark::Restarted]);
    marked.names = vec!["My sister Ann".into(), "and me".into()];
    let salvaged = salvage(&save_text(&marked));
    assert!(salvaged.fault.is_none());
    assert_eq!(salvaged.game.unwrap().attempt, marked.attempt);
    assert_eq!(fault("format: 1\ngame: klondike\ndeal: 61"), "it was cut short");
}
