//! The fair hint: each promising change is played out on many orders of the stock, by a player who sees one card at a time.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{
    hands::{self, Choice, HandId, Hands},
    rules::{self, HANDS},
};
use crate::{
    cards::Face,
    patience::{
        Board, Guesser, Move, PileId, Position,
        coach::{self, Trials},
    },
};

const DEALS: usize = 60;
const CANDIDATES: usize = 5;
/// The hint plays better than its trials do: it makes about so many more gains for each card that is left.
/// This and its spread are fitted to the hint's results.
const EDGE: f32 = 0.055;
const SPREAD: f32 = 0.1;

pub(super) struct Playouts(pub Board);

/// How much a gain is wanted: most by a hand that is far from melding, and by a card that is not wild there.
fn urgency(known: &Hands, index: usize, hand: HandId, card: Face) -> i32 {
    let is_own_wild = card.rank().is_some_and(|rank| usize::from(rank.get()) == index + 3);
    16 * i32::from(known.standing(hand).short) + 6 * i32::from(is_own_wild) - index as i32
}

/// The gains that a card offers, the most wanted first.
fn gains(known: &Hands, hands: &[HandId; HANDS], card: Face, for_each_hand: usize) -> Vec<Choice> {
    let mut found = Vec::new();
    for (index, &hand) in hands.iter().enumerate() {
        for (place, &change) in known.gains(hand, card).iter().take(for_each_hand).enumerate() {
            found.push((place, -urgency(known, index, hand, card), Some((index as u8, change))));
        }
    }
    found.sort_by_key(|&(place, urgency, _)| (place, urgency));
    found.into_iter().map(|(.., choice)| choice).collect()
}

fn after(mut hands: [HandId; HANDS], choice: Choice) -> [HandId; HANDS] {
    if let Some((index, (_, left))) = choice {
        hands[usize::from(index)] = left;
    }
    hands
}

/// How likely the hint is to win a deal on which a trial ended so many cards short.
fn chance_from(short: usize, cards_left: usize) -> f32 {
    if short == 0 || cards_left == 0 {
        return f32::from(short == 0);
    }
    let lacking = short as f32 - 0.5 - EDGE * cards_left as f32;
    1.0 / (1.0 + (lacking / (SPREAD * (cards_left as f32).sqrt())).exp())
}

/// The chance of a win on the deals, and their mean worth with credit for a near miss and a low score.
fn try_on(known: &Hands, start: [HandId; HANDS], deals: &[Vec<Face>]) -> (f32, f32) {
    let (mut won, mut worth) = (0.0, 0.0);
    for deal in deals {
        let end = deal
            .iter()
            .fold(start, |hands, &card| after(hands, gains(known, &hands, card, 1).first().copied().flatten()));
        let (short, penalty) = known.total(&end);
        won += chance_from(short, deal.len());
        worth += 0.55_f32.powi(short as i32) - penalty as f32 / 2000.0;
    }
    (won / deals.len() as f32, worth / deals.len() as f32)
}

/// With no gain to be had, the change that lowers a penalty most and leaves its hand no shorter.
fn saving(known: &Hands, hands: &[HandId; HANDS], card: Face) -> Choice {
    let open = hands.iter().zip(0..).filter(|&(&hand, _)| known.standing(hand).short > 0);
    let savings = open.filter_map(|(&hand, index)| {
        let change = known.discards(hand, Some(card))[0];
        let saved = known.standing(hand).penalty.checked_sub(known.standing(change.1).penalty)?;
        (saved > 0).then_some((saved, (index, change)))
    });
    savings.max_by_key(|&(saved, _)| saved).map(|(_, choice)| choice)
}

impl Guesser for Playouts {
    fn key(&self) -> u64 {
        FxBuildHasher.hash_one(&self.0)
    }

    fn best_way(&self, guess: &Position, _: &mut Trials) -> Option<(Vec<Move>, f32)> {
        let (board, known) = (&self.0, Hands::default());
        let (hands, overfull) = (known.of_board(board), rules::overfull(board));
        let mut candidates: Vec<Choice> = if let Some(hand) = overfull {
            let discards = known.discards(hands[hand.index()], None);
            let is_as_short =
                |&&(_, left): &&(Face, HandId)| known.standing(left).short == known.standing(discards[0].1).short;
            discards.iter().filter(is_as_short).map(|&change| Some((hand.index() as u8, change))).collect()
        } else {
            let card = board.top(PileId::WASTE)?;
            Some(gains(&known, &hands, card, 2))
                .filter(|gains| !gains.is_empty())
                .unwrap_or_else(|| vec![saving(&known, &hands, card), None])
        };
        candidates.dedup();
        candidates.truncate(CANDIDATES);
        let deals = coach::orders(&guess.unseen_faces(), DEALS);
        let tried = candidates.into_iter().map(|choice| (choice, try_on(&known, after(hands, choice), &deals)));
        let (best, (won, _)) = tried.rev().max_by(|one, other| one.1.1.total_cmp(&other.1.1))?;
        Some((hands::moves_of(best).split_off(usize::from(overfull.is_some())), won))
    }
}
