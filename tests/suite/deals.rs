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
fn whole_deals_and_later_shuffles_are_pinned() {
    let pinned = read(include_str!("../pinned/positions.cardroom")).unwrap();
    let dealt = read(include_str!("../pinned/deals.cardroom")).unwrap();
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
    assert_eq!(
        GameKind::all().map(digest).collect::<Vec<_>>(),
        [51_068, 332_299, 648_555, 288_388, 434_381, 548_885, 0]
    );
    assert_eq!(
        GameKind::all().map(|kind| daily_deal(kind, date(2027, 3, 14)).get()).collect::<Vec<_>>(),
        [1_000_487, 1_000_694, 1_000_302, 1_000_461, 1_000_441, 1_000_438, 20_270_314]
    );
}

#[test]
fn daily_deals_are_winnable_on_any_date() {
    for kind in GameKind::all().filter(|kind| is_patience(*kind)) {
        for day in [date(1999, 12, 31), date(2027, 3, 14), date(2040, 2, 29)] {
            assert!(
                matches!(verdict(&deal(kind.id, "", daily_deal(kind, day).get().into())), Verdict::Winnable(_)),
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
