//! What a screen reader says of a deal and of a move.

use crate::{
    games::{Report, Seat, TableView},
    message::All,
    play::View,
    room::Session,
    tr,
    ui::crowns,
    words,
};

pub(super) fn of_deal(session: &Session) -> String {
    match session.deal_number() {
        Some(number) => tr!("speech-deal", game = session.kind().title, number = number.get()),
        None => words::say(&session.kind().title),
    }
}

/// Says what a step did, and what it brought to light.
pub(super) fn of_move(seat: Seat, chosen: &Report, automatic: &[Report], view: &View, is_shown: bool) -> String {
    let said = match (chosen, &view.table) {
        (Report::Patience(report), _) => {
            let reports = [report].into_iter().chain(automatic.iter().filter_map(Report::patience));
            let turned_up: Vec<_> = reports.flat_map(|report| report.turned_up.iter().copied()).collect();
            let mut parts = vec![words::say(&report.description)];
            if !automatic.is_empty() {
                parts.push(tr!("speech-automatic", count = automatic.len()));
            }
            if view.outcome.is_some() {
                parts.push(if is_shown { tr!("speech-shown") } else { tr!("speech-won") });
            } else if !turned_up.is_empty() {
                parts.push(tr!("speech-turned-up", cards = All(turned_up)));
            }
            words::list(parts)
        }
        (&Report::FiveCrowns(report), TableView::FiveCrowns(table)) => {
            words::say(&crowns::announce(seat, report, table, &view.names))
        }
        (Report::FiveCrowns(_), TableView::Patience(_)) => String::new(),
    };
    words::capitalised(&said)
}
