//! Keeps a line of play useful while the player follows it, so that hints neither loop nor lose the way.

use super::wins;
use crate::{
    cards::CardId,
    patience::{Move, PileId, PileKind, Position, Transfer},
};

#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub start: Position,
    pub moves: Vec<Move>,
}

impl Line {
    /// What is left of the line at `position`, if the line passes through it.
    pub(crate) fn rest_from(&self, position: &Position) -> Option<Self> {
        let (mut walker, mut rest) = (self.start.clone(), None);
        for (index, &chosen) in self.moves.iter().enumerate() {
            if walker == *position {
                rest = Some(index);
            }
            walker.play(chosen).then_some(())?;
        }
        rest.map(|index| Self { start: position.clone(), moves: self.moves[index..].to_vec() })
    }

    /// A winning line carried over to a position that left it by its first move and automatic moves.
    pub(crate) fn carried_to(&self, position: &Position) -> Option<Self> {
        let mut shadow = self.start.after(*self.moves.first()?)?;
        let mut actual = Self { start: position.clone(), moves: Vec::new() };
        let mut table = position.clone();
        let mut play = |table: &mut Position, chosen: Move| table.play(chosen).then(|| actual.moves.push(chosen));
        for &chosen in &self.moves[1..] {
            match chosen {
                Move::Transfer(transfer) => {
                    let card = shadow.board().end(transfer.from, transfer.count()).first()?.id;
                    for _ in 0..2 * table.board().all_cards().len() {
                        let Some((next, done)) = imitate(&table, transfer, card) else { break };
                        play(&mut table, next)?;
                        if done {
                            break;
                        }
                    }
                }
                // A waste is turned when one of its cards is wanted, since it may hold fewer now.
                Move::Action(_) if table.board().has(PileId::WASTE) => {}
                Move::Action(_) => drop(play(&mut table, chosen)),
            }
            shadow.play(chosen).then_some(())?;
        }
        wins(position, &actual.moves).then_some(actual)
    }
}

/// The next move toward doing with `card` what `transfer` did, and whether it is the last.
fn imitate(table: &Position, transfer: Transfer, card: CardId) -> Option<(Move, bool)> {
    let (pile, covering) = table.board().locate(|held| held.id == card)?;
    let up =
        || table.transfers(pile, 1).find(|up| up.to.kind == PileKind::Foundation).map(|up| (up.into(), covering == 0));
    let same = Move::from(Transfer::new(pile, transfer.to, covering + 1));
    match pile.kind {
        PileKind::Foundation if transfer.from.kind != PileKind::Foundation => None,
        PileKind::Stock | PileKind::Waste if pile.kind == PileKind::Stock || covering > 0 => {
            Some((table.stock_move()?, false))
        }
        _ if table.is_legal(same) => Some((same, true)),
        // Its parent has gone up early, which is only safe when the card itself can follow.
        _ => up(),
    }
}
