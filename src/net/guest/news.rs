//! What a guest is told besides the cards.

use crate::engine::{
    games::{Seat, SeatName},
    message,
    message::Message,
    net::protocol::{Chat, Roster, Stage},
    play::{Event, Outlook},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// Other cards are on the table, or none.
    Dealt,
    Cleared,
    /// To another racer's board, or back.
    Turned,
    Game(Event),
    /// The answer to someone's question about the cards as they lie.
    Outlook {
        outlook: Outlook,
        /// `None` if the guest asked.
        asker: Option<SeatName>,
    },
    /// Someone came, went or asked for something.
    Remark(Message),
    Refused(String),
    /// What the host wants everyone to know, in its own words.
    Notice(String),
    /// The connection is lost, or cannot be made.
    Trouble(Message),
    Chat(Chat),
    /// The table waits for this person.
    YourTurn,
    /// Someone waits for this person to let them in.
    Knock(Message),
}

pub(super) fn between(before: &Roster, now: &Roster, own: Option<Seat>) -> Vec<News> {
    let mut news = Vec::new();
    for (was, is) in before.seats.iter().zip(&now.seats).filter(|(_, is)| Some(is.seat) != own) {
        let remark = match (&was.name, &is.name) {
            (None, Some(name)) => message!("news-joined", name = name),
            (Some(name), None) => message!("news-left", name = name),
            (_, Some(name)) if is.present && !was.present => message!("news-back", name = name),
            (_, Some(name)) if was.present && !is.present => message!("news-away", name = name),
            (_, Some(name)) if is.stand_in && !was.stand_in => message!("news-stand-in", name = name),
            (_, Some(name)) if was.stand_in && !is.stand_in => message!("news-back", name = name),
            (_, Some(name)) if is.idle && !was.idle => message!("news-idle", name = name),
            (_, Some(name)) if is.progress == Some(100) && was.progress < is.progress && !is.winner => {
                message!("news-finished", name = name)
            }
            (_, Some(name)) if is.resigned && !was.resigned => message!("news-resigned", name = name),
            (_, Some(name)) if is.ready && !was.ready => message!("news-ready", name = name),
            _ => continue,
        };
        news.push(News::Remark(remark));
    }
    if now.stage == Stage::Countdown && before.stage != Stage::Countdown {
        news.push(News::Remark(message!("news-countdown", seconds = now.millis.div_ceil(1000))));
    }
    for knock in now.knocks.iter().filter(|knock| !before.knocks.contains(knock)) {
        news.push(News::Knock(message!("news-knock", name = knock.name, code = knock.code)));
    }
    news
}
