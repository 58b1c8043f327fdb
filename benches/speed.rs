//! The figures in `docs/maintainers/figures.md` that need no window: `cargo bench`.
#![expect(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

use std::{
    hint::black_box,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use cardroom::internal::{
    Budget, Cancel, Cardroom, DealChoice, DealNumber, Face, Game, GameKind, HandSize, Handover, Home, Intent, Launch,
    Level, Mode, OpenedGame, OptionsInside, Outcome, PatienceMove, Record, Replacement, SplitMix, Surroundings,
    arrange, choose, find_deal, five_crowns_deck,
    net::{Approach, Guest, HostKind, HostSettings, Invitation, Limits, Request, Terms, start_host},
    penalty, read, save_text, say_to_guest, simple_wins,
};
use eframe::App;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2, vec2};

fn main() {
    frames();
    shared_frames();
    five_crowns();
    long_games();
    many_results();
    cancelling();
    grades();
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    black_box(work());
    started.elapsed()
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let (mean, at) = (times.iter().sum::<Duration>() / times.len() as u32, |share: f64| {
        times[((times.len() - 1) as f64 * share) as usize]
    });
    println!("{what}: mean {mean:.2?}, median {:.2?}, 99th percentile {:.2?}, most {:.2?}", at(0.5), at(0.99), at(1.0));
}

fn game(text: &str) -> Game {
    read(text).unwrap().remove(0)
}

/// The real app at 1280×800 with no renderer.
struct Window {
    ctx: egui::Context,
    app: Cardroom,
}

impl Window {
    fn open(folder: &Path, game: Game) -> Self {
        Self::launch(folder, Some(Replacement::File(OpenedGame::new(game))), None)
    }

    fn launch(folder: &Path, replacement: Option<Replacement>, invitation: Option<Invitation>) -> Self {
        let ctx = egui::Context::default();
        let launch = Launch {
            program: env!("CARGO_BIN_EXE_cardroom").into(),
            home: Home::at(folder),
            game: None,
            handover: invitation.map(|invitation| Handover::Link(invitation.to_string())),
            replacement,
            surroundings: Surroundings::Headless,
        };
        Self { app: Cardroom::new(&eframe::CreationContext::_new_kittest(ctx.clone()), launch), ctx }
    }

    /// From input to triangles.
    fn frame(&mut self, events: Vec<Event>) -> Duration {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0))),
            events,
            ..RawInput::default()
        };
        time(|| {
            let mut output = self.ctx.run_ui(input, |ui| {
                let mut frame = eframe::Frame::_new_kittest();
                self.app.logic(ui.ctx(), &mut frame);
                self.app.ui(ui, &mut frame);
            });
            output.textures_delta.clear();
            self.ctx.tessellate(output.shapes, output.pixels_per_point)
        })
    }

    fn press(&mut self, key: Key) {
        self.frame(
            [true, false]
                .map(|pressed| Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers: Modifiers::NONE,
                })
                .into(),
        );
    }

    fn wait(&mut self) {
        for _ in 0..2 {
            self.frame(Vec::new());
        }
        while !self.app.is_idle() {
            std::thread::sleep(Duration::from_millis(1));
            self.frame(Vec::new());
        }
    }
}

/// The host runs in this process, as it does in a window that hosts, and the other person draws ten times a second.
fn shared_frames() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("settings.toml"), "own_name = 'Ann'").unwrap();
    let settings = HostSettings {
        public: None,
        relay: None,
        on_reach: Arc::new(drop),
        listen: ([127, 0, 0, 1], 0).into(),
        limits: Limits::default(),
        say: say_to_guest,
        log: Arc::new(drop),
        warn: Arc::new(drop),
    };
    let host = start_host(&Home::at(folder.path()), HostKind::Window, settings).unwrap();
    let terms = Terms {
        mode: Mode::Together,
        game: "klondike".into(),
        options: None,
        deal: Some(DealNumber::FIRST),
        automatic: false,
        finish: true,
        winnable: false,
    };
    let mut other =
        Guest::start(Approach::Open(host.invitation().clone(), terms), "Beth".into(), "en", Arc::new(|| {}));
    while other.seating.is_none() {
        other.poll(Duration::ZERO);
    }
    other.send(Request::Start);
    let mut window =
        Window::launch(folder.path(), None, other.seating.as_ref().map(|seating| seating.invitation.clone()));
    while !window.app.room().session().guest().is_some_and(Guest::can_play) {
        window.wait();
    }
    window.wait();
    let mut times = Vec::new();
    for step in 0..1200_u16 {
        other.poll(Duration::ZERO);
        if let Some(view) = other.view().filter(|_| step % 6 == 0) {
            other.submit(Intent::Play(view.table.legal_moves()[0])).ok();
        }
        times.push(
            window.frame(vec![Event::PointerMoved(
                pos2(500.0, 400.0) + 300.0 * egui::Vec2::angled(f32::from(step) / 30.0),
            )]),
        );
        std::thread::sleep(Duration::from_millis(16));
    }
    report("A frame of Klondike at a hosted table", times);
}

fn frames() {
    let drags = [
        ("Klondike", "game: klondike\ndeal: 1", pos2(110.0, 340.0)),
        (
            "Irmingard",
            "game: irmingard\ndeal: 1\nmoves: draw draw draw draw draw draw draw draw draw",
            pos2(80.0, 640.0),
        ),
    ];
    for (name, text, grip) in drags {
        let folder = tempfile::tempdir().unwrap();
        let mut window = Window::open(folder.path(), game(text));
        window.wait();
        window.frame(vec![
            Event::PointerMoved(grip),
            Event::PointerButton {
                pos: grip,
                button: PointerButton::Primary,
                pressed: true,
                modifiers: Modifiers::NONE,
            },
        ]);
        let circling =
            (0..3000_u16).map(|step| pos2(640.0, 400.0) + 300.0 * egui::Vec2::angled(f32::from(step) / 30.0));
        report(
            &format!("A frame of {name}, mid-drag"),
            circling.map(|at| window.frame(vec![Event::PointerMoved(at)])).collect(),
        );
        assert_eq!(
            window
                .ctx
                .run_ui(RawInput::default(), |ui| window.app.ui(ui, &mut eframe::Frame::_new_kittest()))
                .platform_output
                .cursor_icon,
            egui::CursorIcon::Grabbing
        );
    }

    let suit =
        |suit: char, ranks: &str| ranks.chars().map(|rank| format!("{rank}{suit}")).collect::<Vec<_>>().join(" ");
    let [clubs, diamonds, hearts] = ['C', 'D', 'H'].map(|name| suit(name, "A23456789TJQK"));
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(
        folder.path(),
        game(&format!(
            "game: klondike\nf1: {clubs}\nf2: {diamonds}\nf3: {hearts}\nf4: {}\nstock: KS",
            suit('S', "A23456789TJQ")
        )),
    );
    window.wait();
    window.press(Key::D);
    report("A frame of the win", (0..1000).map(|_| window.frame(Vec::new())).collect());
}

fn five_crowns() {
    let (mut deck, mut random, size) = (five_crowns_deck(), SplitMix::new(1), HandSize::new(13).unwrap());
    let mut hand = |_| {
        random.shuffle(&mut deck);
        deck[..13].to_vec()
    };
    let hands: Vec<Vec<Face>> = (0..100_000).map(&mut hand).collect();
    println!(
        "The lowest penalty of 13 cards: {:.2?}",
        time(|| hands.iter().map(|hand| penalty(hand, size)).sum::<u32>()) / 100_000
    );
    println!(
        "With its melds: {:.2?}",
        time(|| hands.iter().map(|hand| arrange(hand, size).penalty).sum::<u32>()) / 100_000
    );

    let mut decisions = Vec::new();
    for number in 1..=50 {
        let mut played = game(&format!("game: five-crowns\ndeal: {number}"));
        while let Some(position) = played.position().five_crowns().filter(|position| !position.public().is_over()) {
            let mut chosen = played.position().legal_moves()[0];
            if let Some(seat) = position.public().seat_to_move() {
                decisions.push(time(|| chosen = choose(Level::Hard, &position.view(seat)).into()));
            }
            played.history.begin_step(chosen).unwrap();
        }
    }
    report("A decision of Hard", decisions);
}

fn long_games() {
    for count in [10_000, 100_000] {
        let mut played = game("game: klondike\ndeal: 1");
        for _ in 0..count {
            played.history.begin_step(played.position().legal_moves()[0]).unwrap();
        }
        let text = save_text(&played);
        report(&format!("Loading {count} moves"), (0..9).map(|_| time(|| read(&text))).collect());
    }
}

fn many_results() {
    for count in [0, 100_000] {
        let folder = tempfile::tempdir().unwrap();
        let mut played = game("game: klondike\ndeal: 1");
        played.play(PatienceMove::DRAW.into(), false).unwrap();
        let mut record = Record::of(&played).unwrap();
        let line = |index: u64| {
            (record.attempt.0, record.deal, record.outcome) =
                (index, Some(DealNumber::wrapping(index)), [Outcome::Won, Outcome::Lost][index as usize % 2]);
            serde_json::to_string(&record).unwrap() + "\n"
        };
        std::fs::write(Home::at(folder.path()).results(), (0..count).map(line).collect::<String>()).unwrap();
        let (mut starts, mut openings) = (Vec::new(), Vec::new());
        for _ in 0..9 {
            let started = Instant::now();
            let mut window = Window::open(folder.path(), game("game: klondike\ndeal: 1"));
            window.frame(Vec::new());
            starts.push(started.elapsed());
            std::thread::sleep(Duration::from_millis(400));
            window.wait();
            openings.push(time(|| (window.press(Key::F6), window.wait())));
            window.app.close();
        }
        report(&format!("To the first frame with {count} results"), starts);
        report(&format!("Opening the statistics with {count} results"), openings);
    }
}

/// Over the first deals of each game that a second does not decide.
fn cancelling() {
    let mut delays = Vec::new();
    for start in ["klondike\noptions: draw=3", "irmingard", "frustration", "shenzhen"] {
        let delay = |number: u32| {
            let (dealt, cancel) = (game(&format!("game: {start}\ndeal: {number}")), Cancel::default());
            let (sender, done) = std::sync::mpsc::channel();
            let mut budget = Budget::unless_cancelled(u64::MAX, &cancel);
            std::thread::spawn(move || sender.send(dealt.position().patience().unwrap().solve(&mut budget).verdict));
            done.recv_timeout(Duration::from_secs(1)).is_err().then(|| time(|| (cancel.set(), done.recv())))
        };
        delays.extend((1..).filter_map(delay).take(2));
    }
    report("Stopping a cancelled search", delays);
}

/// The simple player's wins on graded deals, in other games than those that graded them.
fn grades() {
    for name in ["klondike", "shenzhen", "pasyans", "kabufuda", "freecell", "pyramid", "tripeaks", "yukon"] {
        let kind: GameKind = name.parse().unwrap();
        for grade in [DealChoice::Easy, DealChoice::Medium, DealChoice::Hard] {
            let find = |batch: u64| {
                find_deal(&kind.default_options(), grade, DealNumber::wrapping(batch * 100_000), &Cancel::default())
                    .unwrap()
                    .0
            };
            let wins: usize = (1..=50)
                .map(|batch| simple_wins(kind.default_options().deal(find(batch)).patience().unwrap(), 20, batch))
                .sum();
            println!("{grade} deals of {kind}: the simple player wins {wins} of 1000 games");
        }
    }
}
