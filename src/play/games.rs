//! The one list of games.

use std::{fmt, hash::Hash, ops::Deref, str::FromStr};

use super::{DealChoice, Position};
use crate::{
    cards::DealNumber,
    five_crowns::{self, Setup},
    notation::{Field, ReadError},
    options::{OptionSpec, Options},
    patience::{self, NewRules, frustration, irmingard, kabufuda, klondike, pasyans, shenzhen},
    text,
};

/// What the rest of the program knows of a game besides its rules.
#[derive(Debug)]
pub struct GameInfo {
    /// In files and on the command line.
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub title: &'static str,
    pub blurb: &'static str,
    /// In Markdown.
    pub rules_page: &'static str,
    /// `None` for Five Crowns, the one game that is no patience.
    pub patience: Option<NewRules>,
    pub option_specs: &'static [OptionSpec],
    /// Entries of the difficulty menu that stand in for the first option: a label and its settings.
    pub presets: &'static [(&'static str, &'static str)],
    /// The ways to choose a deal, each with its label. The first is the default.
    pub deal_choices: &'static [(DealChoice, &'static str)],
    /// Winnable deal numbers, one for each day. Frozen: see `solver::daily_deal`.
    pub daily_deals: &'static str,
    /// Whether automatic moves start on, in a game that has them.
    pub automatic_moves: Option<bool>,
    /// The word for a final score, in a game that is judged by score and not by winning.
    pub rating: Option<fn(i32) -> &'static str>,
    /// The option whose wins count for the record, and its label.
    pub record_setting: Option<(&'static str, &'static str)>,
    /// The option under which scores add up from game to game.
    pub bank_setting: Option<&'static str>,
    /// The option that the draw key cycles, in a game with nothing to draw.
    pub cycled_option: Option<&'static str>,
    pub prefers_russian_deck: bool,
    /// Its cards are not those of any deck design.
    pub has_own_deck: bool,
}

const WINNABLE_OR_ANY: &[(DealChoice, &str)] =
    &[(DealChoice::Winnable, "Winnable deals"), (DealChoice::Any, "Any deal")];

const GRADED: &[(DealChoice, &str)] = &[
    WINNABLE_OR_ANY[0],
    WINNABLE_OR_ANY[1],
    (DealChoice::Easy, "Easy deals"),
    (DealChoice::Medium, "Medium deals"),
    (DealChoice::Hard, "Hard deals"),
];

const PLAIN: GameInfo = GameInfo {
    name: "",
    aliases: &[],
    title: "",
    blurb: "",
    rules_page: "",
    patience: None,
    option_specs: &[],
    presets: &[],
    deal_choices: WINNABLE_OR_ANY,
    daily_deals: "",
    automatic_moves: None,
    rating: None,
    record_setting: None,
    bank_setting: None,
    cycled_option: None,
    prefers_russian_deck: false,
    has_own_deck: false,
};

static GAMES: [GameInfo; 7] = [
    GameInfo {
        name: "klondike",
        title: "Klondike",
        blurb: "The classic: build down in alternating colours and up from the Aces.",
        rules_page: include_str!("../../docs/rules/klondike.md"),
        patience: Some(klondike::rules),
        daily_deals: include_str!("../../assets/daily/klondike.txt"),
        option_specs: klondike::OPTIONS,
        presets: klondike::PRESETS,
        bank_setting: Some("scoring=vegas"),
        deal_choices: GRADED,
        automatic_moves: Some(false),
        ..PLAIN
    },
    GameInfo {
        name: "irmingard",
        title: "Irmingard",
        blurb: "Two decks, and a stock that buries every column at once.",
        rules_page: include_str!("../../docs/rules/irmingard.md"),
        patience: Some(irmingard::rules),
        daily_deals: include_str!("../../assets/daily/irmingard.txt"),
        automatic_moves: Some(false),
        ..PLAIN
    },
    GameInfo {
        name: "frustration",
        title: "Frustration",
        blurb: "Slide cards into four gaps to sort the suits in few rounds.",
        rules_page: include_str!("../../docs/rules/frustration.md"),
        patience: Some(frustration::rules),
        daily_deals: include_str!("../../assets/daily/frustration.txt"),
        deal_choices: &[(DealChoice::Any, "Any deal"), (DealChoice::Winnable, "Deals where 480 is possible")],
        rating: Some(frustration::rating),
        ..PLAIN
    },
    GameInfo {
        name: "shenzhen",
        aliases: &["szsol"],
        title: "Shenzhen",
        blurb: "An open puzzle of three suits, three cells and twelve dragons.",
        rules_page: include_str!("../../docs/rules/shenzhen.md"),
        patience: Some(shenzhen::rules),
        daily_deals: include_str!("../../assets/daily/shenzhen.txt"),
        deal_choices: GRADED,
        automatic_moves: Some(true),
        has_own_deck: true,
        ..PLAIN
    },
    GameInfo {
        name: "pasyans",
        aliases: &["exasol", "exapunks", "пасьянс"],
        title: "Pasyans (ПАСЬЯНС)",
        blurb: "Thirty-six cards, one cell: run the numbers, gather the faces.",
        rules_page: include_str!("../../docs/rules/pasyans.md"),
        patience: Some(pasyans::rules),
        daily_deals: include_str!("../../assets/daily/pasyans.txt"),
        prefers_russian_deck: true,
        ..PLAIN
    },
    GameInfo {
        name: "kabufuda",
        aliases: &["kabusol"],
        title: "Kabufuda",
        blurb: "Match four of a kind; each set you finish unlocks a cell.",
        rules_page: include_str!("../../docs/rules/kabufuda.md"),
        patience: Some(kabufuda::rules),
        daily_deals: include_str!("../../assets/daily/kabufuda.txt"),
        option_specs: kabufuda::OPTIONS,
        cycled_option: Some("difficulty"),
        has_own_deck: true,
        record_setting: Some(("difficulty=expert", "Expert wins")),
        ..PLAIN
    },
    GameInfo {
        name: "five-crowns",
        aliases: &["fivecrowns"],
        title: "Five Crowns",
        blurb: "Rummy in five suits against the computer, with a new wild each round.",
        rules_page: include_str!("../../docs/rules/five-crowns.md"),
        option_specs: five_crowns::OPTIONS,
        deal_choices: &[(DealChoice::Any, "Any deal")],
        ..PLAIN
    },
];

/// One of the games in the list.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameKind(u8);

impl GameKind {
    pub const FIRST: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..GAMES.len() as u8).map(Self)
    }

    pub fn default_options(self) -> Options {
        Options::defaults(self.option_specs)
    }

    pub fn deal(self, options: &Options, number: DealNumber) -> Position {
        match self.patience {
            Some(rules) => Position::Patience(patience::Position::deal(rules(options, number), number)),
            None => Position::FiveCrowns(five_crowns::Position::deal(Setup::from_options(options), number)),
        }
    }

    pub fn read_position(
        self,
        options: &Options,
        seed: DealNumber,
        fields: &[Field<'_>],
    ) -> Result<Position, ReadError> {
        match self.patience {
            Some(rules) => patience::Position::read(rules(options, seed), fields).map(Position::Patience),
            None => five_crowns::Position::read(Setup::from_options(options), seed, fields).map(Position::FiveCrowns),
        }
    }
}

impl Deref for GameKind {
    type Target = GameInfo;

    fn deref(&self) -> &GameInfo {
        &GAMES[usize::from(self.0)]
    }
}

impl FromStr for GameKind {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let name = text::join(crate::notation::words(&word.to_lowercase()), "-");
        Self::all().find(|kind| kind.name == name || kind.aliases.contains(&name.as_str())).ok_or_else(|| {
            format!("“{}” is not a game; the games are {}", text::excerpt(word), text::list(Self::all(), "and"))
        })
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl fmt::Debug for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl serde::Serialize for GameKind {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

impl<'de> serde::Deserialize<'de> for GameKind {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::all().find(|kind| kind.name == name).ok_or_else(|| serde::de::Error::custom("unknown game"))
    }
}
