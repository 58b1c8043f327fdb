//! The games that are a rule set, and the player's own.

use cardroom::internal::*;

use crate::support::*;

fn refusal(game: &Game, word: &str) -> String {
    say(&game.position().clone().play(parse_move(game, word)).unwrap_err())
}

#[test]
fn they_deal_as_pysolfc_does() {
    let first_deals = [
        ("bakers-game", "t1", "JD KD 2S 4C 3S 6D 6S"),
        ("eight-off", "t1", "JD KD 2S 4C 3S 6D"),
        ("eight-off", "c1", "6S"),
        ("eight-off", "c2", ""),
        ("seahaven", "t1", "JD 9S JS 4D 6D"),
        ("seahaven", "c2", "2H"),
        ("beleaguered-castle", "t1", "JD KD KS QH 8H 6C"),
        ("beleaguered-castle", "f2", "AS"),
        ("simple-simon", "t1", "JD KC KS 4C 4D TH 7D 8D"),
        ("spiderette", "t2", "<JD> AH"),
        ("spiderette", "stock", "4H AC 4D"),
        ("scorpion", "t1", "<JD> <5H> <KH> AS 4H TH 8D"),
        ("scorpion", "stock", "9C 2H 6H"),
        ("russian", "t2", "<JD> AS QH TD 7D 8C"),
        ("gypsy", "t1", "<3D> <8D> 4C"),
        ("gypsy", "stock", "AC 7C 2H"),
        ("canfield", "f1", "JD"),
        ("canfield", "t1", "KS"),
        ("canfield", "waste", "9D QD JS"),
    ];
    for (name, place, cards) in first_deals {
        let dealt = pile(&deal(name, "", 1), place);
        assert!(dealt == cards || (place == "stock" && dealt.starts_with(cards)), "{name} {place}: {dealt}");
    }
    assert!(pile(&deal("canfield", "", 1), "reserve").ends_with("<AD> QC"));
}

#[test]
fn canfield_goes_round_from_its_base_and_fills_from_the_reserve() {
    let game = position("canfield", "f1: QD KD; t1: AD; t2: KS; t3: QH; t4: AC; reserve: <5C> <6C> 7C; stock: ...");
    let played = after(&game, "t2-t1");
    assert_eq!([pile(&played, "t2"), pile(&played, "reserve")], ["7C", "<5C> 6C"]);
    assert_eq!(pile(&after(&game, "t1-f1 t3-f2"), "f1"), "QD KD AD");
    assert_eq!(refusal(&game, "t4-f2"), "in this deal each foundation starts with its suit’s Queen");
    assert_eq!(refusal(&game, "t4-reserve"), "no card can be put on the reserve");
}

#[test]
fn empty_columns_that_take_only_kings_make_no_room() {
    let lines = "t1: 9H 8H 7H; t2: TH; c1: 2C; c2: 3C; c3: 4C; t3: ... 5C";
    assert_eq!(
        refusal(&position("seahaven", lines), "t1-t2x3"),
        "only 2 cards can move together, with the cells that are free"
    );
    assert_eq!(pile(&after(&position("bakers-game", lines), "t1-t2x3"), "t2"), "TH 9H 8H 7H");
}

#[test]
fn a_whole_suit_leaves_and_a_deal_waits_for_filled_columns() {
    let lines = "t1: <2C> KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H; t2: AH; t3: ... 9C; stock: 3C 4C 5C";
    for name in ["spiderette", "scorpion"] {
        let played = after(&position(name, lines), "t2-t1");
        assert_eq!([pile(&played, "t1"), pile(&played, "f1")[..5].to_owned()], ["2C", "AH 2H"]);
    }
    assert_eq!(refusal(&position("spiderette", lines), "draw"), "fill every empty column before you deal");
    assert_eq!(pile(&after(&position("scorpion", lines), "draw"), "t2"), "AH 4C");
}

#[test]
fn a_rule_set_that_makes_no_game_is_refused_with_the_cause() {
    let causes = [
        ("columns=40", "columns is a number from 2 to 13, not “40”"),
        ("lift=all", "lift is one-card, by-single-moves, run, suit-run or anything"),
        ("rows=9", "too few cards for 9 whole rows; the most is 6"),
        ("stock=none", "leaves cards over (24)"),
        ("stairs=none rows=8", "no card for the stock"),
        ("foundations=whole-suits take-back=no", "no run of one suit"),
        ("stock=filled-columns spaces=none", "block the stock"),
        ("foundations=first-card", "only from foundations that start with Aces"),
    ];
    for (options, cause) in causes {
        let told = fault(&format!("game: custom\noptions: {options}\ndeal: 1"));
        assert!(told.contains(cause), "{options}: {told}");
    }
}

#[test]
fn settings_in_parts_need_to_make_a_game_only_together() {
    let whole = deal("custom", "stock=none rows=5", 7);
    assert_eq!(game("game: custom\noptions: stock=none\noptions: rows=5\ndeal: 7").position(), whole.position());
    let mut settings = Settings::default();
    settings.set_options(kind("custom"), &whole.options);
    assert_eq!(settings.options(kind("custom")), whole.options);
}

#[test]
fn a_relatives_rules_make_the_same_game_of_ones_own() {
    for (title, rules) in starting_points() {
        let own = OwnPatience { name: String::new(), rules }.options();
        assert_eq!(own.check(), Ok(()), "{title:?}");
        if let Some(same) = GameKind::all().find(|kind| kind.default_options().rule_set() == Some(rules)) {
            assert_eq!(own.deal(DealNumber::FIRST).written(), deal(same.id, "", 1).position().written());
        }
    }
}

#[test]
fn a_line_survives_the_mail() {
    let sent = OwnPatience { name: "Oma’s \"decks=2\" Spiel".into(), rules: starting_points()[1].1 };
    let line = sent.to_string();
    let journeys = [
        format!("Try this: {line}. Love, Mum"),
        format!("> {}", line.replace(" rows", "\r\n> rows").replace("suit-run", "suit-\r\n> run")),
        line.replace(' ', "\u{a0}"),
    ];
    for text in journeys {
        assert_eq!(text.parse::<OwnPatience>().map(|read| read.rules), Ok(sent.rules), "{text}");
    }
    assert_eq!(line.parse(), Ok(sent));
    let cut = line.split(" foundations").next().unwrap().parse::<OwnPatience>().unwrap_err();
    assert_eq!(say(&cut), "the line is cut short, and lacks “foundations”");
}

#[test]
fn any_rule_set_that_is_allowed_can_be_dealt_played_saved_solved_and_hinted() {
    let mut random = SplitMix::new(27);
    let mut played = 0;
    while played < 60 {
        let mut rules = starting_points()[0].1;
        for part in PARTS {
            (part.set)(&mut rules, pick(&mut random, &part.range().collect::<Vec<_>>()).unwrap());
        }
        if rules.check().is_err() {
            continue;
        }
        played += 1;
        let mut own = deal("custom", &OwnPatience { name: String::new(), rules }.options().to_string(), played);
        assert_eq!(all_cards(&own).len(), rules.card_count());
        for _ in 0..12 {
            pick(&mut random, &own.position().legal_moves()).map(|chosen| own.play(chosen, true));
        }
        assert_eq!(game(&position_text(&own)).position(), own.position(), "{rules:?}");
        if let Verdict::Winnable(line) = patience(&own).solve(&mut Budget::positions(300)).verdict {
            assert!(patience(&own).is_won_by(&line));
        }
        if played % 4 == 0 && !patience(&own).is_open() {
            let hint = Hint::of(&own.position().view(Seat::FIRST), &mut FairPlayer::default());
            assert!(hint.next.is_none_or(|(next, _)| own.position().legal_moves().contains(&next)), "{rules:?}");
            assert!(!matches!(hint.prospect, Prospect::Estimated(_)), "{rules:?}");
        }
    }
}

#[test]
fn a_card_that_could_move_with_its_load_is_not_said_to_be_freed() {
    let game = position("scorpion", "t1: 7C 2S 3H; t2: 4H; t3: 8C; t4: ... KD");
    let line = ["t1-t2", "t1-t3x2"].map(|word| parse_move(&game, word).patience().unwrap());
    let reason = Guess::of(&patience(&game).view()).explain(&line).reason;
    assert!(!say(&reason).contains("7 of clubs"), "{}", say(&reason));
}

#[test]
fn each_guided_deal_can_be_won() {
    for kind in GameKind::all().filter(|kind| kind.like.is_some()) {
        assert!(verdict(&deal(kind.id, "", kind.guided_deal)).is_winnable(), "{kind}");
    }
}

/// Solvitaire proves these lost too.
#[test]
fn lost_deals_are_those_that_another_solver_finds_lost() {
    for (name, lost) in
        [("bakers-game", &[10, 14, 22, 23, 26, 28][..]), ("beleaguered-castle", &[1, 3]), ("canfield", &[3, 5])]
    {
        let is_lost = |&number: &u64| verdict(&deal(name, "", number)) == Verdict::Unwinnable;
        assert_eq!((1..=*lost.last().unwrap()).filter(is_lost).collect::<Vec<_>>(), lost, "{name}");
    }
}
