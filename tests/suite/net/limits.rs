//! Each limit, and rubbish. Whatever one guest does, the others go on.

use tokio_tungstenite::tungstenite::Message;

use super::*;

fn goes_on(ann: &mut Client) {
    ann.play("draw");
    ann.expect("view");
}

#[test]
fn a_large_message_or_a_flood_ends_only_its_own_connection() {
    let server = Server::start();
    let [mut ann, beth] = server.dealt(&klondike("together"));
    let padded = |bytes: usize| {
        let start = r#"{"type":"start","pad":""#;
        format!("{start}{}\"}}", "x".repeat(bytes - start.len() - 2))
    };
    let mut guest = server.rejoin(beth.last("welcome"));
    guest.socket.send(Message::text(padded(65_536))).unwrap();
    guest.expect("refused");
    let floods = [
        padded(65_537),
        "rubbish".into(),
        r#"{"type":"move","seen":0,"move":"t1-t1"}"#.into(),
        r#"{"type":"chat","text":"hi"}"#.into(),
    ];
    for text in floods {
        let mut guest = server.rejoin(beth.last("welcome"));
        guest.expect("view");
        for _ in 0..if text.len() > 1000 { 1 } else { 1500 } {
            guest.socket.send(Message::text(&text)).ok();
        }
        assert!(guest.is_hung_up_on());
        goes_on(&mut ann);
    }
}

#[test]
fn a_connection_that_never_sits_down_or_stops_reading_is_closed() {
    let server =
        Server::with(Limits { time_to_sit: Duration::from_secs(2), silence: Duration::from_secs(3), ..brisk() });
    let mut idler = Client::try_connect(&server.invitation).unwrap();
    let [mut ann, _deaf] = server.dealt(&klondike("together"));
    ann.until(|table| table["seats"][1]["present"] == false);
    goes_on(&mut ann);
    assert!(idler.next().is_none());
}

#[test]
fn connections_tables_seats_and_chat_have_their_caps() {
    let server = Server::with(Limits { connections_per_address: 6, tables: 1, ..brisk() });
    let mut ann = server.open(&klondike("together"));
    let welcome = ann.expect("welcome");
    assert!(server.open(&klondike("race")).expect("refused")["reason"].as_str().unwrap().contains("all the tables"));
    let mut others: Vec<Client> = (0..4).map(|_| server.join(&welcome)).collect();
    let answers = others.iter_mut().map(|other| other.next().unwrap());
    assert_eq!(answers.filter(|answer| answer["cause"] == "full").count(), 1);
    assert!(ann.refusal_of(&json!({"type": "chat", "text": "a".repeat(301)})).contains("300"));
    let more: Vec<Client> = (0..10).filter_map(|_| Client::try_connect(&server.invitation)).collect();
    assert!(more.len() <= 2);
    drop(more);
    wait_until("room for a connection", || Client::try_connect(&server.invitation).is_some());
}

#[test]
fn an_abandoned_table_is_cleared_away() {
    let server = Server::with(Limits { abandoned_table: Duration::from_millis(50), ..brisk() });
    let welcome = server.dealt(&klondike("together"))[0].last("welcome").clone();
    let tables = server.folder.path().join("together/server/tables");
    wait_until("the table to go", || tables.read_dir().unwrap().count() == 0);
    assert_eq!(server.rejoin(&welcome).expect("refused")["cause"], "gone");
}

#[test]
fn a_move_that_cannot_be_stored_is_not_shown() {
    let server = Server::start();
    let [mut ann, mut beth] = server.dealt(&klondike("together"));
    let (tables, aside) = (server.folder.path().join("together/server/tables"), server.folder.path().join("aside"));
    std::fs::rename(&tables, &aside).unwrap();
    ann.play("draw");
    assert_eq!(beth.next().unwrap()["type"], "stalled");
    std::fs::rename(&aside, &tables).unwrap();
    assert_eq!(beth.expect("view")["revision"], 1);
}

fn damaged(message: &Value, random: &mut SplitMix) -> Value {
    let strangers = [
        json!(null),
        json!(-1),
        json!(0),
        json!(7),
        json!(255),
        json!(1e300),
        json!(u64::MAX),
        json!(""),
        json!("??"),
        json!("KH"),
        json!("t9-f9x99"),
        json!("r16c16-r1c1"),
        json!([]),
        json!({}),
    ];
    match message {
        Value::Object(fields) if !fields.is_empty() && random.below(20) > 0 => {
            let (key, mut copy) = (fields.keys().nth(random.below(fields.len())).unwrap(), message.clone());
            copy[key] = damaged(&fields[key], random);
            copy
        }
        Value::Array(items) if !items.is_empty() => {
            let (index, mut copy) = (random.below(items.len()), items.clone());
            match random.below(3) {
                0 => drop(copy.remove(index)),
                1 => copy.swap(0, index),
                _ => copy[index] = damaged(&items[index], random),
            }
            copy.into()
        }
        _ => strangers[random.below(strangers.len())].clone(),
    }
}

/// Damaged requests go through the reader and to a real table, and damaged views through the guest's reader.
fn throw_rubbish(seed: u64, rounds: usize) {
    let (server, mut random) = (Server::start(), SplitMix::new(seed));
    for kind in GameKind::all() {
        let (mode, options) = if is_patience(kind) {
            (["together", "race"][random.below(2)], "")
        } else {
            ("seats", "seats=person+person")
        };
        let [mut ann, _beth] = server.dealt(&json!({"mode": mode, "game": kind, "options": options}));
        let options = kind.default_options().with(options).unwrap();
        for _ in 0..rounds {
            let view = ann.last("view").clone();
            let kinds =
                ["move", "move", "move", "undo", "redo", "safe", "start", "pointer", "admit", "stand-in", "join"];
            let request = json!({"type": pick(&mut random, &kinds), "seen": view["revision"], "move": view["legal"][random.below(3)],
                "seat": 2, "knock": 1, "admit": true, "protocol": 1, "key": "", "pointer": {"pile": "t1", "offset": [0, 0], "holds": 3}});
            let mut bytes = damaged(&request, &mut random).to_string().into_bytes();
            if random.below(4) == 0 {
                let place = random.below(bytes.len());
                bytes[place] = random.next_u64() as u8;
            }
            let text = String::from_utf8_lossy(&bytes);
            let is_unreadable = read_request(&text).is_err();
            let before = ann.heard.len();
            ann.socket.send(Message::text(&*text)).unwrap();
            // Its answer comes after all that the rubbish brought about, and shows that the table lives.
            ann.send(&json!({"type": "chat", "text": ""}));
            ann.until(|answer| answer["reason"].as_str().is_some_and(|reason| reason.contains("chat has")));
            assert!(!is_unreadable || ann.heard.len() > before + 1, "{text} was not refused");
            for _ in 0..20 {
                let Ok(Reply::View(told)) = serde_json::from_value(damaged(&view, &mut random)) else { continue };
                let written =
                    Written { piles: told.piles.into_iter().collect(), notes: told.notes.into_iter().collect() };
                if let Some(position) = options.imagine(&written, &told.ids) {
                    assert!(position.legal_moves().into_iter().all(|legal| position.clone().play(legal).is_ok()));
                }
            }
        }
    }
}

#[test]
fn rubbish_is_refused_and_breaks_nothing() {
    throw_rubbish(1, 20);
}

#[test]
#[ignore = "it runs for five minutes"]
fn fuzz_messages() {
    let (started, mut runs) = (std::time::Instant::now(), 0);
    while started.elapsed().as_secs() < 300 {
        throw_rubbish(rand::random(), 35);
        runs += 1;
    }
    println!("{} requests, and twenty views for each", runs * 35 * GameKind::all().count());
}
