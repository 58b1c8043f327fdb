//! A patience position as the lines of a game file, in both directions.

use super::{Board, Patience, PileFault, PileId, PileKind, Position, View};
use crate::engine::{
    cards::{
        Face, Seed,
        notation::{self, Field, LineCause, LineFault, Written},
    },
    described,
    message::Verbatim,
};

const GAP: &str = "--";

described! {
    enum WrittenFault {
        InPile { pile: Verbatim<PileId>, fault: PileFault } => "fault-in-pile",
        FaceDownIn { card: Verbatim<Face>, pile: Verbatim<PileId> } => "fault-face-down-in",
        FaceDownOnFaceUp { card: Verbatim<Face> } => "fault-face-down-on-face-up",
        RowLength { row: String, found: usize, expected: usize } => "fault-row-length",
    }
}

/// One card of a written pile.
struct WrittenCard {
    line: usize,
    pile: PileId,
    face: Face,
    face_down: bool,
}

/// Turns each pile's words, from the buried card up, into the lines of a file.
fn pile_lines(piles: impl Iterator<Item = (PileId, Vec<String>)>) -> Vec<(String, Vec<String>)> {
    let mut lines: Vec<(String, Vec<String>)> = Vec::new();
    for (pile, mut words) in piles {
        if pile.kind == PileKind::Stock {
            words.reverse();
        }
        if pile.kind != PileKind::Square {
            lines.push((pile.to_string(), words));
            continue;
        }
        let word = words.pop().unwrap_or_else(|| GAP.into());
        match (pile.row_and_column(), lines.last_mut()) {
            ((_, 1..), Some((_, row))) => row.push(word),
            ((row, _), _) => lines.push((format!("r{}", row + 1), vec![word])),
        }
    }
    lines
}

impl View {
    pub fn written(&self) -> Written {
        let piles = self.piles.iter().map(|pile| (pile.id, pile.cards.iter().map(|card| card.word()).collect()));
        Written { piles: pile_lines(piles), notes: self.notes.clone() }
    }
}

impl Position {
    pub fn written(&self) -> Written {
        let board = self.board();
        let piles = board.contents().map(|(pile, cards)| {
            let bracketed = if pile.kind == PileKind::Stock { 0 } else { board.face_down(pile) };
            let words = cards.iter().enumerate().map(|(depth, card)| {
                if depth < bracketed { format!("<{}>", card.face) } else { card.face.to_string() }
            });
            (pile, words.collect())
        });
        Written { piles: pile_lines(piles), notes: self.rules().notes() }
    }

    /// Reads piles and notes, and refuses a position that the game could not hold.
    pub fn read(mut rules: Box<dyn Patience>, seed: Seed, fields: &[Field<'_>]) -> Result<Self, LineFault> {
        let mut board = rules.empty_board();
        let deck = rules.deck();
        let (mut entries, mut notes) = (Vec::with_capacity(deck.len()), Vec::new());
        for field in fields {
            match read_piles(&board, field) {
                Some(read) => entries.extend(read?),
                None => notes.push(field),
            }
        }
        // A misspelt pile is better named than the cards that it leaves missing.
        for field in &notes {
            let tried = dyn_clone::clone_box(&*rules).read_note(&board, field);
            if let Err(fault @ LineFault { cause: LineCause::UnknownKey { .. }, .. }) = tried {
                return Err(fault);
            }
        }
        let cards: Vec<_> = entries.iter().map(|entry| (entry.line, entry.face)).collect();
        notation::check_deck(&cards, &deck, fields.last().map_or(1, |field| field.line))?;

        // Identities follow the piles and not the lines, so that the order of lines changes nothing.
        entries.sort_by_key(|entry| entry.pile);
        for entry in &entries {
            if entry.face_down {
                board.add_face_down(entry.pile, entry.face);
            } else {
                board.add(entry.pile, entry.face);
            }
        }
        for entry in &entries {
            if let Err(fault) = rules.check_pile(&board, entry.pile) {
                return Err(LineFault::new(entry.line, &WrittenFault::InPile { pile: Verbatim(entry.pile), fault }));
            }
        }
        rules.apply_consequences(&mut board);
        for field in notes {
            rules.read_note(&board, field)?;
        }
        Ok(Self::new(rules, board, seed))
    }
}

/// `None` if the line is neither a pile nor a row of this board.
fn read_piles(board: &Board, field: &Field<'_>) -> Option<Result<Vec<WrittenCard>, LineFault>> {
    let squares = || board.piles().filter(|pile| pile.kind == PileKind::Square).count();
    let rows = if board.grid_width() == 0 { 0 } else { squares() / board.grid_width() };
    if let Some(row) = field.index_after("r", rows) {
        return Some(read_row(field, row, board.grid_width()));
    }
    let pile: PileId = field.key.parse().ok()?;
    let is_pile = board.has(pile) && pile.kind != PileKind::Square && pile.to_string() == field.key;
    is_pile.then(|| read_pile(field, pile))
}

fn read_pile(field: &Field<'_>, pile: PileId) -> Result<Vec<WrittenCard>, LineFault> {
    let mut entries: Vec<WrittenCard> = Vec::new();
    for word in notation::words(field.value) {
        let hidden = word.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
        let face: Face = field.parse_word(hidden.unwrap_or(word))?;
        let face_down = hidden.is_some() && pile.kind != PileKind::Stock;
        if face_down && !matches!(pile.kind, PileKind::Column | PileKind::Place | PileKind::Reserve) {
            return Err(field.fault(&WrittenFault::FaceDownIn { card: Verbatim(face), pile: Verbatim(pile) }));
        }
        if face_down && entries.last().is_some_and(|below| !below.face_down) {
            return Err(field.fault(&WrittenFault::FaceDownOnFaceUp { card: Verbatim(face) }));
        }
        entries.push(WrittenCard { line: field.line, pile, face, face_down });
    }
    if pile.kind == PileKind::Stock {
        entries.reverse();
    }
    Ok(entries)
}

fn read_row(field: &Field<'_>, row: usize, width: usize) -> Result<Vec<WrittenCard>, LineFault> {
    let found = notation::words(field.value).count();
    if found != width {
        return Err(field.fault(&WrittenFault::RowLength { row: field.key.clone(), found, expected: width }));
    }
    let mut entries = Vec::new();
    for (column, word) in notation::words(field.value).enumerate() {
        // Word processors turn two hyphens into a dash, which comes here as one hyphen.
        if word != GAP && word != "-" {
            let face = field.parse_word(word)?;
            entries.push(WrittenCard { line: field.line, pile: PileId::square(row, column), face, face_down: false });
        }
    }
    Ok(entries)
}
