use std::sync::Arc;

use proptest::prelude::*;
use so_long::{
    game::{Actor, Game, History, Input, Outcome, Replay},
    map::{Direction, ExitRule, Map, Rules, Walker},
};

use crate::common::*;

fn actors(game: &Game) -> Vec<Actor> {
    game.patrollers()
        .map(|e| *e.actor())
        .chain(game.chasers().iter().map(|e| *e.actor()))
        .collect()
}

/// Whether each patroller, and then each chaser, is dazed.
pub fn dazed(game: &Game) -> Vec<bool> {
    let patrollers = game.patrollers().map(|patroller| patroller.spawn());
    let chasers = game.chasers().iter().map(|chaser| chaser.spawn());
    let spawns = patrollers.chain(chasers);
    spawns.map(|spawn| game.is_dazed(spawn)).collect()
}

fn everything(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    (
        game.snapshot(),
        actors(game),
        game.coins().clone(),
        game.board().changes(),
    )
}

fn walk(history: &mut History, way: Direction, ticks: usize) {
    (0..ticks).for_each(|_| history.tick(Input::walk(way), &mut Vec::new()));
}

#[test]
fn the_rules_wait_for_the_first_key_and_again_after_an_undo() {
    let mut history = History::new(Game::new(map(
        "11111111 1P00CE11 11111111 1X000001 11111111",
    )));
    (0..50).for_each(|_| history.tick(Input::NONE, &mut Vec::new()));
    assert_eq!(history.game().ticks().0, 0);
    walk(&mut history, Direction::Right, 32);
    history.undo();
    (0..50).for_each(|_| history.tick(Input::NONE, &mut Vec::new()));
    assert_eq!((history.game().ticks().0, history.game().moves()), (16, 1));
}

#[test]
fn undo_goes_back_through_a_restart_and_through_being_caught() {
    let mut history = History::new(Game::new(map("1111111111 1PC0000XE1 1111111111")));
    walk(&mut history, Direction::Right, 200);
    let caught = everything(history.game());
    assert_eq!(history.game().outcome(), Outcome::Caught);
    assert!(history.restart());
    assert_eq!(
        (history.game().moves(), history.game().coins_left()),
        (0, 1)
    );
    assert!(history.undo());
    assert_eq!(everything(history.game()), caught);
    assert!(history.undo());
    assert_eq!(history.game().outcome(), Outcome::Unfinished);
    while history.undo() {}
    assert_eq!(
        everything(history.game()),
        everything(&Game::new(history.game().map().clone()))
    );
}

#[test]
fn being_caught_before_any_step_can_be_undone() {
    let mut history = History::new(Game::new(map("11111111 1P0X0CE1 11111111")));
    walk(&mut history, Direction::Up, 300);
    assert_eq!(
        (
            history.game().outcome(),
            history.undo(),
            history.game().ticks().0
        ),
        (Outcome::Caught, true, 0)
    );
}

/// Whether two actors on one line were on opposite sides of each other a tick ago.
fn crossed(before: [Actor; 2], after: [Actor; 2]) -> bool {
    let gap = |[a, b]: [Actor; 2]| {
        (
            a.position().x - b.position().x,
            a.position().y - b.position().y,
        )
    };
    let (was, is) = (gap(before), gap(after));
    (was.1 == 0 && is.1 == 0 && was.0 * is.0 <= 0) || (was.0 == 0 && is.0 == 0 && was.1 * is.1 <= 0)
}

proptest! {
    #![proptest_config(crate::cases(300))]

    #[test]
    fn any_live_game_keeps_the_rules_and_its_recording_verifies(seed: u64, width in 6..14usize, height in 3..9usize, walkable: bool) {
        let mut dice = Dice::new(seed);
        let things = dice.pick(&["PECC", "PECCX", "PECCXXM", "PECMM"]);
        let text = scatter(width, height, things, &mut dice, |_, _, dice| dice.below(5) == 0);
        let map = Map::parse(&text, Rules { exit: ExitRule::ALL[usize::from(walkable)], ..Rules::BONUS });
        prop_assume!(map.is_ok());
        let map = Arc::new(map.unwrap());
        let (mut history, mut input) = (History::new(Game::new(map.clone())), Input::NONE);
        // An enemy that the player has walked into, and must be caught by before they part.
        let (mut met, mut last) = (None, history.game().snapshot());
        for _ in 0..1500 {
            match dice.below(if history.game().is_over() { 8 } else { 200 }) {
                0 => _ = history.restart(),
                1 => _ = history.redo(),
                2..5 => _ = history.undo(),
                5..8 => {
                    let before = (everything(history.game()), history.keys());
                    prop_assert!(!history.undo() || history.redo());
                    prop_assert_eq!((everything(history.game()), history.keys()), before);
                }
                8..30 => input = Input { direction: (dice.below(5) > 0).then(|| dice.pick(&Direction::ALL)), jump: dice.below(8) == 0 },
                _ => {}
            }
            let before = history.game().clone();
            let on_course = before.snapshot() == last;
            met = met.filter(|_| on_course && !before.is_over());
            history.tick(input, &mut Vec::new());
            let (game, player) = (history.game(), *history.game().player());
            let walker = if game.is_exit_open() { Walker::Leaving } else { Walker::Collecting };
            prop_assert!(map.is_passable(player.cell(), walker));
            let mut touching = false;
            for (index, (was, enemy)) in actors(&before).into_iter().zip(actors(game)).enumerate() {
                prop_assert!(map.is_passable(enemy.cell(), Walker::Enemy));
                if dazed(game)[index] {
                    continue;
                }
                let on_foot = before.player().is_grounded() && player.is_grounded() && game.outcome() == Outcome::Unfinished;
                if on_foot && crossed([*before.player(), was], [player, enemy]) {
                    met = Some(index);
                }
                let touches = (enemy.position().x - player.position().x).abs().max((enemy.position().y - player.position().y).abs()) <= 40;
prop_assert!(touches || met != Some(index), "passed through an enemy on\n{}", text);
touching |= touches;
            }
            last = game.snapshot();
            prop_assert!(touching || game.outcome() != Outcome::Caught);
        }
        while !history.game().is_over() && !history.game().player().is_settled() {
            history.tick(Input::NONE, &mut Vec::new());
        }
        let replay: Replay = Replay::new(&map, history.keys()).to_string().parse().unwrap();
        prop_assert_eq!(everything(&play_on(&map, &replay.keys)), everything(history.game()));
    }
}

/// The keys at the present, and at each tick that undo and then redo reach.
fn reachable_keys(history: &History) -> [Vec<String>; 2] {
    [History::undo, History::redo].map(|go| {
        let mut history = history.clone();
        let mut found = vec![history.keys().to_string()];
        while go(&mut history) {
            found.push(history.keys().to_string());
        }
        found
    })
}

proptest! {
    #![proptest_config(crate::cases(200))]

    #[test]
    fn a_history_that_is_put_away_comes_back_with_its_undo_and_redo(seed: u64, level in 0..16usize) {
        let mut dice = Dice::new(seed);
        let start = Game::new(LEVELS[level].map.clone());
        let mut history = History::new(start.clone());
        for _ in 0..80 {
            let ways: Vec<Direction> = Direction::ALL.into_iter().filter(|&way| history.game().can_step(way)).collect();
            match dice.below(20) {
                0 => _ = history.restart(),
                1..5 => _ = history.undo(),
                5..7 => _ = history.redo(),
                7 => history.tick(Input::JUMP, &mut Vec::new()),
                _ if ways.is_empty() => {}
                _ => history.tick(Input::walk(dice.pick(&ways)), &mut Vec::new()),
            }
            while !history.game().is_over() && !history.game().player().is_settled() {
                history.tick(Input::NONE, &mut Vec::new());
            }
        }
        let again = History::from_timeline(start, &history.timeline());
        prop_assert_eq!(reachable_keys(&again), reachable_keys(&history));
        let state = |game: &Game| (*game.player(), actors(game), game.coins().clone(), game.ticks(), game.outcome());
        prop_assert_eq!(state(again.game()), state(history.game()));
    }
}
