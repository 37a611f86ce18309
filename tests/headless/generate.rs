use std::sync::{Arc, atomic::AtomicBool};

use proptest::prelude::*;
use so_long::{
    game::Outcome,
    generate::{GenerateError, MapStyle, Recipe, generate},
    map::{Map, Rules, Tile},
    solve::{Budget, solve},
    store::vet,
};

use crate::common::*;

proptest! {
    #![proptest_config(crate::cases(500))]

    #[test]
    fn every_map_is_valid_as_asked_for_and_won(seed: u64, width in 3..34u32, height in 3..20u32, coins in 1..20u32, patrollers in 0..5u32, caves: bool) {
        let recipe = Recipe { width, height, coins, patrollers, seed, style: if caves { MapStyle::Caves } else { MapStyle::Maze } };
        match generate(&recipe) {
            Ok(text) => {
                let map = Arc::new(Map::parse(&text, Rules::BONUS).unwrap());
                let placed = map.grid().all(Tile::Patroller).count() as u32;
                prop_assert_eq!((map.width(), map.height(), map.coin_count() as u32, placed), (width, height, coins, patrollers));
                let solution = solve(&map, &mut Budget::steps(1 << 26, &AtomicBool::new(false))).unwrap();
                prop_assert_eq!(play_on(&map, &solution.keys).outcome(), Outcome::Won);
            }
            Err(GenerateError::NoRoomToPatrol { placed, .. }) => prop_assert!(placed < patrollers),
            Err(_) => prop_assert!((width - 2) * (height - 2) < coins + patrollers + 2),
        }
    }
}

#[test]
fn check_refuses_no_map_that_is_as_full_of_patrollers_as_can_be() {
    for seed in 0..300 {
        let mut dice = Dice::new(seed);
        let mut recipe = Recipe {
            width: 6 + dice.below(8) as u32,
            height: 3 + dice.below(7) as u32,
            coins: 1,
            patrollers: 1,
            style: dice.pick(&[MapStyle::Maze, MapStyle::Caves]),
            seed,
        };
        while let Ok(text) = generate(&recipe) {
            let map = Map::parse(&text, Rules::BONUS).unwrap();
            assert!(vet(map, None).is_ok(), "{text}");
            recipe.patrollers += 1;
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_map() {
    let sandbox = Sandbox::new();
    let maps = ["maze", "caves"].map(|style| {
        sandbox
            .run(&format!(
                "generate --size 31x17 --seed 7 --patrollers 2 --style {style}"
            ))
            .ok()
    });
    insta::assert_snapshot!(maps.join("\n"));
}

#[test]
fn a_chosen_seed_is_shown_and_gives_the_map_again() {
    let sandbox = Sandbox::new();
    let first = sandbox.run("generate");
    assert_eq!(
        sandbox
            .run(&format!("generate --{}", first.err.trim()))
            .ok(),
        first.out
    );
}

#[test]
fn an_impossible_request_says_why() {
    let sandbox = Sandbox::new();
    sandbox
        .run("generate --size 5x3 --coins 2")
        .fails_with("3 cells within its walls");
    sandbox
        .run("generate --coins 0")
        .fails_with("at least one coin");
    sandbox
        .run("generate --size 8192x8192")
        .fails_with("64 MiB");
    sandbox
        .run("generate --size 9x5 --patrollers 9 --seed 1")
        .fails_with("of 9 patrollers fit");
    sandbox
        .run("generate --size big")
        .fails_with("such as 31x17");
}
