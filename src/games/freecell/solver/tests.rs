//! Both proofs of a loss, against the solver that all rule sets share.

use super::*;
use crate::engine::{
    cards::DealNumber,
    patience::{
        Position,
        declared::{Declared, RuleSet},
    },
};

#[test]
fn the_proofs_claim_no_loss_that_can_be_won() {
    let (mut won, mut lost, mut proved_in_halves) = (0, 0, 0);
    for number in DealNumber::FIRST.onward().take(120) {
        let cells = 1 + number.get() as u8 % 2;
        let position = Position::deal(Box::new(Declared::new(RuleSet { cells, ..RuleSet::FREECELL })), number.into());
        let strata = Strata::of(position.board());
        let mut start = PackedFreeCell::new(&strata, &FreeCellWeights::USUAL);
        start.play_safe_cards(drop);
        let in_halves = relaxed::proves_loss(&strata, &mut Budget::positions(100_000));
        let exactly = search::proves_loss(&start, PackedFreeCell::exact_key, &mut Budget::positions(100_000));
        match position.solve(&mut Budget::positions(100_000)).verdict {
            Verdict::Winnable(_) => {
                assert!(!in_halves && !exactly, "{number:?}");
                won += 1;
            }
            Verdict::Unwinnable => {
                assert!(exactly, "{number:?}");
                lost += 1;
                proved_in_halves += usize::from(in_halves);
            }
            Verdict::Unknown => {}
        }
    }
    assert!(won > 30 && lost > 30 && 10 * proved_in_halves > 9 * lost, "{won}, {lost}, {proved_in_halves}");
}
