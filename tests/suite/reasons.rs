//! Each kind of reason, checked against the position in every game.

use cardroom::{
    internal::*,
    message::{Argument, Describe, Message},
};

use crate::support::*;

/// The hint's moves, and the position before each and after the last.
struct Told {
    reason: Message,
    moves: Vec<PatienceMove>,
    positions: Vec<PatiencePosition>,
}

impl Told {
    fn of(start: &PatiencePosition, hint: Hint) -> Self {
        let moves: Vec<PatienceMove> = hint.next.unwrap().0.patience().into_iter().chain(hint.then).collect();
        let mut positions = vec![start.clone()];
        for &next in &moves {
            positions.push(positions.last().unwrap().after(next).expect("a hint's plan is legal"));
        }
        Self { reason: hint.reason, moves, positions }
    }

    fn has(&self, name: &'static str, argument: Argument) -> bool {
        self.reason.arguments.contains(&(name, argument))
    }

    fn counts(&self, name: &'static str, count: usize) -> bool {
        self.has(name, Argument::Number(count as i64))
    }

    fn names(&self, name: &'static str, face: Option<Face>) -> bool {
        face.is_some_and(|face| self.has(name, Argument::Message(face.describe())))
    }

    /// A legal transfer of the card named, to a pile of which this holds.
    fn could_move(&self, suits: impl Fn(PileId) -> bool) -> bool {
        let start = &self.positions[0];
        let mut transfers = start.legal_moves().into_iter().filter_map(PatienceMove::transfer);
        transfers.any(|other| {
            suits(other.to) && self.names("card", Some(start.board().end(other.from, other.count())[0].face))
        })
    }

    fn holds_of_an_action(&self) -> bool {
        let (start, end) = (&self.positions[0], &self.positions[1]);
        let (board, view) = (start.board(), start.view());
        let is_turn = |other: &PatienceMove| [PatienceMove::DRAW, PatienceMove::REDEAL].contains(other);
        let is_shift = |other: &PatienceMove| other.transfer().is_some_and(|transfer| view.only_shifts(transfer));
        let mut others = start.legal_moves().into_iter().filter(|other| !is_turn(other) && !is_shift(other));
        let talon = || [PileId::STOCK, PileId::WASTE].into_iter().flat_map(|pile| &view.pile(pile).unwrap().cards);
        let is_free = |position: &PatiencePosition, name| {
            position
                .board()
                .piles()
                .any(|pile| position.liftable(pile) > 0 && self.names(name, position.board().top(pile)))
        };
        match self.reason.id {
            "why-nothing-else" | "why-round-over" => others.next().is_none(),
            "why-round-spent" => others.next().is_some(),
            "why-others-only-shift" => others.all(|other| start.can_take_back(other)),
            "why-looks-first" => talon().any(|card| card.face.is_none()),
            "why-reaches" => talon().any(|card| self.names("card", card.face)),
            "why-holds-down" => self.could_move(|to| to.kind == PileKind::Foundation),
            "why-holds-for-twin" => {
                let in_play =
                    board.contents().filter(|(pile, _)| pile.kind != PileKind::Foundation).flat_map(|(_, cards)| cards);
                in_play.filter(|card| self.names("card", Some(card.face))).count() == 2
                    && self.could_move(|to| to.kind == PileKind::Foundation)
            }
            "why-keeps-column" => self.could_move(|to| to.kind == PileKind::Column && board.is_empty(to)),
            "why-keeps-open" => self.could_move(|to| self.names("parent", board.top(to))),
            "why-saves-card" => self.could_move(|_| true),
            "why-saves-pair" => is_free(start, "card") && is_free(start, "other"),
            "why-frees" => is_free(end, "card"),
            "why-clears-two" => end.board().count(PileKind::Place) + 2 == board.count(PileKind::Place),
            "why-pairs-in-reach" => self.moves[0].to_string().contains('+'),
            "why-collects" => self.moves[0].to_string().starts_with("collect"),
            other => panic!("{other} is not checked"),
        }
    }

    fn holds_of_a_transfer(&self) -> bool {
        let [start, .., end] = &self.positions[..] else { return false };
        let (first, last) = (self.moves[0].transfer().unwrap(), self.moves.last().unwrap().transfer().unwrap());
        let (board, after, before_last) =
            (start.board(), self.positions[1].board(), &self.positions[self.moves.len() - 1]);
        let moved = before_last.board().end(last.from, last.count())[0].face;
        let empty = |position: &PatiencePosition| {
            position.board().piles_of(PileKind::Column).filter(|&pile| position.board().is_empty(pile)).count()
        };
        let goes_up = last.to.kind == PileKind::Foundation;
        let completes =
            end.is_closed(last.to) || end.board().count(PileKind::Foundation) >= board.count(PileKind::Foundation) + 13;
        let joins = moved.successor().is_some() && before_last.board().top(last.to) == moved.successor();
        let is_freed = end.board().len(first.from) < after.len(first.from) && self.names("card", Some(moved));
        let is_counted = || self.counts("count", self.moves.len());
        match self.reason.id {
            "why-run" => is_counted() && self.moves.len() == 1 + longest_run(&self.positions[1], start),
            "why-completes-set" => completes,
            "why-turns-up" => self.counts("count", board.hidden() - after.hidden()),
            "why-turns-up-in-column" => {
                after.hidden() < board.hidden() && self.counts("rest", after.face_down(first.from))
            }
            "why-safe" => goes_up && start.rules().is_safe(board, first.from, moved),
            "why-frees" if self.moves.len() == 1 => {
                after.piles().any(|pile| end.liftable(pile) > 0 && self.names("card", after.top(pile)))
            }
            "why-frees" => is_freed,
            "why-frees-to-go-up" => is_freed && goes_up,
            "why-column-for" => after.is_empty(first.from) && last.to == first.from && self.names("card", Some(moved)),
            "why-place-for" | "why-lets-follow" => {
                let is_next = self.moves.iter().filter_map(|next| next.transfer()).count() == 2;
                is_next && [first.from, first.to].contains(&last.to) && self.names("card", Some(moved))
            }
            "why-empties-column" => empty(end) > empty(start),
            "why-joins-suit" => joins,
            "why-fills-for-deal" => board.is_empty(first.to) && !start.is_legal(PatienceMove::DRAW),
            "why-to-complete" => is_counted() && completes,
            "why-to-turn-up" => is_counted() && end.board().hidden() < board.hidden(),
            "why-to-empty" => is_counted() && empty(end) > empty(start),
            "why-to-send-up" => {
                let could_already = start.is_legal(last.into()) && board.top(last.from) == Some(moved);
                is_counted() && goes_up && !could_already && self.names("card", Some(moved))
            }
            "why-to-join" => is_counted() && joins && self.names("card", Some(moved)),
            "why-frees-cell" => first.from.kind == PileKind::Cell && after.is_empty(first.from),
            "why-fills-gap" => first.from.kind == PileKind::Square && after.is_empty(first.from),
            "why-off-the-waste" => first.from == PileId::WASTE && !board.is_empty(PileId::STOCK),
            "why-goes-up" => goes_up,
            "why-saves-draw" => first.to == PileId::WASTE,
            "why-tidies" => !goes_up,
            other => panic!("{other} is not checked"),
        }
    }

    fn holds(&self) -> bool {
        match self.reason.id {
            "why-wins" => self.positions[1].is_won(),
            own if own.starts_with("solitaire-") => self.holds_of_a_hand(),
            _ if self.moves[0].transfer().is_some() => self.holds_of_a_transfer(),
            _ => self.holds_of_an_action(),
        }
    }

    /// What is said of a change is checked once it is made whole, by its discard.
    fn holds_of_a_hand(&self) -> bool {
        let closed = |position: &PatiencePosition| {
            position
                .view()
                .layout
                .spots
                .iter()
                .filter(|spot| spot.hand.as_ref().is_some_and(|hand| hand.is_done))
                .count()
        };
        match self.moves[0].transfer() {
            Some(added) => (self.reason.id == "solitaire-why-pass") == (added.to.kind != PileKind::Hand),
            None => {
                (self.reason.id == "solitaire-why-closes") == (closed(&self.positions[1]) > closed(&self.positions[0]))
            }
        }
    }
}

/// Of the cards that were seen at the start.
fn longest_run(position: &PatiencePosition, start: &PatiencePosition) -> usize {
    let was_seen = |from: PileId| position.board().len(from) > start.board().face_down(from);
    let to_waste =
        position.legal_moves().into_iter().filter(|next| next.transfer().is_some_and(|next| was_seen(next.from)));
    to_waste.map(|next| 1 + longest_run(&position.after(next).unwrap(), start)).max().unwrap_or(0)
}

for_each_patience!(every_reason_holds_in_its_position);
fn every_reason_holds_in_its_position(name: &str) {
    let options = if name == "spider" { "suits=4" } else { "" };
    let (mut random, mut checked) = (SplitMix::new(5), 0);
    for number in 1..=2 {
        let (mut game, mut player) = (deal(name, options, number), FairPlayer::default());
        for turn in 0..if ["pyramid", "frustration", "five-crowns-solitaire"].contains(&name) { 10 } else { 36 } {
            let view = game.position().view(Seat::FIRST);
            let hint = if turn % 9 == 8 { Hint::next_best(&view, &mut player) } else { Hint::of(&view, &mut player) };
            let legal = game.position().legal_moves();
            let Some(&(mut next)) = hint.next.as_ref().map(|(next, _)| next).or(legal.first()) else { break };
            if hint.next.is_some() {
                let told = Told::of(patience(&game), hint);
                assert!(told.holds(), "{:?}: {}\n{}", told.moves, say(&told.reason), save_text(&game));
                checked += 1;
            }
            // People do not keep to the hints.
            if turn % 7 == 6 {
                next = legal[random.next_u64() as usize % legal.len()];
            }
            game.history.begin_step(next).unwrap();
        }
    }
    assert!(checked >= 12, "{checked}");
}

fn said(game: &Game) -> String {
    let hint = Hint::of(&game.position().view(Seat::FIRST), &mut FairPlayer::default());
    format!("{}: {}", hint.next.unwrap().0, say(&hint.reason))
}

#[test]
fn a_run_is_counted_past_the_cards_that_it_turns_up() {
    let game = after(&deal("tripeaks", "", 1_000_369), &"draw ".repeat(10));
    assert!(said(&game).ends_with(": 5 cards can go in a row"), "{}", said(&game));
}

#[test]
fn spider_turns_up_what_it_can_before_it_deals() {
    assert!(said(&deal("spider", "suits=4", 77)).contains(": turns up a card"));
}

#[test]
fn a_draw_past_a_playable_card_says_what_playing_it_would_cost() {
    let game = position("forty-thieves", "t1: ... KS; t2: 3H; waste: 2H; stock: 9C 8D");
    let explained = Replay::new(game).explain(0, &[PatienceMove::DRAW]).unwrap();
    assert_eq!(say(&explained.reason), "moving the 2 of hearts would use up the place on the 3 of hearts");
}

#[test]
fn the_next_best_is_another_move_with_no_better_chance() {
    for (name, options) in [("spider", "suits=4"), ("klondike", "draw=3"), ("tripeaks", ""), ("freecell", "")] {
        let mut offered = 0;
        for number in 1..=4 {
            let (view, mut player) = (deal(name, options, number).position().view(Seat::FIRST), FairPlayer::default());
            let (best, second) = (Hint::of(&view, &mut player), Hint::next_best(&view, &mut player));
            if let Some((other, _)) = second.next {
                assert_ne!(other, best.next.unwrap().0, "{name} {number}");
                assert!(second.prospect.chance().unwrap() <= best.prospect.chance().unwrap(), "{name} {number}");
                offered += 1;
            }
        }
        assert!(offered >= 2, "{name}: {offered}");
    }
}
