//! Makes a winning line short enough for a person to follow.

use super::state::{KlondikeCards, KlondikeState, Step};

/// Plays a step if it is legal, and says how many turns of the talon it took.
fn advance(deal: &KlondikeCards, state: &mut KlondikeState, step: Step) -> Option<usize> {
    let mut turns = 0;
    if !state.allows(step) {
        return None;
    }
    if step.card.meets(state.talon) {
        let reach = state.reach(deal, step.card)?;
        state.turn_to(reach);
        turns = reach.turns.into();
    }
    state.apply(deal, step);
    Some(turns)
}

/// The number of moves in a line, if all are legal and it wins.
fn length(deal: &KlondikeCards, mut state: KlondikeState, steps: &[Step]) -> Option<usize> {
    let mut moves = 0;
    for &step in steps {
        moves += 1 + advance(deal, &mut state, step)?;
    }
    state.is_won().then_some(moves)
}

pub(super) fn shorten(deal: &KlondikeCards, start: KlondikeState, mut steps: Vec<Step>) -> Vec<Step> {
    drop_round_trips(deal, start, &mut steps);
    let mut state = start;
    for index in 0..steps.len() {
        while hoist(deal, state, &mut steps[index..]) {}
        advance(deal, &mut state, steps[index]);
    }
    steps
}

/// The search sends cards up eagerly. Where one only comes down again, it may as well stay.
fn drop_round_trips(deal: &KlondikeCards, start: KlondikeState, steps: &mut Vec<Step>) {
    let mut down = 0;
    while down < steps.len() {
        let went_up = steps[..down]
            .iter()
            .rposition(|earlier| earlier.card == steps[down].card)
            .filter(|&up| steps[up].up && !steps[down].up);
        let stayed = went_up.map(|up| [&steps[..up], &steps[up + 1..down], &steps[down + 1..]].concat());
        match stayed.filter(|stayed| length(deal, start, stayed).is_some()) {
            Some(stayed) => {
                *steps = stayed;
                down = 0;
            }
            None => down += 1,
        }
    }
}

/// Brings forward a later step that needs fewer draws than the first, and says whether there was one.
fn hoist(deal: &KlondikeCards, state: KlondikeState, steps: &mut [Step]) -> bool {
    let turns = |step: Step| advance(deal, &mut state.clone(), step);
    let Some(due @ 1..) = turns(steps[0]) else { return false };
    let mut sooner: Vec<(usize, usize)> =
        (1..steps.len()).filter_map(|later| Some((turns(steps[later]).filter(|&turns| turns < due)?, later))).collect();
    sooner.sort_unstable();
    let before = length(deal, state, steps);
    for (_, later) in sooner {
        steps[..=later].rotate_right(1);
        if length(deal, state, steps).is_some_and(|after| Some(after) <= before) {
            return true;
        }
        steps[..=later].rotate_left(1);
    }
    false
}
