//! The statistics of each named person, from the finished games that have several seats.

use std::{cmp::Ordering, collections::BTreeMap};

use super::Record;
use crate::engine::games::SeatName;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Person {
    /// As it was last spelt.
    pub name: SeatName,
    pub games: usize,
    /// A shared lowest total is no win.
    pub wins: usize,
    pub times_out: u32,
    points: i64,
    /// The games finished ahead of each other person, and behind.
    against: BTreeMap<SeatName, (usize, usize)>,
}

/// Names that differ only in case are one person's.
fn identity(name: &SeatName) -> SeatName {
    match name {
        SeatName::Given(name) => SeatName::Given(name.to_lowercase()),
        unnamed => unnamed.clone(),
    }
}

impl Person {
    pub fn mean_score(&self) -> f64 {
        self.points as f64 / self.games.max(1) as f64
    }

    pub fn against(&self, other: &Self) -> Option<(usize, usize)> {
        self.against.get(&identity(&other.name)).copied()
    }
}

/// Those with the most games first.
pub fn people<'a>(records: impl IntoIterator<Item = &'a Record>) -> Vec<Person> {
    let mut all: BTreeMap<SeatName, Person> = BTreeMap::new();
    for record in records.into_iter().filter(|record| record.finished) {
        let Some(options) = record.typed_options() else { continue };
        let names = record.names();
        let seated: Vec<_> =
            options.people().filter_map(|seat| Some((seat, names.get(seat.0)?, record.seats.get(seat.0)?))).collect();
        for &(seat, name, own) in &seated {
            let person = all.entry(identity(name)).or_default();
            person.name.clone_from(name);
            person.games += 1;
            let is_lowest_alone = record.seats.iter().filter(|other| other.total <= own.total).count() == 1;
            person.wins += usize::from(is_lowest_alone);
            person.times_out += own.times_out;
            person.points += i64::from(own.total);
            for (_, other, theirs) in seated.iter().filter(|other| other.0 != seat) {
                let (ahead, behind) = person.against.entry(identity(other)).or_default();
                match own.total.cmp(&theirs.total) {
                    Ordering::Less => *ahead += 1,
                    Ordering::Greater => *behind += 1,
                    Ordering::Equal => {}
                }
            }
        }
    }
    let mut people: Vec<Person> = all.into_values().collect();
    people.sort_by_key(|person| std::cmp::Reverse(person.games));
    people
}
