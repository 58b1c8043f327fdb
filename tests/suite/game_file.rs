//! Files as people type and save them.

use cardroom::internal::*;
use proptest::{
    prelude::*,
    strategy::ValueTree,
    test_runner::{RngSeed, TestRunner},
};

use crate::support::*;

fn klondike() -> String {
    position_text(&deal("klondike", "", 1))
}

fn read_bytes(bytes: &[u8]) -> Game {
    game(&read_text(bytes).unwrap())
}

#[test]
fn habits_of_typing_and_saving_change_nothing() {
    let plain = klondike() + "moves: t6-f1 draw\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        "\u{feff}".encode_utf16().chain(plain.encode_utf16()).flat_map(bytes).collect::<Vec<u8>>()
    };
    let texts = [
        plain.to_uppercase(),
        plain.to_lowercase(),
        plain.replace('\n', "\r\n"),
        plain.replace('\n', "\r"),
        plain.replace('\n', "  # a comment: really\n\n"),
        plain.replace(' ', "\u{a0}"),
        plain.replace(' ', ",\t "),
        plain.replace('=', " = "),
        plain.replace('T', "10").replace('H', "♥\u{fe0f}").replace('S', "♠"),
        plain.lines().rev().collect::<Vec<_>>().join("\n"),
        format!("\u{feff}---\n{plain}---\n"),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]) {
        assert_eq!(read_bytes(&bytes).position(), game(&plain).position(), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn other_programs_notations_are_read() {
    let shenzhen = position_text(&deal("shenzhen", "", 1));
    assert_eq!(
        game(&shenzhen.replace("DR", "-r-").replace("DG", "-g-").replace("DW", "-w-").replace("FL", "@")).position(),
        game(&shenzhen).position()
    );
    let dealt = deal("klondike", "", 1);
    let columns: Vec<String> = (1..=7).map(|column| pile(&dealt, &format!("t{column}"))).collect();
    let pysol = game(&format!("Talon: 4H {}\n{}\n", pile(&dealt, "stock"), columns.join("\n")));
    assert_eq!(after(&pysol, "draw").position(), dealt.position());
}

#[test]
fn a_fault_names_its_line_and_cause() {
    let cases = [
        (klondike().replace("7D", "7H"), "line 15: 7H appears twice and 7D is missing"),
        (
            "game: klondike\r\ndeal: 1\r\nmoves: draw\r\nmoves: draw t2-t5".into(),
            "line 4, move 3: t2-t5 is not legal here: the 10 of spades cannot go on the 3 of clubs: build down by one, in alternating colours",
        ),
        ("game: klondike\ndeal: 1\nmoves: jump".into(), "line 3, move 1: “jump” is not a move"),
        ("game: klondike\ndeal: 0".into(), "line 2: a deal number is a whole number from 1 to 2147483647, not “0”"),
        ("game: klondike\noptions: draw=2\ndeal: 1".into(), "line 2: draw is 1 or 3, not “2”"),
        ("game: klondike\ndeal: 1\ndeal: 2".into(), "line 3: deal is already given on line 2"),
        (klondike().replace("t7", "t8"), "line 10: “t8” is not a pile or a setting of this game"),
        (klondike().replace("QH", "Q?"), "line 4: “Q?” is not a card"),
        (written("klondike", "f1: AH 3H; stock: ..."), "line 2: f1 is out of order: 3H cannot follow AH"),
        (written("klondike", "t1: 3H <4H> 5H; stock: ..."), "line 2: 4H is face down on a face-up card"),
        (written("shenzhen", "c1: DR DR; t1: ..."), "line 2: c1 holds 2 cards, and a cell holds one"),
        (
            written("kabufuda", "options: difficulty=expert; c2: 5; t1: ..."),
            "line 3: c2 holds a card, but is still locked at this difficulty",
        ),
        ("game: frustration\nr1: 2H 3H".into(), "line 2: r1 has 2 places, not 13 (write -- for a gap)"),
        ("format: 2\ngame: spider".into(), "line 1: format 2 is from a newer Cardroom; this one reads up to format 1"),
    ];
    for (text, expected) in cases {
        assert_eq!(fault(&text), expected);
    }
    assert!(fault("# nothing\n---\n").starts_with("there is no game"));
    assert!(fault("deal: 1").starts_with("line 1: the game is not named"));
    assert!(fault("game: klondike").starts_with("line 1: the game has no start"));
}

#[test]
fn limits_are_named() {
    let hops = |count: usize| {
        format!(
            "{}moves: {}",
            written("klondike", "t1: KH; stock: ..."),
            ["t1-t2 ", "t2-t1 "].into_iter().cycle().take(count).collect::<String>()
        )
    };
    assert_eq!(game(&hops(100_000)).history.played().len(), 100_000);
    assert!(fault(&hops(100_001)).contains("limit of 100,000 moves"));
    assert!(say(&read_text(std::io::repeat(b' ')).unwrap_err()).contains("16 MiB"));
}

#[test]
fn names_survive_a_save_whatever_they_hold() {
    let mut named = deal("five-crowns", "", 1);
    named.names = vec!["#1: \"Zoë\",\n---".into(), "=1+1".into()];
    assert_eq!(game(&save_text(&named)).names, named.names);
}

/// A save of any game, with some bytes replaced by pieces that mean something to the reader.
fn damaged_saves() -> impl Strategy<Value = Vec<u8>> {
    let pieces = [
        "",
        " ",
        "\n",
        ":",
        "-",
        "<",
        "#",
        "0",
        "9",
        "x",
        "KH",
        "W",
        "DR",
        "---\n",
        "♥",
        "4294967296",
        "\nsteps: 3 0 1\n",
        "\nredo: draw\n",
        "\nTalon:",
    ];
    let edits =
        prop::collection::vec((any::<prop::sample::Index>(), 0..6_usize, prop::sample::select(pieces.to_vec())), 1..4);
    (prop::sample::select(GameKind::all().collect::<Vec<_>>()), any::<u64>(), edits).prop_map(|(kind, seed, edits)| {
        let (mut played, mut random) = (deal(kind.id, "", seed), SplitMix::new(seed));
        for turn in 0..12 {
            if turn == 6 && seed % 2 == 0 {
                played = game(&position_text(&played));
            }
            pick(&mut random, &played.position().legal_moves()).map(|chosen| played.play(chosen, true));
        }
        let mut bytes = save_text(&played).into_bytes();
        for (place, length, piece) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..(start + length).min(bytes.len()), piece.bytes());
        }
        bytes
    })
}

/// Reads damaged bytes, and checks that whatever comes of them is a sound game.
fn read_soundly(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let salvaged = salvage(&text);
    assert!(salvaged.game.is_some() || salvaged.fault.is_some());
    assert!(salvaged.fault.is_some() || text.contains("--") || read(&text).is_ok());
    if let Some(found) = salvaged.game {
        assert_eq!(all_cards(&found), all_cards(&deal(found.kind.id, "", 1)));
        assert_eq!(game(&save_text(&found)).position(), found.position());
        assert!(found.position().legal_moves().into_iter().all(|legal| found.position().clone().play(legal).is_ok()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_read_from_a_damaged_file_is_a_sound_game(bytes in damaged_saves()) {
        read_soundly(&bytes);
    }
}

/// The same with fresh seeds, stray bytes and words that change places.
#[test]
#[ignore = "it runs for ten minutes"]
fn fuzz() {
    let (started, mut runner, mut files) = (std::time::Instant::now(), TestRunner::default(), 0_u64);
    let strategy = (damaged_saves(), any::<u64>());
    while started.elapsed().as_secs() < 600 {
        let (bytes, seed) = strategy.new_tree(&mut runner).unwrap().current();
        let mut random = SplitMix::new(seed);
        let mut words: Vec<Vec<u8>> = bytes.split_inclusive(u8::is_ascii_whitespace).map(<[u8]>::to_vec).collect();
        for _ in 0..4 {
            let (here, there) = (random.below(words.len()), random.below(words.len()));
            if random.below(3) == 0 {
                words[here][0] = random.next_u64() as u8
            } else {
                words.swap(here, there)
            }
            let damaged = words.concat();
            assert!(
                std::panic::catch_unwind(|| read_soundly(&damaged)).is_ok(),
                "{}",
                String::from_utf8_lossy(&damaged)
            );
            files += 1;
        }
    }
    println!("{files} files");
}
