//! A guest that speaks the protocol as its page gives it, with none of the program's own types.

use std::{net::TcpStream, time::Duration};

use cardroom::internal::net::{Invitation, connector};
use serde_json::{Value, json};
use tokio_rustls::rustls::{ClientConnection, StreamOwned};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

pub(crate) struct Client {
    pub socket: WebSocket<StreamOwned<ClientConnection, TcpStream>>,
    /// All that it has been sent.
    pub heard: Vec<Value>,
}

impl Client {
    pub(crate) fn try_connect(invitation: &Invitation) -> Option<Self> {
        let stream = TcpStream::connect((invitation.address.host.as_str(), invitation.address.port)).ok()?;
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(Duration::from_mins(1))).unwrap();
        let config = connector(Some(invitation.certificate)).unwrap().config().clone();
        let secured = StreamOwned::new(ClientConnection::new(config, "cardroom".try_into().unwrap()).unwrap(), stream);
        Some(Self { socket: tungstenite::client("wss://cardroom/", secured).ok()?.0, heard: Vec::new() })
    }

    /// Connects, and sends a first message with the usual fields where it lacks them.
    pub(crate) fn call(invitation: &Invitation, first: &Value) -> Self {
        let mut message = json!({"protocol": 1, "key": invitation.key.reveal(), "name": "Ann"});
        message.as_object_mut().unwrap().extend(first.as_object().unwrap().clone());
        let mut client = Self::try_connect(invitation).unwrap();
        client.send(&message);
        client
    }

    pub(crate) fn send(&mut self, message: &Value) {
        self.socket.send(Message::text(message.to_string())).ok();
    }

    /// `None` once the host has ended the connection.
    pub(crate) fn next(&mut self) -> Option<Value> {
        loop {
            match self.socket.read() {
                Ok(Message::Text(text)) => {
                    self.heard.push(serde_json::from_str(&text).unwrap());
                    return self.heard.last().cloned();
                }
                Ok(_) => {}
                Err(tungstenite::Error::Io(error)) if error.kind() == std::io::ErrorKind::WouldBlock => {
                    panic!("the host is silent")
                }
                Err(_) => return None,
            }
        }
    }

    pub(crate) fn until(&mut self, test: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.next().unwrap_or_else(|| panic!("closed after {:?}", self.heard.last()));
            if test(&message) {
                return message;
            }
        }
    }

    pub(crate) fn expect(&mut self, kind: &str) -> Value {
        self.until(|message| message["type"] == kind)
    }

    pub(crate) fn last(&self, kind: &str) -> &Value {
        self.heard.iter().rfind(|message| message["type"] == kind).unwrap()
    }

    /// Makes a move on the last view that it has read.
    pub(crate) fn play(&mut self, word: &str) {
        self.send(&json!({"type": "move", "seen": self.last("view")["revision"], "move": word}));
    }

    pub(crate) fn refusal_of(&mut self, message: &Value) -> String {
        self.send(message);
        self.expect("refused")["reason"].as_str().unwrap().to_owned()
    }

    pub(crate) fn is_hung_up_on(&mut self) -> bool {
        (0..100_000).any(|_| self.next().is_none())
    }
}
