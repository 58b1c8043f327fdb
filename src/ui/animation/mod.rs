//! Paints cards, and animates them. The rules have already finished, so nothing here can affect the game.

mod celebration;
mod easel;
mod motion;
mod sprite;

pub(super) use celebration::Celebration;
pub(super) use easel::{Easel, Pose};
pub(super) use motion::{Animator, Nudge};
pub(super) use sprite::{Sprite, Trim};
