//! What a host says of a game that is over.

use super::*;

#[test]
fn a_numbered_race_is_announced_and_each_racer_has_their_own_marks() {
    let mut server = Server::start();
    let [mut ann, mut beth] = server.dealt(&klondike("race"));
    assert_eq!([&ann.last("notice")["about"], &beth.last("notice")["about"]], ["numbered"; 2]);
    beth.play("draw");
    beth.expect("view");
    beth.send(&json!({"type": "undo", "seen": 1}));
    beth.expect("view");
    ann.send(&json!({"type": "end"}));
    let (anns, beths) = (ann.expect("view")["result"].clone(), beth.expect("view")["result"].clone());
    assert_eq!((&anns["marks"], &beths["marks"]), (&json!(["known"]), &json!(["undo", "known"])));
    assert_eq!((&anns["chosen"], &anns["players"]), (&json!("numbered"), &json!(["Ann", "Beth"])));
    let welcome = beth.last("welcome");
    server.restart_with(welcome, |text| {
        let last: Value = serde_json::from_str(text.lines().last().unwrap()).unwrap();
        text.replace(&last["at"].to_string(), &(last["at"].as_i64().unwrap() - 86_400).to_string())
    });
    let ended = |result: &Value| result["ended"].as_str().unwrap().parse::<jiff::Timestamp>().unwrap().as_second();
    assert_eq!(ended(&server.rejoin(welcome).expect("view")["result"]), ended(&beths) - 86_400);
}

#[test]
fn a_winnable_deal_is_logged_as_one() {
    let server = Server::start();
    let [mut ann, _beth] = server.dealt(&json!({"mode": "race", "game": "freecell", "winnable": true}));
    ann.send(&json!({"type": "end"}));
    let result = ann.expect("view")["result"].clone();
    assert_eq!((&result["chosen"], &result["marks"]), (&json!("winnable"), &json!([])));
    assert!(ann.heard.iter().all(|message| message["type"] != "notice"));
}

#[test]
fn a_deal_that_the_search_gave_up_on_is_announced() {
    let mut server = Server::start();
    let [ann, _beth] = server.dealt(&json!({"mode": "together", "game": "freecell", "winnable": true}));
    server.restart_with(ann.last("welcome"), |text| text.replace(r#""found":"winnable""#, r#""found":"any""#));
    assert_eq!(server.rejoin(ann.last("welcome")).expect("notice")["about"], "none-winnable");
}

#[test]
fn five_crowns_has_every_seat_and_says_where_a_computer_stood_in() {
    let server = Server::start();
    let [mut ann, beth] =
        server.dealt(&json!({"mode": "seats", "game": "five-crowns", "options": "seats=person+person+easy hands=3"}));
    let welcome = beth.last("welcome").clone();
    drop(beth);
    ann.until(|table| table["seats"][1]["present"] == false);
    ann.send(&json!({"type": "stand-in", "seat": 2}));
    while ann.last("view")["over"] == false {
        let first = ann.last("view")["legal"][0].as_str().unwrap().to_owned();
        ann.play(&first);
        ann.until(|view| view["type"] == "view" && (view["legal"] != json!([]) || view["over"] == true));
    }
    let (anns, beths) = (&ann.last("view")["result"], server.rejoin(&welcome).expect("view"));
    assert_eq!((&anns["marks"], &beths["result"]["marks"]), (&json!([]), &json!(["stand-in"])));
    assert_eq!((&anns["players"], &anns["seats"][1]["total"]), (&json!(["Ann", "Beth", null]), &beths["score"]));
}
