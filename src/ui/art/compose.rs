//! Puts each built-in card together as an SVG document of 250 by 350 units: paper, indices, and pips
//! or a drawing.
//!
//! The rank stands top left with the suit both below it and top right, so that a card reads whether
//! a fan leaves its top or its left edge.

use super::{Design, Inks, Picture, drawings, lettering::Lettering};
use crate::{
    cards::{Dragon, Face, Rank, Suit, TileSuit},
    store::settings::Deck,
};

const RED: &str = "#c8202b";
const BLACK: &str = "#1b1d24";
const GREEN: &str = "#13753f";
const GOLD: &str = "#e6c06a";
/// Of each kabufuda number, so that equal cards are found by their colour when only their tops show.
const BANDS: [&str; 10] =
    ["#c8202b", "#1f5fb0", "#1d7a3c", "#d9730d", "#6d3a9c", "#0d8a92", "#7a4a21", "#d1478c", "#727d14", "#23252d"];

const CORNER_INDEX: Lettering = Lettering { serif: true, centre_x: 36.0, top: 12.0, height: 43.0, widest: 54.0 };

pub(super) fn svg(design: &Design, picture: Picture) -> String {
    let (art, paper, face) = match picture {
        Picture::Back => {
            return document(
                "0 0 250 350",
                BLACK,
                &(drawings::contents(&format!("backs/{}", design.back)).to_owned() + &edged("none")),
            );
        }
        Picture::Emblem(face) => return document("0 0 100 100", "#fff", drawings::contents(&tile_mark(face))),
        Picture::Set(face) => return document("0 0 250 350", GOLD, &finished_set(face, design.inks)),
        Picture::Face(face @ Face::Standard(rank, suit)) if design.deck == Deck::Simple => {
            (simple(design, rank, suit), "#ffffff", face)
        }
        Picture::Face(face @ Face::Standard(rank, suit)) => (standard(design, rank, suit), paper(&design.deck), face),
        Picture::Face(face @ Face::Joker) => (joker(&design.deck), paper(&design.deck), face),
        Picture::Face(face @ Face::Kabu(rank)) => (kabufuda(rank), "#f7efdc", face),
        Picture::Face(face) if design.deck == Deck::Simple => return simple_tile(face, design.inks),
        Picture::Face(face) => (tile(face), "#fbf7ea", face),
    };
    document("0 0 250 350", ink(face, design.inks), &(edged(paper) + &art))
}

/// The edge tells a card from the one under it.
fn edged(fill: &str) -> String {
    format!(
        r##"<rect x="0.9" y="0.9" width="248.2" height="348.2" rx="15.2" fill="{fill}" stroke="#8f897b" stroke-width="1.8"/>"##
    )
}

fn document(view_box: &str, colour: &str, body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}" color="{colour}">{body}</svg>"#)
}

pub fn ink(face: Face, inks: Inks) -> &'static str {
    match (face, inks) {
        (Face::Standard(_, Suit::Diamonds), Inks::FourColours) => "#dd5f00",
        (Face::Standard(_, Suit::Clubs), Inks::FourColours) => "#17409a",
        (Face::Standard(_, Suit::Diamonds), Inks::FiveColours) => "#1560c4",
        (Face::Standard(_, Suit::Clubs), Inks::FiveColours)
        | (Face::Tile(_, TileSuit::Bamboo) | Face::Dragon(Dragon::Green), _) => GREEN,
        (Face::Standard(_, Suit::Stars), _) => "#b97c00",
        (
            Face::Standard(_, Suit::Diamonds | Suit::Hearts)
            | Face::Tile(_, TileSuit::Circles)
            | Face::Dragon(Dragon::Red)
            | Face::Kabu(Rank::ACE),
            _,
        ) => RED,
        (Face::Dragon(Dragon::White), _) => "#22386b",
        (Face::Joker | Face::Flower, _) => "#7a2e9c",
        _ => BLACK,
    }
}

fn paper(deck: &Deck) -> &'static str {
    if *deck == Deck::Russian { "#fcf6e6" } else { "#fdfbf4" }
}

fn figure(deck: &Deck, name: &str) -> &'static str {
    drawings::contents(&format!("decks/{}/{name}", if *deck == Deck::Russian { "russian" } else { "traditional" }))
}

fn court(deck: &Deck, rank: Rank, suit: Suit) -> &'static str {
    figure(deck, &format!("{}-{}", rank.id(), suit.id()))
}

/// A drawing of 100 by 100 units, centred on a point.
fn sign(name: &str, x: f32, y: f32, size: f32) -> String {
    format!(
        r#"<g transform="translate({} {}) scale({})">{}</g>"#,
        x - size / 2.0,
        y - size / 2.0,
        size / 100.0,
        drawings::contents(name)
    )
}

fn pip(suit: Suit, x: f32, y: f32, size: f32) -> String {
    sign(&format!("suits/{}", suit.id()), x, y, size)
}

fn turned(part: &str) -> String {
    format!(r#"<g transform="rotate(180 125 175)">{part}</g>"#)
}

fn both_ways(part: &str) -> String {
    format!("{part}{}", turned(part))
}

fn standard(design: &Design, rank: Rank, suit: Suit) -> String {
    let deck = &design.deck;
    let latin = design.index(rank);
    let index = match (deck, rank) {
        _ if design.latin_indices => &latin,
        (Deck::Russian, Rank::JACK) => "В",
        (Deck::Russian, Rank::QUEEN) => "Д",
        (Deck::Russian, Rank::KING) => "К",
        (Deck::Russian, Rank::ACE) => "Т",
        _ => &latin,
    };
    let lettering =
        if rank == Rank::TEN { Lettering { centre_x: 43.0, widest: 56.0, ..CORNER_INDEX } } else { CORNER_INDEX };
    let corners = lettering.svg(index) + &pip(suit, 33.0, 80.0, 29.0) + &pip(suit, 217.0, 34.0, 40.0);
    let middle = match rank {
        Rank::ACE if suit == Suit::Spades => figure(deck, "ace-spades").to_owned(),
        Rank::ACE => pip(suit, 125.0, 175.0, 118.0),
        _ if rank > Rank::TEN => court(deck, rank, suit).to_owned(),
        _ => pips(rank, suit),
    };
    middle + &both_ways(&corners)
}

/// The traditional arrangement: those below the middle stand on their heads.
fn pips(rank: Rank, suit: Suit) -> String {
    const LEFT: f32 = 81.0;
    const CENTRE: f32 = 125.0;
    const RIGHT: f32 = 169.0;
    const TOP: f32 = 88.0;
    const MIDDLE: f32 = 175.0;
    type Points = &'static [(f32, f32)];
    let (mirrored, single): (Points, Points) = match rank.get() {
        2 => (&[(CENTRE, TOP)], &[]),
        3 => (&[(CENTRE, TOP)], &[(CENTRE, MIDDLE)]),
        4 => (&[(LEFT, TOP), (RIGHT, TOP)], &[]),
        5 => (&[(LEFT, TOP), (RIGHT, TOP)], &[(CENTRE, MIDDLE)]),
        6 => (&[(LEFT, TOP), (RIGHT, TOP)], &[(LEFT, MIDDLE), (RIGHT, MIDDLE)]),
        7 => (&[(LEFT, TOP), (RIGHT, TOP)], &[(LEFT, MIDDLE), (RIGHT, MIDDLE), (CENTRE, 131.5)]),
        8 => (&[(LEFT, TOP), (RIGHT, TOP), (CENTRE, 131.5)], &[(LEFT, MIDDLE), (RIGHT, MIDDLE)]),
        9 => (&[(LEFT, TOP), (RIGHT, TOP), (LEFT, 146.0), (RIGHT, 146.0)], &[(CENTRE, MIDDLE)]),
        _ => (&[(LEFT, TOP), (RIGHT, TOP), (LEFT, 146.0), (RIGHT, 146.0), (CENTRE, 117.0)], &[]),
    };
    let size = match rank.get() {
        ..=3 => 62.0,
        4..=8 => 53.0,
        _ => 47.0,
    };
    let draw = |points: Points| points.iter().map(|&(x, y)| pip(suit, x, y, size)).collect::<String>();
    both_ways(&draw(mirrored)) + &draw(single)
}

fn simple(design: &Design, rank: Rank, suit: Suit) -> String {
    let index = Lettering {
        serif: false,
        centre_x: if rank == Rank::TEN { 66.0 } else { 48.0 },
        top: 13.0,
        height: 68.0,
        widest: 106.0,
    };
    let middle = if rank > Rank::TEN {
        let bust = r#"<clipPath id="bust"><path d="M0 0h250v168H0z"/></clipPath><g transform="translate(-14 124) scale(1.25)"><g clip-path="url(#bust)">"#;
        format!("{bust}{}</g></g>", court(&Deck::Traditional, rank, suit))
    } else {
        pip(suit, 135.0, 232.0, 165.0)
    };
    let inside = r#"<clipPath id="inside"><rect x="8" y="8" width="234" height="334" rx="10"/></clipPath><g clip-path="url(#inside)">"#;
    format!(
        "{inside}{middle}</g>{}{}{}",
        index.svg(&design.index(rank)),
        pip(suit, 200.0, 47.0, 72.0),
        pip(suit, 37.0, 117.0, 44.0)
    )
}

fn joker(deck: &Deck) -> String {
    let cap = sign("suits/joker", 34.0, 36.0, 50.0) + &sign("suits/joker", 217.0, 34.0, 40.0);
    figure(deck, "joker").to_owned() + &both_ways(&cap)
}

fn tile_mark(face: Face) -> String {
    let name = match face {
        Face::Tile(_, suit) => suit.id(),
        Face::Dragon(dragon) => dragon.id(),
        _ => "flower",
    };
    format!("decks/shenzhen/mark-{name}")
}

fn tile(face: Face) -> String {
    let mark = tile_mark(face);
    let (art, corners) = match face {
        Face::Tile(rank, suit) => (
            format!("{}-{}", suit.id(), rank.get()),
            CORNER_INDEX.svg(&rank.get().to_string()) + &sign(&mark, 81.0, 34.0, 40.0),
        ),
        Face::Dragon(dragon) => (format!("dragon-{}", dragon.id()), sign(&mark, 38.0, 35.0, 50.0)),
        _ => ("flower".into(), sign(&mark, 38.0, 35.0, 50.0)),
    };
    drawings::contents(&format!("decks/shenzhen/{art}")).to_owned() + &both_ways(&corners)
}

/// In large print, with a bluish green that more eyes can tell from red, and a dragon's whole top in its colour.
fn simple_tile(face: Face, inks: Inks) -> String {
    let colour = match ink(face, inks) {
        GREEN => "#0099a0",
        _ if face == Face::Dragon(Dragon::White) => BLACK,
        other => other,
    };
    let mark = tile_mark(face);
    let top = match face {
        Face::Tile(rank, _) => {
            let index = Lettering { serif: false, centre_x: 48.0, top: 13.0, height: 68.0, widest: 106.0 };
            index.svg(&rank.get().to_string()) + &sign(&mark, 196.0, 47.0, 74.0)
        }
        _ => format!(
            r##"<path fill="{colour}" d="M2 84V17A15 15 0 0 1 17 2H233A15 15 0 0 1 248 17V84Z"/><g color="#fff">{}</g>"##,
            sign(&mark, 125.0, 44.0, 72.0)
        ),
    };
    document("0 0 250 350", colour, &(edged("#ffffff") + &top + &sign(&mark, 125.0, 222.0, 170.0)))
}

fn kabufuda(rank: Rank) -> String {
    let number = rank.get();
    let index = Lettering {
        serif: false,
        centre_x: if number == 10 { 52.0 } else { 38.0 },
        height: 45.0,
        widest: 72.0,
        ..CORNER_INDEX
    };
    let art = drawings::contents(&format!("decks/kabufuda/{number}"));
    let corners = index.svg(&number.to_string()) + &sign(&format!("decks/kabufuda/mark-{number}"), 209.0, 34.0, 46.0);
    let band = BANDS[usize::from(number - 1)];
    format!(
        r##"{art}<path fill="{band}" d="M2 66V17A15 15 0 0 1 17 2H233A15 15 0 0 1 248 17V66Z"/><g color="#fff">{corners}</g>"##
    )
}

/// Lacquer and gold: a dragon on its own colour, a kabufuda number on its band's, and a suit in a ring of berries.
fn finished_set(face: Face, inks: Inks) -> String {
    let ring = r#"<circle cx="125" cy="175" r="88" fill="none" stroke="currentColor" stroke-width="3"/>"#;
    let (ground, art) = match face {
        Face::Kabu(rank) => {
            let number = Lettering { serif: false, centre_x: 125.0, top: 30.0, height: 40.0, widest: 72.0 }
                .svg(&rank.get().to_string());
            (
                BANDS[usize::from(rank.get() - 1)],
                number + ring + &sign(&format!("decks/kabufuda/mark-{}", rank.get()), 125.0, 175.0, 112.0),
            )
        }
        Face::Standard(_, suit) => {
            let berry = |turn: u8| {
                format!(
                    r#"<circle cx="125" cy="78" r="5.5" fill="currentColor" transform="rotate({} 125 175)"/>"#,
                    15 * u32::from(turn)
                )
            };
            (
                ink(face, inks),
                (0..24).map(berry).collect::<String>()
                    + ring
                    + &pip(suit, 125.0, 175.0, 110.0)
                    + &both_ways(&pip(suit, 125.0, 44.0, 30.0)),
            )
        }
        _ => {
            let fret = r#"<path fill="none" stroke="currentColor" stroke-width="4" d="M28 70V28H70V56H44V44H56M222 70V28H180V56H206V44H194"/>"#;
            (ink(face, inks), both_ways(fret) + ring + &sign(&tile_mark(face), 125.0, 175.0, 112.0))
        }
    };
    edged(ground)
        + r#"<rect x="13" y="13" width="224" height="324" rx="8" fill="none" stroke="currentColor" stroke-width="4"/>"#
        + &art
}
