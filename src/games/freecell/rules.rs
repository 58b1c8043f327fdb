//! The rules of FreeCell.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::patience::declared::{FollowsRuleSet, RuleSet};

pub(super) const COLUMNS: usize = RuleSet::FREECELL.columns as usize;
pub(super) const MOST_CELLS: usize = RuleSet::FREECELL.cells as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Cells {
    #[strum(serialize = "4")]
    Four = 4,
    #[strum(serialize = "3")]
    Three = 3,
    #[strum(serialize = "2")]
    Two = 2,
    #[strum(serialize = "1")]
    One = 1,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct FreeCell(pub Cells);

impl FollowsRuleSet for FreeCell {
    fn rule_set(&self) -> RuleSet {
        RuleSet { cells: self.0 as u8, ..RuleSet::FREECELL }
    }
}
