//! All that a frame is painted from.

use crate::{
    play::View,
    room::{MenuAction, Room, Session},
};

pub(super) struct Situation<'a> {
    pub room: &'a Room,
    pub session: &'a Session,
    /// `None` before the deal.
    pub view: Option<&'a View>,
    pub has_dialog: bool,
    /// The cards of the seat at the screen are not covered.
    pub shows_hand: bool,
}

impl<'a> Situation<'a> {
    pub(super) fn new(room: &'a Room, view: Option<&'a View>, shows_hand: bool, has_dialog: bool) -> Self {
        Self { room, session: room.session(), view, has_dialog, shows_hand }
    }

    /// Whether the table takes input.
    pub(super) fn is_in_play(&self) -> bool {
        !self.has_dialog && self.session.can_play()
    }

    pub(super) fn attempts(&self, action: MenuAction) -> bool {
        self.session.attempts(action)
            && match action {
                // A hint names cards.
                MenuAction::Hint => self.shows_hand,
                MenuAction::CopyResult => self.room.log().daily_win(self.room.slot()).is_some(),
                MenuAction::NextDaily => self.room.next_daily().is_some(),
                _ => true,
            }
    }

    /// Whether an action's menu entry is enabled.
    pub(super) fn allows(&self, action: MenuAction) -> bool {
        let table = self.view.and_then(|view| view.table.patience());
        self.attempts(action)
            && (action != MenuAction::Draw || table.is_some_and(|table| table.is_legal(table.stock_move())))
    }

    /// The state of an action that is a switch.
    pub(super) fn is_on(&self, action: MenuAction) -> Option<bool> {
        let settings = &self.room.settings;
        Some(match action {
            MenuAction::AutomaticMoves => settings.automatic_moves(self.room.kind()),
            MenuAction::Pause => self.session.is_paused(),
            MenuAction::Review => matches!(self.session, Session::Review(_)),
            MenuAction::ShowPileKeys => settings.show_keys,
            MenuAction::Sound => settings.sound,
            MenuAction::FullScreen => self.room.passing.full_screen,
            _ => return None,
        })
    }
}
