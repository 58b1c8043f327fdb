//! Advice at one board. A hint needs only the view, so it is worked out here; an outlook comes from the host.

use std::rc::Rc;

use crate::engine::{
    background::{self, Died, Task, Wake},
    games::Hint,
    net::{Guest, protocol::Request},
    patience::coach::FairPlayer,
    play::{Advice, Mode, Question, Refusal, View},
};

/// It holds for as long as the cards lie as they did.
pub(super) struct TableAdvice {
    pub advice: Advice,
    about: Rc<View>,
    hinting: Option<Task<Hint>>,
}

impl TableAdvice {
    pub(super) fn given(advice: Advice, about: Rc<View>) -> Self {
        Self { advice, about, hinting: None }
    }

    pub(super) fn ask(question: Question, guest: &Guest, view: Rc<View>, wake: &Wake) -> Result<Self, Refusal> {
        let told = guest.told().filter(|_| guest.can_play()).ok_or(Refusal::Halted)?;
        let hinting = match question {
            _ if guest.mode() != Some(Mode::Together) => return Err(Refusal::NotInThisGame),
            _ if told.over => return Err(Refusal::GameIsOver),
            _ if !guest.is_settled() => return Err(Refusal::TooSoon),
            Question::AllSeeingHint => return Err(Refusal::NotInThisGame),
            Question::Outlook => {
                guest.send(Request::Outlook { seen: told.revision });
                None
            }
            Question::Hint | Question::NextBest => {
                let hint = if question == Question::Hint { Hint::of } else { Hint::next_best };
                guest.send(Request::Hint);
                let table = view.table.clone();
                Some(Task::spawn(wake, move |_| hint(&table, &mut FairPlayer::default())))
            }
        };
        Ok(Self { advice: Advice::Thinking, about: view, hinting })
    }

    pub(super) fn is_about(&self, view: &View) -> bool {
        self.about.revision == view.revision || self.about.table == view.table
    }

    /// Whether it waits for the host, whose answer a broken connection would lose.
    pub(super) fn awaits_host(&self) -> bool {
        self.advice == Advice::Thinking && self.hinting.is_none()
    }

    /// Says whether the hint has just come in.
    pub(super) fn poll(&mut self) -> bool {
        self.advice = match background::finished(&mut self.hinting) {
            Some(Ok(hint)) => Advice::of_hint(hint),
            Some(Err(Died)) => Advice::Failed,
            None => return false,
        };
        true
    }
}
