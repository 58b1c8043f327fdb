//! Sorts a hand, and groups it into melds and near melds.

use crate::{
    cards::{self, Card, Face},
    games::five_crowns::{self, HandSize},
    play::{HandOrder, Sort},
};

/// The cards in their best melds, with what is left over as a last group, even if it is empty.
pub(super) fn in_melds(hand: &[Card], size: HandSize) -> Vec<Vec<Card>> {
    let arrangement = five_crowns::arrange(&cards::faces(hand), size);
    let mut unused = hand.to_vec();
    let mut groups = Vec::new();
    for faces in arrangement.melds.into_iter().chain([arrangement.left]) {
        let mut group = Vec::new();
        for face in faces {
            if let Some(index) = unused.iter().position(|card| card.face == face) {
                group.push(unused.remove(index));
            }
        }
        groups.push(group);
    }
    groups
}

/// Two cards that a third would make a meld, the likeliest first: a pair, neighbours, or a run with a hole.
fn nearness(one: Face, other: Face) -> Option<u8> {
    let distance = one.rank()?.get().abs_diff(other.rank()?.get());
    (distance == 0 || (distance <= 2 && one.suit() == other.suit())).then_some(distance)
}

/// Loose cards in twos that are one card from a meld, and then the rest.
fn in_near_melds(mut loose: Vec<Card>, size: HandSize) -> Vec<Vec<Card>> {
    let mut groups = Vec::new();
    loop {
        let naturals = || (0..loose.len()).filter(|&index| !size.is_wild(loose[index].face));
        let twos =
            naturals().flat_map(|one| naturals().filter(move |&other| other > one).map(move |other| (one, other)));
        let nearest =
            twos.filter_map(|(one, other)| Some((nearness(loose[one].face, loose[other].face)?, one, other))).min();
        let Some((_, one, other)) = nearest else { break };
        let higher = loose.remove(other);
        groups.push(vec![loose.remove(one), higher]);
    }
    groups.push(loose);
    groups
}

fn by_melds(cards: &[Card], size: HandSize, to_spare: bool) -> Vec<Vec<Card>> {
    let without = |index: usize| [&cards[..index], &cards[index + 1..]].concat();
    let is_spare = |&index: &usize| to_spare && five_crowns::penalty(&cards::faces(&without(index)), size) == 0;
    let spare = (0..cards.len()).filter(is_spare).min_by_key(|&index| cards[index].face);
    let mut groups = in_melds(&spare.map_or_else(|| cards.to_vec(), without), size);
    let loose = groups.pop().unwrap_or_default();
    groups.extend(in_near_melds(loose, size));
    groups.extend(spare.map(|index| vec![cards[index]]));
    groups
}

/// Groups the hand as its sort asks. With a card `to_spare`, one that lets the rest meld stands apart.
pub(super) fn arrange(order: &mut HandOrder, hand: &[Card], size: HandSize, to_spare: bool) {
    let mut groups = order.apply(hand);
    match order.sort {
        Some(Sort::Melds) => groups = by_melds(&groups.concat(), size, to_spare),
        Some(sort) => {
            let mut cards = groups.concat();
            cards.sort_by_key(|card| {
                let suit = if sort == Sort::Suit { card.face.suit() } else { None };
                (size.is_wild(card.face), suit, card.face)
            });
            groups = vec![cards];
        }
        None => {}
    }
    groups.retain(|group| !group.is_empty());
    order.groups = groups.iter().map(|group| group.iter().map(|card| card.id).collect()).collect();
}
