//! A guest's copy of the game: what the host last showed, with the guest's own moves made ahead of the host's answer.
//!
//! It holds positions in which the unseen cards are made up, so the real rules can be asked, and it
//! never lets a made-up face out.

use std::collections::VecDeque;

use super::{Event, Intent, Refusal};
use crate::engine::{
    cards::{CardId, Face},
    games::{Move, Position, Report, Seat, TableView},
    patience,
};

#[derive(Debug)]
pub struct Mirror {
    /// Whose cards and turn it has. In a patience that is the first seat, wherever the guest sits.
    seat: Seat,
    confirmed: Position,
    unseen: Vec<CardId>,
    shown: Position,
    /// They go to the host one at a time, since each is made on the revision that the one before leads to.
    waiting: VecDeque<PendingIntent>,
    is_first_sent: bool,
}

/// The intents that go to the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sendable {
    Play(Move),
    Undo,
    Redo,
    SendUpSafeCards,
}

#[derive(Clone, Copy, Debug)]
struct PendingIntent {
    intent: Sendable,
    /// The card that the player picked up. Another person may put a different one in its place.
    lifted: Option<CardId>,
    is_shown: bool,
}

impl Mirror {
    pub fn new(seat: Seat, position: Position, unseen: Vec<CardId>) -> Self {
        Self {
            seat,
            shown: position.clone(),
            confirmed: position,
            unseen,
            waiting: VecDeque::new(),
            is_first_sent: false,
        }
    }

    pub fn view(&self) -> TableView {
        let mut view = self.shown.view(self.seat);
        if let TableView::Patience(view) = &mut view {
            view.hide(&self.unseen);
            view.is_won &= self.is_settled();
        }
        view
    }

    pub fn is_settled(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn seat_to_move(&self) -> Option<Seat> {
        self.confirmed.seat_to_move()
    }

    pub fn ready_move(&self) -> Option<Move> {
        self.confirmed.ready_move()
    }

    pub fn seat_count(&self) -> usize {
        self.confirmed.seat_count()
    }

    pub fn confirmed_stock_move(&self) -> Option<Move> {
        Some(self.confirmed.patience()?.view().stock_move().into())
    }

    pub fn awaits_answer_to(&self, chosen: Move) -> bool {
        self.waiting.back().is_some_and(|last| last.intent == Sendable::Play(chosen))
    }

    fn queue_unshown(&mut self, intent: Sendable) -> Option<Report> {
        self.waiting.push_back(PendingIntent { intent, lifted: None, is_shown: false });
        None
    }

    /// Judges what it can, shows a move at once, and keeps the intent for the host.
    pub fn submit(&mut self, intent: Intent) -> Result<Option<Report>, Refusal> {
        let chosen = match intent {
            Intent::Play(chosen) => chosen,
            Intent::SendOn { from, count } => {
                let position = self.shown.patience().ok_or(Refusal::NotInThisGame)?;
                position.sensible_move(from, count)?.into()
            }
            Intent::Undo => return Ok(self.queue_unshown(Sendable::Undo)),
            Intent::Redo => return Ok(self.queue_unshown(Sendable::Redo)),
            Intent::SendUpSafeCards => return Ok(self.queue_unshown(Sendable::SendUpSafeCards)),
            Intent::GoBackTo(_) | Intent::Ask(_) | Intent::ShowMe | Intent::StopShowing => {
                return Err(Refusal::NotInThisGame);
            }
        };
        if self.shown.seat_to_move().is_some_and(|seat| seat != self.seat) {
            return Err(Refusal::NotYourTurn);
        } else if self.waiting.iter().any(|waiting| !waiting.is_shown) || self.rests_on_unseen(chosen) {
            return Err(Refusal::TooSoon);
        }
        let mut next = self.shown.clone();
        let mut report = next.play_and_report(chosen)?;
        let is_shown = self.shown.is_foreseeable(chosen);
        self.waiting.push_back(PendingIntent {
            intent: Sendable::Play(chosen),
            lifted: lifted(&self.shown, chosen),
            is_shown,
        });
        if !is_shown {
            return Ok(None);
        }
        self.shown = next;
        set_turned_up(&mut report, Vec::new());
        Ok(Some(report))
    }

    /// The intent that is due to go to the host, once.
    pub fn take_due(&mut self) -> Option<Sendable> {
        if self.is_first_sent {
            return None;
        }
        let first = self.waiting.front()?;
        self.is_first_sent = true;
        Some(first.intent)
    }

    /// Takes back all that the host has not confirmed.
    pub fn take_back(&mut self) {
        self.waiting.clear();
        self.is_first_sent = false;
        self.shown = self.confirmed.clone();
    }

    /// Takes the host's next position, and tells of the moves by `mover` that led to it. `is_own` says
    /// that it answers the intent that was sent.
    pub fn confirm(
        &mut self,
        position: Position,
        unseen: Vec<CardId>,
        mover: Seat,
        words: &[String],
        is_own: bool,
    ) -> Option<Event> {
        let was_shown = if is_own && self.is_first_sent {
            self.is_first_sent = false;
            self.waiting.pop_front().is_some_and(|answered| answered.is_shown)
        } else {
            false
        };
        let cards = position.patience().map_or(&[][..], |position| position.board().all_cards());
        let newly_seen = cards.iter().filter(|card| self.unseen.contains(&card.id) && !unseen.contains(&card.id));
        let turned_up: Vec<Face> = newly_seen.map(|card| card.face).collect();
        let before = std::mem::replace(&mut self.confirmed, position);
        self.unseen = unseen;
        self.show_waiting();
        if was_shown {
            return (!turned_up.is_empty()).then_some(Event::TurnedUp(turned_up));
        }
        let mut reports = replayed(before, words).into_iter();
        let mut chosen = reports.next()?;
        set_turned_up(&mut chosen, turned_up);
        Some(Event::Moved { seat: mover, chosen, automatic: reports.collect() })
    }

    /// Makes the waiting moves again, and drops them from the first that is no longer the move that was meant.
    fn show_waiting(&mut self) {
        self.shown = self.confirmed.clone();
        for index in 0..self.waiting.len() {
            let PendingIntent { intent: Sendable::Play(chosen), lifted: meant, is_shown: true } = self.waiting[index]
            else {
                return;
            };
            if lifted(&self.shown, chosen) != meant || self.shown.play(chosen).is_err() {
                // One that has been sent still gets its answer.
                self.waiting.truncate(index.max(usize::from(self.is_first_sent)));
                if let Some(sent) = self.waiting.get_mut(index) {
                    sent.is_shown = false;
                }
                return;
            }
        }
    }

    fn rests_on_unseen(&self, chosen: Move) -> bool {
        let (Some(position), Some(chosen)) = (self.shown.patience(), chosen.patience()) else { return false };
        let (from, count, to) = match chosen {
            patience::Move::Transfer(transfer) => (transfer.from, transfer.count(), transfer.to),
            patience::Move::Action(patience::Action::Pair(one, other)) => (one, 1, other),
            patience::Move::Action(_) => return false,
        };
        let board = position.board();
        let is_unseen =
            |pile, count| board.has(pile) && board.end(pile, count).iter().any(|card| self.unseen.contains(&card.id));
        !self.is_settled() && (is_unseen(from, count) || is_unseen(to, 1))
    }
}

fn lifted(position: &Position, chosen: Move) -> Option<CardId> {
    let board = position.patience()?.board();
    let transfer = chosen.patience()?.transfer()?;
    if !board.has(transfer.from) {
        return None;
    }
    board.end(transfer.from, transfer.count()).first().map(|card| card.id)
}

/// As far as the made-up cards allow.
fn replayed(mut position: Position, moves: &[String]) -> Vec<Report> {
    let mut reports = Vec::new();
    for word in moves {
        let Some(played) = position.read_move(word) else { break };
        let Ok(mut report) = position.play_and_report(played) else { break };
        set_turned_up(&mut report, Vec::new());
        reports.push(report);
    }
    reports
}

fn set_turned_up(report: &mut Report, faces: Vec<Face>) {
    if let Report::Patience(report) = report {
        report.turned_up = faces;
    }
}
