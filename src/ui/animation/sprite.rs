//! What a table tells the animator of each card.

use egui::{Color32, Rect};

use crate::cards::{CardId, Face};

/// Where a card belongs now, and how it looks. A table lists these from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub id: CardId,
    /// `None` shows the back.
    pub face: Option<Face>,
    pub rect: Rect,
    pub angle: f32,
    /// The pile or hand. A card that changes it flies above the others.
    pub group: u16,
    /// Under the pointer, which it follows at once.
    pub held: bool,
    /// It shows its back at once, with no flip in which the face could be read.
    pub is_private: bool,
    pub tint: Color32,
    pub trim: Trim,
}

/// What is drawn on a card besides its picture.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Trim {
    pub outline: Option<Color32>,
    pub dashed: bool,
    pub wild: bool,
    /// A card of a finished set lies under the picture of that set.
    pub finished_set: Option<Face>,
}

impl Sprite {
    pub fn new(id: CardId, face: Option<Face>, rect: Rect, group: u16) -> Self {
        Self {
            id,
            face,
            rect,
            angle: 0.0,
            group,
            held: false,
            is_private: false,
            tint: Color32::WHITE,
            trim: Trim::default(),
        }
    }
}
