//! The answers to the player's questions, in words.

use crate::{
    games::{Hint, Seat, kit::Adviser},
    patience::coach::Prospect,
    play::{Advice, GameState, Outlook},
    tr,
    ui::action::Action,
    words,
};

/// An answer that gets a strip of its own under the table.
pub(super) struct Verdict {
    pub title: String,
    pub text: String,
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
        Some(Advice::Hint(hint)) => hint_text(state, hint, true),
        Some(Advice::AllSeeingHint { name, outlook, is_best, .. }) => {
            let lead = match (outlook, is_best) {
                (Outlook::Winnable, _) => words::say(&own.to_win),
                (_, true) => words::say(&own.second_best),
                (Outlook::Lost, false) => tr!("advice-lost-but"),
                (Outlook::NotKnown, false) => tr!("advice-most-useful"),
            };
            if state.game().is_open() {
                tr!("hint-solver", lead = lead, what = name)
            } else {
                tr!("hint-all-seeing", lead = lead, what = name)
            }
        }
        Some(Advice::Outlook(Outlook::Winnable)) => words::say(&own.winnable),
        Some(Advice::Outlook(Outlook::Lost)) => words::say(&own.lost),
        Some(Advice::Outlook(Outlook::NotKnown)) => tr!("advice-not-known"),
        Some(Advice::NoWayOn) => tr!("advice-no-way-on"),
        Some(Advice::Failed) => tr!("advice-failed"),
        None => return None,
    })
}

/// For a narrow window: a hint without the move, which its arrow shows.
pub(super) fn brief_remark(state: &GameState) -> Option<String> {
    let Some(Advice::Hint(hint)) = state.advice() else { return None };
    Some(hint_text(state, hint, false))
}

pub(super) fn hint_text(state: &GameState, hint: &Hint, names_move: bool) -> String {
    let own = &state.game().kind.advice_words;
    let said = words::capitalised(&match &hint.next {
        Some((_, name)) if names_move => tr!("hint-move", what = name, reason = hint.reason),
        _ => tr!("hint-brief", reason = hint.reason),
    });
    let is_whole_game = state.game().kind.adviser == Adviser::WholeGame;
    let chance = match hint.prospect {
        Prospect::Estimated(chance) if chance.is_slight() => tr!("hint-hardly"),
        Prospect::Estimated(chance) => tr!("hint-chance", percent = chance.percent()),
        Prospect::Won if is_whole_game => tr!("hint-wins"),
        Prospect::Lost if is_whole_game => tr!("hint-lost"),
        Prospect::Won => words::say(&own.winnable),
        Prospect::Lost | Prospect::NotKnown => return said,
    };
    tr!("hint-with-chance", hint = said, chance = chance)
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
    let is_watched_dead_end = state.is_dead_end() && state.preferences.watches_for_dead_ends;
    let is_lost = state.advice() == Some(&Advice::Outlook(Outlook::Lost));
    if is_watched_dead_end || state.advice() == Some(&Advice::NoWayOn) {
        Some(Verdict {
            title: tr!("dead-end-title"),
            text: dead_end_text(state),
            actions: &[Action::NewGame, Action::RepeatGame, Action::Undo, Action::WhereLost],
        })
    } else if is_lost && state.game().kind.adviser == Adviser::WholeGame {
        Some(Verdict {
            title: tr!("lost-title"),
            text: tr!("lost-text"),
            actions: &[Action::NewGame, Action::RepeatGame, Action::WhereLost],
        })
    } else {
        None
    }
}
