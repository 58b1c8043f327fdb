//! How Five Crowns is listed and judged.

use crate::engine::{
    games::kit::{ANY_DEAL, AdviceWords, Adviser, Better, CardKind, Definition, DrawKey, Figure, Statistics, Topic},
    message::Phrase,
};

pub const DEFINITION: Definition = Definition {
    aim: Phrase("crowns-aim"),
    lessons: &[
        (Topic::Stock, Phrase("crowns-lesson-stock")),
        (Topic::Build, Phrase("crowns-lesson-build")),
        (Topic::Up, Phrase("crowns-lesson-up")),
    ],
    guided_deal: 1,
    id: "five-crowns",
    aliases: &["fivecrowns"],
    solo_version: Some("five-crowns-solitaire"),
    title: Phrase("crowns"),
    short_title: Phrase("crowns"),
    blurb: Phrase("crowns-blurb"),
    like: None,
    is_made_by_the_player: false,
    deal_label: Phrase("label-deal"),
    victory: Phrase("crowns-you-win"),
    deal_choices: &[ANY_DEAL],
    daily_deals: "",
    other_dailies: &[],
    par_margin_percent: 0,
    automatic_moves: None,
    // The table itself takes the key.
    draw_key: DrawKey::Nothing,
    cards: CardKind::FiveSuits,
    adviser: Adviser::Computer,
    advice_words: AdviceWords::USUAL,
    statistics: Statistics {
        better: Better::Lower,
        scores_depend_on: &["hands"],
        figures: &[Figure::Won, Figure::WinRate, Figure::Tied, Figure::BestScore],
        ..Statistics::BY_WINS
    },
    foreign_board: None,
    is_foreign_line: |_| false,
    foreign_moves: None,
};
