//! Finds the next deal ahead of time, so that New Game is instant.

use crate::engine::{
    background::{self, Died, Task, Wake},
    cards::DealNumber,
    games::{self, DealChoice, GameKind},
    store::{Settings, settings::GameSettings},
};

#[derive(Default)]
pub(super) struct Dealer {
    /// It seeks a deal before one is asked for.
    pub looks_ahead: bool,
    /// The settings that the search goes by.
    wanted: Option<(GameKind, Option<GameSettings>)>,
    search: Option<Task<Option<(DealNumber, DealChoice)>>>,
}

impl Dealer {
    /// Starts looking for the deal that the settings ask for, unless it is looking or has one already.
    pub(super) fn prepare(&mut self, wake: &Wake, kind: GameKind, settings: &Settings) {
        let wanted = Some((kind, settings.games.get(kind.id).cloned()));
        if self.wanted != wanted || self.search.is_none() {
            let (options, choice) = (settings.options(kind), settings.deals(kind));
            self.search =
                Some(Task::spawn(wake, move |cancel| games::find_deal(&options, choice, DealNumber::random(), cancel)));
            self.wanted = wanted;
        }
    }

    /// If the search died, any deal is better than none.
    pub(super) fn take(&mut self) -> Option<(DealNumber, DealChoice)> {
        match background::finished(&mut self.search)? {
            Ok(found) => found,
            Err(Died) => Some((DealNumber::random(), DealChoice::Any)),
        }
    }
}
