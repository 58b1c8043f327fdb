//! One `cardroom serve` on loopback: `cargo bench --bench server`, or with `-- full`, `searches` or `journal` one part.
//!
//! The four of a table move in turn, and a move's time runs until all four have its view. The guests share the machine
//! with the server, so they do as little as they can, and say how busy they were.
#![expect(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    sync::Arc,
    time::Duration,
};

use cardroom::internal::net::{Invitation, connector};
use futures_util::{SinkExt, StreamExt};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{
    net::TcpStream,
    sync::Barrier,
    task::JoinSet,
    time::{Instant, interval_at},
};
use tokio_rustls::client::TlsStream;
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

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
    let part = std::env::args().nth(1).filter(|part| !part.starts_with('-'));
    let is_wanted = |name: &str| part.as_deref().is_none_or(|part| part == name);
    if is_wanted("full") {
        measure(async |invitation| play_all(invitation, TABLES, 1).await);
        measure(async |invitation| play_all(invitation, TABLES, SEATS).await);
    }
    if is_wanted("searches") {
        measure(play_beside_searches);
    }
    if is_wanted("journal") {
        for moves in [10_000, 90_000] {
            restore(moves);
        }
    }
}

fn serve(home: &Path) -> (Child, Invitation) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cardroom"));
    command.args(["serve", "--listen", "127.0.0.1:0", "--connections-per-address", "5000"]).env("CARDROOM_HOME", home);
    let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let invitation = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap().parse().unwrap();
    (server, invitation)
}

fn run<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(work)
}

/// A journal of so many moves, and then as many undos and redos.
fn restore(moves: usize) {
    let (home, secret) = (tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap(), "01".repeat(16));
    let change = |did: &str, moves: &[&str]| json!({"millis": 0, "type": "changed", "change": {"by": 1, "did": did, "moves": moves}, "joins_step": false});
    let mut lines = vec![
        json!({"millis": 0, "type": "opened", "format": 1, "key": secret, "terms": {"mode": "together", "game": "freecell", "deal": 1}}),
        json!({"millis": 0, "type": "seated", "seat": 1, "name": "1", "token": secret}),
        json!({"millis": 0, "type": "dealt", "attempt": "0".repeat(16)}),
        change("move", &["t1-c1"]),
    ];
    lines.extend(["c1-c2", "c2-c1"].iter().cycle().take(moves).map(|word| change("move", &[word])));
    lines.extend(["undo", "redo"].iter().cycle().take(2 * moves).map(|did| change(did, &[])));
    let tables = home.path().join("together/server/tables");
    fs::create_dir_all(&tables).unwrap();
    fs::write(tables.join("0000000000000001.jsonl"), lines.iter().join("\n") + "\n").unwrap();
    let started = Instant::now();
    let (mut server, invitation) = serve(home.path());
    run(async {
        seat_four(&invitation).await;
        let others = started.elapsed();
        let mut socket =
            call(&invitation, json!({"type": "join", "protocol": 1, "key": secret, "token": secret})).await;
        assert_eq!(expect(&mut socket, "view").await.revision as usize, 3 * moves + 1);
        println!(
            "{moves} moves, undos and redos: back in {:.2?}, and a new table seated in {others:.2?}",
            started.elapsed()
        );
    });
    server.kill().unwrap();
    server.wait().unwrap();
}

/// Thirty connections keep opening, starting and closing tables whose winnable deals are hard to find.
async fn play_beside_searches(invitation: &Invitation) -> Vec<Duration> {
    let mut nuisances = JoinSet::new();
    for wait in (0..30).map(|index| Duration::from_millis(10 * index)) {
        let invitation = invitation.clone();
        let open = json!({"type": "open", "protocol": 1, "key": invitation.key.reveal(), "name": "1", "mode": "together", "game": "forty-thieves", "winnable": true});
        nuisances.spawn(async move {
            loop {
                let mut socket = call(&invitation, open.clone()).await;
                send(&mut socket, json!({"type": "start"})).await;
                tokio::time::sleep(wait).await;
                send(&mut socket, json!({"type": "close"})).await;
                expect(&mut socket, "closed").await;
            }
        });
    }
    play_all(invitation, 10, SEATS).await
}

fn measure(load: impl AsyncFnOnce(&Invitation) -> Vec<Duration>) {
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (mut server, invitation) = serve(home.path());
    let (started, guests_before) = (Instant::now(), processor_time(std::process::id()));
    let mut times = run(load(&invitation));
    let busy = |time: Duration| 100.0 * time.div_duration_f64(started.elapsed());
    let guests = busy(processor_time(std::process::id()).saturating_sub(guests_before));
    let servers = busy(processor_time(server.id()));
    let status = fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap_or_default();
    server.kill().unwrap();
    server.wait().unwrap();
    times.sort();
    let at = |share: f64| times[((times.len() - 1) as f64 * share) as usize];
    println!("{} moves: median {:.2?}, 99th percentile {:.2?}, most {:.2?}", times.len(), at(0.5), at(0.99), at(1.0));
    println!("of one core, the server took {servers:.0}% and the guests {guests:.0}%");
    println!(
        "the server's peak memory: {}",
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("not known").trim()
    );
}

/// Zero where there is no `/proc`.
fn processor_time(process: u32) -> Duration {
    const TICK: Duration = Duration::from_millis(10);
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
    let user_and_system = stat.split(' ').skip(13).take(2);
    TICK * user_and_system.map(|ticks| ticks.parse::<u32>().unwrap()).sum::<u32>()
}

/// `rate` is the moves a second at each table.
async fn play_all(invitation: &Invitation, count: usize, rate: usize) -> Vec<Duration> {
    let (mut tables, all_seated) = (JoinSet::new(), Arc::new(Barrier::new(count)));
    for index in 0..count {
        tables.spawn(play(seat_four(invitation).await, index as f64 / count as f64, rate, Arc::clone(&all_seated)));
    }
    tables.join_all().await.concat()
}

async fn call(invitation: &Invitation, first: Value) -> Socket {
    let stream = TcpStream::connect((invitation.address.host.as_str(), invitation.address.port)).await.unwrap();
    stream.set_nodelay(true).unwrap();
    let secured =
        connector(Some(invitation.certificate)).unwrap().connect("cardroom".try_into().unwrap(), stream).await.unwrap();
    // The usual buffer is 128 KiB, and is cleared before every read.
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let (mut socket, _) = client_async_with_config("wss://cardroom/", secured, Some(config)).await.unwrap();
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

/// A dead end brings a second view of the same revision, which is passed over. Only one seat's view is read whole.
async fn view_from(sockets: &mut [Socket], revision: u64) -> Heard {
    let opening = format!(r#"{{"type":"view","revision":{revision},"#);
    let mut last = Message::text("");
    for socket in sockets {
        last = socket.next().await.unwrap().unwrap();
        while !last.to_text().unwrap().starts_with(&opening) {
            assert!(!last.to_text().unwrap().starts_with(r#"{"type":"refused""#), "{last}");
            last = socket.next().await.unwrap().unwrap();
        }
    }
    serde_json::from_str(last.to_text().unwrap()).unwrap()
}

/// `offset` is the share of a beat by which this table is late.
async fn play(mut sockets: Vec<Socket>, offset: f64, rate: usize, all_seated: Arc<Barrier>) -> Vec<Duration> {
    let mut view = view_from(&mut sockets, 0).await;
    all_seated.wait().await;
    let period = Duration::from_secs(1) / rate as u32;
    let mut beats = interval_at(Instant::now() + period.mul_f64(offset), period);
    let mut times = Vec::new();
    for turn in 0..SECONDS * rate {
        // From when it was due, so that a server that falls behind is not let off.
        let due = beats.tick().await;
        let Some(word) = view.legal.get(turn % view.legal.len().max(1)) else { break };
        send(&mut sockets[turn % SEATS], json!({"type": "move", "seen": view.revision, "move": word})).await;
        view = view_from(&mut sockets, view.revision + 1).await;
        times.push(due.elapsed());
    }
    times
}
