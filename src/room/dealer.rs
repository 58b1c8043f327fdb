//! Finds the next deal ahead of time, so that New Game is instant.

use crate::{
    background::{self, Died, Task, Wake},
    cards::DealNumber,
    games::{self, DealChoice, GameKind, Options},
};

#[derive(Default)]
pub(super) struct Dealer {
    wanted: Option<(GameKind, Options, DealChoice)>,
    search: Option<Task<Option<(DealNumber, DealChoice)>>>,
}

impl Dealer {
    /// Starts looking for such a deal, unless it is looking or has one already.
    pub(super) fn prepare(&mut self, wake: &Wake, kind: GameKind, options: &Options, choice: DealChoice) {
        let wanted = Some((kind, options.clone(), choice));
        if self.wanted != wanted || self.search.is_none() {
            let options = options.clone();
            self.search =
                Some(Task::spawn(wake, move |cancel| games::find_deal(&options, choice, DealNumber::random(), cancel)));
            self.wanted = wanted;
        }
    }

    /// If the search died, any deal is better than none.
    pub(super) fn take(&mut self) -> Option<(DealNumber, DealChoice)> {
        background::finished(&mut self.search)?.unwrap_or_else(|Died| Some((DealNumber::random(), DealChoice::Any)))
    }
}
