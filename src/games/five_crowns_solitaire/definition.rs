//! How Five Crowns Solitaire is listed, laid out and solved.

use super::{
    guesser::Playouts,
    rules::{self, DISCARDS, HANDS, Solitaire},
    solver,
};
use crate::engine::{
    cards,
    games::{
        five_crowns,
        kit::{Better, CardKind, Definition, NoOptions, Statistics, Topic},
    },
    message,
    message::{Message, Phrase},
    patience::{
        Action, Board, Guesser, Move, Patience, PileId,
        PileKind::Hand,
        Presentation, Solution, Wording,
        layout::{Caption, Click, EmptyMark, HandShape, Layout, Spot},
        solving::Searchable,
    },
    search::Budget,
};

pub const DEFINITION: Definition = Definition {
    aim: Phrase("solitaire-aim"),
    lessons: &[
        (Topic::Build, Phrase("solitaire-lesson-build")),
        (Topic::Discard, Phrase("solitaire-lesson-discard")),
        (Topic::Up, Phrase("solitaire-lesson-up")),
    ],
    guided_deal: 1,
    short_title: Phrase("solitaire-short"),
    cards: CardKind::FiveSuits,
    daily_deals: include_str!("../../../assets/daily/five-crowns-solitaire.txt"),
    statistics: Statistics { better: Better::Lower, ..Statistics::BY_WINS_AND_SCORE },
    ..Definition::patience("five-crowns-solitaire", Phrase("solitaire"), Phrase("solitaire-blurb"))
};

pub const OPTIONS: NoOptions = NoOptions::Coded(|| Box::new(Solitaire));

/// From one row to the next, with room for the captions.
const ROW: f32 = 1.24;
const ABOVE: f32 = 0.1;
/// From the top of a card to the middle of its caption.
const CAPTION: f32 = 1.12;
/// From one card of a hand to the next.
const FAN_STEP: f32 = 0.29;
const BETWEEN_HANDS: f32 = 0.25;
/// What the stock, the card in play and the discards take.
const PILES: f32 = 3.3;

fn width_of(hand: PileId) -> f32 {
    1.0 + FAN_STEP * hand.size() as f32
}

fn hand_spot(board: &Board, hand: PileId, x: f32, y: f32) -> (Spot, Caption) {
    let size = rules::size_of(hand);
    let wild = size.wild_rank();
    let is_done = rules::is_done(board, hand);
    let overfull = rules::overfull(board);
    let mut gaps = Vec::new();
    let mut end = 0;
    for group in rules::groups(board, hand) {
        end += group.len();
        gaps.push(end);
    }
    // No gap follows the last group.
    gaps.pop();
    let melded = board.len(hand) - five_crowns::arrange(&cards::faces(board.cards(hand)), size).left.len();
    let shape = HandShape { width: width_of(hand), gaps, melded, wild, is_done };
    let (click, text) = match overfull {
        Some(overfull) if overfull == hand => (Click::Discard, message!("solitaire-discard-one", rank = wild)),
        _ if is_done => (Click::Bring(PileId::WASTE), message!("solitaire-closed", rank = wild)),
        _ => {
            (Click::Bring(PileId::WASTE), message!("solitaire-open", rank = wild, points = rules::penalty(board, hand)))
        }
    };
    // While one hand has to discard, a click on another is refused with that reason.
    let click = if overfull.is_some_and(|overfull| overfull != hand) { Click::Draw } else { click };
    let caption = Caption { text, centre: (x + shape.width / 2.0, y + CAPTION), is_bold: overfull == Some(hand) };
    (Spot { click, empty: EmptyMark::Nothing, hand: Some(shape), ..Spot::new(hand, x, y) }, caption)
}

/// The stock, the card in play and the discards, side by side.
fn add_piles(layout: &mut Layout, board: &Board, x: f32, y: f32) {
    let stock = Spot { empty: EmptyMark::Dead, ..Spot::new(PileId::STOCK, x, y) };
    let in_play = Spot::new(PileId::WASTE, x + 1.0, y);
    let discards = Spot { click: Click::Bring(PileId::WASTE), ..Spot::new(DISCARDS, x + 2.0, y) };
    for (spot, text) in [
        (stock, message!("caption-cards", count = board.len(PileId::STOCK))),
        (in_play, message!("solitaire-in-play")),
        (discards, message!("crowns-discards")),
    ] {
        layout.captions.push(Caption { text, centre: (spot.x + 0.5, y + CAPTION), is_bold: false });
        layout.spots.push(spot);
    }
}

/// The hands in order, after the piles, in rows of so many.
fn arranged(board: &Board, rows: &[usize]) -> Layout {
    let mut hands = board.piles_of(Hand);
    let rows: Vec<Vec<PileId>> = rows.iter().map(|&count| hands.by_ref().take(count).collect()).collect();
    let width = |index: usize| {
        rows[index].iter().map(|&hand| width_of(hand) + BETWEEN_HANDS).sum::<f32>() - BETWEEN_HANDS
            + if index == 0 { PILES } else { 0.0 }
    };
    let mut layout = Layout::new((0..rows.len()).map(width).fold(0.0, f32::max), ABOVE + ROW * rows.len() as f32);
    for (index, row) in rows.iter().enumerate() {
        let (mut x, y) = ((layout.columns - width(index)) / 2.0, ABOVE + ROW * index as f32);
        if index == 0 {
            add_piles(&mut layout, board, x, y);
            x += PILES;
        }
        for &hand in row {
            let (spot, caption) = hand_spot(board, hand, x, y);
            layout.spots.push(spot);
            layout.captions.push(caption);
            x += width_of(hand) + BETWEEN_HANDS;
        }
    }
    layout
}

impl Presentation for Solitaire {
    fn layout(&self, board: &Board) -> Layout {
        let mut layout = arranged(board, &[3, 3, 3, 2]);
        layout.offer(arranged(board, &[2, 3, 2, 2, 2]));
        layout.offer(arranged(board, &[1, 2, 2, 2, 1, 1, 1, 1]));
        let closed = board.piles_of(Hand).filter(|&hand| rules::is_done(board, hand)).count();
        layout.counters.push((Phrase("solitaire-closed-hands"), message!("so-many-of", count = closed, all = HANDS)));
        layout
    }

    fn wording(&self) -> Wording {
        Wording { explain: Some(explain), action: None }
    }
}

fn explain(board: &Board, line: &[Move]) -> Option<Message> {
    let added = line[0].transfer().map(|transfer| transfer.to);
    let hand = match added.or(rules::overfull(board))? {
        DISCARDS => return Some(message!("solitaire-why-pass")),
        hand => hand,
    };
    let (size, before) = (rules::size_of(hand), cards::faces(board.cards(hand)));
    let mut faces = before.clone();
    if added.is_some()
        && let Some(in_play) = board.top(PileId::WASTE)
    {
        faces.push(in_play);
    }
    let Some(&Move::Action(Action::Discard(thrown))) = line.get(usize::from(added.is_some())) else { return None };
    faces.remove(faces.iter().position(|&face| face == thrown)?);
    Some(match five_crowns::Pool::new(&faces, size).cards_short() {
        0 => message!("solitaire-why-closes"),
        short if added.is_none() || short < five_crowns::Pool::new(&before, size).cards_short() => {
            message!("solitaire-why-short", count = short)
        }
        _ => message!("solitaire-why-cheaper", points = five_crowns::penalty(&faces, size)),
    })
}

impl Searchable for Solitaire {
    /// Every move is progress, and among them the one that leaves the lower penalty is more.
    fn work_left(&self, board: &Board) -> i32 {
        const HALF_A_TURN: usize = 200;
        let turns = board.len(PileId::STOCK) + board.len(PileId::WASTE);
        let halves = 2 * turns + usize::from(rules::overfull(board).is_some());
        let penalty: u32 = board.piles_of(Hand).map(|hand| rules::penalty(board, hand)).sum();
        (HALF_A_TURN * halves) as i32 + penalty as i32
    }
}

impl Patience for Solitaire {
    fn solve(&self, board: &Board, budget: &mut Budget) -> Solution {
        solver::solve(board, budget)
    }

    fn guesser(&self, board: &Board) -> Option<Box<dyn Guesser>> {
        Some(Box::new(Playouts(board.clone())))
    }
}
