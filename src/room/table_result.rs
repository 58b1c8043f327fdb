//! The result that a host's view holds, for the log of games played together.

use crate::engine::{
    games::{GameKind, Outcome, Seat, SeatName},
    net::protocol::SeatView,
    play::Mode,
    store::Record,
};

/// `mode` is the table's present one, for a host that does not say.
pub(super) fn record_of(told: SeatView, mode: Mode) -> Option<Record> {
    let kind = GameKind::with_id(&told.game)?;
    let options = kind.default_options().with(&told.options).ok()?;
    let outcome = if told.dead_end { Outcome::Lost } else { told.outcome? };
    let mode = told.result.as_ref().and_then(|result| result.mode).unwrap_or(mode);
    let mut record = Record::of_table(told.attempt, kind, &options, outcome);
    record.table = Some(mode);
    // A race can be decided with the cards still on the table.
    record.finished = told.won || mode != Mode::Race;
    record.deal = told.deal;
    record.millis = told.millis;
    record.moves = told.moves as u32;
    record.score = told.score;
    record.rounds = told.rounds;
    if let Some(result) = told.result {
        let name =
            |(index, name): (usize, Option<String>)| name.map_or(SeatName::Computer(Seat(index)), SeatName::Given);
        record.set_names(&result.players.into_iter().enumerate().map(name).collect::<Vec<_>>());
        record.chosen = result.chosen;
        record.marks = result.marks;
        record.ended = result.ended;
        record.seats = result.seats;
        record.places = result.places;
    }
    Some(record)
}
