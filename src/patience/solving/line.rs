//! Keeps a line of play useful while the player follows it, so that hints neither loop nor lose the way.

use crate::engine::{
    cards::CardId,
    patience::{Move, PileKind, Position, Transfer},
};

#[derive(Clone, Debug)]
pub struct MoveLine {
    pub start: Position,
    pub moves: Vec<Move>,
}

impl MoveLine {
    /// What is left of the line at `position`, if the line passes through it.
    pub fn rest_from(&self, position: &Position) -> Option<Self> {
        let mut walker = self.start.clone();
        let mut last_visit = None;
        for (index, &chosen) in self.moves.iter().enumerate() {
            if walker == *position {
                last_visit = Some(index);
            }
            walker.play(chosen).ok()?;
        }
        Some(Self { start: position.clone(), moves: self.moves[last_visit?..].to_vec() })
    }

    /// A winning line carried over to a position that left it by its first move and automatic moves.
    pub fn carried_to(&self, position: &Position) -> Option<Self> {
        let (&first, rest) = self.moves.split_first()?;
        let mut shadow = self.start.after(first).ok()?;
        let mut follower = Follower { position: position.clone(), moves: Vec::new() };
        for &chosen in rest {
            match chosen {
                Move::Transfer(transfer) => {
                    let card = shadow.board().end(transfer.from, transfer.count()).first()?.id;
                    follower.imitate(transfer, card)?;
                }
                // A waste is turned when one of its cards is wanted, since it may hold fewer now.
                Move::DRAW | Move::REDEAL if position.rules().traits().draws_to_waste => {}
                Move::Action(_) if follower.position.is_legal(chosen) => follower.play(chosen)?,
                Move::Action(_) => {}
            }
            shadow.play(chosen).ok()?;
        }
        follower.position.is_won().then(|| Self { start: position.clone(), moves: follower.moves })
    }
}

/// Does what a line did, from a position in which some cards have gone up early.
struct Follower {
    position: Position,
    moves: Vec<Move>,
}

impl Follower {
    fn play(&mut self, chosen: Move) -> Option<()> {
        self.position.play(chosen).ok()?;
        self.moves.push(chosen);
        Some(())
    }

    fn imitate(&mut self, transfer: Transfer, card: CardId) -> Option<()> {
        for _ in 0..2 * self.position.board().all_cards().len() {
            let Some((next, is_last)) = self.next_toward(transfer, card) else { break };
            self.play(next)?;
            if is_last {
                break;
            }
        }
        Some(())
    }

    /// The next move toward doing with `card` what `transfer` did, and whether it is the last.
    fn next_toward(&self, transfer: Transfer, card: CardId) -> Option<(Move, bool)> {
        let position = &self.position;
        let (pile, covering) = position.board().locate(|held| held.id == card)?;
        let same = Move::from(Transfer::new(pile, transfer.to, covering + 1));
        match pile.kind {
            PileKind::Foundation if transfer.from.kind != PileKind::Foundation => None,
            _ if position.is_legal(same) => Some((same, true)),
            PileKind::Stock => Some((position.stock_move()?, false)),
            PileKind::Waste if covering > 0 => Some((position.stock_move()?, false)),
            // Its parent has gone up early, which is only safe when the card itself can follow.
            _ => {
                let up = position.transfers(pile, 1).find(|up| up.to.kind == PileKind::Foundation)?;
                Some((up.into(), covering == 0))
            }
        }
    }
}
