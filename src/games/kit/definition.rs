//! What the rest of the program knows of a game.

use serde::{Deserialize, Serialize};

use super::Statistics;
use crate::engine::{
    cards::notation::Line,
    message,
    message::{Describe, Message, Phrase},
    patience,
};

#[derive(Debug)]
pub struct Definition {
    /// In files and on the command line, and the name of its rules page.
    pub id: &'static str,
    pub aliases: &'static [&'static str],
    /// The id of its version for one, if it is a game for several.
    pub solo_version: Option<&'static str>,
    pub title: Phrase,
    /// Where room is short.
    pub short_title: Phrase,
    pub blurb: Phrase,

    /// The id of the better known game that it is a relative of.
    pub like: Option<&'static str>,
    /// Its options are a whole rule set.
    pub is_made_by_the_player: bool,
    /// What the status line calls its deal number.
    pub deal_label: Phrase,
    /// The heading of the final panel.
    pub victory: Phrase,
    /// The ways to choose a deal, each with its label. The first is the default.
    pub deal_choices: &'static [(DealChoice, Phrase)],
    /// Winnable deal numbers, one for each day. Frozen: see `Daily::deal`.
    pub daily_deals: &'static str,
    pub other_dailies: &'static [OtherDaily],
    /// How many more moves than the solver's a good player may take, in a Daily Deal's par.
    pub par_margin_percent: usize,
    /// What a newcomer is told: the aim in a sentence, and the lessons of the guided deal.
    pub aim: Phrase,
    pub lessons: &'static [(Topic, Phrase)],
    /// A winnable deal whose first moves bring up most of the lessons.
    pub guided_deal: u64,
    /// Whether automatic moves start on, in a game that has them.
    pub automatic_moves: Option<bool>,
    pub draw_key: DrawKey,
    pub cards: CardKind,
    pub adviser: Adviser,
    pub advice_words: AdviceWords,
    pub statistics: Statistics,

    /// Rewrites a board in another program's notation as piles, and says whether the lines held one.
    pub foreign_board: Option<fn(&mut Vec<Line<'_>>) -> bool>,
    /// Knows the lines of that notation which could pass for the prose around a game.
    pub is_foreign_line: fn(&Line<'_>) -> bool,
    pub foreign_moves: Option<ReadMoves>,
}

/// Reads moves in a notation that only one game's players use: for each word its move, and those that it implies. It
/// stops before a word that is no move, and after one that is not legal.
pub type ReadMoves = fn(&patience::Position, &[&str]) -> Vec<Vec<patience::Move>>;

impl Definition {
    /// Whether it has a tile in the home, and a Daily Deal.
    pub fn is_main(&self) -> bool {
        self.like.is_none() && !self.is_made_by_the_player
    }
    /// A patience with nothing unusual, to be completed with `..`.
    pub const fn patience(id: &'static str, title: Phrase, blurb: Phrase) -> Self {
        Self {
            id,
            aliases: &[],
            solo_version: None,
            title,
            short_title: title,
            blurb,

            like: None,
            is_made_by_the_player: false,
            deal_label: Phrase("label-deal"),
            victory: Phrase("result-won"),
            deal_choices: WINNABLE_OR_ANY,
            daily_deals: "",
            other_dailies: &[],
            par_margin_percent: 20,
            aim: blurb,
            lessons: &[],
            guided_deal: 1,
            automatic_moves: None,
            draw_key: DrawKey::Nothing,
            cards: CardKind::Standard,
            adviser: Adviser::WholeGame,
            advice_words: AdviceWords::USUAL,
            statistics: Statistics::BY_WINS,
            foreign_board: None,
            is_foreign_line: |_| false,
            foreign_moves: None,
        }
    }
}

/// A series of Daily Deals with other options than the default ones.
#[derive(Debug)]
pub struct OtherDaily {
    pub id: &'static str,
    pub title: Phrase,
    pub options: &'static str,
    pub deals: &'static str,
}

/// A kind of move, which the guided deal explains when it first comes up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The game's everyday move.
    Build,
    EmptyColumn,
    Up,
    Cell,
    Stock,
    Collect,
    Discard,
}

/// What the Draw command does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawKey {
    Nothing,
    /// Draws or redeals, whichever is legal.
    Draws,
    /// Moves the next game on to its next difficulty.
    CyclesDifficulty,
}

/// Which cards a game is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardKind {
    Standard,
    /// Standard faces, in the Russian design unless the player chooses another for this game.
    Russian,
    FiveSuits,
    /// No deck design has them.
    Own,
}

/// Who answers the player's questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adviser {
    /// A solver that says whether the game can be won.
    WholeGame,
    /// A solver that sees as far as the next shuffle, in a game that is never lost.
    Round,
    /// The strongest computer player, which gives hints only.
    Computer,
}

impl Adviser {
    pub fn is_solver(self) -> bool {
        self != Self::Computer
    }
}

#[derive(Debug)]
pub struct AdviceWords {
    /// Comes before a move that wins.
    pub to_win: Phrase,
    /// Comes before the best move of a line that does not.
    pub second_best: Phrase,
    pub winnable: Phrase,
    pub lost: Phrase,
    /// The same two for the status line.
    pub briefly_winnable: Phrase,
    pub briefly_lost: Phrase,
}

impl AdviceWords {
    pub const USUAL: Self = Self {
        to_win: Phrase("advice-to-win"),
        second_best: Phrase("advice-second-best"),
        winnable: Phrase("advice-winnable"),
        lost: Phrase("advice-lost"),
        briefly_winnable: Phrase("outlook-winnable"),
        briefly_lost: Phrase("outlook-lost"),
    };
}

/// How a deal's number was chosen.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum DealChoice {
    Any,
    Winnable,
    Easy,
    Medium,
    Hard,
    Daily,
    #[default]
    Numbered,
}

impl Describe for DealChoice {
    fn describe(&self) -> Message {
        message!("deal-choice", choice = self.to_string())
    }
}

pub const ANY_DEAL: (DealChoice, Phrase) = (DealChoice::Any, Phrase("deals-any"));
const WINNABLE_DEALS: (DealChoice, Phrase) = (DealChoice::Winnable, Phrase("deals-winnable"));
pub(super) const WINNABLE_OR_ANY: &[(DealChoice, Phrase)] = &[WINNABLE_DEALS, ANY_DEAL];
pub const GRADED_DEALS: &[(DealChoice, Phrase)] = &[
    WINNABLE_DEALS,
    ANY_DEAL,
    (DealChoice::Easy, Phrase("deals-easy")),
    (DealChoice::Medium, Phrase("deals-medium")),
    (DealChoice::Hard, Phrase("deals-hard")),
];
