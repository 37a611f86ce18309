use std::{collections::HashMap, sync::atomic::AtomicBool};

use so_long::{
    app::{EndlessRound, Key, PuzzleChoice},
    draw::{ShownPage, Size},
    game::{Medal, Outcome},
    generate::make_puzzle,
    map::{Cell, Map, RuleOptions, Search, Walker},
    solve::{Budget, par, solve},
    store::Shelf,
};

use crate::common::*;

#[test]
fn each_level_has_a_proven_par_that_its_replay_reaches() {
    for level in LEVELS.iter() {
        let (route, game) = (
            par(&level.map, &AtomicBool::new(false)).unwrap(),
            play_on(&level.map, &level.par_keys),
        );
        assert_eq!(
            (game.outcome(), game.moves(), level.par),
            (Outcome::Won, route.bound, route.bound),
            "{}",
            level.name
        );
    }
}

/// The fewest moves for one who always takes a nearest coin, however ties are broken.
fn nearest_first(
    map: &Map,
    from: Cell,
    left: Vec<Cell>,
    known: &mut HashMap<(Cell, Vec<Cell>), u32>,
) -> u32 {
    if let Some(&moves) = known.get(&(from, left.clone())) {
        return moves;
    }
    let mut search = Search::new(
        map,
        if left.is_empty() {
            Walker::Leaving
        } else {
            Walker::Collecting
        },
    );
    search.start(from);
    let steps: Vec<u32> = left
        .iter()
        .map(|&coin| search.distance(map, coin, u32::MAX).unwrap())
        .collect();
    let Some(&least) = steps.iter().min() else {
        return search.distance(map, map.exit(), u32::MAX).unwrap();
    };
    let onward = |index: usize| {
        nearest_first(
            map,
            left[index],
            [&left[..index], &left[index + 1..]].concat(),
            known,
        )
    };
    let moves = least
        + (0..left.len())
            .filter(|&index| steps[index] == least)
            .map(onward)
            .min()
            .unwrap();
    known.insert((from, left), moves);
    moves
}

#[test]
fn the_nearest_coin_misses_par_in_at_least_eight_levels() {
    let misses = LEVELS.iter().filter(|level| {
        let map = level.map.clone();
        nearest_first(
            &map,
            map.start(),
            map.coins().iter().collect(),
            &mut HashMap::new(),
        ) > level.par
    });
    assert!(misses.count() >= 8);
}

#[test]
fn from_the_menu_through_every_level_to_the_ending_and_back() {
    let (home, size) = (Sandbox::new(), Size::new(1232, 640));
    let mut player = Player::campaign(home.saves(), 5);
    let menu = player.frame(size).clone();
    for level in LEVELS.iter() {
        assert_eq!(player.tap(Key::Enter).game().map().id(), level.map.id());
        assert_eq!(
            player.enter(&level.par_keys).game().outcome(),
            Outcome::Won,
            "{}",
            level.name
        );
        assert_eq!(home.bests().load(&level.map).unwrap(), Some(level.par));
        player.frame(size);
    }
    assert!(
        player.tap(Key::Enter).screen() == "ending" && *player.frame(size) != menu,
        "the ending"
    );
    assert_eq!(player.tap(Key::Enter).screen(), "menu");
    assert!(player.tap(Key::Escape).app.is_done());
}

#[test]
fn from_the_menu_through_every_world_at_gold_to_the_ending() {
    let (home, size) = (Sandbox::new(), Size::new(1232, 640));
    let shelf = Shelf::built_in(RuleOptions::default()).unwrap();
    let mut player = Player::built_in(home.saves(), 5);
    assert_eq!(player.wait(1).screen(), "home");
    for world in 0..6 {
        for level in known_levels(&shelf, world) {
            let name = &level.name;
            assert_eq!(
                player.tap(Key::Enter).game().map().id(),
                level.map.id(),
                "{name}"
            );
            // The last key may begin a slide across the whole map.
            player.enter(&level.par_keys).wait(150).frame(size);
            let medal = player.app.panel().and_then(|panel| panel.medal);
            assert_eq!(medal, Some(Medal::Par), "{name}");
            assert_eq!(
                home.bests().load(&level.map).unwrap(),
                Some(level.par),
                "{name}"
            );
        }
        assert_eq!(player.tap(Key::Enter).screen(), "ending");
        player.frame(size);
    }
    let Some(ShownPage::Ending(ending)) = player.app.page() else {
        panic!("no ending is shown");
    };
    assert_eq!(ending.tally.count(Medal::Par), 48);
    assert_eq!(home.saves().unfinished_games(), []);
    assert!(player.warnings.is_empty(), "{:?}", player.warnings);
}

#[test]
fn the_endless_run_goes_from_round_to_round() {
    let home = Sandbox::new();
    let mut player = Player::built_in(home.saves(), 5);
    player.tap(Key::End).tap(LEFT);
    for round in 1..=2 {
        let map = player.tap(Key::Enter).wait(1).game().map().clone();
        let choice = PuzzleChoice::Endless(EndlessRound {
            seed: 5,
            number: round,
        });
        assert_eq!(map.id(), make_puzzle(choice.recipe()).map.id());
        let keys = solve(&map, &mut Budget::steps(1 << 28, &AtomicBool::new(false)))
            .unwrap()
            .keys;
        assert_eq!(player.enter(&keys).game().outcome(), Outcome::Won);
        assert_eq!(player.tap(Key::Char('v')).wait(1).screen(), "replay");
        player.tap(Key::Escape);
    }
    assert!(!player.tap(Key::Escape).app.is_done() && player.tap(Key::Escape).app.is_done());
}

#[test]
fn the_menu_opens_on_the_first_unfinished_level_and_locks_none() {
    let home = Sandbox::new();
    for level in [&LEVELS[0], &LEVELS[2]] {
        home.bests()
            .offer(&level.map, level.par_keys.clone(), level.par)
            .unwrap();
    }
    let mut player = Player::campaign(home.saves(), 0);
    assert_eq!(player.tap(Key::Enter).game().map().id(), LEVELS[1].map.id());
    player
        .tap(Key::Escape)
        .tap(DOWN)
        .tap(DOWN)
        .tap(DOWN)
        .tap(RIGHT);
    assert_eq!(
        player.tap(Key::Enter).game().map().id(),
        LEVELS[17].map.id()
    );
}

#[test]
fn the_par_route_can_be_watched_after_a_win() {
    let home = Sandbox::new();
    let mut player = Player::campaign(home.saves(), 0);
    let lines = player
        .tap(Key::Enter)
        .enter(&"R L 10R".parse().unwrap())
        .lines()
        .len();
    assert_eq!(player.tap(Key::Char('v')).wait(200).screen(), "replay");
    assert_eq!(
        (player.tap(Key::Escape).game().moves(), player.lines().len()),
        (12, lines)
    );
    assert_eq!(
        home.bests().load(&LEVELS[0].map).unwrap(),
        Some(12),
        "watching is not winning"
    );
}

#[test]
fn a_level_that_was_left_by_mistake_is_taken_up_again() {
    let mut player = Player::campaign(Sandbox::new().saves(), 0);
    player
        .tap(Key::Enter)
        .down(RIGHT)
        .wait(32)
        .tap(Key::Escape)
        .up(RIGHT);
    assert_eq!(player.tap(Key::Enter).wait(60).game().moves(), 2);
}

#[test]
fn no_par_route_jumps_before_jumping_is_taught() {
    assert!(
        LEVELS[..10]
            .iter()
            .all(|level| !level.par_keys.to_string().contains('J'))
    );
}

#[test]
fn the_arrows_follow_the_menus_columns_in_a_portrait_window() {
    for (downs, ups, level) in [(1, 0, 3), (6, 0, 18), (7, 1, 15)] {
        let home = Sandbox::new();
        let mut player = Player::campaign(home.saves(), 0);
        player.frame(Size::new(720, 1280));
        for _ in 0..downs {
            player.tap(DOWN);
        }
        for _ in 0..ups {
            player.tap(UP);
        }
        assert_eq!(
            player.tap(Key::Enter).game().map().id(),
            LEVELS[level].map.id()
        );
    }
}
