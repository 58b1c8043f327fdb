//! Has the computers think beside the window, and plays their moves at a pace a person can follow.

use super::Cardroom;
use crate::{
    background::Task,
    five_crowns::{Level, Move, Player, computer},
    room::{Revision, Room},
};

const PAUSE_SECONDS: f32 = 0.7;

#[derive(Default)]
pub(crate) struct Opponents(Option<Thought>);

struct Thought {
    about: Revision,
    choice: Task<Move>,
    due: f64,
}

fn level_to_move(room: &Room) -> Option<Level> {
    room.game().position().five_crowns()?.player_to_move().and_then(Player::level).filter(|_| room.can_play())
}

impl Opponents {
    pub(crate) fn are_to_move(&self, room: &Room) -> bool {
        self.0.is_some() || level_to_move(room).is_some()
    }
}

impl Cardroom {
    pub(super) fn move_opponents(&mut self) {
        let (now, revision) = (self.ctx.input(|input| input.time), self.room.revision());
        let to_move =
            level_to_move(&self.room).zip(self.room.game().position().five_crowns()).filter(|_| self.is_in_play());
        self.opponents.0.take_if(|thought| thought.about != revision || to_move.is_none());
        let Some((level, position)) = to_move else { return };
        let thought = self.opponents.0.get_or_insert_with(|| {
            let (view, pause) = (position.view(), PAUSE_SECONDS * self.room.settings.animation.stretch().max(0.5));
            let after_deal = if position.turns_played() == 0 && !view.must_discard { 1.0 } else { 0.0 };
            Thought {
                about: revision,
                choice: Task::spawn(self.room.wake(), move |_| computer::choose(level, &view)),
                due: now + f64::from(pause) + after_deal,
            }
        });
        if now < thought.due {
            self.ctx.request_repaint_after_secs((thought.due - now) as f32);
        } else if let Some(chosen) = thought.choice.take() {
            self.opponents.0 = None;
            self.advance(|room| room.play_for_computer(chosen.into()));
        }
    }
}
