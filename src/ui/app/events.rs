//! What the app shows, plays and says when something happens in the game or in the room.

use super::{Cardroom, advice, announce, overlays::Overlays, result, table::Table};
use crate::{
    games::Outcome,
    message,
    message::All,
    net::News,
    play::{Event, Intent, View},
    room::Showing,
    tr,
    ui::{review::Commentary, sound::Sound},
    words,
};

impl Cardroom {
    pub(super) fn sound(&self, sound: Sound) {
        if self.room.settings.sound {
            self.speaker.play(sound, f32::from(self.room.settings.volume_percent) / 100.0);
        }
    }

    /// Puts an intent to the referee for the seat at the screen, and shows what comes of it.
    pub(super) fn submit(&mut self, intent: Intent) {
        let view = self.view();
        match self.room.submit(view.seat, view.revision, intent) {
            Ok(events) => {
                self.status.clear_remark();
                self.overlays.reopen();
                self.show_events(&events);
            }
            Err(refusal) => {
                self.status.say(words::sentence(&refusal));
                self.table.shake(&view, intent);
                self.sound(Sound::Refuse);
            }
        }
    }

    /// Events drive the animation, the sound and the speech, whoever caused them.
    pub(super) fn show_events(&mut self, events: &[Event]) {
        if events.is_empty() {
            return;
        }
        self.window.ctx.request_repaint();
        let view = self.view();
        let is_solo = self.room.visit().is_none();
        let is_shown = is_solo && self.room.game().is_shown();
        let is_won = events.contains(&Event::Ended(Outcome::Won)) && !is_shown;
        for event in events {
            match event {
                Event::Moved { seat, chosen, automatic } => {
                    let is_others = !is_solo && *seat != view.seat;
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
                    if !is_won {
                        self.sound(if chosen.deals() { Sound::Deal } else { Sound::Place });
                    }
                }
                Event::TurnedUp(faces) => self.status.announce(tr!("speech-turned-up", cards = All(faces.clone()))),
                Event::Undone | Event::Redone => {
                    if is_solo {
                        self.position_changed();
                    }
                    let moves = view.move_count;
                    self.status.announce(if *event == Event::Undone {
                        tr!("speech-undone", moves = moves)
                    } else {
                        tr!("speech-redone", moves = moves)
                    });
                    self.sound(Sound::Lift);
                }
                Event::Ended(outcome) => {
                    if !is_solo {
                        self.position_changed();
                        self.status.announce(tr!("speech-table-over", outcome = outcome));
                    }
                    if is_won {
                        self.celebrate(&view);
                    }
                }
                Event::Advised => {
                    if let Some(news) = advice::news(self.room.state()) {
                        self.status.clear_remark();
                        self.status.announce(news);
                    }
                }
                Event::Marked => {}
            }
        }
    }

    /// A race can be won with cards still on the table, and those stay where they are.
    fn celebrate(&mut self, view: &View) {
        self.sound(Sound::Win);
        if self.room.settings.animation.stretch() > 0.0 && view.table.patience().is_none_or(|table| table.is_won) {
            self.table.celebration().begin(if self.room.visit().is_none() { result::footing(view) } else { 0.0 });
        }
    }

    /// What has happened at a table with others.
    pub(super) fn show_news(&mut self, news: Vec<News>) {
        for item in news {
            self.window.ctx.request_repaint();
            match item {
                News::Game(event) => self.show_events(&[event]),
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
    }

    fn alert(&mut self, remark: String) {
        self.status.say(remark);
        self.sound(Sound::Call);
        self.window.call_attention();
    }

    /// Reads out each moment that a review comes to.
    pub(super) fn follow_review(&mut self) {
        let moment = self.room.review().map(|review| (review.moment(), review.loss().is_some()));
        if moment == self.spoken_moment {
            return;
        }
        self.spoken_moment = moment;
        if let Some(review) = self.room.review() {
            let commentary = Commentary::of(review);
            self.status.announce(tr!("review-spoken", title = commentary.title, text = commentary.text));
            self.window.ctx.request_repaint();
        }
    }

    fn position_changed(&mut self) {
        self.table.let_go();
        self.status.clear_remark();
        self.overlays.reopen();
    }

    /// Deals the table afresh if the room has put other cards on it, and takes over the room's notices.
    pub(super) fn follow_room(&mut self) {
        for notice in self.room.take_notices() {
            self.notices.add(&notice);
            self.window.ctx.request_repaint();
        }
        if self.table.showing() == self.room.showing() {
            return;
        }
        let before = self.table.showing();
        self.table = Table::new(&self.room);
        self.overlays = Overlays::default();
        self.status.clear_remark();
        self.window.ctx.request_repaint();
        let is_back_from_review = matches!(before, Showing::Review(_)) && self.room.game().steps() > 0;
        if self.room.review().is_some() || is_back_from_review {
            return;
        }
        self.table.stage().deal();
        if self.room.guest().is_some_and(|guest| guest.told().is_some()) {
            self.status.announce(tr!("speech-table-dealt", game = self.room.kind().title));
            self.sound(Sound::Deal);
            self.window.call_attention();
        } else if self.room.visit().is_none() && !self.room.is_dealing() && self.dialog.is_none() {
            self.status.announce(announce::of_deal(self.room.game()));
            self.sound(Sound::Deal);
        }
    }
}
