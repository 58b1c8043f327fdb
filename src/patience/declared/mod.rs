//! Patience as data: one set of rules, and the table, the solver and the hint that follow from it.

mod dealing;
mod game;
mod layout;
mod lookahead;
mod rule_set;
mod rules;
mod safety;
mod solver;

pub use game::Declared;
pub use rule_set::{Builds, FoundationRule, Lifts, RuleSet, RuleSetFault, Spaces, Stairs, StockUse};
pub use rules::FollowsRuleSet;
