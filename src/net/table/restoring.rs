//! Rebuilds a table from its journal, as far as that can be read.

use std::time::Duration;

use jiff::Timestamp;

use super::{HostedTable, Services};
use crate::engine::{
    message,
    message::{Describe, Message},
    net::{
        TableId,
        journal::{self, Entry, JournalLine},
    },
};

struct Restored<'a> {
    table: HostedTable,
    /// The lines that made it.
    sound: Vec<&'a str>,
    /// The number of the first line that could not be used.
    damage: Option<usize>,
}

/// A damaged journal is copied aside and replaced by what could be used of it. `written` is when it last changed.
pub(super) fn restore(
    id: TableId,
    text: &str,
    written: Timestamp,
    services: &Services,
) -> Result<HostedTable, Message> {
    let read = |text| read(id, text, written, services).ok_or_else(|| message!("fault-journal-start"));
    let Restored { table, sound, damage } = read(text)?;
    if damage.is_none() && text.ends_with('\n') {
        return Ok(table);
    }
    let mut mended = sound.join("\n") + "\n";
    let Some(line) = damage else {
        // An editor has left the last line open, and the next would run into it.
        services.storage.replace(id, &mended).map_err(|fault| fault.describe())?;
        return Ok(table);
    };
    // The line that failed may have been half carried out.
    let mut table = read(&mended)?.table;
    table.enter(Entry::Mended);
    mended += &std::mem::take(&mut table.outbox.lines);
    let copy = services.storage.keep_copy(id).map_err(|fault| fault.describe())?;
    services.storage.replace(id, &mended).map_err(|fault| fault.describe())?;
    (services.warn)(message!("notice-table-mended", game = table.kind.title, line = line, copy = copy));
    Ok(table)
}

/// After a bad line the game stands still until the next deal. Seats are still taken and left, so no token is lost.
fn read<'a>(id: TableId, text: &'a str, written: Timestamp, services: &Services) -> Option<Restored<'a>> {
    let (key, terms) = journal::opening(text)?;
    let table = HostedTable::empty(id, key, &terms, services).ok()?;
    let mut lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let mut reading = Restored { table, sound: vec![lines.next()?.0], damage: None };
    reading.table.now = written;
    let mut is_game_broken = false;
    for (text, number) in lines {
        let line = serde_json::from_str::<JournalLine>(text).ok();
        if is_game_broken && line.as_ref().is_some_and(|line| line.entry.rests_on_the_game()) {
            continue;
        }
        if let Some(line) = line
            && reading.table.replay(&line, written).is_some()
        {
            reading.sound.push(text);
            is_game_broken &= !matches!(line.entry, Entry::Dealt { .. } | Entry::Switched { .. });
        } else {
            reading.damage.get_or_insert(number);
            is_game_broken = true;
        }
    }
    for (_, board) in reading.table.deal.iter_mut().flat_map(|deal| &mut deal.boards) {
        board.forget_changes();
    }
    Some(reading)
}

impl HostedTable {
    fn replay(&mut self, line: &JournalLine, written: Timestamp) -> Option<()> {
        self.now = line.at.unwrap_or(written);
        if let Some(deal) = &mut self.deal {
            deal.clock = Duration::from_millis(line.millis);
        }
        self.entries += 1;
        self.apply(&line.entry)
    }
}
