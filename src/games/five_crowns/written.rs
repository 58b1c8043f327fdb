//! A Five Crowns position as the lines of a game file, in both directions.

use itertools::Itertools;

use super::{HandSize, Phase, Position, Public, Setup, Source, View, deck, deck::copies, penalty};
use crate::engine::{
    cards::{
        self, Card, CardId, DealNumber, Face, Seed, SeenCard,
        notation::{self, Field, LineFault, Notes, Written},
    },
    described,
    games::kit::Seat,
    message::Verbatim,
};

const STOCK: &str = "stock";
const DISCARD: &str = "discard";

described! {
    enum CrownsFault {
        NotAPhase => "crowns-not-a-phase",
        HandLength { seat: usize, found: usize, expected: usize } => "crowns-wrong-hand-length",
        TakenIsNotHeld { card: Verbatim<Face>, seat: usize } => "crowns-taken-not-held",
        SheetLength { scored: usize, found: usize } => "crowns-sheet-length",
        NoDiscard => "crowns-no-discard",
        WrongPhase => "crowns-wrong-phase",
        OutWithoutMelds { seat: usize } => "crowns-out-without-melds",
    }
}

/// A fault, with the key of the line to blame.
type Blamed = (String, CrownsFault);

fn write(public: &Public, hands: Vec<Vec<String>>, stock: Vec<String>) -> Written {
    let mut piles: Vec<_> = hands.into_iter().zip(1..).map(|(hand, seat)| (format!("h{seat}"), hand)).collect();
    piles.push((STOCK.into(), stock));
    piles.push((DISCARD.into(), words(&public.discards)));
    Written { piles, notes: notes(public) }
}

fn words(cards: &[Card]) -> Vec<String> {
    cards.iter().map(|card| card.face.to_string()).collect()
}

fn notes(public: &Public) -> Notes {
    let mut notes = vec![
        ("hand".into(), public.hand_size.to_string()),
        ("turn".into(), public.turn.number().to_string()),
        ("phase".into(), public.phase.to_string()),
    ];
    if let Some(seat) = public.gone_out {
        notes.push(("out".into(), seat.number().to_string()));
    }
    if public.turns > 0 {
        notes.push(("turns".into(), public.turns.to_string()));
    }
    let records = || public.records.iter().zip(1..);
    notes.extend(records().map(|(record, seat)| (format!("taken{seat}"), record.taken.iter().join(" "))));
    notes.extend(records().map(|(record, seat)| (format!("sheet{seat}"), record.sheet.iter().join(" "))));
    for (record, seat) in records() {
        let drew = match record.last_drew {
            Some(Source::Stock) => STOCK.to_owned(),
            Some(Source::Discards(face)) => face.to_string(),
            None => String::new(),
        };
        notes.push((format!("drew{seat}"), drew));
        notes.push((format!("threw{seat}"), record.last_threw.iter().join("")));
    }
    notes.retain(|(_, value)| !value.is_empty());
    notes
}

impl View {
    pub fn written(&self) -> Written {
        let hands = self.hands.iter().map(|hand| hand.iter().map(|card| card.word()).collect());
        write(&self.public, hands.collect(), self.stock.iter().map(|&id| SeenCard { id, face: None }.word()).collect())
    }
}

impl Position {
    pub fn written(&self) -> Written {
        let stock = words(&self.stock).into_iter().rev().collect();
        write(&self.public, self.hands.iter().map(|hand| words(hand)).collect(), stock)
    }

    /// Reads piles and notes, and refuses a position that the game could not hold.
    pub fn read(setup: Setup, seed: Seed, fields: &[Field<'_>]) -> Result<Self, LineFault> {
        Self::read_checked(setup, seed, fields, |position| {
            position.check_counts().and_then(|()| position.check_faces())
        })
    }

    /// The same where the other seats' cards are made up. The ids go through the hands, the stock and the discards.
    pub fn imagine(setup: Setup, fields: &[Field<'_>], ids: &[CardId]) -> Option<Self> {
        let mut position = Self::read_checked(setup, DealNumber::FIRST.into(), fields, Self::check_counts).ok()?;
        let cards = position.hands.iter_mut().flatten().chain(&mut position.stock).chain(&mut position.public.discards);
        for (card, &id) in cards.zip(ids) {
            card.id = id;
        }
        Some(position)
    }

    fn read_checked(
        setup: Setup,
        seed: Seed,
        fields: &[Field<'_>],
        check: fn(&Self) -> Result<(), Blamed>,
    ) -> Result<Self, LineFault> {
        let find = |key: &str| fields.iter().find(|field| field.key == key);
        let last_line = fields.last().map_or(1, |field| field.line);
        let mut pile_keys: Vec<String> = setup.seats().map(|seat| format!("h{}", seat.number())).collect();
        pile_keys.extend([STOCK.into(), DISCARD.into()]);

        let mut public = Public::new(setup);
        if let Some(field) = find("hand") {
            let size = field.number(public.setup.first.get() as u32..=public.setup.last.get() as u32)?;
            public.hand_size = HandSize::new(size as usize).unwrap_or(public.hand_size);
        }
        public.turn = public.lead();
        for field in fields.iter().filter(|field| field.key != "hand" && !pile_keys.contains(&field.key)) {
            read_note(&mut public, field)?;
        }

        let mut written: Vec<(usize, Face)> = Vec::new();
        let mut sizes = Vec::new();
        for key in &pile_keys {
            let (line, faces) = match find(key) {
                Some(field) => (field.line, field.faces()?),
                None => (last_line, Vec::new()),
            };
            sizes.push(faces.len());
            written.extend(faces.into_iter().map(|face| (line, face)));
        }
        notation::check_deck(&written, &deck(), last_line)?;

        let mut cards = cards::identify(written.into_iter().map(|(_, face)| face));
        let mut hands: Vec<Vec<Card>> = Vec::new();
        for size in sizes {
            hands.push(cards.drain(..size).collect());
        }
        public.discards = hands.pop().unwrap_or_default();
        let mut stock = hands.pop().unwrap_or_default();
        stock.reverse();

        let mut position = Self { seed, public, hands, stock };
        if let Err((key, fault)) = check(&position) {
            return Err(LineFault::new(find(&key).map_or(last_line, |field| field.line), &fault));
        }
        let scored = rounds_scored(&position.public);
        for record in &mut position.public.records {
            record.sheet.resize(scored, 0);
        }
        position.refill();
        Ok(position)
    }

    fn check_counts(&self) -> Result<(), Blamed> {
        let public = &self.public;
        for ((record, hand), seat) in public.records.iter().zip(&self.hands).zip(1..) {
            let has_drawn = public.phase == Phase::Discard && public.turn.number() == seat;
            let expected = public.hand_size.get() + usize::from(has_drawn);
            if hand.len() != expected {
                return Err((format!("h{seat}"), CrownsFault::HandLength { seat, found: hand.len(), expected }));
            }

            let scored = rounds_scored(public);
            if !record.sheet.is_empty() && record.sheet.len() != scored {
                return Err((format!("sheet{seat}"), CrownsFault::SheetLength { scored, found: record.sheet.len() }));
            }
        }
        if public.discards.is_empty() && public.phase != Phase::Discard {
            return Err((DISCARD.into(), CrownsFault::NoDiscard));
        }
        if (public.gone_out == Some(public.turn)) != (public.phase == Phase::Scored) {
            return Err(("phase".into(), CrownsFault::WrongPhase));
        }
        Ok(())
    }

    fn check_faces(&self) -> Result<(), Blamed> {
        let public = &self.public;
        for ((record, hand), seat) in public.records.iter().zip(&self.hands).zip(1..) {
            let held = cards::faces(hand);
            if let Some(&face) = record.taken.iter().find(|&&face| copies(&record.taken, face) > copies(&held, face)) {
                return Err((format!("taken{seat}"), CrownsFault::TakenIsNotHeld { card: Verbatim(face), seat }));
            }
        }
        if let Some(seat) = public.gone_out
            && penalty(&cards::faces(&self.hands[seat.0]), public.hand_size) > 0
        {
            return Err(("out".into(), CrownsFault::OutWithoutMelds { seat: seat.number() }));
        }
        Ok(())
    }
}

fn rounds_scored(public: &Public) -> usize {
    public.round() + usize::from(public.phase == Phase::Scored)
}

fn read_note(public: &mut Public, field: &Field<'_>) -> Result<(), LineFault> {
    let seats = public.records.len();
    if let Some(seat) = field.index_after("taken", seats) {
        public.records[seat].taken = field.faces()?;
    } else if let Some(seat) = field.index_after("sheet", seats) {
        public.records[seat].sheet = field.numbers(0..=1000)?;
    } else if let Some(seat) = field.index_after("drew", seats) {
        let is_stock = field.value.eq_ignore_ascii_case(STOCK);
        public.records[seat].last_drew = Some(if is_stock { Source::Stock } else { Source::Discards(field.parse()?) });
    } else if let Some(seat) = field.index_after("threw", seats) {
        public.records[seat].last_threw = Some(field.parse()?);
    } else {
        let seat = || field.number(1..=seats as u32).map(|number| Seat(number as usize - 1));
        match field.key.as_str() {
            "turn" => public.turn = seat()?,
            "out" => public.gone_out = Some(seat()?),
            "turns" => public.turns = field.number(0..=1_000_000)?,
            "phase" => public.phase = field.value.parse().map_err(|_| field.fault(&CrownsFault::NotAPhase))?,
            _ => return Err(field.unknown()),
        }
    }
    Ok(())
}
