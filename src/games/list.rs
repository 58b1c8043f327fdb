//! The one list of games.

use std::{fmt, ops::Deref, str::FromStr};

use itertools::Itertools;

use super::{
    Move, Options, Position, five_crowns, five_crowns_solitaire, forty_thieves, freecell, frustration, golf, irmingard,
    kabufuda,
    kit::{Definition, NoOptions, Topic},
    klondike, pasyans, pyramid,
    relatives::{self, OwnRules},
    shenzhen, spider, tripeaks, yukon,
};
use crate::engine::{
    cards::notation,
    message,
    message::{All, Describe, Excerpt, Message, Verbatim},
};

/// A game, and its default options.
type Listed = (&'static Definition, fn() -> Options);

macro_rules! relative {
    ($name:ident) => {
        (&relatives::$name.definition, || Options::patience(NoOptions::Declared(relatives::$name.rules)))
    };
}

/// The best known come first, here and wherever games are listed.
static GAMES: &[Listed] = &[
    (&klondike::DEFINITION, || Options::patience(klondike::Options::default())),
    (&spider::DEFINITION, || Options::patience(spider::OPTIONS)),
    (&freecell::DEFINITION, || Options::patience(freecell::OPTIONS)),
    (&pyramid::DEFINITION, || Options::patience(pyramid::Options::default())),
    (&tripeaks::DEFINITION, || Options::patience(tripeaks::OPTIONS)),
    (&five_crowns::DEFINITION, || Options::FiveCrowns(five_crowns::Setup::default())),
    (&golf::DEFINITION, || Options::patience(golf::OPTIONS)),
    (&yukon::DEFINITION, || Options::patience(yukon::OPTIONS)),
    (&forty_thieves::DEFINITION, || Options::patience(forty_thieves::OPTIONS)),
    (&five_crowns_solitaire::DEFINITION, || Options::patience(five_crowns_solitaire::OPTIONS)),
    (&frustration::DEFINITION, || Options::patience(frustration::OPTIONS)),
    (&irmingard::DEFINITION, || Options::patience(irmingard::OPTIONS)),
    (&shenzhen::DEFINITION, || Options::patience(shenzhen::OPTIONS)),
    (&pasyans::DEFINITION, || Options::patience(pasyans::OPTIONS)),
    (&kabufuda::DEFINITION, || Options::patience(kabufuda::Difficulty::default())),
    relative!(CANFIELD),
    relative!(GYPSY),
    relative!(SIMPLE_SIMON),
    relative!(SPIDERETTE),
    relative!(SCORPION),
    relative!(BAKERS_GAME),
    relative!(EIGHT_OFF),
    relative!(SEAHAVEN),
    relative!(BELEAGUERED_CASTLE),
    relative!(RUSSIAN),
    (&relatives::CUSTOM.definition, || Options::patience(OwnRules(relatives::CUSTOM.rules))),
];

/// One of the games in the list.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameKind(u8);

impl GameKind {
    pub const FIRST: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..GAMES.len() as u8).map(Self)
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::all().find(|kind| kind.id == id)
    }

    /// The game whose options are a whole rule set.
    pub fn players_own() -> Self {
        Self::all().find(|kind| kind.is_made_by_the_player).unwrap_or(Self::FIRST)
    }

    /// Those that are listed as like this one.
    pub fn relatives(self) -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(move |kind| kind.like == Some(self.id))
    }

    pub fn aim(self, options: &Options) -> Message {
        options.rule_set().map_or_else(|| self.aim.describe(), |rules| relatives::manual::aim(&rules))
    }

    pub fn lessons(self, options: &Options) -> Vec<(Topic, Message)> {
        match options.rule_set() {
            Some(rules) => relatives::manual::lessons(&rules),
            None => self.lessons.iter().map(|(topic, lesson)| (*topic, lesson.describe())).collect(),
        }
    }

    pub fn definition(self) -> &'static Definition {
        GAMES[usize::from(self.0)].0
    }

    /// Reads moves in any of this game's notations: for each word its move, and those that it implies. It stops before
    /// a word that is no move.
    pub fn read_moves(self, start: &Position, words: &[&str]) -> Vec<Vec<Move>> {
        let own: Vec<Vec<Move>> = words.iter().map_while(|word| Some(vec![start.read_move(word)?])).collect();
        match (self.foreign_moves, start.patience()) {
            (Some(read), Some(start)) if own.len() < words.len() => {
                read(start, words).into_iter().map(|step| step.into_iter().map(Move::from).collect()).collect()
            }
            _ => own,
        }
    }

    /// Whether it is played by several, who take turns.
    pub fn has_seats(self) -> bool {
        self.default_options().players().len() > 1
    }

    pub fn default_options(self) -> Options {
        GAMES[usize::from(self.0)].1()
    }
}

impl Deref for GameKind {
    type Target = Definition;

    fn deref(&self) -> &Definition {
        self.definition()
    }
}

#[derive(Debug)]
pub struct UnknownGame(Excerpt);

impl Describe for UnknownGame {
    fn describe(&self) -> Message {
        message!("fault-unknown-game", word = self.0, games = All(GameKind::all().map(Verbatim).collect()))
    }
}

impl FromStr for GameKind {
    type Err = UnknownGame;

    fn from_str(word: &str) -> Result<Self, UnknownGame> {
        let id = notation::words(&word.to_lowercase()).join("-");
        let found = Self::all().find(|kind| kind.id == id || kind.aliases.contains(&id.as_str()));
        found.ok_or_else(|| UnknownGame(Excerpt::of(word)))
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}

impl fmt::Debug for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}

impl serde::Serialize for GameKind {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id)
    }
}

impl<'de> serde::Deserialize<'de> for GameKind {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::with_id(&String::deserialize(deserializer)?).ok_or_else(|| serde::de::Error::custom("unknown game"))
    }
}
