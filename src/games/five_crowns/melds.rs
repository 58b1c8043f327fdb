//! The lowest penalty of a hand, and melds that reach it.

use super::{HandSize, hand::Hand};
use crate::engine::cards::{Face, Rank};

const LONGEST_RUN: usize = 11;
/// The cards that stay in the lower part when such a run is split.
const LOWER_PART: u8 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrangement {
    /// A run is in order, with each wild where it stands in.
    pub melds: Vec<Vec<Face>>,
    pub left: Vec<Face>,
    pub penalty: u32,
}

pub fn penalty(faces: &[Face], size: HandSize) -> u32 {
    let loose = Hand::new(faces, size).loose_points();
    let sum = |wild: bool| {
        faces.iter().filter(|&&face| size.is_wild(face) == wild).map(|&face| size.points(face)).sum::<u32>()
    };
    let wilds_meld = loose < sum(false) || faces.iter().filter(|&&face| size.is_wild(face)).count() >= 3;
    if wilds_meld { loose } else { loose + sum(true) }
}

pub fn arrange(faces: &[Face], size: HandSize) -> Arrangement {
    let plan = Hand::new(faces, size).plan();
    let (mut wilds, mut naturals): (Vec<Face>, Vec<Face>) = faces.iter().partition(|&&face| size.is_wild(face));
    naturals.sort();
    wilds.sort();

    let mut runs: Vec<Run> = plan.runs.iter().map(|cards| Run::spanning(cards)).collect();
    for face in plan.runs.iter().flatten() {
        if let Some(index) = naturals.iter().position(|other| other == face) {
            naturals.remove(index);
        }
    }
    let (mut left, booked): (Vec<Face>, Vec<Face>) =
        naturals.into_iter().partition(|face| face.rank().is_some_and(|rank| plan.unmelded_ranks.contains(&rank)));
    let mut books: Vec<Vec<Option<Face>>> =
        booked.chunk_by(|a, b| a.rank() == b.rank()).map(|book| book.iter().copied().map(Some).collect()).collect();
    for book in &mut books {
        book.resize(book.len().max(3), None);
    }

    let open_places =
        runs.iter().flat_map(|run| &run.places).chain(books.iter().flatten()).filter(|place| place.is_none()).count();
    let spare = wilds.len() - open_places;
    if let Some(book) = books.first_mut() {
        book.extend(vec![None; spare]);
    } else if spare >= 3 {
        books.push(vec![None; spare]);
    } else {
        for _ in 0..spare {
            lengthen_one(&mut runs);
        }
    }

    let mut melds = Vec::new();
    for places in books.into_iter().chain(runs.into_iter().map(|run| run.places)) {
        melds.push(fill(places, &mut wilds));
    }
    left.extend(wilds);
    Arrangement { melds, penalty: left.iter().map(|&face| size.points(face)).sum(), left }
}

/// A meld with a wild in each open place.
fn fill(places: Vec<Option<Face>>, wilds: &mut Vec<Face>) -> Vec<Face> {
    let mut meld = Vec::with_capacity(places.len());
    for place in places {
        if let Some(face) = place.or_else(|| wilds.pop()) {
            meld.push(face);
        }
    }
    meld
}

/// Consecutive ranks from `lowest`; a place without a card takes a wild.
struct Run {
    lowest: u8,
    places: Vec<Option<Face>>,
}

impl Run {
    fn spanning(cards: &[Face]) -> Self {
        let rank = |card: Option<&Face>| card.and_then(|face| face.rank()).map_or(3, Rank::get);
        let (lowest, highest) = (rank(cards.first()), rank(cards.last()));
        let places = Rank::span(lowest, highest)
            .map(|rank| cards.iter().find(|face| face.rank() == Some(rank)).copied())
            .collect();
        let mut run = Self { lowest, places };
        if run.places.len() < 3 {
            run.lengthen();
        }
        run
    }

    fn lengthen(&mut self) {
        if usize::from(self.lowest) + self.places.len() <= 13 {
            self.places.push(None);
        } else {
            self.lowest -= 1;
            self.places.insert(0, None);
        }
    }
}

/// Makes room for one more wild, splitting a run that already goes from 3 to King.
fn lengthen_one(runs: &mut Vec<Run>) {
    let Some(run) = runs.iter_mut().min_by_key(|run| run.places.len()) else { return };
    if run.places.len() < LONGEST_RUN {
        run.lengthen();
        return;
    }
    let upper = Run { lowest: run.lowest + LOWER_PART, places: run.places.split_off(LOWER_PART.into()) };
    run.lengthen();
    runs.push(upper);
}
