//! Other arrangements of a layout, for windows that its usual one does not fill.

use super::{PileId, PileKind, layout::Layout};

impl Layout {
    /// The window takes it where it gives larger cards, or as large ones and more room.
    pub fn offer(&mut self, mut other: Self) {
        other.others.clear();
        self.others.push(other);
    }

    pub fn place(&mut self, pile: PileId, x: f32, y: f32) {
        for spot in self.spots.iter_mut().filter(|spot| spot.pile == pile) {
            spot.x = x;
            spot.y = y;
        }
    }

    /// Makes room above the columns.
    pub fn lower_columns(&mut self, by: f32) {
        self.rows += by;
        for spot in self.spots.iter_mut().filter(|spot| spot.pile.kind == PileKind::Column) {
            spot.y += by;
        }
    }

    /// With the columns in rows of `width`, each `depth` cards deep, and likewise the row above them.
    /// Piles beside the columns are left for the caller to place.
    pub fn folded(&self, width: usize, depth: f32) -> Self {
        let mut folded = self.clone();
        let columns = || self.spots.iter().filter(|spot| spot.pile.kind == PileKind::Column);
        let has_top_row = columns().all(|column| column.y >= 1.0);
        let fold = |x: f32| (x % width as f32, (x / width as f32).floor());
        let mut top_rows: f32 = 0.0;
        for spot in folded.spots.iter_mut().filter(|spot| has_top_row && spot.pile.kind != PileKind::Column) {
            let (x, row) = fold(spot.x);
            spot.x = x;
            spot.y = row;
            top_rows = top_rows.max(spot.y + 1.0);
        }
        if top_rows > 1.0 {
            // Two rows of other piles would pass for the tops of the columns.
            top_rows += 0.2;
        }
        for spot in folded.spots.iter_mut().filter(|spot| spot.pile.kind == PileKind::Column) {
            let (x, row) = fold(spot.x);
            spot.x = x;
            spot.y = top_rows + row * depth;
        }
        folded.columns = width as f32;
        folded.rows = top_rows + columns().count().div_ceil(width) as f32 * depth;
        folded
    }

    /// With its rows further apart. A caption keeps its distance from the lowest row.
    pub fn stretched(&self, factor: f32) -> Self {
        let mut stretched = self.clone();
        let added = self.spots.iter().map(|spot| spot.y).fold(0.0, f32::max) * (factor - 1.0);
        stretched.rows += added;
        for spot in &mut stretched.spots {
            spot.y *= factor;
        }
        for caption in &mut stretched.captions {
            caption.centre.1 += added;
        }
        stretched
    }
}
