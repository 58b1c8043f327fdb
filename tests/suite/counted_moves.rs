//! How many lines of one, two and more legal moves each game has from deal 1. Any change to the rules moves these.

use cardroom::internal::*;

use crate::support::*;

const COUNTS: [(&str, &[usize]); 26] = [
    ("klondike", &[10, 67, 394, 2051]),
    ("irmingard", &[11, 54, 210, 810]),
    ("frustration", &[2, 4, 8, 16]),
    ("shenzhen", &[27, 588, 9584]),
    ("pasyans", &[11, 43, 133, 501]),
    ("kabufuda", &[40, 1408, 42660]),
    ("five-crowns", &[2, 8, 16, 73]),
    ("freecell", &[32, 888, 19848]),
    ("spider", &[7, 52, 408, 3351]),
    ("pyramid", &[4, 12, 29, 55]),
    ("tripeaks", &[3, 5, 10, 15]),
    ("golf", &[1, 2, 4, 10]),
    ("yukon", &[4, 18, 87, 440]),
    ("forty-thieves", &[2, 12, 47, 139]),
    ("five-crowns-solitaire", &[12, 109, 1272, 11931]),
    ("canfield", &[6, 30, 129]),
    ("gypsy", &[3, 33, 339]),
    ("simple-simon", &[4, 17, 70]),
    ("spiderette", &[3, 9, 36]),
    ("scorpion", &[6, 29, 123]),
    ("bakers-game", &[34, 986, 22880]),
    ("eight-off", &[49, 2124, 80359]),
    ("seahaven", &[26, 460, 4901]),
    ("beleaguered-castle", &[4, 14, 35]),
    ("russian", &[3, 10, 35]),
    ("custom", &[10, 67, 369]),
];

fn count(position: &Position, counts: &mut [usize]) {
    let Some((here, deeper)) = counts.split_first_mut() else { return };
    let legal = position.legal_moves();
    *here += legal.len();
    for chosen in legal {
        let mut next = position.clone();
        next.play(chosen).unwrap();
        count(&next, deeper);
    }
}

for_each_patience!(the_lines_from_the_first_deal, five_crowns);
fn the_lines_from_the_first_deal(name: &str) {
    let (_, expected) = COUNTS.into_iter().find(|(game, _)| *game == name).unwrap();
    let mut counts = vec![0; expected.len()];
    count(deal(name, "", 1).position(), &mut counts);
    assert_eq!(counts, expected);
}
