//! Random input through the real app, with no waiting for animations.

use super::*;

fn act(window: &mut Window, random: &mut SplitMix) {
    let spots: Vec<Rect> = window
        .harness
        .query_all_by_role(Role::Button)
        .map(|node| node.rect())
        .filter(|rect| rect.top() > 40.0)
        .collect();
    let mut somewhere = || pick(random, &spots).map_or(Pos2::new(300.0, 300.0), |rect| rect.center());
    let (here, there) = (somewhere(), somewhere());
    match random.below(20) {
        0..=4 => window.clicks_at(here, 1 + random.below(3)),
        5..=8 => {
            window.hold(here, there);
            window.release(there);
        }
        9 => window.hold(here, there),
        10 => [true, false].into_iter().for_each(|pressed| window.button(here, PointerButton::Secondary, pressed)),
        11..=14 => window.press(
            pick(
                random,
                &["D", "D", "W", "E", "R", "2", "4", "P", "A", "T", "Enter", "ArrowLeft", "ArrowDown", "Space"],
            )
            .unwrap(),
        ),
        15 => window.keys(Modifiers::COMMAND, pick(random, &["Z", "Z", "Y"]).unwrap()),
        16 => window.press(pick(random, &["Escape", "Escape", "Escape", "N", "Z", "H"]).unwrap()),
        17 => drop(window.harness.set_size(vec2(480.0 + random.below(1200) as f32, 420.0 + random.below(700) as f32))),
        18 if random.below(3) == 0 => {
            let kind = pick(random, &GameKind::all().collect::<Vec<_>>()).unwrap();
            window.harness.event(Event::Paste(format!("game: {kind}\ndeal: {}", 1 + random.below(99))));
        }
        _ => window.pause(),
    }
    window.harness.step();
}

for_each_game!(the_position_is_always_that_of_the_move_list);
fn the_position_is_always_that_of_the_move_list(name: &str) {
    let seed = GameKind::all().position(|kind| kind.id == name).unwrap() as u64;
    let any_deals: Vec<String> = GameKind::all().map(|kind| format!("games.{kind}.deals = 'any'")).collect();
    let mut window = Window::with_settings(&deal(name, "", 1), &any_deals.join("\n"), vec2(1280.0, 800.0));
    let (mut random, mut changes) = (SplitMix::new(seed), 0);
    for _ in 0..350 {
        let before = window.moves();
        act(&mut window, &mut random);
        wait_until("a deal", || {
            let is_dealing = window.room().session().is_dealing();
            if is_dealing {
                window.harness.step();
            }
            !is_dealing
        });
        assert_eq!(game(&shared_text(window.game())).position(), window.game().position());
        changes += usize::from(window.moves() != before);
    }
    window.press("Escape Escape");
    window.wait();
    let last = window.game().clone();
    let saved = Home::at(window.close().path()).read_save(last.kind);
    assert!(saved.fault.is_none());
    assert_eq!(saved.game.unwrap().position(), last.position());
    assert!(changes > 0, "the monkey made no move");
}
