//! What a table does besides judging moves: help at one board, another racer's board, and a game for its review.

use super::HostedTable;
use crate::engine::{
    games::Seat,
    net::{
        denial::Denial,
        journal::{Entry, SeatNote},
        limits,
        protocol::{Errand, Reply, Stage, Transcript},
    },
    play::{Mark, Mode, Refusal},
};

impl HostedTable {
    fn check_one_board(&self) -> Result<(), Denial> {
        if self.terms.mode == Mode::Together { Ok(()) } else { Err(Denial::NotAtThisTable) }
    }

    /// Help for one is help for all, and every result says so.
    pub(super) fn note_help(&mut self, seat: Seat, about: Errand) -> Result<(), Denial> {
        self.check_one_board()?;
        if !self.board_in_play(seat)?.marks_of(seat).contains(&Mark::Hint) {
            self.enter(Entry::Noted { seat, note: SeatNote::Helped });
        }
        self.tell_all(&Reply::Asked { seat, about });
        Ok(())
    }

    /// The answer goes to everyone, unless the cards move first.
    pub(super) fn ask_outlook(&mut self, seat: Seat, seen: u64) -> Result<(), Denial> {
        self.check_one_board()?;
        if self.board_in_play(seat)?.revision != seen {
            return Err(Denial::Overtaken);
        }
        self.note_help(seat, Errand::Outlook)?;
        Ok(self.board_in_play(seat)?.ask_outlook()?)
    }

    pub(super) fn repeat(&mut self, seat: Seat) -> Result<(), Denial> {
        self.check_one_board()?;
        if !matches!(self.stage, Stage::Playing | Stage::Over) {
            return Err(Denial::NotBegun);
        }
        self.enter(Entry::Repeated);
        self.send_roster();
        self.send_views();
        self.tell_all(&Reply::Asked { seat, about: Errand::Repeat });
        Ok(())
    }

    /// Only for someone whose own cards no longer matter.
    pub(super) fn watch(&mut self, watcher: Seat, racer: Seat) -> Result<(), Denial> {
        if self.terms.mode != Mode::Race {
            return Err(Denial::NotAtThisTable);
        } else if !matches!(self.stage, Stage::Playing | Stage::Over) {
            return Err(Denial::NotBegun);
        } else if self.board_in_play(watcher).is_ok() {
            return Err(Denial::StillPlaying);
        }
        self.board(racer).ok_or(Refusal::NoSuchSeat)?;
        if let Some(chair) = self.chair_mut(watcher) {
            chair.watches = Some(racer).filter(|&racer| racer != watcher);
        }
        self.show_to_watchers(racer);
        Ok(())
    }

    pub(super) fn show_to_watchers(&mut self, racer: Seat) {
        let watchers: Vec<Seat> =
            self.chairs.iter().filter(|chair| chair.watches == Some(racer)).map(|chair| chair.seat).collect();
        for watcher in watchers {
            if let Some(view) = self.view(racer, None) {
                self.tell(watcher, &Reply::Watched { seat: racer, view: Box::new(view) });
            }
        }
    }

    /// It gives away every card, so nobody gets it while they could decide a contest.
    pub(super) fn send_transcript(&mut self, seat: Seat) -> Result<(), Denial> {
        let (Some(deal), Some(board)) = (&self.deal, self.board(seat)) else { return Err(Denial::NotBegun) };
        let is_lost_together =
            self.terms.mode == Mode::Together && (board.is_dead_end() || board.state.is_known_lost());
        if self.stage != Stage::Over && !is_lost_together {
            return Err(Denial::StillPlaying);
        } else if board.state.game().history.played().len() > limits::MOVES_IN_A_REVIEW {
            return Err(Denial::TooLongToReview);
        }
        let transcript = Transcript { attempt: deal.attempt, secret: deal.secret, steps: board.steps() };
        if is_lost_together && !board.was_reviewed {
            self.enter(Entry::Noted { seat, note: SeatNote::Reviewed });
            self.tell_all(&Reply::Asked { seat, about: Errand::Review });
        }
        self.tell(seat, &Reply::Transcript(transcript));
        Ok(())
    }
}
