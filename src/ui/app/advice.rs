//! The answers to the player's questions, in words.

use crate::{
    games::{GameKind, Hint, kit::Adviser},
    patience::Prospect,
    play::{Advice, Outlook, View},
    room::{Impasse, MenuAction, Session, Solo},
    tr,
    ui::patience::Callout,
    words,
};

/// An answer that gets a strip of its own under the table.
pub(super) struct VerdictStrip {
    pub title: String,
    pub text: String,
    pub actions: &'static [MenuAction],
}

/// What a screen reader is told when an answer comes in.
pub(super) fn news(session: &Session) -> Option<String> {
    verdict(session).map(|verdict| verdict.title).or_else(|| remark(session))
}

pub(super) fn remark(session: &Session) -> Option<String> {
    let own = &session.kind().definition().advice_words;
    Some(match session.advice() {
        Some(Advice::Thinking) => tr!("advice-thinking"),
        Some(Advice::Hint(hint)) => hint_text(session.kind(), hint, true),
        Some(Advice::AllSeeingHint { name, outlook, is_best, .. }) => {
            let lead = match (outlook, is_best) {
                (Outlook::Winnable, _) => words::say(&own.to_win),
                (_, true) => words::say(&own.second_best),
                (Outlook::Lost, false) => tr!("advice-lost-but"),
                (Outlook::NotKnown, false) => tr!("advice-most-useful"),
            };
            if session.solo().is_some_and(Solo::is_open) {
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

/// A patience's hint is written on the table. The guided deal has a strip for it instead.
pub(super) fn beside_the_cards(session: &Session) -> Option<Callout> {
    let (next, about) = match session.advice().filter(|_| !session.solo().is_some_and(Solo::is_guided))? {
        Advice::Hint(Hint { next: Some((next, name)), reason, .. }) => (next, vec![name.clone(), reason.clone()]),
        Advice::AllSeeingHint { next, name, .. } => (next, vec![name.clone()]),
        _ => return None,
    };
    next.patience()?;
    Some(Callout { text: remark(session)?, about })
}

/// For a narrow window: a hint without the move, which its arrow shows.
pub(super) fn brief_remark(session: &Session) -> Option<String> {
    let Some(Advice::Hint(hint)) = session.advice() else { return None };
    Some(hint_text(session.kind(), hint, false))
}

pub(super) fn hint_text(kind: GameKind, hint: &Hint, names_move: bool) -> String {
    let own = &kind.definition().advice_words;
    let said = words::capitalised(&match &hint.next {
        Some((_, name)) if names_move && hint.is_second => tr!("hint-second", what = name, reason = hint.reason),
        Some((_, name)) if names_move => tr!("hint-move", what = name, reason = hint.reason),
        _ => tr!("hint-brief", reason = hint.reason),
    });
    let is_whole_game = kind.adviser == Adviser::WholeGame;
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

fn dead_end_text(view: &View) -> String {
    let reason = if view.table.legal_moves().is_empty() { tr!("dead-end-stuck") } else { tr!("dead-end-text") };
    match view.score {
        Some(score) => tr!("dead-end-score", reason = reason, score = score),
        None => reason,
    }
}

pub(super) fn verdict(session: &Session) -> Option<VerdictStrip> {
    Some(match session.impasse()? {
        Impasse::DeadEnd => VerdictStrip {
            title: tr!("dead-end-title"),
            text: dead_end_text(&*session.view()?),
            actions: &[
                MenuAction::NextDaily,
                MenuAction::NewGame,
                MenuAction::RepeatGame,
                MenuAction::Undo,
                MenuAction::WhereLost,
            ],
        },
        Impasse::ProvedLost => VerdictStrip {
            title: tr!("lost-title"),
            text: tr!("lost-text"),
            actions: &[MenuAction::NextDaily, MenuAction::NewGame, MenuAction::RepeatGame, MenuAction::WhereLost],
        },
    })
}
