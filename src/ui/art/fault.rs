//! Why a player's own deck or picture cannot be used.

use std::io;

use crate::described;

described! {
    #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
    pub enum ArtFault {
        /// In the system's own words.
        Unreadable { reason: String } => "reason",
        NotAPicture => "art-not-a-picture",
        PictureTooLarge => "art-picture-too-large",
        NotSvg { detail: String } => "art-not-svg",
        SheetTooLarge => "art-sheet-too-large",
        BitmapTooLarge => "art-bitmap-too-large",
        NoCards => "art-no-cards",
        TooSlow => "art-too-slow",
        CannotBeDrawn => "art-cannot-be-drawn",
    }
}

impl From<io::Error> for ArtFault {
    fn from(error: io::Error) -> Self {
        Self::Unreadable { reason: error.to_string() }
    }
}
