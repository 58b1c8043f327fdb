//! The rules of Yukon.

use crate::engine::patience::declared::{FollowsRuleSet, RuleSet};

pub(super) const COLUMNS: usize = RuleSet::YUKON.columns as usize;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Yukon;

impl FollowsRuleSet for Yukon {
    fn rule_set(&self) -> RuleSet {
        RuleSet::YUKON
    }
}
