//! The analysis of a game, running beside the window.

use std::sync::mpsc;

use super::{Scope, analyse};
use crate::engine::{
    background::{Task, Wake},
    play::review::{Attention, Finding, Findings, Replay},
    search::Cancel,
    store::Home,
};

pub(super) struct AnalysisTask {
    pub attention: Attention,
    pub task: Task<()>,
    /// Each as it is made.
    pub findings: mpsc::Receiver<Finding>,
}

impl AnalysisTask {
    pub(super) fn start(replay: Replay, home: Home, wake: &Wake) -> Self {
        let (sender, findings) = mpsc::channel();
        let attention = Attention::default();
        let (followed, wake_for_finding) = (attention.clone(), wake.clone());
        let listen = move |finding: &Finding| {
            sender.send(finding.clone()).ok();
            wake_for_finding();
        };
        let task = Task::spawn(wake, move |cancel| {
            analyse_and_keep(&replay, Scope::Counts, &home, &followed, cancel, &listen);
        });
        Self { attention, task, findings }
    }
}

pub(super) fn analyse_and_keep(
    replay: &Replay,
    scope: Scope,
    home: &Home,
    attention: &Attention,
    cancel: &Cancel,
    listen: &(dyn Fn(&Finding) + Sync),
) -> Findings {
    let kept = home.kept_scorecard(replay);
    let is_new = kept.is_none();
    analyse(replay, scope, kept, attention, cancel, &|finding| {
        if is_new && let Finding::Scored(scorecard) = finding {
            // It only saves time, so a disk that refuses it is no news.
            home.keep_scorecard(replay, scorecard).ok();
        }
        listen(finding);
    })
}
