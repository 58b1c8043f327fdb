//! A Five Crowns position as the lines of a game file, in both directions.

use super::{HandSize, Phase, Position, Seat, Setup};
use crate::{
    cards::{self, Card, DealNumber, Face},
    notation::{self, Field, ReadError, Written},
    text,
};

impl Position {
    pub fn written(&self) -> Written {
        let words = |cards: &[Card]| cards.iter().map(|card| card.face.to_string()).collect::<Vec<_>>();
        let seats = || self.places.iter().zip(1..);
        let mut piles: Vec<_> = seats().map(|(place, seat)| (format!("h{seat}"), words(&place.hand))).collect();
        piles.push(("stock".into(), words(&self.stock).into_iter().rev().collect()));
        piles.push(("discard".into(), words(&self.discards)));

        let mut notes = vec![
            ("hand".into(), self.hand_size.to_string()),
            ("turn".into(), (self.turn.0 + 1).to_string()),
            ("phase".into(), self.phase.to_string()),
        ];
        notes.extend(self.gone_out.map(|seat| ("out".into(), (seat.0 + 1).to_string())));
        notes.extend((self.turns > 0).then(|| ("turns".into(), self.turns.to_string())));
        notes.extend(seats().map(|(place, seat)| (format!("taken{seat}"), text::join(&place.taken, " "))));
        notes.extend(seats().map(|(place, seat)| (format!("sheet{seat}"), text::join(&place.sheet, " "))));
        notes.retain(|(_, value)| !value.is_empty());
        Written { piles, notes }
    }

    /// Reads piles and notes, and refuses a position that the game could not hold.
    pub fn read(setup: Setup, number: DealNumber, fields: &[Field<'_>]) -> Result<Self, ReadError> {
        let mut position = Self::empty(setup, number);
        let seats = position.places.len();
        let find = |key: &str| fields.iter().find(|field| field.key == key);
        let last_line = fields.last().map_or(1, |field| field.line);
        let pile_keys: Vec<String> =
            (1..=seats).map(|seat| format!("h{seat}")).chain(["stock".into(), "discard".into()]).collect();

        if let Some(field) = find("hand") {
            let size = field.number(position.setup.first.get() as u32..=position.setup.last.get() as u32)?;
            position.hand_size = HandSize::new(size as usize).unwrap_or(position.hand_size);
        }
        position.turn = position.lead();
        for field in fields.iter().filter(|field| field.key != "hand" && !pile_keys.contains(&field.key)) {
            position.read_note(field)?;
        }

        let mut written: Vec<(usize, Face)> = Vec::new();
        let mut sizes = Vec::new();
        for key in &pile_keys {
            let before = written.len();
            if let Some(field) = find(key) {
                written.extend(field.faces()?.into_iter().map(|face| (field.line, face)));
            }
            sizes.push(written.len() - before);
        }
        notation::check_deck(&written, &super::deck(), last_line)?;
        let mut cards = cards::identify(written.into_iter().map(|card| card.1)).into_iter();
        let piles = position
            .places
            .iter_mut()
            .map(|place| &mut place.hand)
            .chain([&mut position.stock, &mut position.discards]);
        piles.zip(sizes).for_each(|(pile, size)| pile.extend(cards.by_ref().take(size)));
        position.stock.reverse();

        position.check().map_err(|(key, cause)| ReadError::Line {
            line: find(&key).map_or(last_line, |field| field.line),
            cause,
        })?;
        let scored = position.rounds_scored();
        position.places.iter_mut().for_each(|place| place.sheet.resize(scored, 0));
        position.refill();
        Ok(position)
    }

    fn read_note(&mut self, field: &Field<'_>) -> Result<(), ReadError> {
        let seats = self.places.len();
        let seat = || field.number(1..=seats as u32).map(|number| Seat(number as usize - 1));
        match (field.key.as_str(), field.index_after("taken", seats), field.index_after("sheet", seats)) {
            ("turn", ..) => self.turn = seat()?,
            ("out", ..) => self.gone_out = Some(seat()?),
            ("turns", ..) => self.turns = field.number(0..=1_000_000)?,
            ("phase", ..) => {
                self.phase = field.value.parse().map_err(|_| field.error("phase is draw, discard or scored"))?
            }
            (_, Some(seat), _) => self.places[seat].taken = field.faces()?,
            (_, _, Some(seat)) => self.places[seat].sheet = field.numbers(0..=1000)?,
            _ => return Err(field.unknown()),
        }
        Ok(())
    }

    fn rounds_scored(&self) -> usize {
        self.round() + usize::from(self.phase == Phase::Scored)
    }

    /// A fault comes with the key of the line to blame.
    fn check(&self) -> Result<(), (String, String)> {
        for (place, number) in self.places.iter().zip(1..) {
            let expected =
                self.hand_size.get() + usize::from(self.phase == Phase::Discard && self.turn.0 + 1 == number);
            if place.hand.len() != expected {
                return Err((
                    format!("h{number}"),
                    format!("h{number} has {}, not {expected}", text::count(place.hand.len(), "card")),
                ));
            }
            let copies = |faces: &[Face], face: &Face| faces.iter().filter(|&other| other == face).count();
            let held = cards::faces(&place.hand);
            if let Some(face) = place.taken.iter().find(|face| copies(&place.taken, face) > copies(&held, face)) {
                return Err((format!("taken{number}"), format!("{face} is not in h{number}")));
            }
            if !place.sheet.is_empty() && place.sheet.len() != self.rounds_scored() {
                return Err((
                    format!("sheet{number}"),
                    format!("{} scored so far, not {}", text::count(self.rounds_scored(), "round"), place.sheet.len()),
                ));
            }
        }
        if self.discards.is_empty() && self.phase != Phase::Discard {
            return Err(("discard".into(), "the discard pile cannot be empty between turns".into()));
        }
        if (self.gone_out == Some(self.turn)) != (self.phase == Phase::Scored) {
            return Err((
                "phase".into(),
                "a round is scored exactly when the turn is back with the seat that went out".into(),
            ));
        }
        match self.gone_out {
            Some(seat) if super::penalty(&cards::faces(&self.place(seat).hand), self.hand_size) > 0 => {
                Err(("out".into(), format!("h{} does not meld, so it cannot have gone out", seat.0 + 1)))
            }
            _ => Ok(()),
        }
    }
}
