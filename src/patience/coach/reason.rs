//! Says what a move is for, from what the moves after it do.

use crate::engine::{
    cards::{Card, CardId, Face},
    message,
    message::Message,
    patience::{Action, Move, PileId, PileKind, Position, Transfer},
};

/// A move is explained by what follows within so many others, turns of the stock aside.
const MOVES_AHEAD: usize = 6;

/// A card that the line moves later on.
struct Later {
    card: Card,
    from: PileId,
    to: PileKind,
    to_pile: Option<PileId>,
    /// The card that it is put on.
    onto: Option<CardId>,
}

struct MoveFacts<'a> {
    before: &'a Position,
    after: Position,
    later: Vec<Later>,
}

/// Why to make the first move of a line. It names no card that the player has not seen.
pub fn reason(position: &Position, line: &[Move]) -> Message {
    let Some(scene) = MoveFacts::of(position, line) else { return message!("why-nothing-found") };
    if scene.after.is_won() {
        return message!("why-wins");
    }
    if let Some(explain) = position.rules().wording().explain
        && let Some(own) = explain(position.board(), line)
    {
        return own;
    }
    match line[0] {
        Move::Transfer(transfer) => scene.of_transfer(transfer),
        Move::Action(Action::Pair(one, other)) => match scene.newly_free() {
            Some(card) => message!("why-frees", card = card.face),
            None if one.kind == PileKind::Place && other.kind == PileKind::Place => message!("why-clears-two"),
            None => message!("why-pairs-in-reach"),
        },
        Move::Action(Action::Collect(_)) => message!("why-collects"),
        Move::Action(action) if position.shuffles(Move::Action(action)) => message!("why-round-over"),
        Move::Action(_) => scene.of_turning_the_stock(),
    }
}

fn top_card(position: &Position, pile: PileId) -> Option<Card> {
    position.board().cards(pile).last().copied()
}

/// The seen cards that the line moves after its first move, as far as the next unseen card.
fn later_moves(start: &Position, mut position: Position, rest: &[Move]) -> Vec<Later> {
    let mut later = Vec::new();
    for &chosen in rest {
        if later.len() >= MOVES_AHEAD || position.unseen_count() < start.unseen_count() {
            break;
        }
        match chosen {
            Move::Transfer(transfer) => later.push(Later {
                card: position.board().end(transfer.from, transfer.count())[0],
                from: transfer.from,
                to: transfer.to.kind,
                to_pile: Some(transfer.to),
                onto: top_card(&position, transfer.to).map(|card| card.id),
            }),
            Move::Action(Action::Pair(one, other)) => {
                for from in [one, other] {
                    if let Some(card) = top_card(&position, from) {
                        later.push(Later { card, from, to: PileKind::Waste, to_pile: None, onto: None });
                    }
                }
            }
            Move::Action(action) if position.shuffles(Move::Action(action)) => break,
            Move::Action(_) => {}
        }
        if position.play(chosen).is_err() {
            break;
        }
    }
    later
}

impl<'a> MoveFacts<'a> {
    fn of(before: &'a Position, line: &[Move]) -> Option<Self> {
        let (&first, rest) = line.split_first()?;
        let after = before.after(first).ok()?;
        Some(Self { before, later: later_moves(before, after.clone(), rest), after })
    }

    fn of_turning_the_stock(&self) -> Message {
        let from_talon = |later: &&Later| matches!(later.from.kind, PileKind::Stock | PileKind::Waste);
        let has_other_moves = self.before.legal_moves().len() > 1;
        match self.later.first().filter(from_talon) {
            Some(wanted) => message!("why-reaches", card = wanted.card.face),
            None if !has_other_moves => message!("why-nothing-else"),
            None if self.before.rules().traits().draws_to_waste => message!("why-looks-first"),
            None => message!("why-nothing-better"),
        }
    }

    fn of_transfer(&self, transfer: Transfer) -> Message {
        let moved = self.before.board().end(transfer.from, transfer.count())[0];
        self.gain(transfer, moved)
            .or_else(|| self.preparation(transfer, moved))
            .unwrap_or_else(|| self.tidying(transfer, moved.face))
    }

    /// What the move gets done by itself.
    fn gain(&self, Transfer { from, to, .. }: Transfer, moved: Card) -> Option<Message> {
        let (before, after) = (self.before.board(), self.after.board());
        let turned_up = before.hidden() - after.hidden();
        let sent_up = after.count(PileKind::Foundation).saturating_sub(before.count(PileKind::Foundation));
        let run = 1 + self.later.iter().take_while(|later| later.to == PileKind::Waste).count();
        if self.after.is_closed(to) || (sent_up > 1 && to.kind == PileKind::Column) {
            Some(message!("why-completes-set"))
        } else if turned_up > 0 && from.kind == PileKind::Column {
            Some(message!("why-turns-up-in-column", rest = after.face_down(from)))
        } else if turned_up > 0 {
            Some(message!("why-turns-up", count = turned_up))
        } else if to.kind == PileKind::Foundation && self.before.rules().is_safe(before, from, moved.face) {
            Some(message!("why-safe"))
        } else if to.kind == PileKind::Waste && run > 1 {
            Some(message!("why-run", card = self.later[0].card.face, count = run))
        } else {
            None
        }
    }

    /// What it makes possible, of the moves that follow.
    fn preparation(&self, Transfer { from, to, .. }: Transfer, moved: Card) -> Option<Message> {
        let emptied = self.after.board().is_empty(from);
        let new_top = top_card(&self.after, to).map(|card| card.id);
        let uncovered = top_card(&self.after, from).map(|card| card.id);
        for later in self.later.iter().filter(|later| later.card.id != moved.id) {
            let card = later.card.face;
            if later.to == PileKind::Column && Some(later.card.id) != uncovered && self.had_a_place(later) {
                continue;
            }
            let takes_its_place = emptied && later.to_pile == Some(from) && later.onto.is_none();
            if takes_its_place && from.kind == PileKind::Column {
                return Some(message!("why-column-for", card = card));
            } else if takes_its_place || (later.onto.is_some() && later.onto == uncovered) {
                return Some(message!("why-place-for", card = card));
            } else if later.onto == new_top && to.kind == PileKind::Foundation {
                return Some(message!("why-lets-follow", card = card));
            } else if later.onto == new_top {
                return Some(message!("why-place-for", card = card));
            } else if Some(later.card.id) == uncovered && later.to == PileKind::Foundation {
                return Some(message!("why-frees-to-go-up", card = card));
            } else if Some(later.card.id) == uncovered {
                return Some(message!("why-frees", card = card));
            }
        }
        let buried = self.after.board().cards(from);
        let dug_out = self
            .later
            .iter()
            .find(|later| later.to == PileKind::Foundation && buried.iter().any(|card| card.id == later.card.id))?;
        Some(message!("why-digs-toward", card = dug_out.card.face))
    }

    fn had_a_place(&self, later: &Later) -> bool {
        let (board, rules) = (self.before.board(), self.before.rules());
        let mut others =
            board.piles_of(PileKind::Column).filter(|&column| column != later.from && !board.is_empty(column));
        others.any(|column| {
            !self.before.is_closed(column) && rules.accepts(board, later.from, &[later.card], column).is_ok()
        })
    }

    /// What it does for the table as it lies.
    fn tidying(&self, Transfer { from, to, .. }: Transfer, moved: Face) -> Message {
        let emptied = self.after.board().is_empty(from);
        let parent = self.before.board().top(to);
        let joins_suit = to.kind == PileKind::Column && parent.is_some() && parent == moved.successor();
        match (from.kind, self.newly_free()) {
            (PileKind::Column, _) if emptied => message!("why-empties-column"),
            (PileKind::Cell, _) => message!("why-frees-cell"),
            (PileKind::Square, _) => message!("why-fills-gap"),
            (PileKind::Waste, _) if self.before.rules().traits().draws_to_waste => message!("why-shortens-stock"),
            _ if joins_suit => message!("why-joins-suit"),
            (_, Some(card)) => message!("why-frees", card = card.face),
            _ if to.kind == PileKind::Foundation => message!("why-goes-up"),
            _ if to.kind == PileKind::Waste => message!("why-saves-draw"),
            _ => message!("why-tidies"),
        }
    }

    /// A seen card that can be lifted now and could not before: one that the line plays, if there is one.
    fn newly_free(&self) -> Option<Card> {
        let is_new = |&pile: &PileId| {
            let was_free =
                self.before.liftable(pile) > 0 && self.before.board().len(pile) <= self.after.board().len(pile);
            !matches!(pile.kind, PileKind::Stock | PileKind::Foundation)
                && self.after.liftable(pile) > 0
                && !was_free
                && !self.before.board().is_empty(pile)
        };
        let freed: Vec<Card> =
            self.after.board().piles().filter(is_new).filter_map(|pile| top_card(&self.after, pile)).collect();
        let played = self.later.iter().find(|later| freed.iter().any(|card| card.id == later.card.id));
        played.map(|later| later.card).or(freed.first().copied())
    }
}
