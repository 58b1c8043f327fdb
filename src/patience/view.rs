//! All that the player of a patience can see.

use super::{Action, Move, Patience, PileId, PileKind, Position, Transfer, layout::Layout};
use crate::engine::cards::{CardId, Face, SeenCard, notation::Notes};

#[derive(Clone, Debug)]
pub struct View {
    pub piles: Vec<PileView>,
    pub legal: Vec<Move>,
    pub layout: Layout,
    pub notes: Notes,
    /// The cards of the game, in no order that tells where they lie.
    pub deck: Vec<Face>,
    pub is_won: bool,
    /// With the options and all that is counted in the open, such as the pass and the score.
    pub(super) rules: Box<dyn Patience>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PileView {
    pub id: PileId,
    /// From the buried card to the uncovered one. A face-down card has its face if it was seen in an earlier pass.
    pub cards: Vec<SeenCard>,
    pub face_down: usize,
    pub liftable: usize,
    pub is_closed: bool,
}

/// All else follows from these.
impl PartialEq for View {
    fn eq(&self, other: &Self) -> bool {
        self.piles == other.piles
            && self.legal == other.legal
            && self.layout == other.layout
            && self.notes == other.notes
            && self.is_won == other.is_won
    }
}

impl Position {
    /// How many cards of a pile, from the buried one, the player has never seen.
    pub(super) fn unseen_in(&self, pile: PileId) -> usize {
        if pile.kind == PileKind::Stock && self.rules().pass() > 1 { 0 } else { self.face_down(pile) }
    }

    pub fn view(&self) -> View {
        let (board, rules) = (self.board(), self.rules());
        let mut piles = Vec::new();
        for (id, cards) in board.contents() {
            let face_down = self.face_down(id);
            let unseen = self.unseen_in(id);
            piles.push(PileView {
                id,
                cards: cards.iter().enumerate().map(|(depth, card)| card.seen_if(depth >= unseen)).collect(),
                face_down,
                liftable: self.liftable(id),
                is_closed: self.is_closed(id),
            });
        }
        View {
            piles,
            legal: self.legal_moves(),
            layout: rules.layout(board),
            notes: rules.notes(),
            deck: rules.deck(),
            is_won: self.is_won(),
            rules: dyn_clone::clone_box(rules),
        }
    }
}

impl View {
    pub fn pile(&self, id: PileId) -> Option<&PileView> {
        let index = self.piles.binary_search_by_key(&id, |pile| pile.id).ok()?;
        Some(&self.piles[index])
    }

    /// The last `count` cards of a pile.
    pub fn end(&self, pile: PileId, count: usize) -> &[SeenCard] {
        let cards = self.pile(pile).map_or(&[][..], |pile| &pile.cards);
        &cards[cards.len().saturating_sub(count)..]
    }

    /// Turns these cards' backs up, wherever they lie, and withdraws the moves that depend on them.
    pub fn hide(&mut self, unseen: &[CardId]) {
        let mut topped = Vec::new();
        for pile in &mut self.piles {
            for card in pile.cards.iter_mut().filter(|card| unseen.contains(&card.id)) {
                card.face = None;
            }
            let known_end = pile.cards.iter().rev().take_while(|card| card.face.is_some()).count();
            pile.liftable = pile.liftable.min(known_end);
            if known_end == 0 && !pile.cards.is_empty() {
                topped.push(pile.id);
            }
        }
        let legal = std::mem::take(&mut self.legal);
        let is_sure = |legal: &Move| match *legal {
            Move::Transfer(transfer) => {
                !topped.contains(&transfer.to)
                    && self.pile(transfer.from).is_some_and(|from| transfer.count() <= from.liftable)
            }
            Move::Action(Action::Pair(one, other)) => !topped.contains(&one) && !topped.contains(&other),
            Move::Action(_) => true,
        };
        self.legal = legal.into_iter().filter(is_sure).collect();
    }

    /// A card's pile, and how many cards lie under it.
    pub fn locate(&self, id: CardId) -> Option<(PileId, usize)> {
        self.piles.iter().find_map(|pile| Some((pile.id, pile.cards.iter().position(|card| card.id == id)?)))
    }

    /// Whether a transfer takes a whole column or foundation to an empty one.
    pub fn only_shifts(&self, transfer: Transfer) -> bool {
        let length = |pile| self.pile(pile).map_or(0, |pile| pile.cards.len());
        let is_alike = transfer.from.kind == transfer.to.kind && transfer.to.kind != PileKind::Square;
        is_alike && length(transfer.from) == transfer.count() && length(transfer.to) == 0
    }

    /// Where the card lies that a discard takes.
    pub fn to_discard(&self, face: Face) -> Option<(PileId, usize)> {
        let hand =
            self.piles.iter().find(|pile| pile.id.kind == PileKind::Hand && pile.cards.len() > pile.id.size())?;
        Some((hand.id, hand.cards.iter().rposition(|card| card.face == Some(face))?))
    }

    pub fn is_legal(&self, candidate: Move) -> bool {
        self.legal.contains(&candidate)
    }

    /// The piles to which the last `count` cards of `from` can be carried, each with the move that this makes.
    pub fn targets(&self, from: PileId, count: usize) -> impl Iterator<Item = (PileId, Move)> {
        self.legal.iter().filter_map(move |&legal| Some((legal.target_for(from, count)?, legal)))
    }

    pub fn has_stock(&self) -> bool {
        self.pile(PileId::STOCK).is_some()
    }

    /// What a press on the stock asks for. It may be refused.
    pub fn stock_move(&self) -> Move {
        let is_spent = self.pile(PileId::STOCK).is_none_or(|stock| stock.cards.is_empty());
        if is_spent { Move::REDEAL } else { Move::DRAW }
    }
}
