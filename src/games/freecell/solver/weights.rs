//! What the estimate charges. Each set leads a search its own way, so one often wins where another has stalled.

#[derive(Clone, Copy)]
pub(super) struct FreeCellWeights {
    pub a_move: i32,
    pub card: i32,
    /// For a card on one that it does not fit.
    pub break_in_run: i32,
    /// For a card somewhere over a lower one, and for each rank by which it is above the lowest.
    pub over_lower: i32,
    pub height: i32,
    /// For each card over one that could go up.
    pub over_wanted: i32,
    pub column_in_use: i32,
    /// For each rank by which a column's first card is below a King.
    pub low_base: i32,
    pub card_in_cell: i32,
    pub rank_in_cell: i32,
    pub no_cell_free: i32,
    /// For a move that makes no headway, times the positions that have been tried at this one.
    pub crowding: i32,
}

impl FreeCellWeights {
    pub(super) const USUAL: Self = Self {
        a_move: 82,
        card: 36,
        break_in_run: 158,
        over_lower: 10,
        height: 2,
        over_wanted: 27,
        column_in_use: 178,
        low_base: 7,
        card_in_cell: 175,
        rank_in_cell: 3,
        no_cell_free: 130,
        crowding: 38,
    };

    /// Tuned on the deals that the usual ones do not win at once. It keeps more room.
    pub(super) const CAUTIOUS: Self = Self {
        a_move: 70,
        card: 8,
        break_in_run: 138,
        over_lower: 8,
        height: 0,
        over_wanted: 23,
        column_in_use: 198,
        low_base: 6,
        card_in_cell: 224,
        rank_in_cell: 4,
        no_cell_free: 115,
        crowding: 40,
    };

    pub(super) const RESTLESS: Self = Self { a_move: 100, over_wanted: 18, crowding: 60, ..Self::USUAL };
    pub(super) const PATIENT: Self = Self { crowding: 60, ..Self::CAUTIOUS };
    pub(super) const THRIFTY: Self = Self { a_move: 210, crowding: 15, ..Self::USUAL };
}
