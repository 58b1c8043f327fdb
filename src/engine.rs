//! The modules that may know a hidden card. They are private to this one, so `ui` and `words`, which lie outside it,
//! reach only what `visible` lists.

#[path = "background.rs"]
pub mod background;
#[path = "cards/mod.rs"]
pub mod cards;
#[path = "cli/mod.rs"]
mod cli;
#[path = "games/mod.rs"]
mod games;
#[cfg(feature = "internal")]
#[path = "internal.rs"]
pub mod internal;
#[path = "net/mod.rs"]
pub mod net;
#[path = "patience/mod.rs"]
mod patience;
#[path = "play/mod.rs"]
mod play;
#[path = "room/mod.rs"]
pub mod room;
#[path = "search/mod.rs"]
mod search;
#[path = "store/mod.rs"]
mod store;

pub use cli::run;

// So that one `use crate::engine` serves each file.
use crate::{described, message, tr, ui, words};

/// Nothing here holds or gives a position or a whole game. A method that would is `pub(in crate::engine)`.
pub mod visible {
    pub use super::{background, cards, net, room};

    pub mod games {
        pub use crate::engine::games::{
            Daily, DealChoice, DealsTried, GameKind, Hint, Move, Options, Outcome, Report, Seat, SeatName, TableView,
            kit, relatives,
        };

        pub mod five_crowns {
            pub use crate::engine::games::five_crowns::{
                Arrangement, DEFINITION, HandSize, Level, Move, Phase, Player, Public, Report, Setup, Source, View,
                arrange, deck, penalty, read_hand,
            };
        }
    }

    pub mod patience {
        pub use crate::engine::patience::{
            Action, Move, PileId, PileKind, PileView, Report, Transfer, View, coach::Prospect, declared::RuleSet,
            layout,
        };
    }

    pub mod play {
        pub use crate::engine::play::{
            Advice, AttemptId, Event, HandOrder, Intent, Mark, Mode, Outlook, Placing, Question, Slot, Sort, View,
            names,
            review::{Grade, GradedMove, Loss, SecondTry, WinningMoves},
        };
    }

    pub mod store {
        pub use crate::engine::store::{
            BestScore, Digest, Filter, Home, Log, Manner, Medal, Meetings, PassingState, Person, PuzzleId, Record,
            ScorePad, Settings, Stars, Summary, Trouble, csv_text, name_beside, read_passing_state, settings,
            write_whole,
        };

        pub mod game_file {
            pub use crate::engine::store::game_file::{EXTENSION, read_stored};
        }
    }
}
