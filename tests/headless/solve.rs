use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use pathfinding::prelude::bfs;
use proptest::prelude::*;
use so_long::{
    game::Outcome,
    map::{ExitRule, Map, Rules},
    solve::{
        Budget, Limit, MAX_TABLE_COINS, NoSolution, ObviousRoute, Solution, obvious_route, par,
        solve,
    },
};

use crate::common::*;

/// Solves it, and plays the answer.
fn solved(map: &Arc<Map>, steps: u64) -> Result<Solution, NoSolution> {
    let solution = solve(map, &mut Budget::steps(steps, &AtomicBool::new(false)))?;
    let game = play_on(map, &solution.keys);
    assert_eq!(
        (game.outcome(), game.moves()),
        (Outcome::Won, solution.moves())
    );
    assert!(solution.bound <= solution.moves());
    Ok(solution)
}

/// A breadth-first search over the cell and the set of coins taken.
fn brute_force(text: &str, exit: ExitRule) -> u32 {
    let (cells, stride) = (text.as_bytes(), text.find('\n').unwrap() + 1);
    let coins: Vec<usize> = text.match_indices('C').map(|(at, _)| at).collect();
    let all = (1u64 << coins.len()) - 1;
    let onward = |&(at, taken): &(usize, u64)| {
        let open = move |&next: &usize| {
            cells[next] != b'1'
                && (cells[next] != b'E' || taken == all || exit == ExitRule::Walkable)
        };
        let take = |next| {
            (
                next,
                taken
                    | coins
                        .iter()
                        .position(|&coin| coin == next)
                        .map_or(0, |bit| 1 << bit),
            )
        };
        [at - 1, at + 1, at - stride, at + stride]
            .into_iter()
            .filter(open)
            .map(take)
            .collect::<Vec<_>>()
    };
    bfs(&(text.find('P').unwrap(), 0), onward, |&(at, taken)| {
        cells[at] == b'E' && taken == all
    })
    .unwrap()
    .len() as u32
        - 1
}

fn random_map(
    seed: u64,
    (width, height): (usize, usize),
    things: &str,
    walls: usize,
    walkable: bool,
) -> Option<(String, Arc<Map>)> {
    let text = scatter(width, height, things, &mut Dice::new(seed), |_, _, dice| {
        dice.below(100) < walls
    });
    let map = Map::parse(
        &text,
        Rules {
            exit: ExitRule::ALL[usize::from(walkable)],
            ..Rules::BONUS
        },
    )
    .ok()?;
    Some((text, Arc::new(map)))
}

proptest! {
    #![proptest_config(crate::cases(400))]

    #[test]
    fn agrees_with_brute_force(seed: u64, size in (5..14usize, 3..10usize), coins in 1..11usize, walls in 0..40usize, walkable: bool) {
        let found = random_map(seed, size, &format!("PE{}", "C".repeat(coins)), walls, walkable);
        prop_assume!(found.is_some());
        let (text, map) = found.unwrap();
        let (shortest, solution) = (brute_force(&text, map.rules().exit), solved(&map, 1 << 30).unwrap());
        prop_assert_eq!((solution.moves(), solution.bound), (shortest, shortest), "\n{}", text);
        // Cut short at any point, it still claims no more than is true.
        for steps in [1, 3_000, 20_000, 60_000, 200_000] {
            prop_assert!(solved(&map, steps).unwrap().bound <= shortest, "\n{}", text);
        }
    }
}

proptest! {
    #![proptest_config(crate::cases(60))]

    #[test]
    fn routes_past_enemies_win(seed: u64, size in (8..14usize, 5..9usize), things in "PECCC[XM]{1,3}", walkable: bool) {
        let found = random_map(seed, size, &things, 20, walkable);
        prop_assume!(found.is_some());
        let (text, map) = found.unwrap();
        prop_assert_eq!(solved(&map, 1 << 27).unwrap().bound, brute_force(&text, map.rules().exit));
    }
}

/// A mirrored map has the same answer, but sends every method down another path.
#[test]
fn proofs_on_larger_maps_agree_with_those_on_their_mirror_images() {
    let maps = (0..)
        .filter_map(|seed| random_map(seed, (26, 16), &format!("PE{}", "C".repeat(70)), 22, false));
    for (text, map) in maps.take(12) {
        let mirrored: String = text
            .lines()
            .flat_map(|row| row.chars().rev().chain(['\n']))
            .collect();
        let [a, b] = [
            map,
            Arc::new(Map::parse(&mirrored, Rules::default()).unwrap()),
        ]
        .map(|map| solved(&map, 1 << 31).unwrap());
        assert!(
            a.is_optimal() && b.is_optimal() && a.moves() == b.moves(),
            "{} and {} on\n{text}",
            a.moves(),
            b.moves()
        );
    }
}

/// A budget of time measures on two threads, and then breeds tours on the second.
#[test]
fn two_threads_prove_what_one_does() {
    let things = format!("PE{}", "C".repeat(70));
    let maps = (0..).filter_map(|seed| random_map(seed, (110, 70), &things, 20, seed % 2 == 0));
    for (text, map) in maps.take(3) {
        let never = AtomicBool::new(false);
        let both = solve(&map, &mut Budget::time(Duration::from_secs(3600), &never)).unwrap();
        assert_eq!(play_on(&map, &both.keys).outcome(), Outcome::Won);
        let one = solved(&map, 1 << 33).unwrap();
        assert_eq!(
            (both.moves(), both.bound),
            (one.bound, one.moves()),
            "\n{text}"
        );
    }
}

#[test]
fn par_is_repeatable() {
    let (_, map) = random_map(3, (50, 30), &format!("PE{}", "C".repeat(150)), 5, false).unwrap();
    let [first, second] = [(); 2].map(|()| par(&map, &AtomicBool::new(false)).unwrap().steps);
    assert_eq!(first, second);
}

#[test]
fn past_the_table_there_is_still_a_route_and_past_the_limit_a_refusal() {
    for coins in [MAX_TABLE_COINS, MAX_TABLE_COINS + 1] {
        let (_, map) =
            random_map(1, (150, 150), &format!("PE{}", "C".repeat(coins)), 0, false).unwrap();
        assert!(solved(&map, 1 << 27).unwrap().bound as usize > coins);
    }
    let of_width = |width| random_map(1, (width, 2048), "PEC", 0, false).unwrap().1;
    assert!(solved(&of_width(2048), 1).unwrap().is_optimal());
    assert!(
        solved(&of_width(2049), 1)
            .unwrap_err()
            .to_string()
            .contains("limit is 4194304")
    );
}

#[test]
fn the_command_prints_json_and_a_replay_that_verifies() {
    let sandbox = Sandbox::with_map("1111111 1P0C0E1 1111111");
    assert_eq!(
        sandbox.run("solve a.ber --format json").ok(),
        "{\"moves\":4,\"bound\":4,\"optimal\":true,\"route\":\"RRRR\",\"keys\":\"4R\"}\n"
    );
    sandbox.write("b.ber", text("11111111111 1P00000XCE1 11111111111"));
    assert!(
        sandbox
            .run("solve b.ber --bonus -o b.replay")
            .ok()
            .contains('J')
    );
    assert!(
        sandbox
            .run("verify b.ber b.replay")
            .ok()
            .starts_with("won: 8 moves")
    );
    sandbox.run("solve a.ber --time 0").fails_with("above 0");
}

#[test]
fn no_win_is_claimed_impossible_only_when_it_is_proven() {
    // The way down crosses a cell that patrollers never leave empty, and no jump down clears a cell.
    let sandbox = Sandbox::with_map("1111111 111P111 1XXXXX1 111C111 111E111 1111111");
    let ran = sandbox.run("solve a.ber --bonus --time 60");
    assert!(
        ran.status == 1 && ran.err.contains("there is no win"),
        "{}{}",
        ran.out,
        ran.err
    );
    sandbox
        .run("solve a.ber --bonus --time 0.000001")
        .fails_with("there may be one");

    let as_json = |time| {
        let ran = sandbox.run(&format!("solve a.ber --bonus --format json --time {time}"));
        (ran.status, ran.out)
    };
    let no_win = r#"{"moves":null,"optimal":false,"impossible":"#;
    assert_eq!(as_json("60"), (1, format!("{no_win}true}}\n")));
    assert_eq!(
        as_json("0.000001"),
        (2, format!("{no_win}false,\"limit\":\"time\"}}\n"))
    );
}

#[test]
fn a_search_that_can_neither_prove_nor_improve_still_ends() {
    // The two coins lie far apart by path, so that a small budget leaves their distance unknown.
    let mut cells = scatter(2048, 2048, "", &mut Dice::new(1), |x, y, _| {
        x == 1024 && y < 2046
    })
    .into_bytes();
    for (x, y, letter) in [(1, 1, b'P'), (2, 2, b'E'), (1020, 1, b'C'), (1030, 1, b'C')] {
        cells[y * 2049 + x] = letter;
    }
    let map = Map::parse(std::str::from_utf8(&cells).unwrap(), Rules::default()).unwrap();
    assert!(!solved(&Arc::new(map), 90_000_000).unwrap().is_optimal());
}

#[test]
fn a_search_that_is_stopped_names_the_limit_that_it_met() {
    // The crates can be pushed about without end, but none can reach the plate behind the wall.
    let room =
        "1111111111111 1P000000000C1 100$00$00$001 1000000000001 100$00$00$001 1000000000001";
    let sealed = map(&format!("{room} 1|11111111111 1E111111111+1 1111111111111"));
    let sealed_off = |steps| solved(&sealed, steps).unwrap_err();
    assert_eq!(sealed_off(50_000_000), NoSolution::OutOfTime);
    assert_eq!(sealed_off(u64::MAX), NoSolution::OutOfMemory);

    let coins = format!("PE{}", "C".repeat(MAX_TABLE_COINS + 1));
    let (_, rich) = random_map(1, (150, 150), &coins, 0, false).unwrap();
    assert_eq!(solved(&rich, 1 << 30).unwrap().limit, Some(Limit::Coins));
    let (_, small) = random_map(1, (30, 20), &coins[..60], 0, false).unwrap();
    assert_eq!(solved(&small, 1).unwrap().limit, Some(Limit::Time));
    assert_eq!(solved(&small, 1 << 30).unwrap().limit, None);
}

#[test]
fn a_win_has_no_key_for_the_cells_of_a_slide() {
    let solution = solved(&map("111111111 1PC~~~0E1 111111111"), 1 << 24).unwrap();
    assert_eq!(solution.moves(), 6);
    assert_eq!(solution.keys.to_string(), "3R");
}

#[test]
fn the_obvious_route_takes_the_nearest_coin_whatever_follows() {
    let obvious = |row: &str, steps| {
        let wall = "1".repeat(row.len() + 2);
        let map = map(&format!("{wall} 1{row}1 {wall}"));
        obvious_route(&map, &mut Budget::steps(steps, &AtomicBool::new(false)))
    };
    assert_eq!(obvious("C00PC0E", 1 << 24), ObviousRoute::Wins(1 + 4 + 6));
    assert_eq!(obvious("C000P%%C0E", 1 << 24), ObviousRoute::GetsStuck);
    assert_eq!(obvious("C00PC0E", 1), ObviousRoute::Unknown);
}
