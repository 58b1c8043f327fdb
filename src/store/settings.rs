//! The player's preferences.

use std::{collections::BTreeMap, path::PathBuf};

use serde::{Deserialize, Serialize};

use crate::engine::{
    games::{Daily, DealChoice, GameKind, Options, kit::CardKind, relatives::OwnPatience},
    message,
    message::{Describe, Message},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Deck {
    #[default]
    Traditional,
    Russian,
    Simple,
    /// An SVG sheet in the manner of Aisleriot's or KPatience's.
    #[serde(untagged)]
    Sheet(PathBuf),
}

impl Deck {
    pub const BUILT_IN: [Self; 3] = [Self::Traditional, Self::Russian, Self::Simple];
}

impl Describe for Deck {
    fn describe(&self) -> Message {
        match self {
            Self::Traditional => message!("deck-traditional"),
            Self::Russian => message!("deck-russian"),
            Self::Simple => message!("deck-simple"),
            Self::Sheet(path) => message!("reason", reason = path),
        }
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display, strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Back {
    #[default]
    Crimson,
    Navy,
    Emerald,
    Midnight,
}

impl Describe for Back {
    fn describe(&self) -> Message {
        message!("back", back = self.to_string())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Cloth {
    #[default]
    Green,
    Blue,
    Wine,
    Slate,
    Walnut,
    #[serde(untagged)]
    Picture(PathBuf),
}

impl Cloth {
    pub const BUILT_IN: [Self; 5] = [Self::Green, Self::Blue, Self::Wine, Self::Slate, Self::Walnut];
}

impl Describe for Cloth {
    fn describe(&self) -> Message {
        message!("cloth", cloth = self.to_string())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Describe for Theme {
    fn describe(&self) -> Message {
        message!("theme", theme = self.to_string())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Speed {
    None,
    Fast,
    #[default]
    Normal,
    Slow,
}

impl Describe for Speed {
    fn describe(&self) -> Message {
        message!("speed", speed = self.to_string())
    }
}

impl Speed {
    /// What the length of every animation is multiplied by.
    pub fn stretch(self) -> f32 {
        match self {
            Self::None => 0.0,
            Self::Fast => 0.55,
            Self::Normal => 1.0,
            Self::Slow => 1.8,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum CardSize {
    Small,
    Medium,
    #[default]
    Large,
}

impl Describe for CardSize {
    fn describe(&self) -> Message {
        message!("card-size", size = self.to_string())
    }
}

impl CardSize {
    /// Of the largest cards that fit.
    pub fn scale(self) -> f32 {
        match self {
            Self::Small => 0.7,
            Self::Medium => 0.85,
            Self::Large => 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Pace {
    Fast,
    Normal,
    Slow,
}

impl Describe for Pace {
    fn describe(&self) -> Message {
        message!("speed", speed = self.to_string())
    }
}

impl Pace {
    /// What the pause before a computer's move is multiplied by.
    pub fn stretch(self) -> f32 {
        match self {
            Self::Fast => 0.45,
            Self::Normal => 1.0,
            Self::Slow => 2.2,
        }
    }
}

/// What is absent has the game's own default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameSettings {
    pub options: Option<String>,
    pub deals: Option<DealChoice>,
    pub automatic_moves: Option<bool>,
    pub deck: Option<Deck>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own in Preferences")]
pub struct Settings {
    pub zoom_percent: u16,
    /// A code such as `de`. `None` follows the system.
    pub language: Option<String>,
    pub theme: Theme,
    pub deck: Deck,
    pub four_colours: bool,
    pub back: Back,
    pub cloth: Cloth,
    pub animation: Speed,
    pub sound: bool,
    pub volume_percent: u8,
    pub card_size: CardSize,
    /// Large print, larger menus and forgiving clicks.
    pub large_print: bool,
    /// The ids of the Daily Deals that the player plays.
    pub daily_set: Vec<String>,
    pub latin_indices: bool,
    pub one_click: bool,
    pub show_targets: bool,
    pub show_clock: bool,
    pub show_dead_ends: bool,
    pub introductions: bool,
    pub left_handed: bool,
    pub show_keys: bool,
    pub timed: bool,
    pub show_winnable: bool,
    pub seat_names: Vec<String>,
    /// The next table of several seats has no undo and no hints.
    pub strict_table: bool,
    pub computers_pace: Pace,
    pub automatic_melds: bool,
    pub show_penalty: bool,
    /// At a table with others.
    pub own_name: String,
    /// Tables are listed on the home network, and looked for there.
    pub home_network: bool,
    /// The name and port at which this machine was last offered to the world.
    pub public_address: String,
    /// The last table was hosted for people in other homes.
    pub guests_elsewhere: bool,
    /// Through which they come. If it is empty, the nearest public one.
    pub relay: String,
    pub games: BTreeMap<String, GameSettings>,
    /// The options of each patience that the player has made, under its name.
    pub own_patiences: BTreeMap<String, String>,
}

/// Of the best known games.
const USUAL_DAILIES: usize = 5;

impl Default for Settings {
    fn default() -> Self {
        Self {
            card_size: CardSize::default(),
            large_print: false,
            daily_set: GameKind::all().take(USUAL_DAILIES).map(|kind| Daily::usual(kind).id().to_owned()).collect(),
            latin_indices: false,
            one_click: true,
            show_targets: true,
            show_clock: true,
            show_dead_ends: true,
            introductions: true,
            zoom_percent: 100,
            language: None,
            theme: Theme::default(),
            deck: Deck::default(),
            four_colours: false,
            back: Back::default(),
            cloth: Cloth::default(),
            animation: Speed::default(),
            sound: true,
            volume_percent: 60,
            left_handed: false,
            show_keys: false,
            timed: false,
            show_winnable: false,
            seat_names: Vec::new(),
            strict_table: false,
            computers_pace: Pace::Normal,
            automatic_melds: true,
            show_penalty: true,
            own_name: String::new(),
            home_network: false,
            public_address: String::new(),
            guests_elsewhere: false,
            relay: String::new(),
            games: BTreeMap::new(),
            own_patiences: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub fn game_mut(&mut self, kind: GameKind) -> &mut GameSettings {
        self.games.entry(kind.id.to_owned()).or_default()
    }

    /// The options of the next new game. One that this release does not know spoils no other.
    pub fn options(&self, kind: GameKind) -> Options {
        let stored = self.games.get(kind.id).and_then(|game| game.options.as_deref()).unwrap_or_default();
        let add = |options: Options, setting| options.clone().with_unchecked(setting).unwrap_or(options);
        let options = stored.split_whitespace().fold(kind.default_options(), add);
        if options.check().is_ok() { options } else { kind.default_options() }
    }

    /// Those of `own_patiences` that make a game.
    pub fn kept_patiences(&self) -> impl Iterator<Item = OwnPatience> {
        self.own_patiences.iter().filter_map(|(name, options)| {
            let rules = GameKind::players_own().default_options().with(options).ok()?.rule_set()?;
            Some(OwnPatience { name: name.clone(), rules })
        })
    }

    /// Of a kept patience with these rules.
    pub fn name_of(&self, options: &Options) -> Option<String> {
        self.kept_patiences().find(|kept| kept.options() == *options).map(|kept| kept.name)
    }

    /// In the order of the games.
    pub fn dailies(&self) -> impl Iterator<Item = Daily> + Clone {
        Daily::all().filter(|daily| self.daily_set.iter().any(|id| id == daily.id()))
    }

    pub fn choose_daily(&mut self, daily: Daily, is_chosen: bool) {
        self.daily_set.retain(|id| id != daily.id());
        self.daily_set.extend(is_chosen.then(|| daily.id().to_owned()));
    }

    pub fn set_options(&mut self, kind: GameKind, options: &Options) {
        self.game_mut(kind).options = Some(options.to_string());
    }

    pub fn deals(&self, kind: GameKind) -> DealChoice {
        let stored = self.games.get(kind.id).and_then(|game| game.deals);
        stored
            .filter(|stored| kind.deal_choices.iter().any(|choice| choice.0 == *stored))
            .unwrap_or(kind.deal_choices[0].0)
    }

    pub fn automatic_moves(&self, kind: GameKind) -> bool {
        kind.automatic_moves
            .is_some_and(|default| self.games.get(kind.id).and_then(|game| game.automatic_moves).unwrap_or(default))
    }

    /// A game with a deck of its own by tradition keeps its choice apart from the others', as does any in large print.
    pub fn deck_for(&self, kind: GameKind) -> Deck {
        let own = self.games.get(kind.id).and_then(|game| game.deck.clone());
        own.unwrap_or_else(|| match kind.cards {
            _ if self.large_print => Deck::Simple,
            CardKind::Russian => Deck::Russian,
            _ => self.deck.clone(),
        })
    }

    pub fn choose_deck(&mut self, kind: GameKind, deck: Deck) {
        if kind.cards == CardKind::Russian || self.large_print {
            self.game_mut(kind).deck = Some(deck);
        } else {
            self.game_mut(kind).deck = None;
            self.deck = deck;
        }
    }
}
