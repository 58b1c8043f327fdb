//! Finds the next deal ahead of time, so that New Game is instant.

use crate::{
    background::{self, Task, Wake},
    cards::DealNumber,
    options::Options,
    play::{DealChoice, GameKind},
    solver,
};

#[derive(Default)]
pub(crate) struct Dealer {
    wanted: Option<(GameKind, Options, DealChoice)>,
    search: Option<Task<Option<(DealNumber, DealChoice)>>>,
}

impl Dealer {
    /// Starts looking for such a deal, unless it is looking or has one already.
    pub(crate) fn prepare(&mut self, wake: &Wake, kind: GameKind, options: &Options, choice: DealChoice) {
        let wanted = Some((kind, options.clone(), choice));
        if self.wanted != wanted || self.search.is_none() {
            let options = options.clone();
            self.search = Some(Task::spawn(wake, move |cancel| {
                solver::find_deal(kind, &options, choice, DealNumber::random(), cancel)
            }));
            self.wanted = wanted;
        }
    }

    pub(crate) fn take(&mut self) -> Option<(DealNumber, DealChoice)> {
        background::finished(&mut self.search).flatten()
    }
}
