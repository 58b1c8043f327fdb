//! A review that is open: the moment in view, and the analysis that fills in beside the window.

use std::{
    collections::{BTreeMap, VecDeque},
    rc::Rc,
    time::Duration,
};

use super::{OpenedGame, QuizStage, Replacement, Solo, Visit, analysis_task::AnalysisTask, quiz::Quiz};
use crate::engine::{
    background::Wake,
    games::Oversight,
    patience::coach::Explanation,
    play::{
        Intent, Refusal, View,
        review::{self, Finding, Findings, Grade, GradedMove, Replay},
    },
    store::{Home, PuzzleId},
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
    NextError,
    PreviousError,
    /// Lets the player look for a better move than the error in view, or stops that.
    Try,
    ShowAnswer,
    NextPuzzle,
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
    pub oversights: BTreeMap<usize, Oversight>,
    /// Those to come, where the review was opened for a puzzle.
    pub puzzles: Option<VecDeque<PuzzleId>>,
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
    /// By the moments of the errors.
    quizzes: BTreeMap<usize, Quiz>,
    wake: Wake,
}

impl Review {
    pub(super) fn open(replay: Replay, is_of_table: bool, waiting: Waiting, home: &Home, wake: &Wake) -> Self {
        let has_solver = replay.kind().adviser.is_solver();
        let analysis = if has_solver { Some(AnalysisTask::start(replay.clone(), home.clone(), wake)) } else { None };
        let moment = if has_solver { replay.last_moment() } else { 0 };
        Self {
            findings: Findings::new(replay.last_moment()),
            oversights: if has_solver { BTreeMap::new() } else { replay.oversights() },
            puzzles: None,
            quizzes: BTreeMap::new(),
            wake: wake.clone(),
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

    /// The move in view, if it is graded as an error.
    pub fn error(&self) -> Option<&GradedMove> {
        if self.win.is_some() { None } else { self.findings.error_at(self.moment) }
    }

    /// How far the player has come with that error.
    pub fn quiz(&self) -> Option<QuizStage> {
        self.error().map(|_| self.quizzes.get(&self.moment).map(|quiz| quiz.stage).unwrap_or_default())
    }

    /// The better move, once it may be told.
    pub fn answer(&self) -> Option<Explanation> {
        let error = self.error().filter(|_| self.quiz().is_some_and(QuizStage::is_answered))?;
        self.replay.explain(self.moment, &error.best)
    }

    /// The moments that the timeline marks, in order.
    pub fn marks(&self) -> impl Iterator<Item = (usize, Grade)> {
        let errors = self.findings.grades.iter().filter(|(_, graded)| graded.is_error());
        let oversights = self.oversights.keys().map(|&moment| (moment, Grade::Mistake));
        errors.map(|(&moment, graded)| (moment, graded.grade())).chain(oversights)
    }

    pub(super) fn pose(&mut self, moment: usize, to_come: VecDeque<PuzzleId>) {
        self.steer(ReviewIntent::GoTo(moment));
        self.quizzes.entry(self.moment).or_default().begin();
        self.puzzles = Some(to_come);
    }

    /// The puzzles that have been solved or failed since this was last asked.
    pub(super) fn newly_settled(&mut self) -> Vec<(PuzzleId, bool)> {
        let Some(attempt) = self.replay.game().attempt.id else { return Vec::new() };
        let settled = self.quizzes.iter_mut().filter_map(|(&moment, quiz)| Some((moment, quiz.take_result()?)));
        settled.map(|(moment, is_solved)| (PuzzleId { attempt, moment }, is_solved)).collect()
    }

    /// A move in the place of the error. It is judged, and never played.
    pub(super) fn submit(&mut self, intent: Intent) -> Result<(), Refusal> {
        let error = self.error().filter(|_| self.quiz().is_some_and(QuizStage::is_under_way));
        let (error, position) = error.cloned().zip(self.replay.patience(self.moment)).ok_or(Refusal::Halted)?;
        let tried = match intent {
            Intent::Play(chosen) => chosen.patience().ok_or(Refusal::NotInThisGame)?,
            Intent::SendOn { from, count } => position.sensible_move(from, count)?,
            _ => return Err(Refusal::Halted),
        };
        position.check(tried)?;
        self.quizzes.entry(self.moment).or_default().judge(position, error, tried, &self.wake);
        self.has_stepped = true;
        Ok(())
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
        self.analysis.is_some() || matches!(self.quiz(), Some(QuizStage::Judging(_)))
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
            ReviewIntent::NextError | ReviewIntent::PreviousError => {
                self.go_to_error(intent == ReviewIntent::NextError)
            }
            ReviewIntent::Try | ReviewIntent::ShowAnswer if self.error().is_some() => {
                let quiz = self.quizzes.entry(self.moment).or_default();
                match intent {
                    ReviewIntent::ShowAnswer => quiz.show_answer(),
                    _ if quiz.stage.is_under_way() => quiz.put_aside(),
                    _ => quiz.begin(),
                }
                self.has_stepped = true;
            }
            _ => {}
        }
    }

    /// Past the last it comes round to the first.
    fn go_to_error(&mut self, is_forward: bool) {
        self.leave_win();
        let mut moments: Vec<usize> = self.marks().map(|(moment, _)| moment).collect();
        if !is_forward {
            moments.reverse();
        }
        let is_beyond = |&&moment: &&usize| moment != self.moment && (moment > self.moment) == is_forward;
        if let Some(&moment) = moments.iter().find(is_beyond).or(moments.first()) {
            self.go_to(moment);
        }
    }

    fn go_to(&mut self, moment: usize) {
        let moment = moment.min(self.shown().last_moment());
        if moment != self.moment {
            self.has_stepped = true;
            self.quizzes.values_mut().for_each(Quiz::put_aside);
        }
        if let Some(analysis) = &self.analysis {
            analysis.attention.turn_to(moment);
        }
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
        if let Some(AnalysisTask { task, findings, .. }) = &self.analysis {
            let is_over = task.take().is_some();
            for finding in findings.try_iter() {
                self.has_stepped |= match &finding {
                    Finding::Loss(loss) => loss.moment == self.moment,
                    Finding::Graded(moment, _) => *moment == self.moment,
                    Finding::Scored(_) => true,
                    _ => false,
                };
                self.findings.add(finding);
            }
            if is_over {
                self.analysis = None;
            }
        }
        if let Some(quiz) = self.quizzes.get_mut(&self.moment) {
            self.has_stepped |= quiz.poll();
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
