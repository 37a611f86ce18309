use std::fmt::Debug;

use proptest::prelude::*;
use so_long::{
    game::{Game, History, Input, Replay, Script, ScriptKey},
    map::Direction,
};

use super::random_terrain;
use crate::common::*;

fn state(history: &History) -> impl PartialEq + Debug + use<> {
    (board_and_actors(history.game()), history.keys())
}

fn board_and_actors(game: &Game) -> impl PartialEq + Debug + use<> {
    let board = game.board();
    (game.snapshot(), board.changes(), board.crates().clone())
}

/// All that decides how a game goes on. Without enemies, the time spent bumping does not.
fn standing(game: &Game) -> impl PartialEq + Debug + use<> {
    let with_enemies = game.map().has_enemies().then(|| game.snapshot());
    (
        with_enemies,
        game.player().cell(),
        game.moves(),
        game.board().changes(),
    )
}

fn random_history(dice: &mut Dice) -> History {
    let map = random_terrain(dice.pick(&["", "", "X", "XM"]), dice);
    let mut history = History::new(Game::new(map));
    history.set_assist(dice.below(2) == 0);
    history
}

fn settle(history: &mut History) {
    while !history.game().is_over() && !history.game().player().is_settled() {
        history.tick(Input::NONE, &mut Vec::new());
    }
}

/// Undoes, redoes, restarts, waits or plays a few ticks, and may stop in the middle of a move.
fn act_at_random(history: &mut History, dice: &mut Dice) {
    let way = dice.pick(&Direction::ALL);
    match dice.below(if history.game().is_over() { 5 } else { 30 }) {
        0 => _ = history.restart(),
        1 => _ = history.redo(),
        2..5 => _ = history.undo(),
        5 => history.wait(),
        6 => history.stop_time(),
        choice => {
            if choice < 14 {
                history.tick(Input::JUMP, &mut Vec::new());
            }
            let input = dice.pick(&[Input::walk(way), Input::walk(way), Input::NONE]);
            for _ in 0..dice.below(50) {
                history.tick(input, &mut Vec::new());
            }
        }
    }
}

proptest! {
    #![proptest_config(crate::cases(1000))]

    #[test]
    fn undo_then_redo_is_the_identity_and_the_recording_verifies(seed: u64) {
        let mut dice = Dice::new(seed);
        let mut history = random_history(&mut dice);
        for _ in 0..60 {
            act_at_random(&mut history, &mut dice);
            let before = state(&history);
            let mut copy = history.clone();
            let depth = (0..dice.below(6)).filter(|_| copy.undo()).count();
            for _ in 0..depth {
                prop_assert!(copy.redo());
            }
            prop_assert_eq!(state(&copy), before);
        }
        settle(&mut history);
        let map = history.game().map();
        let replay: Replay = Replay::new(map, history.keys()).to_string().parse().unwrap();
        let replayed = play_on(map, &replay.keys);
        prop_assert_eq!(board_and_actors(&replayed), board_and_actors(history.game()));
    }

    #[test]
    fn one_undo_takes_back_a_whole_leap_push_or_slide(seed: u64) {
        let mut dice = Dice::new(seed);
        let mut history = random_history(&mut dice);
        for _ in 0..60 {
            let way = dice.pick(&Direction::ALL);
            let leaps = history.game().terrain().can_leap(way) && dice.below(3) > 0;
            if history.game().is_over() || !(leaps || history.game().can_step(way)) {
                continue;
            }
            let before = state(&history);
            let mut keys = Script::default();
            keys.push(ScriptKey::Jump, leaps.into());
            keys.push(ScriptKey::Step(way), 1);
            let foreseen = history.foresee(keys.clone(), usize::MAX);
            prop_assert_eq!(&state(&history), &before);
            for key in keys.iter() {
                while !history.is_ready() && !history.game().is_over() {
                    history.tick(Input::NONE, &mut Vec::new());
                }
                history.tick(key.input(), &mut Vec::new());
            }
            settle(&mut history);
            prop_assert!(foreseen.last().is_none_or(|&cell| cell == history.game().player().cell()));
            prop_assert!(history.undo());
            prop_assert_eq!(state(&history), before);
            prop_assert!(history.redo());
        }
    }

    #[test]
    fn an_unfinished_game_is_taken_up_exactly(seed: u64) {
        let mut dice = Dice::new(seed);
        let mut history = random_history(&mut dice);
        let start = history.game().clone();
        for _ in 0..60 {
            act_at_random(&mut history, &mut dice);
        }
        let mut again = History::from_timeline(start, &history.timeline());
        settle(&mut history);
        prop_assert_eq!(standing(again.game()), standing(history.game()));
        while history.redo() {}
        while again.redo() {}
        settle(&mut history);
        prop_assert_eq!(state(&again), state(&history));
    }
}
