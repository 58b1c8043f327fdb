//! The session, and the cards that it shows.

use std::{rc::Rc, time::Duration};

use crate::engine::{
    games::{GameKind, Move, Options, kit::Adviser},
    net::Guest,
    patience,
    play::{Advice, Event, Game, Intent, Outlook, Refusal, View, review::Grade},
    room::{QuizStage, Review, Solo, Visit, review::Waiting, solo::Obstacle},
    store::Settings,
};

/// What is on the table. The window gets this, and never a game or a position.
pub enum Session {
    /// A game that has no save waits for its first deal, or for another window to let go of it.
    Empty {
        kind: GameKind,
        is_open_elsewhere: bool,
    },
    Solo(Box<Solo>),
    Shared(Box<Visit>),
    Review(Box<Review>),
}

/// What the player has been told of a game that cannot be won.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Impasse {
    DeadEnd,
    ProvedLost,
}

/// The moves to point out.
#[derive(Default)]
pub struct Arrows {
    pub hint: Option<Move>,
    /// Those that follow it in its plan.
    pub then: Vec<patience::Move>,
    pub mistake: Option<patience::Move>,
    /// The next move of a review.
    pub coming: Option<Move>,
}

impl Session {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Empty { kind, .. } => *kind,
            Self::Solo(solo) => solo.kind(),
            Self::Shared(visit) => visit.kind(),
            Self::Review(review) => review.replay.kind(),
        }
    }

    pub fn options(&self) -> Option<&Options> {
        match self {
            Self::Shared(visit) => visit.guest.seating.as_ref().map(|seating| &seating.options),
            _ => self.game_in_view().map(|game| &game.options),
        }
    }

    /// Of the seat at the screen. `None` before the deal.
    pub fn view(&self) -> Option<Rc<View>> {
        match self {
            Self::Empty { .. } => None,
            Self::Solo(_) if self.is_dealing() => None,
            Self::Solo(solo) => Some(Rc::clone(&solo.view)),
            Self::Shared(visit) => visit.view.clone(),
            Self::Review(review) => Some(Rc::clone(&review.view)),
        }
    }

    pub(in crate::engine) fn submit(&mut self, intent: Intent, settings: &Settings) -> Result<Vec<Event>, Refusal> {
        match self {
            Self::Solo(solo) => solo.submit(intent, settings),
            Self::Shared(visit) => visit.submit(intent),
            Self::Review(review) => review.submit(intent).map(|()| Vec::new()),
            Self::Empty { .. } => Err(Refusal::Halted),
        }
    }

    pub fn advice(&self) -> Option<&Advice> {
        match self {
            Self::Solo(solo) => solo.advice(),
            Self::Shared(visit) => visit.advice(),
            Self::Empty { .. } | Self::Review(_) => None,
        }
    }

    pub fn impasse(&self) -> Option<Impasse> {
        let is_dead_end = match self {
            Self::Solo(solo) => solo.state.is_dead_end() && solo.state.assists.watches_for_dead_ends,
            Self::Shared(visit) => visit.guest.is_dead_end(),
            Self::Empty { .. } | Self::Review(_) => false,
        };
        if is_dead_end || self.advice() == Some(&Advice::NoWayOn) {
            Some(Impasse::DeadEnd)
        } else if self.advice() == Some(&Advice::Outlook(Outlook::Lost)) && self.kind().adviser == Adviser::WholeGame {
            Some(Impasse::ProvedLost)
        } else {
            None
        }
    }

    pub fn arrows(&self) -> Arrows {
        match self {
            Self::Solo(_) | Self::Shared(_) => {
                let then = if let Some(Advice::Hint(hint)) = self.advice() { hint.then.clone() } else { Vec::new() };
                Arrows { hint: self.advice().and_then(Advice::suggestion), then, ..Arrows::default() }
            }
            Self::Review(review) => arrows_of(review),
            Self::Empty { .. } => Arrows::default(),
        }
    }

    /// Whether the cards take a move now.
    pub fn can_play(&self) -> bool {
        match self {
            Self::Solo(solo) => solo.obstacle.is_none() && !solo.is_paused,
            Self::Shared(visit) => visit.guest.can_play(),
            Self::Review(review) => review.quiz().is_some_and(QuizStage::is_under_way),
            Self::Empty { .. } => false,
        }
    }

    pub fn is_paused(&self) -> bool {
        self.solo().is_some_and(|solo| solo.is_paused)
    }

    pub fn is_dealing(&self) -> bool {
        self.obstacle() == Some(Obstacle::Dealing)
    }

    /// Another window has the game, so here it can only be looked at.
    pub fn is_open_elsewhere(&self) -> bool {
        self.obstacle() == Some(Obstacle::OpenElsewhere)
    }

    fn obstacle(&self) -> Option<Obstacle> {
        match self {
            Self::Empty { is_open_elsewhere: true, .. } => Some(Obstacle::OpenElsewhere),
            Self::Empty { .. } => Some(Obstacle::Dealing),
            Self::Solo(solo) => solo.obstacle,
            Self::Shared(_) | Self::Review(_) => None,
        }
    }

    pub fn clock_runs(&self) -> bool {
        match self {
            Self::Solo(solo) => solo.state.clock_runs(),
            Self::Shared(visit) => visit.guest.clock_runs(),
            Self::Empty { .. } | Self::Review(_) => false,
        }
    }

    /// How soon something is due to happen unasked.
    pub fn next_poll(&self) -> Option<Duration> {
        match self {
            Self::Empty { .. } => None,
            Self::Solo(solo) => solo.state.next_tick(),
            Self::Shared(visit) => visit.next_poll(),
            Self::Review(review) => review.next_move_in().or(self.visit().and_then(Visit::next_poll)),
        }
    }

    /// Whether it waits for no deal, host, computer or solver.
    #[cfg(feature = "internal")]
    pub fn is_idle(&self) -> bool {
        match self {
            Self::Empty { is_open_elsewhere, .. } => *is_open_elsewhere,
            Self::Solo(solo) => !self.is_dealing() && solo.state.is_idle(),
            Self::Shared(visit) => visit.guest.is_settled() && visit.advice() != Some(&Advice::Thinking),
            Self::Review(review) => !review.is_thinking(),
        }
    }

    pub fn solo(&self) -> Option<&Solo> {
        if let Self::Solo(solo) = self { Some(solo) } else { None }
    }

    /// On the table, or going on behind a review.
    pub fn visit(&self) -> Option<&Visit> {
        match self {
            Self::Shared(visit) => Some(visit),
            Self::Review(review) if let Waiting::Visit(visit) = &review.waiting => Some(visit),
            _ => None,
        }
    }

    pub(in crate::engine) fn visit_mut(&mut self) -> Option<&mut Visit> {
        match self {
            Self::Shared(visit) => Some(visit),
            Self::Review(review) => {
                if let Waiting::Visit(visit) = &mut review.waiting {
                    Some(visit)
                } else {
                    None
                }
            }
            Self::Empty { .. } | Self::Solo(_) => None,
        }
    }

    pub fn guest(&self) -> Option<&Guest> {
        self.visit().map(|visit| &visit.guest)
    }

    /// The player's own game, on the table or waiting behind a review.
    pub(in crate::engine) fn own(&self) -> Option<&Solo> {
        match self {
            Self::Review(review) if let Waiting::Solo(solo) = &review.waiting => Some(solo),
            _ => self.solo(),
        }
    }

    pub(in crate::engine) fn own_mut(&mut self) -> Option<&mut Solo> {
        match self {
            Self::Solo(solo) => Some(solo),
            Self::Review(review) => {
                if let Waiting::Solo(solo) = &mut review.waiting {
                    Some(solo)
                } else {
                    None
                }
            }
            Self::Empty { .. } | Self::Shared(_) => None,
        }
    }

    pub(in crate::engine) fn game_in_view(&self) -> Option<&Game> {
        if let Self::Review(review) = self { Some(review.replay.game()) } else { self.solo().map(Solo::game) }
    }
}

fn arrows_of(review: &Review) -> Arrows {
    let moment = review.moment();
    let played = review.shown().moves().get(moment).copied();
    let with_error = |hint, then| Arrows { hint, then, mistake: played.and_then(Move::patience), coming: None };
    match (review.quiz(), review.answer(), review.loss()) {
        (Some(QuizStage::Judging(tried) | QuizStage::Found(tried)), ..) => with_error(Some(tried.into()), Vec::new()),
        (_, Some(answer), _) => {
            let mut moves = answer.moves.into_iter();
            with_error(moves.next().map(Move::from), moves.collect())
        }
        (Some(_), ..) => with_error(None, Vec::new()),
        (None, _, Some(loss)) if loss.is_exact() && review.findings.grade_at(moment) == Some(Grade::Good) => {
            Arrows { hint: Some(loss.win[0].into()), coming: played, ..Arrows::default() }
        }
        _ if let Some(oversight) = review.oversights.get(&moment) => {
            Arrows { hint: Some(oversight.better), ..Arrows::default() }
        }
        _ if review.next_move_in().is_none() => Arrows { coming: played, ..Arrows::default() },
        _ => Arrows::default(),
    }
}
