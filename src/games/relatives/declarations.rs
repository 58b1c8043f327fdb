//! Each game: a declaration, a name and a line about it.

use crate::engine::{
    games::kit::{Definition, DrawKey},
    message::Phrase,
    patience::declared::{Builds, FoundationRule, Lifts, RuleSet, Spaces, Stairs, StockUse},
};

pub struct Relative {
    pub definition: Definition,
    pub rules: RuleSet,
}

/// `like` is the id of a better known game, and `guided_deal` can be won.
const fn relative(
    id: &'static str,
    [title, blurb]: [Phrase; 2],
    like: &'static str,
    guided_deal: u64,
    rules: RuleSet,
) -> Relative {
    let has_single_foundations = !matches!(rules.foundations, FoundationRule::WholeSuits);
    let is_open = rules.hidden == 0 && rules.reserve == 0;
    let definition = Definition {
        like: Some(like),
        guided_deal,
        automatic_moves: if has_single_foundations { Some(is_open) } else { None },
        draw_key: if matches!(rules.stock, StockUse::None) { DrawKey::Nothing } else { DrawKey::Draws },
        ..Definition::patience(id, title, blurb)
    };
    Relative { definition, rules }
}

pub const BAKERS_GAME: Relative = relative(
    "bakers-game",
    [Phrase("bakers-game"), Phrase("bakers-game-blurb")],
    "freecell",
    1,
    RuleSet { builds: Builds::InSuit, ..RuleSet::FREECELL },
);

pub const EIGHT_OFF: Relative = relative(
    "eight-off",
    [Phrase("eight-off"), Phrase("eight-off-blurb")],
    "freecell",
    1,
    RuleSet { rows: 6, cells: 8, spaces: Spaces::Kings, ..BAKERS_GAME.rules },
);

pub const SEAHAVEN: Relative = relative(
    "seahaven",
    [Phrase("seahaven"), Phrase("seahaven-blurb")],
    "freecell",
    1,
    RuleSet { columns: 10, rows: 5, spaces: Spaces::Kings, ..BAKERS_GAME.rules },
);

pub const BELEAGUERED_CASTLE: Relative = relative(
    "beleaguered-castle",
    [Phrase("beleaguered-castle"), Phrase("beleaguered-castle-blurb")],
    "freecell",
    2,
    RuleSet { rows: 6, cells: 0, builds: Builds::AnySuit, foundations: FoundationRule::AcesDealt, ..RuleSet::FREECELL },
);

const LIKE_SPIDER: RuleSet = RuleSet {
    builds: Builds::AnySuit,
    lifts: Lifts::SuitRun,
    foundations: FoundationRule::WholeSuits,
    ..RuleSet::PLAIN
};

pub const SIMPLE_SIMON: Relative = relative(
    "simple-simon",
    [Phrase("simple-simon"), Phrase("simple-simon-blurb")],
    "spider",
    1,
    RuleSet { columns: 10, stairs: Stairs::Falling, ..LIKE_SPIDER },
);

pub const SPIDERETTE: Relative = relative(
    "spiderette",
    [Phrase("spiderette"), Phrase("spiderette-blurb")],
    "spider",
    28,
    RuleSet { stairs: Stairs::Rising, hidden: 6, stock: StockUse::FilledColumns, ..LIKE_SPIDER },
);

pub const SCORPION: Relative = relative(
    "scorpion",
    [Phrase("scorpion"), Phrase("scorpion-blurb")],
    "spider",
    37,
    RuleSet {
        rows: 7,
        hidden: 3,
        hidden_in: 4,
        builds: Builds::InSuit,
        lifts: Lifts::Anything,
        spaces: Spaces::Kings,
        stock: StockUse::Columns,
        ..LIKE_SPIDER
    },
);

pub const RUSSIAN: Relative = relative(
    "russian",
    [Phrase("russian"), Phrase("russian-blurb")],
    "yukon",
    16,
    RuleSet { builds: Builds::InSuit, ..RuleSet::YUKON },
);

pub const GYPSY: Relative = relative(
    "gypsy",
    [Phrase("gypsy"), Phrase("gypsy-blurb")],
    "klondike",
    3,
    RuleSet { decks: 2, columns: 8, rows: 3, hidden: 2, stock: StockUse::Columns, takes_back: true, ..RuleSet::PLAIN },
);

pub const CANFIELD: Relative = relative(
    "canfield",
    [Phrase("canfield"), Phrase("canfield-blurb")],
    "klondike",
    1,
    RuleSet {
        columns: 4,
        reserve: 13,
        stock: StockUse::DrawThree,
        foundations: FoundationRule::FirstCard,
        ..RuleSet::PLAIN
    },
);

/// Its rules are the options that stored ones are completed with, so they never change.
pub const CUSTOM: Relative = Relative {
    definition: Definition {
        aliases: &["own", "your-own-patience"],
        is_made_by_the_player: true,
        automatic_moves: Some(false),
        draw_key: DrawKey::Draws,
        ..Definition::patience("custom", Phrase("custom"), Phrase("custom-blurb"))
    },
    rules: LIKE_KLONDIKE,
};

const LIKE_KLONDIKE: RuleSet = RuleSet {
    stairs: Stairs::Rising,
    hidden: 6,
    spaces: Spaces::Kings,
    stock: StockUse::DrawOne,
    takes_back: true,
    ..RuleSet::PLAIN
};

/// The games whose rules a rule set can express, by their titles. Some deal their cards in another order.
pub fn starting_points() -> Vec<(Phrase, RuleSet)> {
    let like_spider =
        RuleSet { decks: 2, columns: 10, rows: 5, hidden: 4, stock: StockUse::FilledColumns, ..LIKE_SPIDER };
    let like_forty_thieves = RuleSet {
        decks: 2,
        columns: 10,
        rows: 4,
        builds: Builds::InSuit,
        lifts: Lifts::OneCard,
        stock: StockUse::DrawOne,
        passes: 1,
        ..RuleSet::PLAIN
    };
    let known = [
        (Phrase("klondike"), LIKE_KLONDIKE),
        (Phrase("spider-daily-4"), like_spider),
        (Phrase("freecell"), RuleSet::FREECELL),
        (Phrase("yukon"), RuleSet::YUKON),
        (Phrase("forty-thieves"), like_forty_thieves),
    ];
    let relatives = [
        CANFIELD,
        GYPSY,
        SIMPLE_SIMON,
        SPIDERETTE,
        SCORPION,
        BAKERS_GAME,
        EIGHT_OFF,
        SEAHAVEN,
        BELEAGUERED_CASTLE,
        RUSSIAN,
    ];
    known.into_iter().chain(relatives.map(|relative| (relative.definition.title, relative.rules))).collect()
}
