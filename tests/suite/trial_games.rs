//! Two patiences that are not in the list, written against the kit alone. They have what the listed
//! games lack: overlapping places, face-down cards outside columns, pairs, an open stock, and
//! columns that must not be taken for interchangeable.

use cardroom::{
    internal::{
        Budget, DealNumber, Face, PatienceMove, PatiencePosition,
        PileKind::{self, Column, Foundation, Place, Stock, Waste},
        Verdict,
        kit::{layout::*, notation::Field, *},
    },
    message::Phrase,
};

use crate::solver::unpruned;

fn rank(face: Face) -> u8 {
    face.rank().unwrap().get()
}

/// With one pass. Covered cards may lie face down, and then turn up as they do in TriPeaks.
#[derive(Clone, Debug)]
struct Pyramid;

fn row_of(place: usize) -> usize {
    (0..7).find(|row| place < (row + 1) * (row + 2) / 2).unwrap()
}

fn is_free(board: &Board, pile: PileId) -> bool {
    if pile.kind != Place {
        return pile.kind != Foundation;
    }
    let below = pile.index() + row_of(pile.index()) + 1;
    below >= 28 || (board.is_empty(Place.at(below)) && board.is_empty(Place.at(below + 1)))
}

impl Rules for Pyramid {
    fn empty_board(&self) -> Board {
        Board::new(&[(Place, 28), (Stock, 1), (Waste, 1), (Foundation, 1)])
    }

    fn deck(&self) -> Vec<Face> {
        standard_deck()
    }

    fn deal(&mut self, board: &mut Board, seed: Seed) {
        let mut faces = shuffle::microsoft(self.deck(), seed).into_iter();
        for (place, face) in (0..28).zip(&mut faces) {
            board.add_face_down(Place.at(place), face);
        }
        board.deal_stock(faces);
    }

    fn face_down(&self, board: &Board, pile: PileId) -> usize {
        board.face_down(pile).saturating_sub(usize::from(pile.kind == Stock))
    }

    fn liftable(&self, board: &Board, pile: PileId) -> usize {
        usize::from(is_free(board, pile) && !board.is_empty(pile))
    }

    fn accepts(&self, _: &Board, _: PileId, cards: &[Card], to: PileId) -> Result<(), Refusal> {
        Refusal::TakesNoCards { pile: to }.unless(to.kind == Foundation && rank(cards[0].face) == 13)
    }

    fn actions(&self, board: &Board) -> Vec<Action> {
        let free: Vec<(PileId, Face)> = board
            .piles()
            .filter(|&pile| is_free(board, pile))
            .filter_map(|pile| Some((pile, board.top(pile)?)))
            .collect();
        let mut actions = Vec::from_iter(board.top(PileId::STOCK).map(|_| Action::Draw));
        for (index, &(one, face)) in free.iter().enumerate() {
            let partners = free[index + 1..].iter().filter(|other| rank(face) + rank(other.1) == 13);
            actions.extend(partners.map(|other| Action::pair(one, other.0)));
        }
        actions
    }

    fn act(&mut self, board: &mut Board, action: Action) {
        if let Action::Pair(one, other) = action {
            board.transfer(Transfer::one(one, Foundation.at(0)));
            board.transfer(Transfer::one(other, Foundation.at(0)));
        } else {
            board.turn_over(PileId::STOCK, PileId::WASTE, 1);
        }
    }

    fn apply_consequences(&mut self, board: &mut Board) {
        for place in board.piles_of(Place) {
            if is_free(board, place) {
                board.turn_up(place);
            }
        }
    }

    fn is_won(&self, board: &Board) -> bool {
        board.count(Place) == 0
    }

    fn check_pile(&self, _: &Board, _: PileId) -> Result<(), PileFault> {
        Ok(())
    }
}

impl Presentation for Pyramid {
    fn layout(&self, board: &Board) -> Layout {
        let mut layout = Layout::new(7.0, 4.0);
        for place in board.piles_of(Place) {
            let row = row_of(place.index());
            let x = (place.index() - row * (row + 1) / 2) as f32 + (6 - row) as f32 / 2.0;
            layout.spots.push(Spot { empty: EmptyMark::Nothing, ..Spot::new(place, x, row as f32 / 2.0) });
        }
        for (kind, x) in [(Stock, 0.0), (Waste, 1.0), (Foundation, 6.0)] {
            layout.add_row(board, kind, (x, 0.0), EmptyMark::Plain, "");
        }
        layout
    }
}

impl Searchable for Pyramid {
    fn work_left(&self, board: &Board) -> i32 {
        8 * board.count(Place) as i32
    }
}

impl Patience for Pyramid {}

/// One suit, and so few columns and ranks that a search without pruning can finish.
#[derive(Clone, Debug)]
struct Spider;

const SPIDER_RANKS: usize = 6;

fn follows(card: Face, parent: Face) -> bool {
    card.successor() == Some(parent)
}

impl Rules for Spider {
    fn empty_board(&self) -> Board {
        Board::new(&[(Column, 3), (Foundation, 2), (Stock, 1)])
    }

    fn deck(&self) -> Vec<Face> {
        Rank::span(1, SPIDER_RANKS as u8).flat_map(|rank| [Face::Standard(rank, Suit::Spades); 2]).collect()
    }

    fn deal(&mut self, board: &mut Board, seed: Seed) {
        let mut faces = shuffle::microsoft(self.deck(), seed).into_iter();
        for (column, face) in [0, 1, 2, 0, 1, 2].into_iter().zip(&mut faces) {
            board.add_face_down(Column.at(column), face);
        }
        board.deal_stock(faces);
    }

    fn liftable(&self, board: &Board, pile: PileId) -> usize {
        if pile.kind == Column { board.run_length(pile, follows) } else { 0 }
    }

    fn accepts(&self, board: &Board, _: PileId, cards: &[Card], to: PileId) -> Result<(), Refusal> {
        Refusal::own(Phrase("reason"))
            .unless(to.kind == Column && board.top(to).is_none_or(|parent| follows(cards[0].face, parent)))
    }

    fn actions(&self, board: &Board) -> Vec<Action> {
        Vec::from_iter(board.top(PileId::STOCK).map(|_| Action::Draw))
    }

    fn act(&mut self, board: &mut Board, _: Action) {
        for column in board.piles_of(Column) {
            board.turn_over(PileId::STOCK, column, 1);
        }
    }

    fn apply_consequences(&mut self, board: &mut Board) {
        for column in board.piles_of(Column) {
            if board.run_length(column, follows) == SPIDER_RANKS {
                board.turn_over(column, Foundation.at(board.count(Foundation) / SPIDER_RANKS), SPIDER_RANKS);
            }
        }
        board.turn_up_columns();
    }

    fn is_won(&self, board: &Board) -> bool {
        board.count(Foundation) == self.deck().len()
    }

    fn check_pile(&self, _: &Board, _: PileId) -> Result<(), PileFault> {
        Ok(())
    }
}

impl Presentation for Spider {
    fn layout(&self, _: &Board) -> Layout {
        Layout::new(3.0, 4.0)
    }
}

impl Searchable for Spider {
    fn work_left(&self, board: &Board) -> i32 {
        cards_to_play(self, board)
    }

    fn are_interchangeable(&self, board: &Board, kind: PileKind) -> bool {
        kind == Column && board.is_empty(PileId::STOCK)
    }
}

impl Patience for Spider {}

#[test]
fn pyramid_is_dealt_seen_written_and_paired() {
    let mut position = PatiencePosition::deal(Box::new(Pyramid), DealNumber::FIRST.into());
    let seen = |position: &PatiencePosition, name: &str| {
        position.view().written().piles.into_iter().find(|pile| pile.0 == name).unwrap().1
    };
    assert_eq!(
        (seen(&position, "p22"), seen(&position, "p21"), &seen(&position, "stock")[..2]),
        (vec!["AS".into()], vec!["??".into()], &["4H".to_owned(), "??".into()][..])
    );

    let pair: PatienceMove = "p28+p22".parse().unwrap();
    assert_eq!(pair.to_string(), "p22+p28");
    assert!(position.view().targets(Place.at(27), 1).any(|target| target == (Place.at(21), pair)));
    assert_eq!(position.play_and_report(pair).unwrap().arrivals.len(), 2);
    assert_eq!(position.check("p1-f1".parse().unwrap()), Err(Refusal::FaceDown));

    let lines: Vec<(String, String)> =
        position.written().piles.into_iter().map(|(name, cards)| (name, cards.join(" "))).collect();
    let fields: Vec<Field<'_>> = lines.iter().map(|(key, value)| Field { line: 1, key: key.clone(), value }).collect();
    assert_eq!(PatiencePosition::read(Box::new(Pyramid), &fields).unwrap(), position);
    assert_eq!(position.view().layout.spots.len(), 31);
}

#[test]
fn the_general_solver_decides_both_as_a_search_without_pruning_does() {
    let games: [fn() -> Box<dyn Patience>; 2] = [|| Box::new(Pyramid), || Box::new(Spider)];
    for rules in games {
        let mut verdicts = Vec::new();
        for number in 1..=40 {
            let mut position = PatiencePosition::deal(rules(), DealNumber::wrapping(number).into());
            // Part of the way along a winning line, or else along any.
            match position.solve(&mut Budget::positions(2000)).verdict {
                Verdict::Winnable(line) => {
                    line[..line.len() / 2].iter().for_each(|&chosen| position.play(chosen).unwrap())
                }
                _ => {
                    while position.board().len(PileId::STOCK) > 6 {
                        position.play(PatienceMove::DRAW).unwrap();
                    }
                }
            }
            let Some(wins) = unpruned(&position) else { continue };
            let verdict = position.solve(&mut Budget::positions(100_000)).verdict;
            assert!(if wins { verdict.is_winnable() } else { verdict == Verdict::Unwinnable }, "{position:?}");
            verdicts.push(wins);
        }
        assert!(verdicts.contains(&true) && verdicts.contains(&false), "{verdicts:?}");
    }
}
