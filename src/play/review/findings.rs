//! What is known of a game's moments so far.

use std::{collections::BTreeMap, ops::RangeInclusive};

use crate::engine::{
    message::Message,
    patience::{Move, coach::Chance},
    play::Outlook,
};

/// The last moment from which the game, or the round, could surely be won.
#[derive(Clone, Debug, PartialEq)]
pub struct Loss {
    pub moment: usize,
    /// The first moment proved lost: the next one, unless the solver could not decide those between.
    pub surely_lost: usize,
    pub played: Move,
    /// The first move of `win`.
    pub better: Move,
    /// A line that wins from `moment`.
    pub win: Vec<Move>,
    pub blame: Blame,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Blame {
    /// The fair hint would have made the better move, for this reason, and that is proved to keep the win.
    Mistake(Message),
    /// Every card could be seen, and the way was too deep for the hint as well.
    InPlainSight,
    /// Following the fair hint is proved to lose too.
    BadLuck,
    NotKnown,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    Outlook(RangeInclusive<usize>, Outlook),
    Loss(Loss),
    /// How many moves the solver takes from the start.
    SolversCount(usize),
    /// As the player could judge it at a moment.
    Chance(usize, Chance),
    /// Every moment has its outlook.
    Judged,
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// For each moment; `None` until the solver comes to it.
    pub outlooks: Vec<Option<Outlook>>,
    pub losses: Vec<Loss>,
    pub solvers_count: Option<usize>,
    pub chances: BTreeMap<usize, Chance>,
    pub is_judged: bool,
}

impl Findings {
    pub fn new(last_moment: usize) -> Self {
        Self { outlooks: vec![None; last_moment + 1], ..Self::default() }
    }

    pub fn add(&mut self, finding: Finding) {
        match finding {
            Finding::Outlook(moments, outlook) => self.outlooks[moments].fill(Some(outlook)),
            Finding::Loss(loss) => self.losses.push(loss),
            Finding::SolversCount(count) => self.solvers_count = Some(count),
            Finding::Chance(moment, chance) => {
                self.chances.insert(moment, chance);
            }
            Finding::Judged => self.is_judged = true,
        }
    }

    pub fn loss_at(&self, moment: usize) -> Option<&Loss> {
        self.losses.iter().find(|loss| loss.moment == moment)
    }
}

impl Loss {
    /// Whether one move is proved to have lost it.
    pub fn is_exact(&self) -> bool {
        self.surely_lost == self.moment + 1
    }
}
