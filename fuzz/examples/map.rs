//! Any bytes give a fault that can be shown, or a map that reads back the same and on which the
//! solver's answers agree with the rules and with each other.

#![no_main]

use std::sync::{Arc, atomic::AtomicBool};

use so_long::{
    game::{Game, Outcome},
    map::{ExitRule, Map, Rules, decode, rows, unreachable},
    solve::{Budget, NoSolution, Winnability, solve, winnability},
};

const STEPS: u64 = 300_000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (text, options) = (decode(bytes), bytes.len());
    let rules = Rules {
        bonus: options % 3 != 1,
        exit: ExitRule::ALL[options / 3 % 2],
        ..Rules::default()
    };
    match Map::parse(&text, rules) {
        Ok(map) => {
            assert_eq!(
                map.grid().to_text().lines().collect::<Vec<_>>(),
                rows(&text).collect::<Vec<_>>()
            );
            let map = Arc::new(map);
            let cancelled = AtomicBool::new(false);
            let verdict = winnability(&map, &mut Budget::steps(STEPS, &cancelled));
            match solve(&map, &mut Budget::steps(STEPS, &cancelled)) {
                Ok(solution) => {
                    assert_ne!(verdict, Winnability::Hopeless);
                    let mut game = Game::new(map);
                    solution.keys.play(&mut game);
                    assert!(
                        game.outcome() == Outcome::Won
                            && game.moves() == solution.moves()
                            && solution.bound <= game.moves()
                    );
                }
                Err(why) => {
                    assert!(map.has_enemies() || map.has_terrain());
                    assert!(why != NoSolution::Impossible || verdict != Winnability::Winnable);
                }
            }
        }
        Err(refusal) => {
            assert!(!refusal.headline().to_string().contains(char::is_control));
            for at in refusal.faults().iter().filter_map(|fault| fault.place()) {
                assert!(
                    at.column as usize
                        <= rows(&text)
                            .nth(at.line as usize - 1)
                            .unwrap()
                            .chars()
                            .count()
                            + 1
                );
            }
            refusal.grid().map(|grid| unreachable(grid, rules.exit));
        }
    }
});
