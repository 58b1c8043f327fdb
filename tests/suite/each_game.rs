//! Gives each game a test of its own, so that they run side by side and a failure names its game.

use cardroom::internal::GameKind;

/// Makes a module of tests, each of which calls the function of the same name with a game's id.
macro_rules! for_games {
    ($check:ident: $($game:ident)*) => {
        mod $check {
            $(#[test]
            fn $game() {
                super::$check(&stringify!($game).replace('_', "-"));
            })*
        }
    };
}

macro_rules! for_each_patience {
    ($check:ident $(, $other:ident)?) => {
        for_games!($check: klondike irmingard frustration shenzhen pasyans kabufuda freecell spider pyramid tripeaks golf
            yukon forty_thieves five_crowns_solitaire canfield gypsy simple_simon spiderette scorpion bakers_game eight_off
            seahaven beleaguered_castle russian custom $($other)?);
    };
}

/// For slow tests: each game that has code of its own, and three of those that share a rule set's.
macro_rules! for_each_game {
    ($check:ident) => {
        for_games!($check: klondike irmingard frustration shenzhen pasyans kabufuda freecell spider pyramid tripeaks golf
            yukon forty_thieves five_crowns_solitaire five_crowns canfield spiderette eight_off);
    };
}

#[test]
fn no_game_is_left_out() {
    macro_rules! for_games {
        ($check:ident: $($game:ident)*) => {
            let mut $check = [$(stringify!($game).replace('_', "-").parse::<GameKind>().unwrap()),*];
        };
    }
    for_each_patience!(listed, five_crowns);
    listed.sort();
    assert!(GameKind::all().eq(listed));
}
