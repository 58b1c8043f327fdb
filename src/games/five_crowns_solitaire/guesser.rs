//! The fair hint: each promising change is played out on many orders of the stock, by a player who sees one card at a time.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{
    hands::{self, HandChoice, HandId, Hands},
    rules::{self, HANDS},
};
use crate::engine::{
    cards::Face,
    patience::{
        Board, Guesser, Move, PileId, Position,
        coach::{self, Calibration, Trials},
    },
};

const DEALS: usize = 60;
const CANDIDATES: usize = 5;
const GAINS_FOR_A_HAND: usize = 2;
/// The hint plays better than its trials do: it makes about so many more gains for each card that is left.
/// This and its spread are fitted to the hint's results.
const EDGE: f32 = 0.055;
const SPREAD: f32 = 0.1;

/// A trial's worth is multiplied by this for each card that it ends short.
const WORTH_OF_A_MISS: f32 = 0.55;
/// So many points of penalty cost a trial as much as a win is worth.
const POINTS_FOR_A_WIN: f32 = 2000.0;

mod urgency {
    pub(super) const CARD_SHORT: i32 = 16;
    pub(super) const OWN_WILD: i32 = 6;
}

pub(super) struct Playouts(pub Board);

/// The means of a choice's trials.
struct Tried {
    chance: f32,
    /// With credit for a near miss and a low score.
    worth: f32,
}

/// How much a gain is wanted: most by a hand that is far from melding, and more if the card is wild there by its rank.
fn urgency(known: &Hands, index: usize, hand: HandId, card: Face) -> i32 {
    let is_own_wild = card.rank().is_some_and(|rank| usize::from(rank.get()) == index + 3);
    urgency::CARD_SHORT * i32::from(known.standing(hand).short) + urgency::OWN_WILD * i32::from(is_own_wild)
        - index as i32
}

/// The gains that a card offers, the most wanted first.
fn gains(known: &Hands, hands: &[HandId; HANDS], card: Face, for_each_hand: usize) -> Vec<HandChoice> {
    let mut found = Vec::new();
    for (index, &hand) in hands.iter().enumerate() {
        for (place, &change) in known.gains(hand, card).iter().take(for_each_hand).enumerate() {
            found.push((place, -urgency(known, index, hand, card), Some((index as u8, change))));
        }
    }
    found.sort_by_key(|&(place, urgency, _)| (place, urgency));
    found.into_iter().map(|(.., choice)| choice).collect()
}

fn after(mut hands: [HandId; HANDS], choice: HandChoice) -> [HandId; HANDS] {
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
    1.0 / (1.0 + libm::expf(lacking / (SPREAD * (cards_left as f32).sqrt())))
}

fn try_on(known: &Hands, start: [HandId; HANDS], deals: &[Vec<Face>]) -> Tried {
    let (mut won, mut worth) = (0.0, 0.0);
    for deal in deals {
        let mut end = start;
        for &card in deal {
            let best = gains(known, &end, card, 1).first().copied().flatten();
            end = after(end, best);
        }
        let (short, penalty) = known.total(&end);
        won += chance_from(short, deal.len());
        worth += WORTH_OF_A_MISS.powi(short as i32) - penalty as f32 / POINTS_FOR_A_WIN;
    }
    Tried { chance: won / deals.len() as f32, worth: worth / deals.len() as f32 }
}

/// With no gain to be had, the change that lowers a penalty most and leaves its hand no shorter.
fn saving(known: &Hands, hands: &[HandId; HANDS], card: Face) -> HandChoice {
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

    fn calibration(&self) -> Calibration {
        Calibration { lift: 0.04, slope: 2.45 }
    }

    fn try_out(&self, order: &[Face]) -> f32 {
        let known = Hands::default();
        let cards = self.0.top(PileId::WASTE).into_iter().chain(order.iter().copied()).collect();
        try_on(&known, known.of_board(&self.0), &[cards]).chance
    }

    fn best_way(&self, guess: &Position, without: Option<Move>, _: &mut Trials) -> Option<(Vec<Move>, f32)> {
        let (board, known) = (&self.0, Hands::default());
        let (hands, overfull) = (known.of_board(board), rules::overfull(board));
        let mut candidates: Vec<HandChoice> = if let Some(hand) = overfull {
            let discards = known.discards(hands[hand.index()], None);
            let is_as_short =
                |&&(_, left): &&(Face, HandId)| known.standing(left).short == known.standing(discards[0].1).short;
            discards.iter().filter(is_as_short).map(|&change| Some((hand.index() as u8, change))).collect()
        } else {
            let card = board.top(PileId::WASTE)?;
            let gains = gains(&known, &hands, card, GAINS_FOR_A_HAND);
            if gains.is_empty() { vec![saving(&known, &hands, card), None] } else { gains }
        };
        // A hand that has its card already only has the discard left.
        let moves_of = |choice| hands::moves_of(choice).split_off(usize::from(overfull.is_some()));
        candidates.dedup();
        candidates.retain(|&choice| moves_of(choice).first() != without.as_ref());
        candidates.truncate(CANDIDATES);
        let deals = coach::orders(&guess.unseen_faces(), DEALS);
        let tried = candidates.into_iter().map(|choice| (choice, try_on(&known, after(hands, choice), &deals)));
        let (best, result) = tried.rev().max_by(|(_, one), (_, other)| one.worth.total_cmp(&other.worth))?;
        Some((moves_of(best), result.chance))
    }
}
