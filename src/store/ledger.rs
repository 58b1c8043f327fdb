//! Turns the lines of a log into one result for each attempt, and works out which of them count.

use jiff::Timestamp;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Record;
use crate::engine::{
    cards::DealNumber,
    games::GameKind,
    play::{AttemptId, Mark},
};

/// A game, the number of its set of options, and a deal number.
type DealId = (GameKind, usize, DealNumber);

#[derive(Default)]
pub(super) struct Ledger {
    /// `None` where a later win has taken a result's place.
    records: Vec<Option<Record>>,
    index_of: FxHashMap<AttemptId, usize>,
    tried: FxHashSet<DealId>,
    won: FxHashSet<DealId>,
    /// When each deal first had a result in the other log.
    tried_elsewhere: FxHashMap<DealId, Timestamp>,
    option_sets: OptionSets,
}

impl Ledger {
    pub(super) fn note_tried_elsewhere(&mut self, mut record: Record) {
        if let Some(deal) = self.deal_of(&mut record) {
            self.tried_elsewhere.entry(deal).or_insert(record.ended);
        }
    }

    pub(super) fn add(&mut self, mut record: Record) {
        let deal = self.deal_of(&mut record);
        if let Some(&index) = self.index_of.get(&record.attempt) {
            let Some(earlier) = self.records[index].take_if(|earlier| earlier.leaves_room_for(&record)) else { return };
            carry_over(&earlier, &mut record);
        } else {
            record.counts = !record.marks.contains(&Mark::Written) && deal.is_none_or(|deal| !self.won.contains(&deal));
            record.is_first = deal.is_none_or(|deal| !self.was_tried(deal, record.ended));
        }
        if let Some(deal) = deal {
            self.tried.insert(deal);
            if record.counts && record.is_won() {
                self.won.insert(deal);
            }
        }
        self.index_of.insert(record.attempt, self.records.len());
        self.records.push(Some(record));
    }

    pub(super) fn into_records(self) -> Vec<Record> {
        self.records.into_iter().flatten().collect()
    }

    fn deal_of(&mut self, record: &mut Record) -> Option<DealId> {
        let options = self.option_sets.complete(record);
        Some((record.game, options, record.deal?))
    }

    fn was_tried(&self, deal: DealId, before: Timestamp) -> bool {
        self.tried.contains(&deal) || self.tried_elsewhere.get(&deal).is_some_and(|&ended| ended < before)
    }
}

/// A win keeps the help that its attempt had before. One from a copy of a game that was given up has gone back too.
fn carry_over(earlier: &Record, win: &mut Record) {
    win.counts = earlier.counts;
    win.is_first = earlier.is_first;
    win.marks.extend(&earlier.marks);
    win.marks.remove(&Mark::Shown);
    if !win.marks.contains(&Mark::Restarted) {
        win.marks.insert(Mark::Undo);
    }
}

/// The option sets of a log, each read only once.
#[derive(Default)]
struct OptionSets {
    as_stored: FxHashMap<GameKind, FxHashMap<String, usize>>,
    completed: Vec<String>,
}

impl OptionSets {
    /// Fills in the options that a record leaves out, and returns a number that equal sets share.
    fn complete(&mut self, record: &mut Record) -> usize {
        let known = self.as_stored.entry(record.game).or_default();
        let index = if let Some(&index) = known.get(&record.options) {
            index
        } else {
            let whole = record.typed_options().map_or_else(|| record.options.clone(), |options| options.to_string());
            let index = *known.entry(whole.clone()).or_insert(self.completed.len());
            if index == self.completed.len() {
                self.completed.push(whole);
            }
            known.insert(record.options.clone(), index);
            index
        };
        record.options.clone_from(&self.completed[index]);
        index
    }
}
