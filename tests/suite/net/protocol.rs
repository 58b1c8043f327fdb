use super::*;

#[test]
fn two_people_win_one_board_and_nothing_automatic_follows() {
    let (server, mut game) = (Server::start(), winnable("klondike", "draw=3"));
    let mut people = server.dealt(
        &json!({"mode": "together", "game": "klondike", "options": "draw=3", "deal": game.number, "novelty": 1}),
    );
    for (index, chosen) in winning_line(&game).into_iter().enumerate() {
        people[index % 2].play(&chosen.to_string());
        game = after(&game, &chosen.to_string());
        for person in &mut people {
            assert_eq!(person.expect("view")["piles"], piles_seen(&game, 0));
        }
    }
    assert_eq!((&people[1].last("view")["over"], &people[1].last("view")["legal"]), (&json!(true), &json!([])));
    let moves = |seat: usize| people[0].last("table")["seats"][seat]["moves"].as_u64().unwrap() as usize;
    assert_eq!((moves(0) + moves(1), moves(1)), (game.move_count(), game.move_count() / 2));
}

#[test]
fn an_older_move_is_played_only_if_its_piles_are_untouched() {
    let server = Server::start();
    let [mut ann, mut beth] = server.dealt(&klondike("together"));
    ann.play("t6-f1");
    ann.expect("view");
    let old = |word: &str| json!({"type": "move", "seen": 0, "move": word});
    assert_eq!(beth.refusal_of(&old("t7-f1")), "someone else moved those cards first");
    beth.send(&old("draw"));
    assert_eq!(beth.expect("view")["revision"], 2);
    assert!(beth.refusal_of(&old("draw")).contains("first"));
    assert!(beth.refusal_of(&json!({"type": "move", "seen": 9, "move": "draw"})).contains("first"));
    beth.send(&json!({"type": "undo", "seen": 2}));
    let undone = ann.until(|view| view["revision"] == 3);
    assert_eq!(
        (&undone["change"]["by"], &undone["piles"]),
        (&json!(2), &piles_seen(&after(&deal("klondike", "", 1), "t6-f1"), 0))
    );
    assert!(ann.heard.iter().all(|message| message["type"] != "refused"));
}

#[test]
fn a_race_goes_to_the_first_win_or_else_the_most_progress() {
    let (server, game) = (Server::start(), winnable("pasyans", ""));
    let [mut ann, mut beth] = server.dealt(&json!({"mode": "race", "game": "pasyans", "deal": game.number}));
    assert!(server.join(ann.last("welcome")).expect("refused")["reason"].as_str().unwrap().contains("begun"));
    for chosen in winning_line(&game) {
        beth.play(&chosen.to_string());
        beth.expect("view");
    }
    let end = ann.expect("view");
    assert_eq!(
        (&end["outcome"], &end["piles"], &beth.last("view")["outcome"]),
        (&json!("lost"), &piles_seen(&game, 0), &json!("won"))
    );
    ann.send(&json!({"type": "rematch"}));
    ann.until(|table| table["stage"] == "countdown");
    let mut back = server.rejoin(ann.last("welcome"));
    assert_eq!(back.expect("earlier")["view"]["outcome"], "lost");
    let mut ann = server.rejoin(ann.last("welcome"));
    assert_eq!(ann.expect("view")["deal"], Value::Null);
    assert_eq!(ann.last("view")["piles"], beth.expect("view")["piles"]);

    let [mut ann, mut beth] = server.dealt(&klondike("race"));
    ann.play("t6-f1");
    ann.expect("view");
    ann.send(&json!({"type": "resign"}));
    beth.send(&json!({"type": "resign"}));
    assert_eq!(ann.until(|view| view["over"] == true)["outcome"], "won");
}

/// Every word in a message that could be a card.
fn faces_in(message: &Value) -> Vec<String> {
    let text = message.to_string();
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    words
        .filter(|word| word.ends_with(|letter: char| letter.is_ascii_uppercase()) && word.parse::<Face>().is_ok())
        .map(str::to_owned)
        .collect()
}

/// The game as the host's own file holds it, up to each revision.
fn true_positions(server: &Server, kind: GameKind, options: &str) -> Vec<Game> {
    let file = std::fs::read_dir(server.folder.path().join("together/server/tables")).unwrap().next().unwrap().unwrap();
    let mut games: Vec<Game> = Vec::new();
    for line in std::fs::read_to_string(file.path()).unwrap().lines() {
        let entry: Value = serde_json::from_str(line).unwrap();
        if entry["type"] == "dealt" {
            let secret: Secret = serde_json::from_value(entry["secret"].clone()).unwrap();
            games.push(Game::deal(kind, kind.default_options().with(options).unwrap(), secret, DealChoice::Any));
        } else if entry["type"] == "changed" || entry["note"] == "ready" {
            games.push(after(&games[games.len() - 1], entry["change"]["moves"][0].as_str().unwrap_or_default()));
        }
    }
    games
}

for_each_game!(nothing_that_a_guest_is_sent_holds_an_unseen_card_or_a_seed);
fn nothing_that_a_guest_is_sent_holds_an_unseen_card_or_a_seed(name: &str) {
    let kind = kind(name);
    let (mode, options) =
        if is_patience(kind) { ("together", "") } else { ("seats", "seats=person+person+easy hands=3-4") };
    let (server, mut random) = (Server::start(), SplitMix::new(4));
    let mut people = server.dealt(&json!({"mode": mode, "game": kind, "options": options}));
    for _ in 0..60 {
        let Some(mover) = people.iter().position(|person| person.last("view")["legal"] != json!([])) else {
            if is_patience(kind) || people[0].last("view")["over"] == true {
                break;
            }
            for person in &mut people {
                person.expect("view");
            }
            continue;
        };
        let legal = people[mover].last("view")["legal"].as_array().unwrap().clone();
        people[mover].play(legal[random.below(legal.len())].as_str().unwrap());
        for person in &mut people {
            person.expect("view");
        }
    }
    let truth = true_positions(&server, kind, options);
    for (index, person) in people.iter().enumerate() {
        let mut seen: Vec<String> = Vec::new();
        for message in &person.heard {
            if let Some(revision) = message["revision"].as_u64() {
                let piles = piles_seen(&truth[revision as usize], if is_patience(kind) { 0 } else { index });
                assert_eq!(message["piles"], piles);
                seen.extend(faces_in(&piles));
            }
            assert!(faces_in(message).iter().all(|face| seen.contains(face)), "{message}");
            assert!(message["deal"].is_null() && !message.to_string().contains("secret"));
        }
    }
}

#[test]
fn a_round_starts_when_all_are_ready_and_a_computer_can_stand_in() {
    let server = Server::start();
    let [mut ann, beth] = server
        .dealt(&json!({"mode": "seats", "game": "five-crowns", "options": "seats=person+person hands=3-4", "deal": 1}));
    let welcome = beth.last("welcome").clone();
    assert!(ann.refusal_of(&json!({"type": "stand-in", "seat": 2})).contains("is here"));
    assert!(ann.refusal_of(&json!({"type": "undo", "seen": 0})).contains("not done"));
    drop(beth);
    ann.until(|table| table["seats"][1]["present"] == false);
    ann.send(&json!({"type": "stand-in", "seat": 2}));
    while ann.last("view")["legal"] != json!(["next"]) {
        let first = ann.last("view")["legal"][0].as_str().unwrap().to_owned();
        ann.play(&first);
        ann.until(|view| view["type"] == "view" && view["legal"] != json!([]));
    }
    let mut beth = server.rejoin(&welcome);
    beth.expect("view");
    ann.play("next");
    assert_eq!(
        (&ann.expect("view")["notes"]["phase"], &beth.expect("view")["legal"]),
        (&json!("scored"), &json!(["next"]))
    );
    beth.play("next");
    assert_eq!(
        (&ann.expect("view")["notes"]["hand"], &beth.expect("view")["legal"]),
        (&json!("4"), &json!(["draw", "take"]))
    );
    assert!(
        ann.refusal_of(&json!({"type": "move", "seen": ann.last("view")["revision"], "move": "draw"})).contains("turn")
    );
}

#[test]
fn a_token_displaces_a_half_open_connection_and_outlasts_a_restart() {
    let mut server = Server::start();
    let [mut ann, mut beth] = server.dealt(&klondike("together"));
    let mut again = server.rejoin(beth.last("welcome"));
    assert_eq!((&again.expect("welcome")["seat"], &beth.expect("closed")["cause"]), (&json!(2), &json!("displaced")));
    again.expect("view");
    again.play("t6-f1");
    let shown = ann.expect("view");
    server.restart();
    let mut later = server.rejoin(ann.last("welcome"));
    later.expect("view");
    assert!(["revision", "piles", "ids", "attempt"].iter().all(|&field| later.last("view")[field] == shown[field]));
    later.play("draw");
    assert_eq!(later.expect("view")["revision"], 2);
}

#[test]
fn a_refused_first_message_says_why_and_ends_the_connection() {
    let server = Server::start();
    let key = server.open(&json!({"mode": "seats", "game": "five-crowns"})).expect("welcome")["key"].clone();
    let cases = [
        (json!({"type": "join", "key": key}), "the table is full"),
        (json!({"type": "join", "key": key, "token": "00"}), "no longer yours"),
        (json!({"type": "join", "key": key, "protocol": 2}), "the host must update"),
        (json!({"type": "join", "protocol": 0}), "you must update"),
        (json!({"type": "join", "key": "0".repeat(32)}), "no such table"),
        (json!({"type": "join"}), "for opening tables"),
        (json!({"type": "open", "key": key, "mode": "race", "game": "klondike"}), "cannot open tables"),
        (json!({"type": "open", "mode": "race", "game": "chess"}), "not a game"),
        (json!({"type": "open", "mode": "seats", "game": "klondike"}), "together or as a race"),
        (json!({"type": "open", "mode": "race", "game": "klondike", "options": "draw=2"}), "1 or 3"),
        (json!({"type": "open", "mode": "race", "game": "klondike", "name": "é".repeat(21)}), "1 to 20 characters"),
        (json!({"type": "open", "mode": "race", "game": "klondike", "name": "\u{200b}"}), "1 to 20 characters"),
        (json!({"type": "open", "mode": "race", "game": "klondike", "deal": 0}), "deal is not in 1..=2147483647"),
        (json!({"type": "open", "mode": "race", "game": "klondike", "name": "\u{3164}\u{2800}"}), "1 to 20 characters"),
        (json!({"type": "knock", "table": "0".repeat(16)}), "too old"),
        (json!({"type": "start"}), "open or join"),
    ];
    for (first, reason) in cases {
        let mut client = Client::call(&server.invitation, &first);
        let answer = client.next().unwrap();
        assert!(
            answer["type"] == "refused" && answer["reason"].as_str().unwrap().contains(reason),
            "{first}: {answer}"
        );
        assert!(client.next().is_none());
    }
}

#[test]
fn the_opener_alone_removes_and_then_admits_by_code() {
    let server = Server::start();
    let [mut ann, mut beth] = server.dealt(&klondike("together"));
    assert!(beth.refusal_of(&json!({"type": "remove", "seat": 1})).contains("only the host"));
    beth.send(&json!({"type": "chat", "text": "<b>bye</b>\u{1b}\n"}));
    assert_eq!(ann.expect("chat")["text"], "<b>bye</b>");
    ann.send(&json!({"type": "remove", "seat": 2}));
    assert_eq!(beth.expect("closed")["cause"], "removed");
    assert_eq!(server.rejoin(beth.last("welcome")).expect("refused")["cause"], "removed");

    let table = serde_json::from_value(ann.last("welcome")["table"].clone()).unwrap();
    let mut guest =
        Guest::start(Approach::Knock(server.invitation.address.clone(), table), "Cleo".into(), "en", Arc::new(|| {}));
    let knock = ann.until(|table| table["knocks"][0].is_object())["knocks"][0].clone();
    wait_for(&mut guest, |guest| guest.link_state == LinkState::Waiting(knock["code"].as_str().unwrap().into()));
    ann.send(&json!({"type": "admit", "knock": knock["knock"], "admit": true}));
    wait_for(&mut guest, Guest::can_play);
    assert_eq!(guest.seating.as_ref().unwrap().invitation.certificate, server.invitation.certificate);
    assert_eq!(server.join(ann.last("welcome")).next().unwrap()["type"], "waiting");
    ann.send(&json!({"type": "close"}));
    wait_for(&mut guest, |guest| guest.link_state == LinkState::Failed(Failure::Closed));
}

#[test]
fn a_guest_trusts_only_the_certificate_in_its_invitation() {
    let (server, impostor) = (Server::start(), Server::start());
    let invitation = Invitation { address: impostor.invitation.address.clone(), ..server.invitation.clone() };
    let mut guest = Guest::start(Approach::Join(invitation), "Ann".into(), "en", Arc::new(|| {}));
    wait_for(&mut guest, |guest| matches!(guest.link_state, LinkState::Failed(Failure::WrongCertificate { .. })));
}

#[test]
fn an_invitation_is_found_as_people_send_it() {
    let mut invitation = Server::start().invitation;
    let rendezvous =
        Rendezvous { relay: "relay.example.org:8443".parse().unwrap(), id: iroh::SecretKey::from([7; 32]).public() };
    for (host, rendezvous) in
        [("127.0.0.1", None), ("::1", None), ("cards.example.org", None), ("192.168.1.20", Some(rendezvous))]
    {
        invitation.address.host = host.into();
        invitation.rendezvous = rendezvous;
        let line = invitation.to_string();
        let wrapped = format!("> Come and play: <{}\r\n> {}>.\n> See you", &line[..60], &line[60..]);
        for text in [line.clone(), wrapped, line.replace('&', "&amp;"), format!("“{}”\u{200b}", line.to_uppercase())]
        {
            assert_eq!(text.parse(), Ok(invitation.clone()), "{text}");
        }
        assert!(line[..line.len() - 1].parse::<Invitation>().is_err());
        let from_a_shell = line.split('&').next().unwrap().parse::<Invitation>();
        assert!(say(&from_a_shell.unwrap_err()).contains("put it in quotes"));
    }
}

/// Stored tables replay from their secrets, so these cards must never change.
#[test]
fn a_secret_deals_the_same_cards_for_good() {
    let secret: Secret = serde_json::from_value("01".repeat(32).into()).unwrap();
    let dealt = |name: &str| Game::deal(kind(name), kind(name).default_options(), secret, DealChoice::Any);
    assert_eq!([pile(&dealt("shenzhen"), "t1"), pile(&dealt("five-crowns"), "h1")], ["2X 3O 7X DR 8I", "4D TD JH"]);
}

#[test]
fn a_host_gives_its_reasons_in_the_guests_language() {
    let server = Server::start();
    let terms = serde_json::from_value(json!({"mode": "seats", "game": "klondike"})).unwrap();
    let mut guest = Guest::start(Approach::Open(server.invitation.clone(), terms), "Ann".into(), "de", Arc::new(|| {}));
    let reason = say_in(Language::of_tag("de").unwrap(), &cardroom::message!("denial-mode"));
    wait_for(&mut guest, |guest| matches!(guest.link_state, LinkState::Failed(_)));
    assert!(matches!(&guest.link_state, LinkState::Failed(Failure::Other { reason: given }) if *given == reason));
}

#[test]
fn the_host_commits_to_its_part_of_a_knocks_code_before_it_hears_the_guests() {
    let server = Server::start();
    let mut ann = server.open(&klondike("together"));
    let knock = json!({"type": "knock", "table": ann.expect("welcome")["table"], "commit": true});
    let answer = json!({"type": "nonce", "nonce": "07".repeat(16)});
    let mut guest = Client::call(&server.invitation, &knock);
    let commitment = guest.expect("challenge")["commitment"].clone();
    guest.send(&answer);
    let hosts = hex::decode(guest.expect("waiting")["nonce"].as_str().unwrap()).unwrap();
    let sha256 = |bytes: &[u8]| ring::digest::digest(&ring::digest::SHA256, bytes).as_ref().to_vec();
    assert_eq!(commitment, hex::encode(sha256(&hosts)));
    let session = &guest.socket.get_ref().conn;
    let context = [sha256(&session.peer_certificates().unwrap()[0]), hosts, vec![7; 16]].concat();
    let bytes = session.export_keying_material([0; 8], b"EXPERIMENTAL cardroom code", Some(&context)).unwrap();
    let code =
        ann.until(|table| table["knocks"][0].is_object())["knocks"][0]["code"].as_str().unwrap().replace(' ', "");
    assert_eq!(code, format!("{:08}", u64::from_be_bytes(bytes) % 100_000_000));
    drop(guest);
    for tries in 2..=21 {
        ann.until(|table| table["knocks"] == json!([]));
        let mut guest = Client::call(&server.invitation, &knock);
        guest.expect("challenge");
        guest.send(&answer);
        assert_eq!(guest.next().unwrap()["type"], if tries <= 20 { "waiting" } else { "refused" });
    }
}

#[test]
fn no_name_or_line_can_pass_for_another() {
    let server = Server::start();
    let mut ann =
        server.open(&json!({"mode": "seats", "game": "five-crowns", "options": "seats=person+easy+person+person"}));
    let key = ann.expect("welcome")["key"].clone();
    let mut others = ["\u{202e}ANN\u{3164}", "Magpie"].map(|name| {
        let mut other = Client::call(&server.invitation, &json!({"type": "join", "key": key, "name": name}));
        other.expect("table");
        other
    });
    let seats = others[1].last("table")["seats"].as_array().unwrap();
    assert_eq!(seats.iter().map(|seat| &seat["name"]).collect::<Vec<_>>(), ["Ann", "ANN 2", "Magpie 2"]);
    for text in ["hi\u{2028}Ann: \u{202e}bye", "once more"] {
        others[0].send(&json!({"type": "chat", "text": text, "id": 5}));
    }
    others[0].send(&json!({"type": "chat", "text": "next"}));
    assert_eq!([&ann.expect("chat")["text"], &ann.expect("chat")["text"]], ["hi Ann: bye", "next"]);
}
