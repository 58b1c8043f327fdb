//! The games that are only a rule set: ten relatives of better known ones, and the player's own.

mod declarations;
mod line;
pub mod manual;
mod options;
mod parts;

pub use declarations::{
    BAKERS_GAME, BELEAGUERED_CASTLE, CANFIELD, CUSTOM, EIGHT_OFF, GYPSY, RUSSIAN, SCORPION, SEAHAVEN, SIMPLE_SIMON,
    SPIDERETTE, starting_points,
};
pub use line::{BadPatienceLine, OwnPatience};
pub use options::OwnRules;
pub use parts::{FIRST_PART_OF_PLAY, PARTS, RulePart};
