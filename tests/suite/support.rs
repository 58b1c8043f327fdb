//! Short ways to write positions and to sit in a room.

use std::{
    path::Path,
    sync::{Arc, LazyLock},
    time::Duration,
};

use cardroom::internal::*;

pub(crate) fn kind(name: &str) -> GameKind {
    name.parse().unwrap()
}

pub(crate) fn game(text: &str) -> Game {
    read(text).unwrap_or_else(|fault| panic!("{}\n{text}", say(&fault))).remove(0)
}

pub(crate) fn fault(text: &str) -> String {
    say(&read(text).unwrap_err())
}

pub(crate) fn is_patience(kind: GameKind) -> bool {
    !kind.has_seats()
}

pub(crate) fn deal(name: &str, options: &str, number: u64) -> Game {
    Game::deal(
        kind(name),
        kind(name).default_options().with(options).unwrap(),
        DealNumber::wrapping(number),
        DealChoice::Numbered,
    )
}

/// Lines joined by `;`. Whatever cards they leave out go in place of `...`, and `*` stands for a
/// foundation's cards from the lowest up to the one that follows it.
pub(crate) fn written(name: &str, lines: &str) -> String {
    let expand = |word: &str| match word.strip_prefix('*').map(|top| top.split_at(1)) {
        Some((top, suit)) => {
            let ranks = if "XIO".contains(suit) { "123456789" } else { "A23456789TJQK" };
            ranks[..=ranks.find(top).unwrap()].chars().map(|rank| format!("{rank}{suit}")).collect::<Vec<_>>().join(" ")
        }
        None => word.to_owned(),
    };
    let lines: Vec<String> =
        lines.split(';').map(|line| line.split_whitespace().map(expand).collect::<Vec<_>>().join(" ")).collect();
    let options = lines.iter().find_map(|line| line.strip_prefix("options: ")).filter(|_| name == "spider");
    let mut rest = all_cards(&deal(name, options.unwrap_or_default(), 1));
    for line in lines.iter().filter(|line| {
        !["options", "deal", "pass", "score", "round", "worth", "moves", "hand", "turn"]
            .iter()
            .any(|key| line.starts_with(key))
    }) {
        for word in line.split(' ').skip(1).map(|word| word.trim_matches(['<', '>'])) {
            rest.iter().position(|card| card == word).map(|index| rest.remove(index));
        }
    }
    format!("game: {name}\n{}\n", lines.join("\n")).replace("...", &rest.join(" "))
}

pub(crate) fn position(name: &str, lines: &str) -> Game {
    game(&written(name, lines))
}

pub(crate) fn all_cards(game: &Game) -> Vec<String> {
    let words = game.position().written().piles.into_iter().flat_map(|pile| pile.1);
    let mut cards: Vec<String> =
        words.filter(|word| word != "--").map(|word| word.trim_matches(['<', '>']).to_owned()).collect();
    cards.sort();
    cards
}

pub(crate) fn pile(game: &Game, name: &str) -> String {
    game.position().written().piles.into_iter().find(|pile| pile.0 == name).unwrap().1.join(" ")
}

pub(crate) fn moves(game: &Game) -> String {
    game.history.played().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

pub(crate) fn parse_move(game: &Game, word: &str) -> Move {
    *game.kind.read_moves(game.position(), &[word]).concat().first().unwrap_or_else(|| panic!("{word} is no move"))
}

/// The game after these moves, with no automatic ones.
pub(crate) fn after(game: &Game, words: &str) -> Game {
    let mut game = game.clone();
    for word in words.split_whitespace() {
        assert_eq!(game.history.begin_step(parse_move(&game, word)), Ok(()), "{word}");
    }
    game
}

pub(crate) fn patience(game: &Game) -> &PatiencePosition {
    game.position().patience().unwrap()
}

pub(crate) fn verdict(game: &Game) -> Verdict<PatienceMove> {
    patience(game).solve(&mut Budget::positions(300_000)).verdict
}

static WINS: LazyLock<Vec<Game>> = LazyLock::new(|| read(include_str!("../wins.cardroom")).unwrap());

/// A stored line if the game stands on one, and otherwise the solver's.
pub(crate) fn winning_line(game: &Game) -> Vec<PatienceMove> {
    let same_deal = WINS.iter().find(|won| won.history.start() == game.history.start());
    match same_deal.and_then(|won| won.history.played().strip_prefix(game.history.played())) {
        Some(rest) => rest.iter().map(|chosen| chosen.patience().unwrap()).collect(),
        None => verdict(game).into_win().unwrap_or_else(|| panic!("no win: {}", position_text(game))),
    }
}

/// The first deal from 1 on that is quickly won.
pub(crate) fn winnable(name: &str, options: &str) -> Game {
    let wanted = kind(name).default_options().with(options).unwrap();
    let won = WINS.iter().find(|won| won.kind.id == name && won.options == wanted).expect("a game in wins.cardroom");
    deal(name, options, won.number.unwrap().get().into())
}

pub(crate) fn unwinnable_klondike() -> Game {
    (1..100).map(|number| deal("klondike", "draw=3", number)).find(|game| verdict(game) == Verdict::Unwinnable).unwrap()
}

pub(crate) fn pick<T: Copy>(random: &mut SplitMix, choices: &[T]) -> Option<T> {
    choices.get(random.below(choices.len().max(1))).copied()
}

/// Waits for another thread, and fails instead of hanging.
pub(crate) fn wait_until(what: &str, mut done: impl FnMut() -> bool) {
    let started = std::time::Instant::now();
    while started.elapsed() < Duration::from_secs(100) {
        if done() {
            return;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    panic!("gave up waiting for {what}");
}

pub(crate) fn wait(room: &mut Room) {
    wait_until("a deal", || {
        room.poll(Duration::ZERO);
        !room.session().is_dealing()
    });
}

pub(crate) fn open_room(folder: &Path, name: &str) -> Room {
    let mut room = Room::open(Home::at(folder), Arc::new(|| {}), say_to_guest, Some(kind(name)));
    wait(&mut room);
    room
}

pub(crate) fn start(room: &mut Room, game: &Game) {
    room.replace(Replacement::Numbered(game.kind, game.options.clone(), game.number.unwrap()));
}

pub(crate) fn submit(room: &mut Room, intent: Intent) -> Result<Vec<GameEvent>, Refusal> {
    room.submit(intent)
}

pub(crate) fn play(room: &mut Room, words: &str) {
    for word in words.split_whitespace() {
        let chosen = parse_move(room.game(), word);
        submit(room, Intent::Play(chosen)).unwrap_or_else(|refusal| panic!("{word}: {refusal:?}"));
    }
}

pub(crate) fn undo(room: &mut Room, steps: usize) {
    for _ in 0..steps {
        submit(room, Intent::Undo).unwrap();
    }
}

pub(crate) fn notices(room: &mut Room) -> Vec<String> {
    let notice = |event| if let RoomEvent::Notice(notice) = event { Some(say(&notice)) } else { None };
    room.take_events().into_iter().filter_map(notice).collect()
}

/// Runs a game's jobs on this thread, a second at a time, until it waits for a person.
pub(crate) fn run_jobs(state: &mut GameState) -> Vec<GameEvent> {
    let mut events = Vec::new();
    while !state.is_idle() {
        for job in state.tick(Duration::from_secs(1)) {
            events.extend(state.deliver(job.run(&Cancel::default())));
        }
    }
    events
}

/// Plays a winning line, in a room whose automatic moves are off.
pub(crate) fn win(room: &mut Room) {
    for chosen in winning_line(room.game()) {
        if room.game().outcome().is_none() {
            play(room, &chosen.to_string());
        }
    }
    assert_eq!(room.game().outcome(), Some(Outcome::Won));
}

pub(crate) fn results(folder: &Path) -> Vec<Record> {
    Log::read(&Home::at(folder)).unwrap().records
}
