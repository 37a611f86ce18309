use std::sync::{Arc, atomic::AtomicBool};

use so_long::{
    app::{Answer, Key, Reply},
    draw::HintKind,
    game::Outcome,
    map::Map,
    solve::{self, NoSolution},
};

use super::{player_on, random_terrain};
use crate::common::*;

const HINT: Key = Key::Char('h');

/// Plays `map` to its end by nothing but the marks of hints, as slowly and unevenly as a person.
fn follow_hints(map: &Arc<Map>, dice: &mut Dice) -> Player {
    let mut player = Player::single(map.clone(), "a.ber", Sandbox::new().saves());
    player.disk_is_stalled = true;
    if dice.below(3) == 0 {
        player.tap(Key::Char('i'));
    }
    for _ in 0..1000 {
        if player.game().outcome() != Outcome::Unfinished {
            break;
        }
        let key = match player.view().hint.first() {
            None => HINT,
            Some(step) if step.waits_first && dice.below(2) == 0 => Key::Char('x'),
            Some(step) if step.kind == HintKind::Jump => SPACE,
            Some(step) => Key::Arrow(step.way),
        };
        player.down(key).wait(1 + dice.below(6)).up(key).wait(10);
        // A person looks again when everything has stopped.
        while player.game().ticks() != player.wait(1).game().ticks() {}
        player.wait(dice.below(30));
    }
    player
}

#[test]
fn hints_alone_win_built_in_levels_in_par() {
    let mut dice = Dice::new(1);
    for level in LEVELS.iter() {
        let player = follow_hints(&level.map, &mut dice);
        let result = (player.game().outcome(), player.game().moves());
        assert_eq!(result, (Outcome::Won, level.par), "{}", level.name);
    }
}

#[test]
fn hints_alone_win_random_terrain_in_par() {
    let mut dice = Dice::new(2);
    let mut wins = 0;
    while wins < 40 {
        let map = random_terrain(dice.pick(&["", "X", "XX"]), &mut dice);
        let Ok(win) = solve::par(&map, &AtomicBool::new(false)) else {
            continue;
        };
        let player = follow_hints(&map, &mut dice);
        let result = (player.game().outcome(), player.game().moves());
        assert_eq!(result, (Outcome::Won, win.moves()), "{}", win.keys);
        wins += 1;
    }
}

#[test]
fn a_hint_marks_jumps_and_the_steps_that_need_no_key() {
    use HintKind::{Carried, Jump, Walk};
    let mut player = player_on("P_0~CE");
    let hint = &player.tap(HINT).tap(HINT).wait(2).view().hint;
    let kinds: Vec<HintKind> = hint.iter().map(|step| step.kind).collect();
    assert_eq!(kinds, [Jump, Carried, Walk, Carried, Walk]);
}

#[test]
fn time_stands_still_for_a_hint_until_it_is_left() {
    let mut player = player_on("0P00CE/111111/X00000");
    let stopped_at = player
        .type_keys("R")
        .tap(HINT)
        .tap(HINT)
        .wait(1)
        .game()
        .ticks();
    player.down(UP).wait(100).up(UP);
    assert_eq!(player.game().ticks(), stopped_at);
    assert!(player.view().banner.as_ref().unwrap().contains("hint"));
    assert_eq!(
        player.tap(LEFT).wait(100).game().ticks().0,
        stopped_at.0 + 100
    );
    assert!(player.view().hint.is_empty());
}

#[test]
fn a_late_answer_is_not_shown_for_a_game_that_has_moved_on() {
    let mut player = player_on("0P00CE");
    player.wait(1).solver_is_stalled = true;
    player.tap(HINT).tap(HINT).wait(1).type_keys("L");
    assert_eq!(player.questions.len(), 2);
    for steps in [0, 5] {
        let (ticket, question) = player.questions.remove(0);
        let answer = question.answer(&AtomicBool::new(false));
        player.app.receive(Reply::Solved(ticket, answer));
        assert_eq!(player.wait(1).view().hint.len(), steps);
    }
}

#[test]
fn a_hint_says_when_no_win_is_left_or_none_was_found() {
    let mut player = player_on("C%%P0E");
    let view = player.type_keys("3L").tap(HINT).tap(HINT).wait(2).view();
    let notice = view.notice.as_deref();
    assert_eq!(
        notice,
        Some("No win is left from here. U takes a move back.")
    );

    player.solver_is_stalled = true;
    let (ticket, _) = player.tap(HINT).tap(HINT).wait(1).questions.remove(0);
    let answer = Answer::Hint(Err(NoSolution::OutOfTime));
    player.app.receive(Reply::Solved(ticket, answer));
    assert!(
        player
            .view()
            .notice
            .as_ref()
            .unwrap()
            .contains("may be one")
    );
}
