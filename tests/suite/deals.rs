//! A deal number deals the same cards for good. Never change an expectation here.

use cardroom::internal::*;
use jiff::civil::date;

use crate::support::*;

#[test]
fn numbered_deals_match_the_programs_that_they_come_from() {
    let klondike = deal("klondike", "", 1);
    let tops: Vec<String> =
        (1..=7).map(|column| pile(&klondike, &format!("t{column}")).rsplit(' ').next().unwrap().to_owned()).collect();
    assert_eq!(tops.join(" "), "QH TS 5C 4C 3C AH AS");
    assert_eq!(pile(&klondike, "waste"), "4H");
    assert_eq!(pile(&deal("klondike", "draw=3", 1), "waste"), "4H AC 4D");
    assert_eq!(pile(&deal("szsol", "", 1), "t1"), "6I 8I 4O 4X DR");
    assert_eq!(pile(&deal("exasol", "", 1), "t1"), "TS AH TD 8D");
    assert_eq!(pile(&deal("kabusol", "", 1), "t1"), "5 6 3 3 9");
}

#[test]
fn the_classics_deal_as_pysolfc_does() {
    let tops = |game: &Game, prefix: &str, piles: std::ops::RangeInclusive<u32>| {
        let top = |number| pile(game, &format!("{prefix}{number}")).rsplit(' ').next().unwrap().to_owned();
        piles.map(top).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(pile(&deal("freecell", "", 1), "t1"), "JD KD 2S 4C 3S 6D 6S");
    assert_eq!(tops(&deal("spider", "suits=4", 1), "t", 1..=10), "8H TH AH JC 4H 7H QS QC 7C 3S");
    assert_eq!(tops(&deal("pyramid", "", 1), "p", 22..=28), "AS AH 3C 4C 5C TS QH");
    assert_eq!(tops(&deal("tripeaks", "", 1), "p", 19..=28), "9D QD JS AS AH 3C 4C 5C TS QH");
    assert_eq!(tops(&deal("yukon", "", 1), "t", 1..=7), "3D 8C TC 6S 9C 2H 6H");
    assert_eq!(pile(&deal("yukon", "", 1), "t2"), "<JD> AS QH TD 7D 8C");
    for (name, column, waste) in
        [("golf", "JD 5H KH AS 4H", "TH 8H 2C JH"), ("forty-thieves", "3D AS KD 7D", "3S 9C 7D 4S")]
    {
        let drawn = after(&deal(name, "", 1), "draw draw draw");
        assert_eq!([pile(&drawn, "t1"), pile(&drawn, "waste")], [column, waste]);
    }
}

#[test]
fn whole_deals_and_later_shuffles_are_pinned() {
    let all = |texts: [&str; 4]| texts.map(|text| read(text).unwrap()).concat();
    let pinned = all([
        include_str!("../pinned/positions.cardroom"),
        include_str!("../pinned/classic-positions.cardroom"),
        include_str!("../pinned/solitaire-positions.cardroom"),
        include_str!("../pinned/relative-positions.cardroom"),
    ]);
    let dealt = all([
        include_str!("../pinned/deals.cardroom"),
        include_str!("../pinned/classic-deals.cardroom"),
        include_str!("../pinned/solitaire-deals.cardroom"),
        include_str!("../pinned/relative-deals.cardroom"),
    ]);
    assert!(GameKind::all().all(|kind| dealt.iter().any(|game| game.kind == kind)));
    assert_eq!(dealt.len(), pinned.len());
    for (dealt, pinned) in dealt.iter().zip(&pinned) {
        let (now, then) = (dealt.position().written(), pinned.position().written());
        // Later releases write more notes than these positions have.
        assert_eq!(now.piles, then.piles, "{} {:?}", dealt.kind, dealt.number);
        assert!(then.notes.iter().all(|note| now.notes.contains(note)), "{now:?}");
    }
}

#[test]
fn daily_deals_are_frozen() {
    let digest = |kind: GameKind| {
        kind.daily_deals
            .split_whitespace()
            .fold(0_u64, |sum, number| SplitMix::new(sum ^ number.parse::<u64>().unwrap()).next_u64())
            % 1_000_000
    };
    let frozen = [
        ("klondike", 51_068, 1_000_487),
        ("irmingard", 332_299, 1_000_694),
        ("frustration", 648_555, 1_000_302),
        ("shenzhen", 288_388, 1_000_461),
        ("pasyans", 434_381, 1_000_441),
        ("kabufuda", 548_885, 1_000_438),
        ("spider", 795_847, 1_000_439),
        ("yukon", 533_028, 1_000_490),
        ("forty-thieves", 476_937, 1_000_161),
        ("pyramid", 965_334, 1_000_657),
        ("tripeaks", 510_748, 1_000_446),
        ("golf", 465_083, 1_000_978),
        ("freecell", 548_885, 1_000_438),
        ("five-crowns", 0, 20_270_314),
        ("five-crowns-solitaire", 756_626, 1_001_152),
    ];
    for (name, list, deal) in frozen {
        assert_eq!(
            (digest(kind(name)), Daily::usual(kind(name)).deal(date(2027, 3, 14)).get()),
            (list, deal),
            "{name}"
        );
    }
    assert_eq!(frozen.len(), GameKind::all().filter(|kind| kind.is_main()).count());
}

#[test]
fn daily_deals_are_winnable_on_any_date() {
    for kind in GameKind::all().filter(|kind| is_patience(*kind) && kind.is_main()) {
        for day in [date(1999, 12, 31), date(2027, 3, 14), date(2040, 2, 29)] {
            assert!(
                matches!(verdict(&deal(kind.id, "", Daily::usual(kind).deal(day).get().into())), Verdict::Winnable(_)),
                "{kind} on {day}"
            );
        }
    }
}

#[test]
fn the_choice_of_a_deal_repeats_and_skips_lost_ones() {
    let lost = unwinnable_klondike();
    let find = |choice| find_deal(&lost.options, choice, lost.number.unwrap(), &Cancel::default()).unwrap().0;
    assert_eq!(Some(find(DealChoice::Any)), lost.number);
    assert!(Some(find(DealChoice::Winnable)) > lost.number);
    assert_eq!(find(DealChoice::Winnable), find(DealChoice::Winnable));
}

#[test]
fn grades_differ_in_games_that_did_not_grade_them() {
    for name in ["klondike", "shenzhen"] {
        let wins = [DealChoice::Easy, DealChoice::Medium, DealChoice::Hard].map(|grade| {
            let graded = (1..=5).map(|batch| {
                find_deal(&kind(name).default_options(), grade, DealNumber::wrapping(batch * 1000), &Cancel::default())
                    .unwrap()
            });
            graded.map(|(number, _)| simple_wins(patience(&deal(name, "", number.get().into())), 20, 99)).sum::<usize>()
        });
        assert!(wins[0] > wins[1] && wins[1] > wins[2], "{name}: {wins:?}");
    }
}

#[test]
fn grades_by_rank_differ_in_games_that_did_not_rank_them() {
    for name in ["golf", "tripeaks", "pyramid", "freecell", "yukon"] {
        let shortfalls = [DealChoice::Easy, DealChoice::Hard].map(|grade| {
            let graded = (1..=4).map(|batch| {
                let found = find_deal(
                    &kind(name).default_options(),
                    grade,
                    DealNumber::wrapping(batch * 1000),
                    &Cancel::default(),
                )
                .unwrap();
                assert_eq!(found.1, grade);
                simple_shortfall(patience(&deal(name, "", found.0.get().into())), 8, 99)
            });
            graded.sum::<i32>()
        });
        assert!(shortfalls[0] < shortfalls[1], "{name}: {shortfalls:?}");
    }
}
