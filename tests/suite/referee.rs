//! `GameState` by itself: no window, disk or thread.

use std::time::Duration;

use cardroom::internal::*;

use crate::support::*;

const SECOND: Duration = Duration::from_secs(1);

fn ask(state: &mut GameState, seat: Seat, intent: Intent) -> Result<Vec<GameEvent>, Refusal> {
    state.submit(seat, state.revision(), intent)
}

fn play(state: &mut GameState, seat: Seat, word: &str) -> Result<Vec<GameEvent>, Refusal> {
    let chosen = parse_move(state.game(), word);
    ask(state, seat, Intent::Play(chosen))
}

#[test]
fn people_and_computers_play_whole_games_of_five_crowns_from_their_views() {
    for (seats, number) in
        [("person+person", 1), ("easy+person+hard+person", 2), ("person+normal+person+person+easy+person+person", 3)]
    {
        let mut state = GameState::new(deal("five-crowns", &format!("seats={seats}"), number));
        let people: Vec<Seat> = state.game().people().collect();
        let mut events = run_jobs(&mut state);
        while state.game().outcome().is_none() {
            let seat = state.person_to_move().unwrap_or(people[1]);
            let view = state.view(seat);
            let TableView::FiveCrowns(table) = &view.table else { panic!("not Five Crowns") };
            let chosen = if state.person_to_move().is_some() {
                choose(Level::Normal, table).into()
            } else {
                view.table.legal_moves()[0]
            };
            for &other in people.iter().filter(|&&other| other != seat && table.public.seat_to_move().is_some()) {
                assert_eq!(state.view(other).table.legal_moves(), []);
                assert_eq!(state.submit(other, view.revision, Intent::Play(chosen)), Err(Refusal::NotYourTurn));
            }
            events.extend(state.submit(seat, view.revision, Intent::Play(chosen)).unwrap());
            events.extend(run_jobs(&mut state));
        }

        let authors: Vec<Seat> = events
            .iter()
            .filter_map(|event| if let GameEvent::Moved { seat, .. } = event { Some(*seat) } else { None })
            .collect();
        assert_eq!(authors.len(), state.game().history.played().len());
        assert!(state.game().seats().all(|seat| authors.contains(&seat)));
        assert_eq!(events.last(), Some(&GameEvent::Ended(state.game().outcome().unwrap())));
        assert_eq!(state.view(people[0]).rounds, Some(11));
    }
}

#[test]
fn show_me_wins_every_patience_through_ticks_alone() {
    for kind in GameKind::all().filter(|kind| is_patience(*kind)) {
        let mut state = GameState::new(winnable(kind.id, ""));
        ask(&mut state, Seat::FIRST, Intent::ShowMe).unwrap();
        run_jobs(&mut state);
        assert_eq!((state.game().outcome(), state.game().is_shown()), (Some(Outcome::Won), true), "{kind}");
    }
}

#[test]
fn an_intent_needs_a_seat_and_the_present_revision() {
    let mut state = GameState::new(deal("klondike", "", 1));
    let (seen, draw) = (state.revision(), Intent::Play(PatienceMove::DRAW.into()));
    assert_eq!(state.submit(Seat(1), seen, draw), Err(Refusal::NoSuchSeat));
    state.submit(Seat::FIRST, seen, draw).unwrap();
    assert_eq!(state.submit(Seat::FIRST, seen, draw), Err(Refusal::Stale));
    assert_eq!(moves(state.game()), "draw");
}

#[test]
fn nobody_moves_for_a_computer() {
    let mut state = GameState::new(deal("five-crowns", "seats=normal+person", 1));
    for seat in [Seat(0), Seat(1)] {
        assert_eq!(play(&mut state, seat, "draw"), Err(Refusal::NotYourTurn));
    }
}

#[test]
fn while_the_player_is_away_computers_play_and_the_clock_stops() {
    let mut state = GameState::new(deal("five-crowns", "", 1));
    state.tick(SECOND);
    play(&mut state, Seat::FIRST, "draw").unwrap();
    state.tick(SECOND);
    play(&mut state, Seat::FIRST, "discard-7S").unwrap();
    assert!(state.tick(Duration::ZERO).is_empty() && state.next_tick().is_some(), "a computer pauses first");

    state.is_halted = true;
    assert!(state.tick(60 * SECOND).is_empty());
    state.is_halted = false;
    state.is_away = true;
    run_jobs(&mut state);
    assert_eq!((state.game().history.played().len(), state.view(Seat::FIRST).clock), (4, SECOND));
}

#[test]
fn an_answer_for_an_earlier_position_is_dropped() {
    let mut state = GameState::new(deal("klondike", "", 1));
    ask(&mut state, Seat::FIRST, Intent::Ask(Question::Hint)).unwrap();
    let jobs = state.tick(Duration::ZERO);
    assert!(!jobs.is_empty() && state.tick(Duration::ZERO).is_empty(), "a job is handed out once");
    play(&mut state, Seat::FIRST, "draw").unwrap();
    for job in jobs {
        assert!(!state.awaits(job.id));
        assert_eq!(state.deliver(job.run(&Cancel::default())), []);
    }
    assert_eq!(state.advice(), None);
}

#[test]
fn a_job_that_dies_leaves_nobody_waiting() {
    let asked = [
        Intent::Ask(Question::Hint),
        Intent::Ask(Question::Outlook),
        Intent::Ask(Question::AllSeeingHint),
        Intent::ShowMe,
    ];
    for intent in asked {
        let mut state = GameState::new(deal("klondike", "", 1));
        state.assists.watches_outlook = true;
        ask(&mut state, Seat::FIRST, intent).unwrap();
        for job in [state.tick(SECOND), Vec::new()].into_iter().flatten() {
            state.deliver(job.id.failed());
        }
        run_jobs(&mut state);
        assert_eq!((state.advice(), state.is_showing()), (Some(&Advice::Failed), false), "{intent:?}");
    }
    let mut state = GameState::new(deal("five-crowns", "seats=hard+person", 1));
    let job = state.tick(9 * SECOND).remove(0);
    state.deliver(job.id.failed());
    assert_eq!(moves(state.game()), "draw");
}
