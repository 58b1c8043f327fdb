//! Real guests on a line that delays and drops.

use std::{
    io::{Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use super::*;

/// Passes connections on to a host, a little late.
pub(crate) struct Line {
    pub address: Address,
    open: Arc<Mutex<Vec<TcpStream>>>,
    is_held: Arc<AtomicBool>,
}

impl Line {
    pub(crate) fn to(host: &Address, seed: u64) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let line =
            Self { address: listener.local_addr().unwrap().into(), open: Arc::default(), is_held: Arc::default() };
        let (host, open, is_held) = (host.clone(), Arc::downgrade(&line.open), Arc::clone(&line.is_held));
        thread::spawn(move || {
            for guest in listener.incoming().map_while(Result::ok) {
                let Some(open) = open.upgrade() else { return };
                let Ok(host) = TcpStream::connect((host.host.as_str(), host.port)) else { continue };
                for (from, to) in [(&guest, &host), (&host, &guest)] {
                    let (from, to, is_held) =
                        (from.try_clone().unwrap(), to.try_clone().unwrap(), Arc::clone(&is_held));
                    thread::spawn(move || carry(from, to, &is_held, SplitMix::new(seed)));
                }
                open.lock().unwrap().push(guest);
            }
        });
        line
    }

    /// Nothing gets through until it is let go.
    pub(crate) fn hold(&self, is_held: bool) {
        self.is_held.store(is_held, Ordering::SeqCst);
    }

    pub(crate) fn cut(&self) {
        for stream in self.open.lock().unwrap().drain(..) {
            stream.shutdown(Shutdown::Both).ok();
        }
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        self.hold(false);
        self.cut();
    }
}

/// When one end goes, the other is not told, so the host is left with a half-open connection.
fn carry(mut from: TcpStream, mut to: TcpStream, is_held: &AtomicBool, mut random: SplitMix) {
    let mut buffer = [0; 16_384];
    to.set_nodelay(true).ok();
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        thread::sleep(Duration::from_micros(random.below(4000) as u64));
        wait_until("the line", || !is_held.load(Ordering::SeqCst));
        if to.write_all(&buffer[..length]).is_err() {
            return;
        }
    }
}

fn poll_until(guests: &mut [Guest], what: &str, test: impl Fn(&[Guest]) -> bool) {
    wait_until(what, || {
        for guest in guests.iter_mut() {
            guest.poll(Duration::ZERO);
            assert!(!matches!(guest.link_state, LinkState::Failed(_)), "{:?}", guest.link_state);
        }
        test(guests)
    });
}

fn seat_three(server: &Server, lines: &[Line], terms: &Terms) -> Vec<Guest> {
    let mut guests: Vec<Guest> = Vec::new();
    for line in lines {
        let through = |invitation: &Invitation| Invitation { address: line.address.clone(), ..invitation.clone() };
        let approach = match guests.first() {
            None => Approach::Open(through(&server.invitation), terms.clone()),
            Some(opener) => Approach::Join(through(&opener.seating.as_ref().unwrap().invitation)),
        };
        guests.push(Guest::start(approach, "Guest".into(), "en", Arc::new(|| {})));
        poll_until(&mut guests, "a seat", |guests| guests.iter().all(|guest| guest.seating.is_some()));
    }
    guests[0].send(Request::Start);
    poll_until(&mut guests, "the deal", |guests| guests.iter().all(Guest::can_play));
    guests
}

fn run(kind: GameKind, mode: Mode, options: &str, seed: u64) {
    let (server, mut random) = (Server::start(), SplitMix::new(seed));
    let lines: Vec<Line> = (0..3).map(|index| Line::to(&server.invitation.address, seed + index)).collect();
    let deal = Some(DealNumber::wrapping(seed + 1));
    let terms = Terms {
        mode,
        game: kind.to_string(),
        options: Some(options.into()),
        deal,
        automatic: seed.is_multiple_of(2),
        finish: true,
        winnable: false,
    };
    let mut guests = seat_three(&server, &lines, &terms);
    for _ in 0..400 {
        let index = random.below(3);
        let guest = &mut guests[index];
        guest.poll(Duration::ZERO);
        match (random.below(80), pick(&mut random, &guest.view().unwrap().table.legal_moves())) {
            (0, _) => lines[index].cut(),
            (1..=5, _) => drop(guest.submit(Intent::Undo)),
            (_, Some(chosen)) => drop(guest.submit(Intent::Play(chosen))),
            _ => {}
        }
        thread::sleep(Duration::from_millis(1));
    }
    // With a word from each heard by all, nothing that was sent before is still on its way.
    let all_have_heard = |guests: &[Guest]| {
        guests.iter().all(|guest| (0..3).all(|seat| guest.chat.iter().any(|line| line.seat == Seat(seat))))
    };
    while !all_have_heard(&guests) {
        poll_until(&mut guests, "calm", |guests| {
            guests.iter().all(|guest| guest.link_state == LinkState::Seated && guest.is_settled())
        });
        for guest in &mut guests {
            guest.say("done");
        }
        thread::sleep(Duration::from_millis(50));
    }
    for guest in &mut guests {
        let welcome = serde_json::to_value(&guest.seating.as_ref().unwrap().welcome).unwrap();
        let hosts = server.rejoin(&welcome).expect("view");
        guest.poll(Duration::ZERO);
        let piles = guest.view().unwrap().table.written().piles.into_iter().map(|(pile, cards)| (pile, cards.into()));
        assert_eq!(
            (Value::Object(piles.collect()), json!(guest.told().unwrap().revision)),
            (hosts["piles"].clone(), hosts["revision"].clone())
        );
        assert!(hosts["revision"] != 0, "{kind}: nothing was played");
    }
}

for_each_game!(however_the_line_behaves_every_view_ends_as_the_hosts);
fn however_the_line_behaves_every_view_ends_as_the_hosts(name: &str) {
    let (kind, seed) = GameKind::all().zip(0..).find(|(kind, _)| kind.id == name).unwrap();
    if is_patience(kind) {
        run(kind, Mode::Together, "", seed);
    } else {
        run(kind, Mode::Seats, "seats=person+person+person", seed);
    }
}

#[test]
fn the_same_holds_in_a_race() {
    run(GameKind::FIRST, Mode::Race, "draw=3", 20);
}
