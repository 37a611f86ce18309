//! The solver against the tick-by-tick search, on tiny maps with enemies.

use std::sync::Arc;

use so_long::{
    game::{Game, Outcome, Script, ScriptKey},
    map::Map,
};

use super::{
    judge::{check_solver, check_verdict, random_map, scaled, solve_and_play},
    model::fewest_moves,
    ticks::fewest_moves_by_ticks,
};
use crate::common::*;

/// A game with more states than this is too slow for the plain search, and is counted as left out.
/// Waits, jumps and dazes give even eight cells a million states, so a long run allows more.
const MOST_STATES: usize = 80_000;
const MOST_STATES_EVER: usize = 1_500_000;
const QUICK_STEPS: u64 = 10_000_000;

/// What became of the games that were tried.
#[derive(Debug, Default)]
struct Tally {
    winnable: usize,
    hopeless: usize,
    left_out: usize,
}

impl Tally {
    fn check(&mut self, game: &Game) {
        let Ok(truth) = fewest_moves_by_ticks(game, scaled(MOST_STATES).min(MOST_STATES_EVER))
        else {
            self.left_out += 1;
            return;
        };
        match truth {
            Some(_) => self.winnable += 1,
            None => self.hopeless += 1,
        }
        check_solver(game, truth);
        if game.ticks().0 == 0 {
            check_verdict(game.map(), truth);
        }
    }
}

fn tiny_map(mixes: &[&str], dice: &mut Dice) -> Arc<Map> {
    loop {
        let across = 1 + dice.below(6);
        let down = 1 + dice.below(5);
        let things = format!("PEC{}", dice.pick(mixes));
        if (things.len()..=8).contains(&(across * down))
            && let Some(map) = random_map(across, down, &things, dice)
        {
            return map;
        }
    }
}

/// Where there is no gate for them to open, enemies can only hinder. So a win as short as the
/// model's without them is the best, which is checked here without the slow search.
fn is_won_as_if_without_enemies(game: &Game) -> bool {
    let map = game.map();
    let text = map.grid().to_text();
    if !map.has_enemies() || text.contains('|') {
        return false;
    }
    let Ok(win) = solve_and_play(game, QUICK_STEPS) else {
        return false;
    };
    let best = fewest_moves(&text.replace(['X', 'M'], "0"), map.rules().exit);
    let is_as_short = best == Some(win.moves());
    if is_as_short {
        check_solver(game, best);
    }
    is_as_short
}

/// Checks maps that each hold one of `mixes`, from the start and again after a few random keys.
fn check_random_games(seed: u64, maps: usize, mixes: &[&str]) {
    let mut dice = Dice::new(seed);
    let mut tally = Tally::default();
    for number in 0..scaled(maps) {
        let mut game = Game::new(tiny_map(mixes, &mut dice));
        // Every other map is one on which the enemies matter, which is rare by chance.
        while number % 2 == 0 && is_won_as_if_without_enemies(&game) {
            game = Game::new(tiny_map(mixes, &mut dice));
        }
        tally.check(&game);
        let keys: Script = (0..4).map(|_| dice.pick(&ScriptKey::ALL)).collect();
        keys.play(&mut game);
        if game.outcome() == Outcome::Unfinished {
            tally.check(&game);
        }
    }
    println!("{mixes:?}: {tally:?}");
    assert!(tally.winnable > 0 && tally.hopeless > 0);
}

#[test]
fn the_solver_agrees_on_plain_floor() {
    check_random_games(1, 10, &["X", "M", "XX", "XXX", "XM", "MM", "CX", "CM"]);
}

#[test]
fn the_solver_agrees_on_terrain() {
    let mixes = [
        "X_", "M_", "X%%", "M%%", "X~~", "M~~~", "X$_", "M$", "XM~%", "X~_$",
    ];
    check_random_games(2, 10, &mixes);
}

#[test]
fn the_solver_agrees_where_enemies_can_hold_plates() {
    let mixes = [
        "X+|", "M+|", "X+||", "M+||", "XX++|", "X+|~~", "M+|%", "X$+|",
    ];
    check_random_games(3, 12, &mixes);
}

#[test]
fn the_solver_agrees_with_no_enemy_at_all() {
    check_random_games(
        4,
        100,
        &["_%~$", "~~~_", "%%%", "$+|", "$$__", "~~+|", "%~+|"],
    );
}

#[test]
fn the_solver_agrees_where_only_an_enemy_can_open_the_gate() {
    let mut tally = Tally::default();
    for rows in [
        "11111111 1P0|0CE1 1_111111 1X0+1111 11111111",
        "11111111 1P~~|CE1 1_111111 1X0+1111 11111111",
        "1111111 1P|CE11 1_11111 1+X1111 1111111",
    ] {
        tally.check(&Game::new(map(rows)));
    }
    assert_eq!(tally.winnable, 3, "{tally:?}");
}
