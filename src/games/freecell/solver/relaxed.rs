//! Proves a loss in a slightly easier game, which has far fewer positions.
//!
//! The cards fall into two halves that never build on each other: black odd ranks with red even ones, and the rest.
//! The halves meet only in the cells and columns that they share. So a hard deal's hundreds of millions of positions
//! are mostly every layout of one half beside every layout of the other. The easier game keeps the two lists apart,
//! and lets a half move whenever any layout of the other leaves it room. Every real win is a win here too.
//!
//! Only two kinds of move cannot be taken back: a card goes up, or leaves one that it does not fit. Positions are taken
//! in the order of that headway, so those that are done with can be forgotten.

use std::{cmp::Reverse, collections::BTreeMap};

use rustc_hash::FxHashSet;

use super::{
    card::{Code, CodeSet, HALVES, each_card},
    half::{HalfLayout, Rooms},
    strata::{Headway, Strata},
};
use crate::engine::search::Budget;

/// As many as fit in the memory that a search may take.
const MOST_LAYOUTS: usize = 4_000_000;

/// Each layout of the first half beside each of the second.
type Pairs = [Vec<HalfLayout>; 2];

/// The layouts of each half that lead to each other.
type Cluster = [FxHashSet<HalfLayout>; 2];

/// The cards that are not buried at one headway.
#[derive(Clone, Copy)]
struct InPlay {
    all: CodeSet,
    /// Those that still lie on one that they do not fit.
    stuck: CodeSet,
}

struct HalvesSearch<'a> {
    strata: &'a Strata,
    waiting: BTreeMap<(usize, Headway), Vec<Pairs>>,
    layouts_held: usize,
}

/// `false` if the easier game can be won, and if the budget or the memory does not suffice.
pub(super) fn proves_loss(strata: &Strata, budget: &mut Budget) -> bool {
    let mut search = HalvesSearch { strata, waiting: BTreeMap::new(), layouts_held: 0 };
    search.queue(strata.start, HALVES.map(|half| vec![HalfLayout::at_the_start(strata, half)]));
    while let Some(((_, headway), entries)) = search.waiting.pop_first() {
        if headway.is_all_in_order() || search.visit(headway, entries, budget).is_none() {
            return false;
        }
    }
    true
}

fn holds(cluster: &Cluster, pairs: &Pairs) -> bool {
    cluster.iter().zip(pairs).all(|(known, layouts)| layouts.iter().all(|layout| known.contains(layout)))
}

impl HalvesSearch<'_> {
    fn queue(&mut self, headway: Headway, pairs: Pairs) {
        self.layouts_held += pairs[0].len() + pairs[1].len();
        self.waiting.entry((headway.steps(), headway)).or_default().push(pairs);
    }

    /// `None` if it had to stop.
    fn visit(&mut self, headway: Headway, mut entries: Vec<Pairs>, budget: &mut Budget) -> Option<()> {
        let in_play = self.in_play(headway);
        let mut clusters: Vec<Cluster> = Vec::new();
        // The largest are the likeliest to hold the others.
        entries.sort_by_key(|[firsts, seconds]| Reverse(firsts.len() * seconds.len()));
        for pairs in entries {
            self.layouts_held -= pairs[0].len() + pairs[1].len();
            if !clusters.iter().any(|cluster| holds(cluster, &pairs)) {
                let cluster = self.cluster_of(pairs, in_play, budget)?;
                clusters.retain(|known| !(known[0].is_subset(&cluster[0]) && known[1].is_subset(&cluster[1])));
                clusters.push(cluster);
            }
        }
        for cluster in &clusters {
            self.make_headway(headway, in_play, cluster);
            if self.layouts_held > MOST_LAYOUTS {
                return None;
            }
        }
        Some(())
    }

    fn in_play(&self, headway: Headway) -> InPlay {
        let mut in_play = InPlay { all: headway.heights.not_up(), stuck: 0 };
        for (column, depth) in headway.depths.into_iter().enumerate().filter(|&(_, depth)| depth > 0) {
            let stratum = self.strata.at(column, depth);
            in_play.all &= !stratum.beneath;
            in_play.stuck |= Code::highest(stratum.run).bit();
        }
        in_play
    }

    /// The halves take turns, until neither makes more room for the other.
    fn cluster_of(&self, pairs: Pairs, in_play: InPlay, budget: &mut Budget) -> Option<Cluster> {
        let mut cluster = pairs.map(FxHashSet::from_iter);
        let mut tried = [Rooms::default(); 2];
        for side in [0, 1].into_iter().cycle() {
            let room = self.room_for(side, &cluster);
            if room == tried[side] {
                break;
            }
            tried[side] = room;
            let layouts = &mut cluster[side];
            let mut new: Vec<HalfLayout> = layouts.iter().copied().collect();
            while let Some(layout) = new.pop() {
                if layouts.len() > MOST_LAYOUTS / 8 || !budget.spend() {
                    return None;
                }
                let uncovered = in_play.all & HALVES[side] & !layout.covered();
                for card in each_card(uncovered & !in_play.stuck) {
                    layout.moves_of(card, uncovered, |next, needed| {
                        if needed.meets(room) && layouts.insert(next) {
                            new.push(next);
                        }
                    });
                }
            }
        }
        Some(cluster)
    }

    fn room_for(&self, side: usize, cluster: &Cluster) -> Rooms {
        Rooms::of(&cluster[1 - side]).beside(self.strata.cell_count)
    }

    /// Queues what comes of each move that cannot be taken back.
    fn make_headway(&mut self, headway: Headway, in_play: InPlay, cluster: &Cluster) {
        // Nothing can lie on such a card, so it is never of use below.
        let forced = in_play.all & headway.heights.childless();
        let (going_up, leaving) = match each_card(forced).next() {
            Some(card) => (card.bit(), 0),
            None => (in_play.all & headway.heights.wanted(), in_play.stuck),
        };
        for card in each_card(going_up) {
            let mut next = if in_play.stuck & card.bit() == 0 { headway } else { self.strata.freeing(headway, card) };
            next.heights.0[card.suit()] += 1;
            self.queue_moves(card, cluster, next, |layout, visit| visit(layout.without(card), layout.room()));
        }
        for card in each_card(leaving) {
            self.queue_moves(card, cluster, self.strata.freeing(headway, card), |layout, visit| {
                layout.moves_of(card, in_play.all & !layout.covered(), visit)
            });
        }
    }

    /// `play` shows where a layout leads, and the room that the move takes.
    fn queue_moves(
        &mut self,
        card: Code,
        cluster: &Cluster,
        next: Headway,
        play: impl Fn(HalfLayout, &mut dyn FnMut(HalfLayout, Rooms)),
    ) {
        let side = usize::from(HALVES[1] & card.bit() != 0);
        let room = self.room_for(side, cluster);
        let (mut moved, mut taken) = (Vec::new(), Rooms::default());
        for &layout in cluster[side].iter().filter(|layout| layout.covered() & card.bit() == 0) {
            play(layout, &mut |after, needed| {
                if needed.meets(room) {
                    moved.push(after);
                    taken = taken.with(needed);
                }
            });
        }
        if !moved.is_empty() {
            let left = taken.beside(self.strata.cell_count);
            let others = cluster[1 - side].iter().copied().filter(|other| other.room().meets(left)).collect();
            self.queue(next, if side == 0 { [moved, others] } else { [others, moved] });
        }
    }
}
