//! A patience position as the lines of a game file, in both directions.

use super::{Board, PileId, PileKind, Position, Rules};
use crate::{
    cards::{Card, CardId, Face},
    notation::{self, Field, ReadError, Written},
    text,
};

const GAP: &str = "--";

/// One card of a written pile.
struct Entry {
    line: usize,
    pile: PileId,
    face: Face,
    face_down: bool,
}

impl Position {
    pub fn written(&self) -> Written {
        let board = &self.board;
        let mut piles: Vec<(String, Vec<String>)> = Vec::new();
        for pile in board.piles() {
            let cards = board.cards(pile).iter().enumerate();
            let mut words: Vec<String> = cards
                .map(|(depth, card)| match pile.kind {
                    PileKind::Column if depth < board.face_down(pile) => format!("<{}>", card.face),
                    _ => card.face.to_string(),
                })
                .collect();
            if pile.kind == PileKind::Stock {
                words.reverse();
            }
            if pile.kind != PileKind::Place {
                piles.push((pile.to_string(), words));
                continue;
            }
            let word = words.pop().unwrap_or_else(|| GAP.into());
            match (pile.row_and_column(), piles.last_mut()) {
                ((_, 1..), Some((_, row))) => row.push(word),
                ((row, _), _) => piles.push((format!("r{}", row + 1), vec![word])),
            }
        }
        Written { piles, notes: self.rules.notes() }
    }

    /// Reads piles and notes, and refuses a position that the game could not hold.
    pub fn read(mut rules: Box<dyn Rules>, fields: &[Field<'_>]) -> Result<Self, ReadError> {
        let mut board = Board::new(rules.piles());
        let rows = board.piles_of(PileKind::Place).count() / PileId::PLACES_IN_A_ROW;
        let (mut entries, mut notes) = (Vec::new(), Vec::new());
        for field in fields {
            match (field.key.parse::<PileId>(), field.index_after("r", rows)) {
                (_, Some(row)) => entries.extend(read_row(field, row)?),
                (Ok(pile), _) if board.has(pile) && pile.kind != PileKind::Place && pile.to_string() == field.key => {
                    entries.extend(read_pile(field, pile)?);
                }
                _ => notes.push(field),
            }
        }
        // A misspelt pile is better named than the cards that it leaves missing.
        if let Some(field) = notes.iter().find(|field| rules.clone().read_note(&board, field) == Err(field.unknown())) {
            return Err(field.unknown());
        }
        let cards: Vec<_> = entries.iter().map(|entry| (entry.line, entry.face)).collect();
        notation::check_deck(&cards, &rules.deck(), fields.last().map_or(1, |field| field.line))?;

        // Identities follow the piles and not the lines, so that the order of lines changes nothing.
        entries.sort_by_key(|entry| entry.pile);
        for (entry, id) in entries.iter().zip(0..) {
            let card = Card { id: CardId(id), face: entry.face };
            if entry.face_down { board.push_face_down(entry.pile, card) } else { board.push(entry.pile, card) }
        }
        for entry in &entries {
            let fault = |cause| ReadError::Line { line: entry.line, cause: format!("{} {cause}", entry.pile) };
            rules.check_pile(&board, entry.pile).map_err(fault)?;
        }
        rules.settle(&mut board);
        for field in notes {
            rules.read_note(&board, field)?;
        }
        Ok(Self { board, rules })
    }
}

fn read_pile(field: &Field<'_>, pile: PileId) -> Result<Vec<Entry>, ReadError> {
    let mut entries: Vec<Entry> = Vec::new();
    for word in notation::words(field.value) {
        let hidden = word.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
        let face: Face = hidden.unwrap_or(word).parse().map_err(|cause: String| field.error(cause))?;
        let face_down = hidden.is_some() && pile.kind != PileKind::Stock;
        if face_down && pile.kind != PileKind::Column {
            return Err(field.error(format!("{face} is face down, which it cannot be in {pile}")));
        }
        if face_down && entries.last().is_some_and(|below| !below.face_down) {
            return Err(field.error(format!("{face} is face down on a face-up card")));
        }
        entries.push(Entry { line: field.line, pile, face, face_down });
    }
    if pile.kind == PileKind::Stock {
        entries.reverse();
    }
    Ok(entries)
}

fn read_row(field: &Field<'_>, row: usize) -> Result<Vec<Entry>, ReadError> {
    let words: Vec<&str> = notation::words(field.value).collect();
    if words.len() != PileId::PLACES_IN_A_ROW {
        let found = text::count(words.len(), "place");
        return Err(field.error(format!("{} has {found}, not 13 (write {GAP} for a gap)", field.key)));
    }
    // Word processors turn two hyphens into a dash.
    let cards = words.into_iter().enumerate().filter(|(_, word)| ![GAP, "–", "—"].contains(word));
    cards
        .map(|(column, word)| {
            let face = word.parse().map_err(|cause: String| field.error(cause))?;
            Ok(Entry { line: field.line, pile: PileId::place(row, column), face, face_down: false })
        })
        .collect()
}
