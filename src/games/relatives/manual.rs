//! The rules page and the lessons of a rule set.

use itertools::Itertools;

use crate::engine::{
    games::kit::Topic,
    message,
    message::{Message, Phrase},
    patience::declared::{Builds, FoundationRule, Lifts, RuleSet, Spaces, StockUse},
};

pub struct Chapter {
    pub heading: Phrase,
    pub sentences: Vec<Message>,
    /// Cards to draw, as a `cards` block of a rules page has them.
    pub example: Option<&'static str>,
}

fn word(value: impl Into<&'static str>) -> &'static str {
    value.into()
}

pub fn aim(rules: &RuleSet) -> Message {
    match rules.foundations {
        FoundationRule::WholeSuits => message!("rules-aim-suits", count = (4 * rules.decks)),
        _ => message!("rules-aim-up", count = rules.card_count()),
    }
}

pub fn chapters(rules: &RuleSet) -> Vec<Chapter> {
    let chapter = |heading, sentences, example| Chapter { heading, sentences, example };
    let mut chapters = vec![
        chapter(Phrase("rules-deal"), the_deal(rules), None),
        chapter(Phrase("rules-building"), building(rules), Some(example_of_building(rules))),
        chapter(Phrase("rules-moving"), moving(rules), example_of_moving(rules)),
        chapter(Phrase("rules-foundations"), foundations(rules), Some(example_of_foundations(rules))),
        chapter(Phrase("rules-cells"), Vec::from_iter(cells(rules)), None),
        chapter(Phrase("rules-stock"), stock(rules), None),
    ];
    chapters.retain(|chapter| !chapter.sentences.is_empty());
    chapters
}

pub fn lessons(rules: &RuleSet) -> Vec<(Topic, Message)> {
    let up = (rules.foundations != FoundationRule::WholeSuits).then(|| foundations(rules).remove(0));
    let all = [
        (Topic::Build, building(rules).into_iter().next()),
        (Topic::Up, up),
        (Topic::Cell, cells(rules)),
        (Topic::Stock, stock(rules).into_iter().next()),
        (Topic::EmptyColumn, Some(spaces(rules))),
    ];
    all.into_iter().filter_map(|(topic, lesson)| Some((topic, lesson?))).collect()
}

fn the_deal(rules: &RuleSet) -> Vec<Message> {
    let heights = rules.column_heights();
    let (least, most) = heights.iter().map(|height| height.0).minmax().into_option().unwrap_or_default();
    let hidden: usize = heights.iter().map(|height| height.1).sum();
    let mut sentences = vec![
        message!("rules-decks", count = rules.decks),
        if least == most {
            message!("rules-even-columns", columns = rules.columns, count = most)
        } else {
            message!("rules-uneven-columns", columns = rules.columns, least = least, most = most)
        },
        message!("rules-hidden", count = hidden),
    ];
    match rules.foundations {
        FoundationRule::FirstCard => sentences.push(message!("rules-first-card")),
        FoundationRule::AcesDealt => sentences.push(message!("rules-aces-dealt")),
        FoundationRule::Aces | FoundationRule::WholeSuits => {}
    }
    if rules.reserve > 0 {
        sentences.push(message!("rules-reserve", count = rules.reserve));
    }
    match (rules.stock, rules.left_over()) {
        (_, 0) => {}
        (StockUse::None, count) => sentences.push(message!("rules-rest-in-cells", count = count)),
        (_, count) => sentences.push(message!("rules-rest-in-stock", count = count)),
    }
    sentences
}

fn building(rules: &RuleSet) -> Vec<Message> {
    let mut sentences = vec![message!("rules-build", value = word(rules.builds))];
    sentences.extend(rules.wraps().then(|| message!("rules-build-round")));
    sentences.push(spaces(rules));
    sentences
}

fn spaces(rules: &RuleSet) -> Message {
    let spaces = message!("rules-spaces", value = word(rules.spaces));
    if rules.reserve > 0 { message!("rules-spaces-after-reserve", then = spaces) } else { spaces }
}

fn moving(rules: &RuleSet) -> Vec<Message> {
    let mut sentences = vec![message!("rules-lift", value = word(rules.lifts))];
    if rules.lifts == Lifts::BySingleMoves {
        sentences.push(match (rules.cells, rules.spaces) {
            (0, Spaces::Any) => message!("rules-room-columns"),
            (_, Spaces::Any) => message!("rules-room-both"),
            _ => message!("rules-room-cells"),
        });
    }
    sentences
}

fn foundations(rules: &RuleSet) -> Vec<Message> {
    let mut sentences = vec![message!("rules-up", value = word(rules.foundations))];
    if rules.takes_back {
        sentences.push(message!("rules-takes-back"));
    } else if rules.foundations != FoundationRule::WholeSuits {
        sentences.push(message!("rules-stays-up"));
    }
    sentences
}

fn cells(rules: &RuleSet) -> Option<Message> {
    (rules.cells > 0).then(|| message!("rules-cells-hold", count = rules.cells))
}

fn stock(rules: &RuleSet) -> Vec<Message> {
    match (rules.stock, rules.draws()) {
        (StockUse::None, _) => Vec::new(),
        (_, Some(count)) => vec![message!("rules-draw", count = count), message!("rules-passes", count = rules.passes)],
        (StockUse::FilledColumns, _) => vec![message!("rules-deal-row"), message!("rules-deal-filled")],
        _ => vec![message!("rules-deal-row"), message!("rules-deal-any-time")],
    }
}

fn example_of_building(rules: &RuleSet) -> &'static str {
    match rules.builds {
        Builds::Alternating if rules.wraps() => "8H -> 9S | KC -> AD",
        Builds::InSuit if rules.wraps() => "8S -> 9S | KD -> AD",
        Builds::AnySuit if rules.wraps() => "8C -> 9S | KH -> AD",
        Builds::Alternating => "8H -> 9S",
        Builds::InSuit => "8S -> 9S",
        Builds::AnySuit => "8H -> 9S | 8C -> 9S",
    }
}

fn example_of_moving(rules: &RuleSet) -> Option<&'static str> {
    Some(match (rules.lifts, rules.builds) {
        (Lifts::OneCard, _) => return None,
        (Lifts::Anything, Builds::InSuit) => "9H/2C/KS -> TH",
        (Lifts::Anything, _) => "9H/2C/KS -> TS",
        (_, Builds::InSuit) => "9H/8H/7H -> TH",
        (Lifts::SuitRun, _) => "9H/8H/7H -> TC",
        (_, Builds::Alternating) => "9H/8S/7D -> TC",
        (_, Builds::AnySuit) => "9H/8D/7S -> TC",
    })
}

fn example_of_foundations(rules: &RuleSet) -> &'static str {
    match rules.foundations {
        FoundationRule::Aces | FoundationRule::AcesDealt => "AD -> 2D -> 3D",
        FoundationRule::FirstCard => "QD -> KD -> AD -> 2D",
        FoundationRule::WholeSuits => "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS",
    }
}
