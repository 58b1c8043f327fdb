//! The cards of Five Crowns, and what each costs in a round.

use std::{fmt, str::FromStr};

use crate::engine::{
    cards::{Face, NotACard, Rank, Suit, notation},
    described,
    message::{Excerpt, Verbatim},
};

const JOKER_POINTS: u32 = 50;
const WILD_RANK_POINTS: u32 = 20;

/// The 116 cards: twice over, 3 to King in five suits and three Jokers.
pub fn deck() -> Vec<Face> {
    let suited = Rank::span(3, 13).flat_map(|rank| Suit::WITH_STARS.map(|suit| Face::Standard(rank, suit)));
    suited.chain([Face::Joker; 3]).collect::<Vec<_>>().repeat(2)
}

described! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum HandFault {
        NotACard { reason: NotACard } => "reason",
        Length { count: usize } => "crowns-hand-length",
        ForeignCard { card: Verbatim<Face> } => "crowns-foreign-card",
        TooMany { card: Verbatim<Face>, times: usize, printed: usize } => "crowns-too-many",
        NotASize { word: Excerpt } => "crowns-not-a-size",
    }
}

/// Reads a typed hand, or says why the deck could not hold it.
pub fn read_hand(typed: &str) -> Result<Vec<Face>, HandFault> {
    let faces: Result<Vec<Face>, _> = notation::words(typed).map(str::parse).collect();
    let faces = faces.map_err(|reason| HandFault::NotACard { reason })?;
    if !(1..=14).contains(&faces.len()) {
        return Err(HandFault::Length { count: faces.len() });
    }
    let deck = deck();
    for &face in &faces {
        let (times, printed) = (copies(&faces, face), copies(&deck, face));
        if printed == 0 {
            return Err(HandFault::ForeignCard { card: Verbatim(face) });
        } else if times > printed {
            return Err(HandFault::TooMany { card: Verbatim(face), times, printed });
        }
    }
    Ok(faces)
}

pub(super) fn copies(faces: &[Face], face: Face) -> usize {
    faces.iter().filter(|&&other| other == face).count()
}

/// The cards dealt to each seat in a round, 3 to 13. It also names the wild rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HandSize(Rank);

impl HandSize {
    pub const SMALLEST: Self = Self(Rank::THREE);
    pub const LARGEST: Self = Self(Rank::KING);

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
            None => JOKER_POINTS,
            Some(rank) if rank == self.0 => WILD_RANK_POINTS,
            Some(rank) => u32::from(rank.get()),
        }
    }
}

impl FromStr for HandSize {
    type Err = HandFault;

    fn from_str(word: &str) -> Result<Self, HandFault> {
        word.parse().ok().and_then(Self::new).ok_or_else(|| HandFault::NotASize { word: Excerpt::of(word) })
    }
}

impl fmt::Display for HandSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}
