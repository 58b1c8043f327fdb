//! `score` and `match`.

use std::io::Write;

use itertools::Itertools;
use serde_json::json;

use super::{
    batch,
    output::{CliFailure, print_json},
};
use crate::engine::{
    cards::Face,
    games::five_crowns::{self, HandSize, Level, tournament},
    message,
};

pub(super) fn score(
    out: &mut impl Write,
    hand_size: Option<HandSize>,
    cards: &[String],
    json: bool,
) -> Result<(), CliFailure> {
    let faces = five_crowns::read_hand(&cards.join(" ")).map_err(|fault| CliFailure::input(&fault))?;
    let size = hand_size
        .or(HandSize::new(faces.len()))
        .ok_or_else(|| CliFailure::Input(message!("cli-no-such-round", count = faces.len())))?;
    let arrangement = five_crowns::arrange(&faces, size);
    if json {
        let words = |faces: &Vec<Face>| faces.iter().map(Face::to_string).collect::<Vec<_>>();
        let melds: Vec<_> = arrangement.melds.iter().map(words).collect();
        let left = words(&arrangement.left);
        print_json(out, &json!({"penalty": arrangement.penalty, "melds": melds, "left": left}))?;
        return Ok(());
    }
    writeln!(out, "penalty: {}", arrangement.penalty)?;
    for meld in &arrangement.melds {
        writeln!(out, "meld: {}", meld.iter().join(" "))?;
    }
    if !arrangement.left.is_empty() {
        writeln!(out, "left: {}", arrangement.left.iter().join(" "))?;
    }
    Ok(())
}

pub(super) fn play_match(
    out: &mut impl Write,
    levels: &[Level],
    games: usize,
    seed: u64,
    json: bool,
) -> Result<(), CliFailure> {
    let mut wins = vec![0_u32; levels.len()];
    let mut points = vec![0_u64; levels.len()];
    let mut ties = 0_u32;
    let tally = |totals: Vec<u32>| {
        match totals.iter().enumerate().min_set_by_key(|&(_, total)| total)[..] {
            [(winner, _)] => wins[winner] += 1,
            _ => ties += 1,
        }
        for (sum, total) in points.iter_mut().zip(totals) {
            *sum += u64::from(total);
        }
        Ok(())
    };
    batch::in_parallel(0..games, games, 0, |index| tournament::game(levels, seed, index), tally)?;
    let games = games as f64;
    let means: Vec<f64> = points.into_iter().map(|sum| sum as f64 / games).collect();
    if json {
        return Ok(print_json(out, &json!({"wins": wins, "ties": ties, "mean_scores": means}))?);
    }
    for ((level, wins), mean) in levels.iter().zip(wins).zip(means) {
        let share = f64::from(wins) / games;
        let margin = margin(share, games);
        writeln!(
            out,
            "{level:<6} {wins:>6} wins, {:5.1}% ± {:.1}, mean score {mean:.1}",
            share * 100.0,
            margin * 100.0
        )?;
    }
    Ok(writeln!(out, "ties   {ties:>6}")?)
}

/// The distance to the farther end of Wilson's 95% interval, which holds for few games and one-sided matches too.
fn margin(share: f64, games: f64) -> f64 {
    const Z: f64 = 1.96;
    let weight = Z * Z / games;
    let centre = (share + weight / 2.0) / (1.0 + weight);
    let spread = Z * ((share * (1.0 - share) + weight / 4.0) / games).sqrt() / (1.0 + weight);
    (centre - share).abs() + spread
}
