//! What the app shows, plays and says when something happens in the game or in the room.

use super::{Cardroom, advice, announce, overlays::Overlays, table::Table};
use crate::{
    games::Outcome,
    message,
    message::All,
    net::News,
    play::{Event, Intent, View},
    room::{QuizStage, RoomEvent, Session, Solo},
    tr,
    ui::{review::Commentary, sound::Sound},
    words,
};

/// Who has judged an event.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Referee {
    Here,
    Host,
}

impl Cardroom {
    pub(super) fn sound(&self, sound: Sound) {
        if self.room.settings.sound {
            self.speaker.play(sound, f32::from(self.room.settings.volume_percent) / 100.0);
        }
    }

    /// Puts an intent to the referee for the seat at the screen, and shows what comes of it.
    pub(super) fn submit(&mut self, intent: Intent) {
        match self.room.submit(intent) {
            Ok(events) => {
                self.status.clear_remark();
                self.overlays.reopen();
                for event in &events {
                    self.show_game_event(event, Referee::Here);
                }
            }
            Err(refusal) => {
                self.status.say(words::sentence(&refusal));
                if let Some(view) = self.room.session().view() {
                    self.table.shake(&view, intent);
                }
                self.sound(Sound::Refuse);
            }
        }
    }

    /// Events drive the animation, the sound and the speech, whoever caused them.
    pub(super) fn show(&mut self, event: RoomEvent) {
        self.window.ctx.request_repaint();
        match event {
            RoomEvent::Laid => self.lay_table(),
            RoomEvent::Dealt => {
                self.lay_table();
                self.table.animator().deal();
                if self.dialog.is_none() {
                    self.status.announce(announce::of_deal(self.room.session()));
                    self.sound(Sound::Deal);
                }
            }
            RoomEvent::Game(event) => self.show_game_event(&event, Referee::Here),
            RoomEvent::News(news) => self.show_news(news),
            RoomEvent::ReviewStep => {
                if let Session::Review(review) = self.room.session() {
                    if review.quiz() != Some(QuizStage::Trying(None)) {
                        self.table.let_go();
                    }
                    let commentary = Commentary::of(review);
                    self.status.announce(tr!("review-spoken", title = commentary.title, text = commentary.text));
                }
            }
            RoomEvent::Notice(notice) => self.notices.add(&notice),
            RoomEvent::SavedAs(path) => self.status.say(tr!("remark-saved-as", path = path)),
        }
    }

    fn lay_table(&mut self) {
        self.table = Table::new(self.room.session());
        self.overlays = Overlays::default();
        self.status.clear_remark();
    }

    fn show_game_event(&mut self, event: &Event, referee: Referee) {
        let Some(view) = self.room.session().view() else { return };
        let is_shown = self.room.session().solo().is_some_and(Solo::is_shown);
        match event {
            Event::Moved { seat, chosen, automatic } => {
                let is_others = referee == Referee::Host && *seat != view.seat;
                if !is_others {
                    self.position_changed();
                }
                self.table.animate(chosen, automatic);
                let mut said = announce::of_move(*seat, chosen, automatic, &view, is_shown);
                if let Some(name) = view.names.get(seat.0)
                    && is_others
                    && view.table.patience().is_some()
                {
                    said = tr!("speech-by", name = name, what = said);
                }
                self.status.announce(said);
                if view.outcome != Some(Outcome::Won) || is_shown {
                    self.sound(if chosen.deals() { Sound::Deal } else { Sound::Place });
                }
            }
            Event::TurnedUp(faces) => self.status.announce(tr!("speech-turned-up", cards = All(faces.clone()))),
            Event::Undone | Event::Redone => {
                if referee == Referee::Here {
                    self.position_changed();
                }
                let moves = view.move_count;
                let said = if *event == Event::Undone {
                    tr!("speech-undone", moves = moves)
                } else {
                    tr!("speech-redone", moves = moves)
                };
                let tables = self.table.before().zip(view.table.patience());
                let changes =
                    tables.map(|(before, now)| announce::of_changes(before, now)).filter(|told| !told.is_empty());
                self.status.announce(words::list([said].into_iter().chain(changes)));
                self.sound(Sound::Lift);
            }
            Event::Ended(outcome) => {
                if referee == Referee::Host {
                    self.position_changed();
                    self.status.announce(tr!("speech-table-over", outcome = outcome));
                }
                if *outcome == Outcome::Won && !is_shown {
                    self.celebrate(&view);
                }
            }
            Event::Advised => {
                if let Some(news) = advice::news(self.room.session()) {
                    self.status.clear_remark();
                    if referee == Referee::Host {
                        self.overlays.reopen();
                    }
                    self.status.announce(news);
                }
            }
            Event::Marked => {}
        }
    }

    /// A race can be won with cards still on the table, and those stay where they are.
    fn celebrate(&mut self, view: &View) {
        self.sound(Sound::Win);
        if self.room.settings.animation.stretch() > 0.0 && view.table.patience().is_none_or(|table| table.is_won) {
            self.table.celebration().begin();
        }
    }

    /// What has happened at a table with others.
    fn show_news(&mut self, news: News) {
        match news {
            News::Dealt => {
                self.lay_table();
                self.table.animator().deal();
                self.status.announce(tr!("speech-table-dealt", game = self.room.kind().title));
                self.sound(Sound::Deal);
                self.window.call_attention();
            }
            News::Cleared | News::Turned => self.lay_table(),
            News::Outlook { asker, .. } => {
                self.show_game_event(&Event::Advised, Referee::Host);
                if let Some((name, answer)) = asker.zip(advice::remark(self.room.session())) {
                    self.status.say(tr!("news-outlook", name = name, answer = answer));
                }
            }
            News::Game(event) => self.show_game_event(&event, Referee::Host),
            News::Remark(remark) => self.status.say(words::say(&remark)),
            News::Trouble(trouble) => {
                self.status.clear_remark();
                self.status.announce(words::say(&trouble));
            }
            News::Refused(reason) => {
                self.status.say(words::sentence(&message!("reason", reason = reason)));
                self.sound(Sound::Refuse);
            }
            News::Notice(reason) => self.notices.add(&message!("reason", reason = reason)),
            News::Chat(line) => self.alert(tr!("speech-by", name = line.name, what = line.text)),
            News::YourTurn => {
                self.status.announce(tr!("crowns-your-turn"));
                self.sound(Sound::Call);
                self.window.call_attention();
            }
            News::Knock(knock) => self.alert(words::say(&knock)),
        }
    }

    fn alert(&mut self, remark: String) {
        self.status.say(remark);
        self.sound(Sound::Call);
        self.window.call_attention();
    }

    fn position_changed(&mut self) {
        self.table.let_go();
        self.status.clear_remark();
        self.overlays.reopen();
    }
}
