//! A review that is open: the moment in view, and the analysis that fills in beside the window.

use std::{rc::Rc, sync::mpsc, time::Duration};

use super::{OpenedGame, Replacement, Solo, Visit};
use crate::engine::{
    background::{Task, Wake},
    play::{
        View,
        review::{self, Finding, Findings, Replay},
    },
};

/// From one move of a replay to the next.
const PACE: Duration = Duration::from_millis(550);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewIntent {
    GoTo(usize),
    /// Starts or stops the replay.
    Play,
    /// Goes to the move that lost the game, as soon as it is known.
    FindLoss,
    /// Replays the win that was lost at the moment in view, or returns from that to the game as it was played.
    WatchWin,
    Close,
}

/// What a review has taken off the table. A visit goes on meanwhile.
pub(super) enum Waiting {
    Nothing,
    Solo(Box<Solo>),
    Visit(Box<Visit>),
}

pub struct Review {
    pub replay: Replay,
    pub findings: Findings,
    /// The moments at which a new round began.
    pub shuffles: Vec<usize>,
    /// It is of the game on the table, which can be undone.
    pub is_of_table: bool,
    pub(super) waiting: Waiting,
    pub(super) view: Rc<View>,
    /// The moment in view, or what is known of it, has changed since the last poll.
    has_stepped: bool,
    /// The win being watched, which leaves the game at that moment.
    win: Option<(usize, Replay)>,
    moment: usize,
    seeks_loss: bool,
    /// How long the replay has stood at this moment, while it plays.
    playing: Option<Duration>,
    analysis: Option<AnalysisTask>,
}

/// It reports each finding as it comes to it.
struct AnalysisTask {
    task: Task<()>,
    findings: mpsc::Receiver<Finding>,
}

impl AnalysisTask {
    fn start(replay: Replay, wake: &Wake) -> Self {
        let (sender, findings) = mpsc::channel();
        let wake_for_finding = wake.clone();
        let mut report = move |finding| {
            sender.send(finding).ok();
            wake_for_finding();
        };
        let task = Task::spawn(wake, move |cancel| review::analyse(&replay, cancel, &mut report));
        Self { task, findings }
    }
}

impl Review {
    pub(super) fn open(replay: Replay, is_of_table: bool, waiting: Waiting, wake: &Wake) -> Self {
        let has_solver = replay.kind().adviser.is_solver();
        let analysis = if has_solver { Some(AnalysisTask::start(replay.clone(), wake)) } else { None };
        let moment = if has_solver { replay.last_moment() } else { 0 };
        Self {
            findings: Findings::new(replay.last_moment()),
            shuffles: replay.shuffles(),
            view: Rc::new(replay.view(moment)),
            waiting,
            has_stepped: false,
            replay,
            is_of_table,
            win: None,
            moment,
            seeks_loss: has_solver,
            playing: None,
            analysis,
        }
    }

    /// The game as it was played, or the win being watched.
    pub fn shown(&self) -> &Replay {
        self.win.as_ref().map_or(&self.replay, |(_, win)| win)
    }

    pub fn moment(&self) -> usize {
        self.moment
    }

    /// Where the win being watched leaves the game.
    pub fn fork(&self) -> Option<usize> {
        self.win.as_ref().map(|&(fork, _)| fork)
    }

    /// The loss at the moment in view.
    pub fn loss(&self) -> Option<&review::Loss> {
        if self.win.is_some() { None } else { self.findings.loss_at(self.moment) }
    }

    /// At a table with others there is no solo game to take the place of.
    pub fn offers_playing_on(&self) -> bool {
        !matches!(self.waiting, Waiting::Visit(_))
    }

    /// A new attempt from the moment in view, which stays out of the totals.
    pub fn play_on(&self) -> Replacement {
        Replacement::File(OpenedGame::new(self.shown().game().practice_from(self.moment)))
    }

    /// Whether the game on the table could be undone to moments of this review.
    pub fn offers_undo(&self) -> bool {
        self.is_of_table && !self.replay.is_over() && self.win.is_none()
    }

    /// The step to which Undo would lead for the moment in view, if there is anything to undo.
    pub fn step_in_view(&self) -> Option<usize> {
        let game = self.replay.game();
        Some(game.step_within(self.moment)).filter(|&step| step < game.steps())
    }

    pub fn is_thinking(&self) -> bool {
        self.analysis.is_some()
    }

    /// How soon the replay moves on, while it plays.
    pub fn next_move_in(&self) -> Option<Duration> {
        self.playing.map(|waited| PACE.saturating_sub(waited))
    }

    pub(super) fn steer(&mut self, intent: ReviewIntent) {
        let was_playing = self.playing.take().is_some();
        self.seeks_loss = intent == ReviewIntent::FindLoss;
        match intent {
            ReviewIntent::GoTo(moment) => self.go_to(moment),
            ReviewIntent::Play if !was_playing => {
                if self.moment == self.shown().last_moment() {
                    self.go_to(self.fork().unwrap_or(0));
                }
                self.playing = Some(Duration::ZERO);
            }
            ReviewIntent::FindLoss => self.leave_win(),
            ReviewIntent::WatchWin if self.win.is_some() => self.leave_win(),
            ReviewIntent::WatchWin => self.watch_win(),
            ReviewIntent::Play | ReviewIntent::Close => {}
        }
    }

    fn go_to(&mut self, moment: usize) {
        let moment = moment.min(self.shown().last_moment());
        self.has_stepped |= moment != self.moment;
        self.moment = moment;
        self.view = Rc::new(self.shown().view(moment));
    }

    fn leave_win(&mut self) {
        if let Some((fork, _)) = self.win.take() {
            self.go_to(fork);
            self.has_stepped = true;
        }
    }

    fn watch_win(&mut self) {
        let Some(loss) = self.loss() else { return };
        let mut game = self.replay.game().practice_from(loss.moment);
        for &next in &loss.win {
            if game.history.begin_step(next.into()).is_err() {
                return;
            }
        }
        self.win = Some((self.moment, Replay::new(game)));
        self.has_stepped = true;
        self.playing = Some(Duration::ZERO);
    }

    /// Says whether there is something new to tell of the moment in view.
    pub(super) fn poll(&mut self, elapsed: Duration) -> bool {
        if let Some(AnalysisTask { task, findings }) = &self.analysis {
            let is_over = task.take().is_some();
            for finding in findings.try_iter() {
                self.has_stepped |= matches!(&finding, Finding::Loss(loss) if loss.moment == self.moment);
                self.findings.add(finding);
            }
            if is_over {
                self.analysis = None;
            }
        }
        if self.seeks_loss
            && let Some(loss) = self.findings.losses.first()
        {
            self.go_to(loss.moment);
            self.seeks_loss = false;
        }
        if let Some(waited) = &mut self.playing {
            *waited += elapsed;
            if *waited >= PACE {
                self.go_to(self.moment + 1);
                self.playing = (self.moment < self.shown().last_moment()).then_some(Duration::ZERO);
            }
        }
        std::mem::take(&mut self.has_stepped)
    }
}
