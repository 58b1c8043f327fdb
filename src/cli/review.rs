//! `review`.

use std::{fmt, io::Write, path::Path};

use serde::Serialize;
use serde_json::json;

use super::{
    input::GameFile,
    output::{CliFailure, print_json, separator, thousandths},
};
use crate::engine::{
    patience::{Move, coach::Chance},
    play::{
        Outlook,
        review::{Attention, Findings, Grade, Replay},
    },
    room::{Scope, analyse},
    search::Cancel,
};

#[derive(Serialize)]
struct ReviewedStep {
    #[serde(rename = "move")]
    played: String,
    before: &'static str,
    after: &'static str,
    better: Option<Move>,
    blame: Option<&'static str>,
    loss: Option<f64>,
    grade: Option<Grade>,
    best: Option<Move>,
}

impl ReviewedStep {
    fn of(replay: &Replay, findings: &Findings, moment: usize) -> Self {
        let (before, after) = (findings.outlooks[moment], findings.outlooks[moment + 1]);
        let is_harmless = before == Some(Outlook::Lost) || (before == after && after == Some(Outlook::Winnable));
        let graded = match findings.grades.get(&moment) {
            Some(graded) => Some((graded.loss, graded.best[0])),
            None if is_harmless && replay.is_open(moment) => replay.own_move(moment).map(|own| (Chance(0.0), own)),
            None => None,
        };
        let grade = graded.map(|(loss, _)| Grade::of(loss));
        let better = findings.loss_at(moment).filter(|loss| loss.is_exact()).map(|loss| loss.win[0]);
        Self {
            played: replay.moves()[moment].to_string(),
            before: word_for(before),
            after: word_for(after),
            better,
            blame: better.and(grade).map(|grade| if grade >= Grade::Mistake { "mistake" } else { "bad luck" }),
            loss: graded.map(|(loss, _)| thousandths(loss)),
            grade,
            best: graded.map(|(_, best)| best),
        }
    }
}

impl fmt::Display for ReviewedStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.played, self.after)?;
        if let Some(blame) = self.blame {
            write!(f, " ({blame})")?;
        }
        if let Some(better) = self.better {
            write!(f, "; {better} keeps the win")?;
        }
        match (self.grade, self.loss, self.best) {
            (Some(grade), Some(loss), Some(best)) if grade > Grade::Good => {
                write!(f, "; {grade}, {:.0} points worse than {best}", 100.0 * loss)
            }
            _ => Ok(()),
        }
    }
}

fn word_for(outlook: Option<Outlook>) -> &'static str {
    match outlook {
        Some(Outlook::Winnable) => "winnable",
        Some(Outlook::Lost) => "unwinnable",
        Some(Outlook::NotKnown) | None => "unknown",
    }
}

pub(super) fn review(out: &mut impl Write, file: &Path, json: bool) -> Result<(), CliFailure> {
    for (index, game) in GameFile::open_for_solver(file)?.games().enumerate() {
        let replay = Replay::new(game);
        let findings = analyse(&replay, Scope::Outlooks, None, &Attention::default(), &Cancel::default(), &|_| ());
        let steps = (0..replay.last_moment()).map(|moment| ReviewedStep::of(&replay, &findings, moment));
        let (accuracy, luck) = findings.scorecard.as_ref().map_or((None, None), |card| (card.accuracy, card.luck));
        if json {
            print_json(out, &json!({"steps": steps.collect::<Vec<_>>(), "accuracy": accuracy, "luck": luck}))?;
        } else {
            writeln!(out, "{}start: {}", separator(index), word_for(findings.outlooks[0]))?;
            for (step, number) in steps.zip(1..) {
                writeln!(out, "{number}. {step}")?;
            }
            if let Some(accuracy) = accuracy {
                writeln!(out, "accuracy: {accuracy}")?;
            }
            if let Some(luck) = luck {
                writeln!(out, "luck: {luck:+}")?;
            }
        }
        out.flush()?;
    }
    Ok(())
}
