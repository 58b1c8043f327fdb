//! What Klondike's judges notice in a position.

use super::{
    card_set::CardSet,
    seen::{SeenKlondike, Uncovered},
};
use crate::engine::patience::coach::Features;

mod feature {
    pub(super) const IN_SUIT: u8 = 0;
    pub(super) const TWINS: u8 = 1;
    pub(super) const TWINS_AND_PARENTS: u8 = 2;
    pub(super) const DEALT_RANK: u8 = 3;
    pub(super) const DEALT_PARENTS: u8 = 4;
    pub(super) const DEALT_GAP: u8 = 5;
    pub(super) const TALON_PLACE: u8 = 6;
    pub(super) const TALON_PARENTS: u8 = 7;
    pub(super) const TALON_COVER: u8 = 8;
    pub(super) const HIDDEN: u8 = 9;
    pub(super) const TALON_LENGTH: u8 = 10;
    pub(super) const KINGS: u8 = 11;
    pub(super) const PASSES: u8 = 12;
    pub(super) const OUTS: u8 = 13;
    pub(super) const UNSEEN: u8 = 14;
    pub(super) const BLOCKED: u8 = 15;
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum CardStatus {
    Unseen,
    Up,
    Free,
    Dealt,
    InReach,
    OutOfReach,
}

/// What is known of each card, by its index. The twin of card `i` is `i ^ 1`, and its parents are four higher.
struct KlondikeSurvey {
    status: [CardStatus; 52],
    /// How many ranks it is from going up, 1 being the next.
    gaps: [u8; 52],
    /// How both cards of each pair of twins stand, as one number. The last two are the Kings' "parents".
    twins: [u8; 28],
    /// Those that can go up or to a column now, or could if they were in reach.
    playable: CardSet,
}

impl KlondikeSurvey {
    fn of(table: &SeenKlondike) -> Self {
        let state = &table.state;
        let (now, next_pass) = table.in_reach();
        let mut status = [CardStatus::Unseen; 52];
        let in_reach = now | next_pass;
        for (cards, standing) in [
            (state.up, CardStatus::Up),
            (state.free, CardStatus::Free),
            (state.dealt, CardStatus::Dealt),
            (in_reach, CardStatus::InReach),
            (state.talon - in_reach, CardStatus::OutOfReach),
        ] {
            for card in cards.each() {
                status[card.index()] = standing;
            }
        }
        let mut gaps = [0; 52];
        for card in (0..52).filter(|&card| status[card] != CardStatus::Up) {
            gaps[card] = 1 + predecessor(card).map_or(0, |lower| gaps[lower]);
        }
        let mut twins = [99; 28];
        for (pair, &[one, other]) in twins.iter_mut().zip(status.as_chunks().0) {
            *pair = one.min(other) as u8 * 6 + one.max(other) as u8;
        }
        Self { status, gaps, twins, playable: state.placeable() | state.next_up() }
    }

    fn parents(&self, card: usize) -> usize {
        self.twins[card / 2 + 2].into()
    }

    fn gap(&self, card: usize, most: u8) -> usize {
        self.gaps[card].min(most).into()
    }

    fn can_play(&self, card: usize) -> usize {
        (self.playable.bits() >> card & 1) as usize
    }
}

/// The next lower card of the same suit.
fn predecessor(card: usize) -> Option<usize> {
    Some(card.checked_sub(4)? ^ 2)
}

pub(super) fn notice(table: &SeenKlondike, features: &mut impl Features) {
    let (state, survey) = (&table.state, KlondikeSurvey::of(table));
    let (mut unseen, mut outs) = (0, 0);
    for card in (CardSet::ALL - state.up).each().map(CardSet::index) {
        let below = predecessor(card).map_or(CardStatus::Up, |lower| survey.status[lower]);
        features.add(feature::IN_SUIT, [card / 4, survey.status[card] as usize, below as usize]);
        if survey.status[card] == CardStatus::Unseen {
            unseen += 1;
            outs += survey.can_play(card);
            features
                .add(feature::UNSEEN, [survey.parents(card), survey.gap(card, 4), survey.status[card ^ 1] as usize]);
        }
    }
    for pair in (0..26).filter(|&pair| survey.gaps[2 * pair] + survey.gaps[2 * pair + 1] > 0) {
        features.add(feature::TWINS, [pair / 2, survey.twins[pair].into()]);
        features.add(feature::TWINS_AND_PARENTS, [survey.twins[pair].into(), survey.twins[pair + 2].into()]);
    }
    let mut hidden = 0;
    for card in state.dealt.each().map(CardSet::index) {
        let depth = usize::from(table.depths[card]);
        hidden += depth;
        features.add(feature::DEALT_RANK, [card / 4, depth]);
        features.add(feature::DEALT_PARENTS, [survey.parents(card), depth.min(3), survey.can_play(card)]);
        features.add(feature::DEALT_GAP, [survey.gap(card, 6), depth.min(2), survey.status[card ^ 1] as usize]);
    }
    notice_talon(table, &survey, features);

    let news = match table.news {
        Uncovered::Nothing => 0,
        Uncovered::Stock => 1,
        Uncovered::Column(depth) => 2 + usize::from(depth),
    };
    let columns = state.columns_in_use() + usize::from(news > 1);
    let kings = |cards: CardSet| (cards & CardSet::KINGS).len();
    features.add(feature::HIDDEN, [hidden, news]);
    features.add(feature::KINGS, [7_usize.saturating_sub(columns).min(3), kings(state.dealt), kings(state.talon)]);
    features.add(feature::OUTS, [outs * 8 / usize::max(unseen, 1), news.min(2)]);
}

fn notice_talon(table: &SeenKlondike, survey: &KlondikeSurvey, features: &mut impl Features) {
    let (talon, cursor, draw) = (table.talon(), usize::from(table.cursor), usize::from(table.draw));
    let redeals = table.state.redeals.map_or(9, usize::from);
    let unseen = usize::from(table.unseen_in_stock);
    if table.is_ordered() {
        // How many earlier cards could be played: each that is shifts all that follow.
        let mut shifts = 0;
        for (place, &card) in talon.iter().enumerate() {
            let card = usize::from(card);
            let is_in_reach = survey.status[card] == CardStatus::InReach;
            let is_spent = redeals == 0 && place < cursor;
            let beat = if is_spent { 3 + (cursor - place).min(3) } else { place % draw };
            features.add(feature::TALON_PLACE, [place, usize::from(is_in_reach), survey.can_play(card)]);
            features.add(feature::TALON_PARENTS, [survey.parents(card), beat, survey.gap(card, 3)]);
            if !is_in_reach && let Some(&cover) = talon.get(place + 1) {
                let cover = usize::from(cover);
                features.add(feature::TALON_COVER, [beat, survey.parents(cover), survey.gap(cover, 3)]);
                features.add(feature::BLOCKED, [card / 4, beat, shifts.min(2) * 2 + usize::from(cover / 4 > card / 4)]);
            }
            shifts += usize::from(is_in_reach) * survey.can_play(card);
        }
    }
    features.add(feature::TALON_LENGTH, [talon.len() + unseen, cursor % draw, draw]);
    let to_come = if redeals == 9 { unseen } else { talon.len() + unseen - cursor };
    features.add(feature::PASSES, [redeals * 2 + usize::from(unseen > 0), draw, to_come]);
}
