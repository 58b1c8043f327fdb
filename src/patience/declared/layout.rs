//! The table that a rule set needs.

use super::{FollowsRuleSet, FoundationRule, Lifts, RuleSet, Spaces, StockUse, rules::WHOLE_SUIT};
use crate::engine::{
    cards::{Face, Rank, Suit},
    message,
    message::{Describe, Phrase, Verbatim},
    patience::{
        Board, PileId,
        PileKind::{Cell, Column, Foundation, Stock},
        Rules,
        layout::{Caption, Click, EmptyMark, Fan, Layout, Spot},
    },
};

/// What sets one kind of pile apart from the next.
const GAP: f32 = 0.25;
/// How much of a face-up card shows in a column, roughly.
const STEP: f32 = 0.2;
/// The most piles that lie one below another at the side.
const DOWN_THE_SIDE: usize = 4;

pub(super) fn of(game: &impl FollowsRuleSet, board: &Board) -> Layout {
    let rules = game.rule_set();
    let mut layout = with_top_row(game, board);
    layout.shades_stuck = rules.lifts == Lifts::SuitRun;
    layout.click_brings_longest_run = rules.lifts == Lifts::BySingleMoves;
    if rules.foundations == FoundationRule::WholeSuits {
        layout.counters.push((Phrase("label-suits-done"), Verbatim(board.count(Foundation) / WHOLE_SUIT).describe()));
    } else {
        light_wanted_cards(&mut layout, &rules, board);
    }
    if rules.draws().is_some() && rules.passes > 0 {
        layout.counters.push((Phrase("label-pass"), message!("so-many-of", count = game.pass(), all = rules.passes)));
    }
    layout.show_stocks_count();
    if rules.reserve == 0 && rules.cells == 0 && rules.draws().is_none() {
        layout.offer(with_side_piles(&layout, &rules));
    }
    layout
}

/// In cards, for the longest column that a game is likely to have.
fn depth_of_columns(rules: &RuleSet) -> f32 {
    let dealt = rules.column_heights().into_iter().map(|(all, hidden)| all - hidden / 2).max().unwrap_or(0);
    let to_come = if rules.deals_to_columns() { rules.left_over() / usize::from(rules.columns) } else { 0 };
    let built = if rules.lifts == Lifts::Anything { 9 } else { 6 };
    (0.6 + STEP * (dealt + to_come + built) as f32).clamp(2.9, 4.6)
}

/// Stock, waste and cells at the left, foundations at the right, and the columns below, with a reserve to their left.
fn with_top_row(game: &impl FollowsRuleSet, board: &Board) -> Layout {
    let rules = game.rule_set();
    let stock_width = match rules.stock {
        StockUse::None => 0.0,
        StockUse::Columns | StockUse::FilledColumns => 1.0,
        StockUse::DrawOne => 2.0,
        StockUse::DrawThree => 2.6,
    };
    let cells_from = if stock_width > 0.0 && rules.cells > 0 { stock_width + GAP } else { stock_width };
    let left = cells_from + f32::from(rules.cells);
    let foundations = 4.0 * f32::from(rules.decks);
    let reserve_width = if rules.reserve > 0 { 1.0 + GAP } else { 0.0 };
    let columns = f32::from(rules.columns);
    let is_flush = (left + foundations - columns - reserve_width).abs() < GAP / 2.0;
    let width = (left + foundations + if is_flush { 0.0 } else { GAP }).max(columns + reserve_width);

    let mut layout = Layout::new(width, 1.0 + depth_of_columns(&rules));
    let is_like_freecell = rules.columns == 8 && rules.decks == 1 && (1..=4).contains(&rules.cells) && left <= 4.0;
    let [cell_keys, foundation_keys, column_keys] =
        if is_like_freecell && rules.stock == StockUse::None { ["1234", "7890", "WERTYUIO"] } else { [""; 3] };
    let may_redeal = rules.draws().is_some() && !game.actions(board).is_empty();
    layout.add_row(board, Stock, (0.0, 0.0), if may_redeal { EmptyMark::Redeal } else { EmptyMark::Dead }, "");
    if let Some(count) = rules.draws() {
        layout.spots.push(Spot { fan: Fan::Right(count), ..Spot::new(PileId::WASTE, 1.0, 0.0) });
    }
    layout.add_row(board, Cell, (cells_from, 0.0), EmptyMark::Plain, cell_keys);
    let is_by_suits = rules.foundations == FoundationRule::WholeSuits;
    let start = if is_by_suits { EmptyMark::Plain } else { EmptyMark::Rank(rules.base(board)) };
    layout.add_row(board, Foundation, (width - foundations, 0.0), start, foundation_keys);
    let space = match rules.spaces {
        Spaces::Any => EmptyMark::Plain,
        Spaces::Kings => EmptyMark::Rank(Rank::KING),
        Spaces::None => EmptyMark::Dead,
    };
    let first_column = if rules.reserve > 0 { width - columns } else { (width - columns) / 2.0 };
    layout.add_row(board, Column, (first_column, 1.0), space, column_keys);
    if rules.reserve > 0 {
        layout.spots.push(Spot { fan: Fan::Thick, empty: EmptyMark::Dead, ..Spot::new(PileId::RESERVE, 0.0, 1.2) });
        let text = message!("caption-reserve", count = board.len(PileId::RESERVE));
        layout.captions.push(Caption { text, centre: (0.5, 2.3), is_bold: false });
    }
    layout
}

/// The stock and the foundations lie at the side, so that the columns have the whole height.
fn with_side_piles(usual: &Layout, rules: &RuleSet) -> Layout {
    let columns = f32::from(rules.columns);
    let has_stock = rules.stock != StockUse::None;
    let first_foundation = columns + GAP + f32::from(u8::from(has_stock));
    let rows = depth_of_columns(rules).max(DOWN_THE_SIDE as f32 + 0.15);
    let mut layout = Layout { columns: first_foundation + f32::from(rules.decks), rows, ..usual.clone() };
    for spot in &mut layout.spots {
        let index = spot.pile.index();
        (spot.x, spot.y) = match spot.pile.kind {
            Column => (index as f32, 0.0),
            Foundation => (first_foundation + (index / DOWN_THE_SIDE) as f32, (index % DOWN_THE_SIDE) as f32),
            _ => (columns + GAP, 0.0),
        };
    }
    layout
}

/// A click on any foundation lights the cards that they all want next.
fn light_wanted_cards(layout: &mut Layout, rules: &RuleSet, board: &Board) {
    let next = board.piles_of(Foundation).filter_map(|pile| rules.next_up(board.top(pile)?));
    let wanted: Vec<Face> = next.chain(Suit::STANDARD.map(|suit| Face::Standard(rules.base(board), suit))).collect();
    for spot in layout.spots.iter_mut().filter(|spot| spot.pile.kind == Foundation) {
        spot.click = Click::Light(wanted.clone());
    }
}
