//! What the referee does for the player unasked.

#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Assists {
    pub automatic_moves: bool,
    /// A game with nothing left to decide plays itself out.
    pub finishes: bool,
    /// The solver looks for a dead end after every move.
    pub watches_for_dead_ends: bool,
    pub timed_scoring: bool,
    pub watches_outlook: bool,
    /// A hint comes unasked.
    pub guides: bool,
    /// What the pauses between moves are multiplied by.
    pub pace: f32,
    pub computers_pace: f32,
}

impl Default for Assists {
    fn default() -> Self {
        Self {
            automatic_moves: false,
            finishes: true,
            watches_for_dead_ends: true,
            timed_scoring: false,
            watches_outlook: false,
            guides: false,
            pace: 1.0,
            computers_pace: 1.0,
        }
    }
}
