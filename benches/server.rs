//! One `cardroom serve` with 500 tables of four on loopback: `cargo bench --bench server`.
//!
//! It runs twice: with a move a second at every table, and with a move a second from every seat. The four of a
//! table move in turn, and a move's time runs until all four have its view.
#![expect(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    sync::Arc,
    time::Duration,
};

use cardroom::internal::net::{Invitation, connector};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{
    net::TcpStream,
    sync::Barrier,
    task::JoinSet,
    time::{Instant, interval_at},
};
use tokio_rustls::client::TlsStream;
use tokio_tungstenite::{WebSocketStream, client_async, tungstenite::Message};

const TABLES: usize = 500;
const SEATS: usize = 4;
const SECONDS: usize = 30;

type Socket = WebSocketStream<TlsStream<TcpStream>>;

/// As much of a message as the benchmark needs.
#[derive(Deserialize)]
struct Heard {
    #[serde(rename = "type")]
    kind: String,
    key: Option<String>,
    #[serde(default)]
    revision: u64,
    #[serde(default)]
    legal: Vec<String>,
}

fn main() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum }).unwrap();
    }
    measure(1);
    measure(SEATS);
}

/// `rate` is the moves a second at each table.
fn measure(rate: usize) {
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_cardroom"));
    command
        .args(["serve", "--listen", "127.0.0.1:0", "--connections-per-address", "5000"])
        .env("CARDROOM_HOME", home.path());
    let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let invitation = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap().parse().unwrap();
    let mut times = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .unwrap()
        .block_on(play_all(&invitation, rate));
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap_or_default();
    server.kill().unwrap();
    server.wait().unwrap();
    times.sort();
    let at = |share: f64| times[((times.len() - 1) as f64 * share) as usize];
    println!("{} moves: median {:.2?}, 99th percentile {:.2?}, most {:.2?}", times.len(), at(0.5), at(0.99), at(1.0));
    println!(
        "the server's peak memory: {}",
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("not known").trim()
    );
}

async fn play_all(invitation: &Invitation, rate: usize) -> Vec<Duration> {
    let (mut tables, all_seated) = (JoinSet::new(), Arc::new(Barrier::new(TABLES)));
    for index in 0..TABLES {
        tables.spawn(play(seat_four(invitation).await, index, rate, Arc::clone(&all_seated)));
    }
    tables.join_all().await.concat()
}

async fn call(invitation: &Invitation, first: Value) -> Socket {
    let stream = TcpStream::connect((invitation.address.host.as_str(), invitation.address.port)).await.unwrap();
    stream.set_nodelay(true).unwrap();
    let secured =
        connector(Some(invitation.certificate)).unwrap().connect("cardroom".try_into().unwrap(), stream).await.unwrap();
    let (mut socket, _) = client_async("wss://cardroom/", secured).await.unwrap();
    send(&mut socket, first).await;
    socket
}

async fn send(socket: &mut Socket, message: Value) {
    socket.send(Message::text(message.to_string())).await.unwrap();
}

async fn expect(socket: &mut Socket, kind: &str) -> Heard {
    loop {
        let Message::Text(text) = socket.next().await.unwrap().unwrap() else { continue };
        let heard: Heard = serde_json::from_str(&text).unwrap();
        assert_ne!(heard.kind, "refused", "{text}");
        if heard.kind == kind {
            return heard;
        }
    }
}

async fn seat_four(invitation: &Invitation) -> Vec<Socket> {
    let open = json!({"type": "open", "protocol": 1, "key": invitation.key.reveal(), "name": "1", "mode": "together", "game": "klondike"});
    let mut sockets = vec![call(invitation, open).await];
    let key = expect(&mut sockets[0], "welcome").await.key;
    for seat in 1..SEATS {
        sockets.push(call(invitation, json!({"type": "join", "protocol": 1, "key": key, "name": "guest"})).await);
        expect(&mut sockets[seat], "welcome").await;
    }
    send(&mut sockets[0], json!({"type": "start"})).await;
    sockets
}

async fn next_view(sockets: &mut [Socket]) -> Heard {
    for socket in &mut sockets[1..] {
        expect(socket, "view").await;
    }
    expect(&mut sockets[0], "view").await
}

async fn play(mut sockets: Vec<Socket>, index: usize, rate: usize, all_seated: Arc<Barrier>) -> Vec<Duration> {
    let mut view = next_view(&mut sockets).await;
    all_seated.wait().await;
    let period = Duration::from_secs(1) / rate as u32;
    let mut beats = interval_at(Instant::now() + period.mul_f64(index as f64 / TABLES as f64), period);
    let mut times = Vec::new();
    for turn in 0..SECONDS * rate {
        // From when it was due, so that a server that falls behind is not let off.
        let due = beats.tick().await;
        let Some(word) = view.legal.get(turn % view.legal.len().max(1)) else { break };
        send(&mut sockets[turn % SEATS], json!({"type": "move", "seen": view.revision, "move": word})).await;
        view = next_view(&mut sockets).await;
        times.push(due.elapsed());
    }
    times
}
