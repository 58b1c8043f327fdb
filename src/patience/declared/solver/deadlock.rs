//! Sees that a game such as Scorpion is lost, long before its moves run out.
//!
//! With one deck built in suit toward whole suits, a card other than a King has one move in the whole game: onto its
//! parent. Each has to make it, unless it lies there already. So one can work out which cards could ever leave the card
//! that they lie on, granting them every doubt. If that leaves one out, nothing wins.

use super::{
    Packed,
    ground::{CardNumber, Cards, FACES, each_card},
    packed::CLOTH,
};
use crate::engine::patience::declared::{Builds, Lifts};

const KINGS: Cards = 1 << 12 | 1 << 25 | 1 << 38 | 1 << 51;
const A_SUIT: Cards = (1 << 13) - 1;

/// The columns, as sets of cards.
struct Tangle {
    /// For each card, the one that lies directly on it, if any.
    cover: [Cards; FACES],
    /// For each card, all that lie on it.
    load: [Cards; FACES],
    /// Those that lie on another than their parent.
    misplaced: Cards,
    face_down: Cards,
    bottoms: Cards,
    has_space: bool,
}

impl Packed<'_> {
    pub(super) fn is_deadlocked(&self) -> bool {
        let rules = &self.ground.rules;
        let applies = (rules.decks, rules.builds, rules.lifts) == (1, Builds::InSuit, Lifts::Anything)
            && (rules.cells, rules.reserve, rules.draws()) == (0, 0, None)
            && self.is_by_suits();
        // A card that may start an empty column has more moves than one.
        applies && self.ground.fill_spaces & !KINGS == 0 && self.tangle().is_stuck()
    }

    fn tangle(&self) -> Tangle {
        let mut tangle = Tangle {
            cover: [0; FACES],
            load: [0; FACES],
            misplaced: 0,
            face_down: 0,
            bottoms: 0,
            has_space: self.columns().contains(&CLOTH),
        };
        for &top in self.columns() {
            let (mut card, mut cover, mut load) = (top, 0, 0);
            while card != CLOTH {
                let (own, below): (Cards, _) = (1 << card, self.below(card));
                tangle.cover[usize::from(card)] = cover;
                tangle.load[usize::from(card)] = load;
                if below != card + 1 || own & KINGS != 0 {
                    tangle.misplaced |= own;
                }
                tangle.face_down |= Cards::from(self.is_face_down(card)) << card;
                tangle.bottoms |= Cards::from(below == CLOTH) << card;
                (card, cover, load) = (below, own, load | own);
            }
        }
        tangle
    }
}

impl Tangle {
    fn is_stuck(&self) -> bool {
        let mut leaving: Cards = 0;
        loop {
            let before = leaving;
            for card in each_card(self.misplaced & !leaving) {
                leaving |= Cards::from(self.can_leave(card, leaving)) << card;
            }
            if leaving == before {
                return self.misplaced & !leaving & !KINGS != 0;
            }
        }
    }

    /// Given those that are known to be able to.
    fn can_leave(&self, card: CardNumber, leaving: Cards) -> bool {
        let (own, place): (Cards, _) = (1 << card, usize::from(card));
        let can_be_bared = |place: usize| self.cover[place] & !leaving == 0;
        if own & self.face_down != 0 && !can_be_bared(place) {
            return false;
        } else if own & KINGS != 0 {
            // It goes to an empty column, or away with its whole suit.
            let rest_of_suit = (A_SUIT << (card - 12)) & !own;
            return self.has_space || self.bottoms & leaving != 0 || rest_of_suit & self.misplaced & !leaving == 0;
        }
        // A parent in the card's own load has to be carried off first, by itself or by a card between the two.
        let between = self.load[place] & !self.load[place + 1];
        can_be_bared(place + 1) && (self.load[place] & own << 1 == 0 || between & leaving != 0)
    }
}
