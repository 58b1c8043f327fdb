//! What has been asked and found out about the present position.

use super::{
    Advice, Outlook, Question,
    job::{Conclusion, Purpose},
    plan::Plan,
};
use crate::engine::games::kit::Adviser;

#[derive(Debug, Default)]
pub(super) struct Inquiry {
    /// Until it is answered.
    question: Option<Question>,
    advice: Option<Advice>,
    outlook: Option<Outlook>,
    is_dead_end: Option<bool>,
    /// The last one made, for this position or an earlier one.
    plan: Option<Plan>,
}

impl Inquiry {
    pub(super) fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub(super) fn outlook(&self) -> Option<Outlook> {
        self.outlook
    }

    pub(super) fn is_dead_end(&self) -> bool {
        self.is_dead_end == Some(true)
    }

    pub(super) fn last_plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    /// Forgets all that was about the position before.
    pub(super) fn position_changed(&mut self) {
        *self = Self { plan: self.plan.take(), ..Self::default() };
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.question = Some(question);
        self.advice = Some(Advice::Thinking);
    }

    pub(super) fn tell(&mut self, advice: Option<Advice>) {
        self.question = None;
        self.advice = advice;
    }

    /// The thinking still to be done. If the player `watches` the outlook, it is worked out unasked.
    pub(super) fn needs(&self, adviser: Adviser, watches: bool) -> Vec<Purpose> {
        let mut needs = Vec::new();
        if adviser == Adviser::WholeGame && self.is_dead_end.is_none() {
            needs.push(Purpose::DeadEnd);
        }
        match self.question {
            Some(Question::Hint) => needs.push(Purpose::Hint),
            Some(Question::NextBest) => needs.push(Purpose::NextBest),
            Some(_) => needs.push(Purpose::Plan),
            None if watches && self.outlook.is_none() => needs.push(Purpose::Plan),
            None => {}
        }
        needs
    }

    /// Takes in what a job found, and says whether that is news for the player.
    pub(super) fn learn(&mut self, purpose: Purpose, conclusion: Conclusion) -> bool {
        match conclusion {
            Conclusion::DeadEnd(is_dead_end) => {
                self.is_dead_end = Some(is_dead_end);
                return is_dead_end;
            }
            Conclusion::Failed if purpose == Purpose::DeadEnd => {
                self.is_dead_end = Some(false);
                return false;
            }
            Conclusion::Failed => {
                self.outlook.get_or_insert(Outlook::NotKnown);
                self.tell(Some(Advice::Failed));
            }
            Conclusion::Plan(plan) => {
                match self.question {
                    Some(Question::AllSeeingHint) => self.tell(Some(plan.hint())),
                    Some(Question::Outlook) => self.tell(Some(Advice::Outlook(plan.outlook))),
                    Some(Question::Hint | Question::NextBest) | None => {}
                }
                self.outlook = Some(plan.outlook);
                self.plan = Some(plan);
            }
            Conclusion::Hint(hint) => self.tell(Some(Advice::of_hint(hint))),
            Conclusion::Move(_) => return false,
        }
        true
    }
}
