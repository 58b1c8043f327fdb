//! What a move gives away of the chance, on what its player could see.
//!
//! The move and the hint's are each followed to the next unseen card, and then tried on the same fresh deals.

use super::{Chance, FairPlayer, Guess, player, unseen};
use crate::engine::{
    cards::{CardId, Face},
    patience::{Move, Position},
};

/// The two moves are compared on a few deals, and on the rest only if those leave room for an error.
const FIRST_DEALS: usize = 48;
const ALL_DEALS: usize = 240;
const WORTH_MEASURING: f32 = 0.04;
/// In standard errors. A difference within it is no loss.
const MARGIN: f32 = 2.0;
/// Far more than it takes to reach a card.
const MOST_PLANS: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Appraisal {
    pub loss: Chance,
    /// The hint's line.
    pub best: Vec<Move>,
}

/// A line whose last move, and no other, may show a card.
struct Course {
    line: Vec<Move>,
    end: Position,
}

impl FairPlayer {
    /// `None` where nothing is unseen, which is for the solver, and where the hint knows no move or no chances.
    pub fn appraise(&mut self, Guess(guess): &Guess, played: Move) -> Option<Appraisal> {
        if guess.is_open() || !guess.rules().traits().has_checked_chances {
            return None;
        }
        let best = self.hinted_line(guess);
        if *best.first()? == played {
            return Some(Appraisal { loss: Chance(0.0), best });
        }
        let (hinted, own) = (self.course(guess, best.clone())?, self.course(guess, vec![played])?);
        let is_the_same = player::key(&hinted.end) == player::key(&own.end);
        let loss = if is_the_same { Chance(0.0) } else { measure(guess, &hinted, &own) };
        Some(Appraisal { loss, best })
    }

    /// These moves, and then the plans, as far as a new card.
    fn course(&mut self, guess: &Position, mut moves: Vec<Move>) -> Option<Course> {
        let (mut line, mut end) = (Vec::new(), guess.clone());
        for _ in 0..MOST_PLANS {
            for chosen in moves {
                line.push(chosen);
                match end.foreseen(chosen) {
                    Some(next) => end = next,
                    None => return Some(Course { line, end: end.after(chosen).ok()? }),
                }
            }
            moves = self.planned_line(&end);
        }
        Some(Course { line, end })
    }
}

impl Guess {
    /// Whether a move leaves every choice as it was: it turns a known stock, or can be taken straight back.
    pub fn is_idle(&self, chosen: Move) -> bool {
        let Some(next) = self.0.foreseen(chosen) else { return false };
        self.0.can_take_back(chosen) || (!self.0.is_open() && self.0.guesser().key() == next.guesser().key())
    }
}

fn measure(guess: &Position, hinted: &Course, own: &Course) -> Chance {
    let calibration = guess.guesser().calibration();
    let mut pairs: Vec<(f32, f32)> = Vec::new();
    let (mut loss, mut is_sure) = (0.0, false);
    for order in unseen::fresh_orders(&guess.unseen_faces(), ALL_DEALS) {
        pairs.push((hinted.try_on(guess, &order), own.try_on(guess, &order)));
        if pairs.len() != FIRST_DEALS && pairs.len() != ALL_DEALS {
            continue;
        }
        let count = pairs.len() as f32;
        let best = pairs.iter().map(|pair| pair.0).sum::<f32>() / count;
        let played = pairs.iter().map(|pair| pair.1).sum::<f32>() / count;
        let squares: f32 = pairs.iter().map(|pair| (pair.0 - pair.1 - (best - played)).powi(2)).sum();
        let margin = MARGIN * (squares / (count * (count - 1.0))).sqrt();
        loss = calibration.chance_from(best).0 - calibration.chance_from(played).0;
        is_sure = best - played > margin;
        if loss + margin < WORTH_MEASURING {
            break;
        }
    }
    // In whole points, so that a grade agrees with the number that is told.
    Chance(if is_sure { (100.0 * loss).round() / 100.0 } else { 0.0 })
}

impl Course {
    /// The cards that it shows are the first of the order.
    fn try_on(&self, guess: &Position, order: &[Face]) -> f32 {
        let still_unseen: Vec<CardId> = self.end.unseen_cards().map(|card| card.id).collect();
        let (shown, others) = order.split_at(order.len() - still_unseen.len());
        let (mut shown, mut others) = (shown.iter().rev(), others.iter());
        let face_for = |id| if still_unseen.contains(&id) { others.next() } else { shown.next() };
        let faces: Vec<Face> = guess.unseen_cards().map(|card| card.id).filter_map(face_for).copied().collect();

        let mut position = guess.redealt(&faces);
        for &chosen in &self.line {
            position.play_legal(chosen);
        }
        if position.is_won() { 1.0 } else { position.guesser().try_out(&unseen_in_order(&position, order)) }
    }
}

/// A card that completes a suit as it turns up shows another, so what is left depends on the deal.
fn unseen_in_order(position: &Position, order: &[Face]) -> Vec<Face> {
    let (mut left, mut rest) = (position.unseen_faces(), Vec::new());
    for face in order.iter().rev() {
        if let Ok(index) = left.binary_search(face) {
            rest.push(left.remove(index));
        }
    }
    rest.reverse();
    rest
}
