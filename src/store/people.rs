//! The statistics of each named person, from the games that people played against each other: at one screen, between
//! machines, and on the score pad.

use std::{cmp::Ordering, collections::BTreeMap, io};

use super::{Filter, Home, Log, Record, pad_log::PadGame, read_score_pad};
use crate::engine::{
    games::{GameKind, Seat, SeatName},
    play::names,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Person {
    /// As it was last spelt.
    pub name: SeatName,
    pub games: usize,
    /// A shared first place is no win.
    pub wins: usize,
    pub times_out: u32,
    /// A race has no score.
    scored_games: usize,
    points: i64,
    /// The games finished ahead of each other person, and behind.
    against: BTreeMap<SeatName, (usize, usize)>,
}

/// How one person or computer did in one game.
struct Entrant {
    name: SeatName,
    is_person: bool,
    /// The lowest wins.
    rank: i32,
    total: Option<i32>,
    times_out: u32,
}

/// All the games that say something of people, the oldest first.
#[derive(Default)]
pub struct Meetings {
    records: Vec<Record>,
    pads: Vec<PadGame>,
}

/// Names that differ only in case are one person's.
fn identity(name: &SeatName) -> SeatName {
    match name {
        SeatName::Given(name) => SeatName::Given(name.to_lowercase()),
        unnamed => unnamed.clone(),
    }
}

impl Person {
    pub fn mean_score(&self) -> Option<f64> {
        (self.scored_games > 0).then(|| self.points as f64 / self.scored_games as f64)
    }

    pub fn against(&self, other: &Self) -> Option<(usize, usize)> {
        self.against.get(&identity(&other.name)).copied()
    }

    fn add(&mut self, own: &Entrant, others: &[&Entrant]) {
        self.name.clone_from(&own.name);
        self.games += 1;
        self.wins += usize::from(others.iter().all(|other| own.rank < other.rank));
        self.times_out += own.times_out;
        if let Some(total) = own.total {
            self.scored_games += 1;
            self.points += i64::from(total);
        }
        for other in others.iter().filter(|other| other.is_person) {
            let (ahead, behind) = self.against.entry(identity(&other.name)).or_default();
            match own.rank.cmp(&other.rank) {
                Ordering::Less => *ahead += 1,
                Ordering::Greater => *behind += 1,
                Ordering::Equal => {}
            }
        }
    }
}

fn entrants_of(record: &Record) -> Vec<Entrant> {
    let mut entrants = Vec::new();
    let people: Vec<Seat> = record.typed_options().map(|options| options.people().collect()).unwrap_or_default();
    for (index, name) in record.names().into_iter().enumerate() {
        if let Some(&place) = record.places.get(index) {
            entrants.push(Entrant { name, is_person: true, rank: place.into(), total: None, times_out: 0 });
        } else if let Some(seat) = record.seats.get(index).filter(|_| record.finished) {
            let is_person = people.contains(&Seat(index)) && !matches!(name, SeatName::Computer(_));
            entrants.push(Entrant {
                name,
                is_person,
                rank: seat.total,
                total: Some(seat.total),
                times_out: seat.times_out,
            });
        }
    }
    entrants
}

fn entrants_on(pad: &PadGame) -> Vec<Entrant> {
    let (mut entrants, mut given) = (Vec::new(), Vec::new());
    for (index, (typed, &total)) in pad.players.iter().zip(&pad.totals).enumerate() {
        let mut name = SeatName::Person(Seat(index));
        if !names::visible(typed).is_empty() {
            let distinct = names::distinct(&names::visible(typed), &given);
            given.push(distinct.clone());
            name = SeatName::Given(distinct);
        }
        entrants.push(Entrant { name, is_person: true, rank: total, total: Some(total), times_out: 0 });
    }
    entrants
}

impl Meetings {
    pub fn of(mut records: Vec<Record>) -> Self {
        // A race on a deal that was won before stays out of the totals, but someone came first.
        records.retain(|record| (record.counts || record.table.is_some()) && !record.players.is_empty());
        records.sort_by_key(|record| record.ended);
        Self { records, pads: Vec::new() }
    }

    /// A finished game that is still on the pad counts already.
    pub fn read(home: &Home) -> io::Result<Self> {
        let mut records = Log::read(home)?.records;
        records.extend(Log::read(&home.together())?.records);
        let mut pads = home.together().pad_games()?;
        pads.extend(PadGame::of(&read_score_pad(home)));
        Ok(Self { pads, ..Self::of(records) })
    }

    /// Those with the most games first.
    pub fn people(&self, filter: &Filter) -> Vec<Person> {
        let mut games: Vec<Vec<Entrant>> = Vec::new();
        // The pad knows nothing of options and deals.
        if filter.game.is_none_or(GameKind::has_seats) && filter.options.is_none() && filter.chosen.is_none() {
            games.extend(self.pads.iter().map(entrants_on));
        }
        games.extend(self.records.iter().filter(|record| filter.admits(record)).map(entrants_of));
        let mut all: BTreeMap<SeatName, Person> = BTreeMap::new();
        for entrants in &games {
            for (index, own) in entrants.iter().enumerate().filter(|(_, own)| own.is_person) {
                let others: Vec<&Entrant> = entrants[..index].iter().chain(&entrants[index + 1..]).collect();
                all.entry(identity(&own.name)).or_default().add(own, &others);
            }
        }
        let mut people: Vec<Person> = all.into_values().collect();
        people.sort_by_key(|person| std::cmp::Reverse(person.games));
        people
    }
}
