//! Who sits at the table and which rounds are played.

use std::{fmt, str::FromStr};

use crate::{
    cards::{Face, Rank},
    options::{OptionSpec, Options, Values},
    text,
};

pub(crate) const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        key: "seats",
        values: Values::Open {
            default: "person+normal",
            read: |value| read_seats(value).map(|seats| text::join(seats, "+")),
            describe: |value| match read_seats(value).map(Setup::standard) {
                Ok(setup) if setup.players.len() > 3 => {
                    let strongest = setup.strongest_computer().map(|level| format!(" (up to {level})"));
                    format!("{} seats{}", setup.players.len(), strongest.unwrap_or_default())
                }
                _ => text::capitalised(&value.replace('+', " v ")),
            },
        },
    },
    OptionSpec {
        key: "hands",
        values: Values::Open {
            default: "3-13",
            read: |value| read_hands(value).map(|(first, last)| format!("{first}-{last}")),
            describe: |value| match read_hands(value) {
                Ok((first, last)) if first == last => format!("one round of {first}"),
                _ => format!("hands of {}", value.replace('-', " to ")),
            },
        },
    },
];

/// A seat's place in the order of play, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Seat(pub usize);

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    clap::ValueEnum,
)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person,
    Computer(Level),
}

impl Player {
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Person => None,
            Self::Computer(level) => Some(level),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person => f.write_str("person"),
            Self::Computer(level) => level.fmt(f),
        }
    }
}

/// The cards dealt to each seat in a round, 3 to 13. It also names the wild rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HandSize(Rank);

impl HandSize {
    pub fn new(size: usize) -> Option<Self> {
        Rank::new(u8::try_from(size).ok().filter(|&size| size >= 3)?).map(Self)
    }

    pub fn get(self) -> usize {
        usize::from(self.0.get())
    }

    pub fn wild_rank(self) -> Rank {
        self.0
    }

    pub fn is_wild(self, face: Face) -> bool {
        face.rank().is_none_or(|rank| rank == self.0)
    }

    /// What a card costs when it is left out of every meld.
    pub fn points(self, face: Face) -> u32 {
        match face.rank() {
            None => 50,
            Some(rank) if rank == self.0 => 20,
            Some(rank) => u32::from(rank.get()),
        }
    }
}

impl FromStr for HandSize {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        word.parse()
            .ok()
            .and_then(Self::new)
            .ok_or_else(|| format!("a hand size is 3 to 13, not “{}”", text::excerpt(word)))
    }
}

impl fmt::Display for HandSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub players: Vec<Player>,
    pub first: HandSize,
    pub last: HandSize,
}

impl Setup {
    pub const SEATS: std::ops::RangeInclusive<usize> = 2..=7;

    pub fn standard(players: Vec<Player>) -> Self {
        let mut sizes = (3..=13).filter_map(HandSize::new);
        let (first, last) = sizes.next().zip(sizes.next_back()).expect("3 and 13 are hand sizes");
        Self { players, first, last }
    }

    pub fn from_options(options: &Options) -> Self {
        let players = read_seats(options.get("seats")).expect("options hold only values that were read");
        let (first, last) = read_hands(options.get("hands")).expect("options hold only values that were read");
        Self { players, first, last }
    }

    /// As `key=value` settings.
    pub fn settings(&self) -> String {
        format!("seats={} hands={}-{}", text::join(&self.players, "+"), self.first, self.last)
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.players.len()).map(Seat)
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|seat| self.players[seat.0] == Player::Person)
    }

    pub fn strongest_computer(&self) -> Option<Level> {
        self.players.iter().filter_map(|player| player.level()).max()
    }

    pub fn rounds(&self) -> usize {
        self.last.get() - self.first.get() + 1
    }

    pub fn default_name(&self, seat: Seat) -> String {
        const BIRDS: [&str; 7] = ["Robin", "Magpie", "Heron", "Owl", "Wren", "Raven", "Finch"];
        match self.players[seat.0] {
            Player::Person if self.people().count() == 1 => "You".into(),
            Player::Person => format!("Player {}", seat.0 + 1),
            Player::Computer(_) => BIRDS[seat.0].into(),
        }
    }
}

fn read_seats(value: &str) -> Result<Vec<Player>, String> {
    let read = |word: &str| match word {
        "person" => Ok(Player::Person),
        _ => word
            .parse()
            .map(Player::Computer)
            .map_err(|_| format!("a seat is person, easy, normal or hard, not “{}”", text::excerpt(word))),
    };
    let players = value.split('+').map(read).collect::<Result<Vec<_>, _>>()?;
    if Setup::SEATS.contains(&players.len()) {
        Ok(players)
    } else {
        Err(format!("there are 2 to 7 seats, joined by +, not {}", players.len()))
    }
}

fn read_hands(value: &str) -> Result<(HandSize, HandSize), String> {
    let (first, last) = match value {
        "standard" => ("3", "13"),
        "simplified" => ("3", "6"),
        _ => value.split_once('-').unwrap_or((value, value)),
    };
    let (first, last) = (first.parse()?, last.parse()?);
    if first <= last {
        Ok((first, last))
    } else {
        Err(format!("hands grow, so they cannot run from {first} to {last}"))
    }
}
