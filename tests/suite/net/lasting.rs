//! One table through many games: changing the game, rematches and the tally.

use super::*;

fn switch(terms: &Value) -> Value {
    let mut message = terms.clone();
    message["type"] = "switch".into();
    message
}

fn crowns(seats: &str) -> Value {
    json!({"mode": "seats", "game": "five-crowns", "options": format!("seats={seats} hands=3")})
}

#[test]
fn the_same_people_go_on_to_another_game_also_after_a_restart() {
    let mut server = Server::start();
    let [mut ann, mut beth] = server.dealt(&klondike("together"));
    beth.send(&json!({"type": "chat", "text": "cards?"}));
    ann.expect("chat");
    ann.play("draw");
    let (before, revision) = (beth.last("welcome").clone(), beth.expect("view")["revision"].as_u64().unwrap());
    assert!(beth.refusal_of(&switch(&crowns("person+person"))).contains("only the host"));
    assert!(ann.refusal_of(&switch(&crowns("person+easy"))).contains("seats for 1"));
    assert!(ann.refusal_of(&switch(&json!({"mode": "race", "game": "chess"}))).contains("not a game"));

    ann.send(&switch(&crowns("person+person")));
    let after = beth.expect("welcome");
    assert!(["seat", "key", "token", "table", "invitation"].iter().all(|&field| after[field] == before[field]));
    assert_eq!((&after["game"], &beth.expect("table")["stage"]), (&json!("five-crowns"), &json!("lobby")));
    assert_eq!(after["invitation"].as_str().unwrap().parse::<Invitation>().unwrap().key.reveal(), after["key"]);
    ann.send(&json!({"type": "start"}));
    let dealt = beth.expect("view");
    assert!(dealt["game"] == "five-crowns" && dealt["revision"].as_u64().unwrap() > revision);
    assert!(beth.heard.iter().all(|message| message["over"] != true));
    assert_eq!(server.rejoin(&before).expect("chat")["text"], "cards?");

    server.restart();
    assert_eq!(server.rejoin(&before).expect("view")["piles"], dealt["piles"]);
}

#[test]
fn someone_whose_seat_goes_to_a_computer_takes_a_free_one_even_while_away() {
    let server = Server::start();
    let [mut ann, beth] = server.dealt(&klondike("race"));
    let welcome = beth.last("welcome").clone();
    drop(beth);
    ann.send(&switch(&crowns("person+easy+person")));
    ann.expect("welcome");
    let again = server.rejoin(&welcome).expect("welcome");
    assert_eq!((&again["seat"], &again["token"]), (&json!(3), &welcome["token"]));
    assert_eq!(server.join(&welcome).expect("refused")["cause"], "full");
    ann.send(&switch(&crowns("person+easy+person+person")));
    ann.expect("welcome");
    assert_eq!(server.join(&welcome).expect("welcome")["seat"], 4);
}

#[test]
fn a_deal_that_was_being_sought_for_the_old_game_is_not_dealt() {
    let server = Server::start();
    let mut ann = server.open(&json!({"mode": "together", "game": "spider", "options": "suits=4", "winnable": true}));
    for message in [json!({"type": "start"}), switch(&klondike("together")), json!({"type": "start"})] {
        ann.send(&message);
    }
    assert_eq!(
        ann.until(|view| view["type"] == "view" && view["game"] == "klondike")["piles"],
        piles_seen(&deal("klondike", "", 1), 0)
    );
}

fn ended_race(server: &Server) -> [Client; 3] {
    let mut ann = server.open(&klondike("race"));
    let welcome = ann.expect("welcome");
    let mut others = [(); 2].map(|()| {
        let mut other = server.join(&welcome);
        other.expect("welcome");
        other
    });
    ann.send(&json!({"type": "start"}));
    others[0].expect("view");
    others[0].play("t6-f1");
    others[0].expect("view");
    ann.send(&json!({"type": "end"}));
    let [beth, cleo] = others;
    [ann, beth, cleo].map(|mut person| {
        person.until(|view| view["over"] == true);
        person
    })
}

#[test]
fn a_rematch_waits_for_all_who_are_there_unless_the_opener_deals() {
    let server = Server::start();
    let [mut ann, mut beth, cleo] = ended_race(&server);
    beth.send(&json!({"type": "rematch"}));
    assert_eq!(ann.until(|table| table["seats"][1]["ready"] == true)["stage"], "over");
    ann.send(&json!({"type": "rematch", "wait": true}));
    assert_eq!(beth.until(|table| table["seats"][0]["ready"] == true)["stage"], "over");
    drop(cleo);
    assert_eq!(beth.expect("view")["over"], false);
    assert!(beth.refusal_of(&json!({"type": "rematch"})).contains("only the host"));

    let [mut ann, mut beth, _cleo] = ended_race(&server);
    ann.send(&json!({"type": "rematch"}));
    assert_eq!(beth.expect("view")["over"], false);
}

#[test]
fn the_tally_and_a_missed_result_outlast_another_game_and_a_restart() {
    let mut server = Server::start();
    let [mut ann, beth, _] = ended_race(&server);
    ann.send(&switch(&json!({"mode": "together", "game": "golf"})));
    ann.expect("welcome");
    server.restart();
    let mut beth = server.rejoin(beth.last("welcome"));
    let seats = beth.expect("table")["seats"].clone();
    assert_eq!([&seats[0]["wins"], &seats[1]["wins"], &seats[2]["wins"]], [0, 1, 0]);
    let earlier = beth.expect("earlier")["view"].clone();
    assert_eq!((&earlier["game"], &earlier["result"]["mode"]), (&json!("klondike"), &json!("race")));
    assert_eq!(earlier["result"]["places"], json!([2, 1, 2]));
}
