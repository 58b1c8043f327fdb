//! What is printed on a card, and how a file writes it.

use std::{fmt, str::FromStr};

use crate::engine::{
    message,
    message::{Describe, Excerpt, Message},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
    Stars,
}

impl Suit {
    pub const STANDARD: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];
    pub const WITH_STARS: [Self; 5] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades, Self::Stars];

    pub fn is_red(self) -> bool {
        matches!(self, Self::Diamonds | Self::Hearts)
    }

    pub fn id(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades", "stars"][self as usize]
    }

    pub fn symbol(self) -> &'static str {
        ["♣", "♦", "♥", "♠", "★"][self as usize]
    }

    fn letter(self) -> char {
        ['C', 'D', 'H', 'S', 'R'][self as usize]
    }

    fn from_sign(sign: char) -> Option<Self> {
        Some(match sign {
            'C' | '♣' | '♧' => Self::Clubs,
            'D' | '♦' | '♢' => Self::Diamonds,
            'H' | '♥' | '♡' | '❤' => Self::Hearts,
            'S' | '♠' | '♤' => Self::Spades,
            'R' | '★' | '☆' | '⭐' => Self::Stars,
            _ => return None,
        })
    }
}

/// 1 (the Ace) to 13 (the King).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rank(u8);

impl Rank {
    pub const ACE: Self = Self(1);
    pub const TWO: Self = Self(2);
    pub const THREE: Self = Self(3);
    pub const TEN: Self = Self(10);
    pub const JACK: Self = Self(11);
    pub const QUEEN: Self = Self(12);
    pub const KING: Self = Self(13);
    const LETTERS: &'static str = "A23456789TJQK";

    pub fn new(value: u8) -> Option<Self> {
        (1..=13).contains(&value).then_some(Self(value))
    }

    pub fn span(low: u8, high: u8) -> impl Iterator<Item = Self> + Clone {
        (low..=high).filter_map(Self::new)
    }

    pub fn get(self) -> u8 {
        self.0
    }

    /// Names the card's drawing.
    pub fn id(self) -> &'static str {
        ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king"][usize::from(self.0 - 1)]
    }

    /// What stands in a card's corner.
    pub fn index(self) -> &'static str {
        if self == Self::TEN { "10" } else { self.letter() }
    }

    fn letter(self) -> &'static str {
        &Self::LETTERS[usize::from(self.0 - 1)..usize::from(self.0)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum TileSuit {
    Characters,
    Bamboo,
    Circles,
}

impl TileSuit {
    pub const ALL: [Self; 3] = [Self::Characters, Self::Bamboo, Self::Circles];

    pub fn id(self) -> &'static str {
        ["characters", "bamboo", "circles"][self as usize]
    }

    fn letter(self) -> char {
        ['X', 'I', 'O'][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Dragon {
    Red,
    Green,
    White,
}

impl Dragon {
    pub const ALL: [Self; 3] = [Self::Red, Self::Green, Self::White];

    pub fn id(self) -> &'static str {
        ["red", "green", "white"][self as usize]
    }

    pub fn letter(self) -> char {
        ['r', 'g', 'w'][self as usize]
    }
}

/// What is printed on a card, in any of the decks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Face {
    Standard(Rank, Suit),
    Joker,
    Tile(Rank, TileSuit),
    Dragon(Dragon),
    Flower,
    Kabu(Rank),
}

impl Face {
    pub fn rank(self) -> Option<Rank> {
        match self {
            Self::Standard(rank, _) | Self::Tile(rank, _) | Self::Kabu(rank) => Some(rank),
            Self::Joker | Self::Dragon(_) | Self::Flower => None,
        }
    }

    pub fn suit(self) -> Option<Suit> {
        match self {
            Self::Standard(_, suit) => Some(suit),
            _ => None,
        }
    }

    /// The card one rank higher in the same suit.
    pub fn successor(self) -> Option<Self> {
        match self {
            Self::Standard(rank, suit) => Some(Self::Standard(Rank::new(rank.0 + 1)?, suit)),
            Self::Tile(rank, suit) if rank.0 < 9 => Some(Self::Tile(Rank(rank.0 + 1), suit)),
            _ => None,
        }
    }

    fn from_upper_case(word: &str) -> Option<Self> {
        match word {
            "W" | "JOKER" => return Some(Self::Joker),
            "FL" | "@" => return Some(Self::Flower),
            "DR" | "-R-" => return Some(Self::Dragon(Dragon::Red)),
            "DG" | "-G-" => return Some(Self::Dragon(Dragon::Green)),
            "DW" | "-W-" => return Some(Self::Dragon(Dragon::White)),
            _ => {}
        }
        let number = |text: &str, most: u8| Rank::new(text.parse().ok().filter(|&n| n <= most)?);
        let sign = word.chars().next_back()?;
        let head = word.strip_suffix(sign)?;
        if sign.is_ascii_digit() {
            number(word, 10).map(Self::Kabu)
        } else if let Some(suit) = Suit::from_sign(sign) {
            let rank = Rank::span(1, 13).find(|rank| head == rank.letter() || head == rank.index())?;
            Some(Self::Standard(rank, suit))
        } else {
            let suit = TileSuit::ALL.into_iter().find(|suit| suit.letter() == sign)?;
            Some(Self::Tile(number(head, 9)?, suit))
        }
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Standard(rank, suit) => write!(f, "{}{}", rank.letter(), suit.letter()),
            Self::Joker => f.write_str("W"),
            Self::Tile(rank, suit) => write!(f, "{}{}", rank.0, suit.letter()),
            Self::Dragon(dragon) => write!(f, "D{}", dragon.letter().to_ascii_uppercase()),
            Self::Flower => f.write_str("FL"),
            Self::Kabu(rank) => write!(f, "{}", rank.0),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotACard(Excerpt);

impl Describe for NotACard {
    fn describe(&self) -> Message {
        message!("fault-not-a-card", word = self.0)
    }
}

impl FromStr for Face {
    type Err = NotACard;

    fn from_str(word: &str) -> Result<Self, NotACard> {
        let mut plain = word.to_ascii_uppercase();
        plain.retain(|letter| !matches!(letter, '\u{fe0e}' | '\u{fe0f}'));
        Self::from_upper_case(&plain).ok_or_else(|| NotACard(Excerpt::of(word)))
    }
}

/// The 52 cards by rank, Ace first, with suits C D H S within a rank.
pub fn standard_deck() -> Vec<Face> {
    Rank::span(1, 13).flat_map(|rank| Suit::STANDARD.map(|suit| Face::Standard(rank, suit))).collect()
}

/// Two decks in the order from which PySolFC shuffles them: Ace to King of each of these suits, twice.
pub fn double_deck(suits: [Suit; 4]) -> Vec<Face> {
    suits.repeat(2).into_iter().flat_map(|suit| Rank::span(1, 13).map(move |rank| Face::Standard(rank, suit))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_cards_as_people_type_them() {
        let typed = ["10h", "t♥\u{fe0f}", "q★", "-g-", "@", "7i", "10", "w"];
        let written = typed.map(|word| word.parse::<Face>().map(|face| face.to_string()));
        assert_eq!(written, ["TH", "TH", "QR", "DG", "FL", "7I", "10", "W"].map(|word| Ok(word.to_owned())));
    }

    #[test]
    fn refuses_what_is_no_card() {
        for word in ["", "1H", "11", "0", "10X", "H", "♥", "AAH"] {
            assert!(word.parse::<Face>().is_err(), "{word}");
        }
    }
}
