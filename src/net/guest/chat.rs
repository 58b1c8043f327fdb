//! The guest's side of the chat, which loses no line to a broken connection and shows none twice.

use std::collections::VecDeque;

use super::{Guest, LinkState, News, state::UnsentLine};
use crate::engine::{
    message,
    net::{
        limits,
        protocol::{Chat, Request},
    },
    play::names,
};

const CHAT_KEPT: usize = 200;

/// What was said, and what is still to be sent.
pub struct Conversation(VecDeque<Chat>, Vec<UnsentLine>);

impl Guest {
    /// A line that cannot be sent now goes when the host is back.
    pub fn say(&mut self, typed: &str) {
        let text: String = names::visible(typed).chars().take(limits::CHAT_LETTERS).collect();
        if text.is_empty() {
            return;
        }
        let id = rand::random();
        self.send(Request::Chat { text: text.clone(), id: Some(id) });
        self.unsent.push(UnsentLine { id, text });
        if self.link_state != LinkState::Seated {
            self.news.push(News::Remark(message!("news-chat-waits")));
        }
    }

    /// For another connection to the same table to `resume`.
    pub fn take_conversation(&mut self) -> Conversation {
        Conversation(std::mem::take(&mut self.chat), std::mem::take(&mut self.unsent))
    }

    pub fn resume(&mut self, Conversation(chat, unsent): Conversation) {
        self.chat = chat;
        self.unsent = unsent;
    }

    pub(super) fn take_up_chat(&mut self) {
        self.may_come_again = self.chat.iter().cloned().collect();
        for line in &self.unsent {
            self.send(Request::Chat { text: line.text.clone(), id: Some(line.id) });
        }
    }

    pub(super) fn take_chat(&mut self, mut line: Chat) {
        line.name = names::visible(&line.name);
        line.text = names::visible(&line.text);
        let is_repeated = |own: &UnsentLine| line.id == Some(own.id) || (!line.earlier && line.text == own.text);
        if Some(line.seat) == self.seat()
            && let Some(index) = self.unsent.iter().position(is_repeated)
        {
            self.unsent.remove(index);
        }
        let is_same = |held: &Chat| held.seat == line.seat && held.text == line.text && held.id == line.id;
        if line.earlier
            && let Some(index) = self.may_come_again.iter().position(is_same)
        {
            self.may_come_again.remove(index);
            return;
        }
        if !line.earlier && Some(line.seat) != self.seat() {
            self.news.push(News::Chat(line.clone()));
        }
        if self.chat.len() == CHAT_KEPT {
            self.chat.pop_front();
        }
        self.chat.push_back(line);
    }
}
