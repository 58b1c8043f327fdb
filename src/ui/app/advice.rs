//! The solver's answers in words.

use crate::{
    games::Seat,
    play::{Advice, GameState, Outlook, Question, Turn},
    tr,
    ui::action::Action,
    words,
};

/// An answer that gets a panel over the table.
pub(super) struct Verdict {
    pub title: String,
    pub text: String,
    pub offers_going_back: bool,
    pub actions: &'static [Action],
}

/// What a screen reader is told when an answer comes in.
pub(super) fn news(state: &GameState) -> Option<String> {
    verdict(state).map(|verdict| verdict.title).or_else(|| remark(state))
}

/// For the status line, while the player watches it.
pub(super) fn standing_outlook(state: &GameState) -> Option<String> {
    let own = &state.game().kind.advice_words;
    state.watches_outlook().then(|| match state.outlook() {
        Some(Outlook::Winnable) => words::say(&own.briefly_winnable),
        Some(Outlook::Lost) => words::say(&own.briefly_lost),
        Some(Outlook::NotKnown) => tr!("outlook-not-known"),
        None => tr!("outlook-pending"),
    })
}

pub(super) fn remark(state: &GameState) -> Option<String> {
    let own = &state.game().kind.advice_words;
    Some(match state.advice() {
        Some(Advice::Thinking) => tr!("advice-thinking"),
        _ if state.is_showing() => tr!("advice-showing"),
        Some(Advice::Hint { description, outlook, is_best, .. }) => {
            let lead = match (outlook, is_best) {
                (Outlook::Winnable, _) => words::say(&own.to_win),
                (_, true) => words::say(&own.second_best),
                (Outlook::Lost, false) => tr!("advice-lost-but"),
                (Outlook::NotKnown, false) => tr!("advice-most-useful"),
            };
            tr!("advice-hint", lead = lead, what = description)
        }
        Some(Advice::Outlook(Outlook::Winnable)) => words::say(&own.winnable),
        Some(Advice::Outlook(Outlook::Lost)) => words::say(&own.lost),
        Some(Advice::Outlook(Outlook::NotKnown)) => tr!("advice-not-known"),
        Some(Advice::NoWayOn) => tr!("advice-no-way-on"),
        Some(Advice::NeverWinnable) => tr!("advice-never-winnable"),
        Some(Advice::Failed) => tr!("advice-failed"),
        Some(Advice::LostAt(_) | Advice::Fork(_)) | None => return None,
    })
}

fn dead_end_text(state: &GameState) -> String {
    let view = state.view(Seat::FIRST);
    let reason = if view.table.legal_moves().is_empty() { tr!("dead-end-stuck") } else { tr!("dead-end-text") };
    match view.score {
        Some(score) => tr!("dead-end-score", reason = reason, score = score),
        None => reason,
    }
}

pub(super) fn verdict(state: &GameState) -> Option<Verdict> {
    let verdict = |title, text, actions| Some(Verdict { title, text, offers_going_back: false, actions });
    match state.advice() {
        Some(Advice::LostAt(turn)) => Some(lost_at(turn)),
        Some(Advice::Thinking | Advice::Fork(_) | Advice::NeverWinnable) => None,
        advice if state.is_dead_end() || advice == Some(&Advice::NoWayOn) => verdict(
            tr!("dead-end-title"),
            dead_end_text(state),
            &[Action::NewGame, Action::RepeatGame, Action::Undo, Action::WhereLost],
        ),
        Some(Advice::Outlook(Outlook::Lost)) if Question::WhereLost.is_answered_by(state.game().kind.adviser) => {
            verdict(tr!("lost-title"), tr!("lost-text"), &[Action::NewGame, Action::RepeatGame, Action::WhereLost])
        }
        _ => None,
    }
}

fn lost_at(turn: &Turn) -> Verdict {
    Verdict {
        title: tr!("lost-at-title", turns = (turn.surely_lost_after - turn.step), number = turn.move_number),
        text: tr!("lost-at-text", played = turn.played_words, better = turn.better_words),
        offers_going_back: true,
        actions: &[],
    }
}
